"""The dark, quiet ground behind everything."""

import numpy as np
from PIL import Image

from models.geometry.mesh import Floats, Mesh
from viewer.ui import Size, theme

_COARSE = 96
_GRAIN = 64
_GRID = 21


def backdrop(size: Size) -> Image.Image:
    """A pool of light, dithered so that its few dark levels show no bands."""
    coarse = Image.fromarray(_glow(_COARSE).astype(np.float32))
    glow = np.asarray(coarse.resize(size, Image.Resampling.BILINEAR))
    tile = np.random.default_rng(0).random((_GRAIN, _GRAIN), dtype=np.float32)
    grain = np.tile(tile, (size[1] // _GRAIN + 1, size[0] // _GRAIN + 1))[: size[1], : size[0]]
    channels = [
        Image.fromarray((edge + (centre - edge) * glow + grain).astype(np.uint8))
        for centre, edge in zip(theme.BACKDROP_CENTRE[:3], theme.BACKDROP_EDGE[:3], strict=True)
    ]
    return Image.merge("RGBA", [*channels, Image.new("L", size, 255)])


def rough_backdrop(size: Size) -> Mesh:
    """The same light in the corners of an upright grid, which is quicker to draw than a picture."""
    x, y = np.meshgrid(np.linspace(-0.5, 0.5, _GRID), np.linspace(0.5, -0.5, _GRID))
    corners = np.arange(_GRID**2).reshape(_GRID, _GRID)[:-1, :-1].reshape(-1, 1)
    faces = corners + np.array([0, 1, _GRID, 1, _GRID + 1, _GRID])
    centre, edge = np.array([theme.BACKDROP_CENTRE.floats, theme.BACKDROP_EDGE.floats])
    grid = Mesh.smooth(np.dstack([x * size[0], y * size[1], 0 * x]), faces)
    return grid.tinted(edge + (centre - edge) * _glow(_GRID).reshape(-1, 1))


def _glow(side: int) -> Floats:
    x, y = np.meshgrid(np.linspace(-1, 1, side), np.linspace(-0.92, 1.08, side))
    return np.asarray(np.exp(-1.9 * x * x - 1.1 * y * y))
