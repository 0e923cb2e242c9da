"""The dark, quiet ground behind everything."""

import numpy as np
from PIL import Image

from viewer._hud import theme
from viewer._hud.geometry import Size

_COARSE = 96
_GRAIN = 64


def backdrop(size: Size) -> Image.Image:
    """A pool of light, dithered so that its few dark levels show no bands."""
    x, y = np.meshgrid(np.linspace(-1, 1, _COARSE), np.linspace(-0.92, 1.08, _COARSE))
    coarse = Image.fromarray(np.exp(-1.9 * x * x - 1.1 * y * y).astype(np.float32))
    glow = np.asarray(coarse.resize(size, Image.Resampling.BILINEAR))
    tile = np.random.default_rng(0).random((_GRAIN, _GRAIN), dtype=np.float32)
    grain = np.tile(tile, (size[1] // _GRAIN + 1, size[0] // _GRAIN + 1))[: size[1], : size[0]]
    channels = [
        Image.fromarray((edge + (centre - edge) * glow + grain).astype(np.uint8))
        for centre, edge in zip(theme.BACKDROP_CENTRE[:3], theme.BACKDROP_EDGE[:3], strict=True)
    ]
    return Image.merge("RGBA", [*channels, Image.new("L", size, 255)])
