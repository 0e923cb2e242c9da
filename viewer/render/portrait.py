"""Small pictures of the models themselves, for panels and flat views."""

from collections.abc import Callable, Hashable
from typing import Any, TypeAlias

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from models.geometry.mesh import Mesh, unit
from viewer.render.disk_cache import kept_art
from viewer.ui.geometry import Size
from viewer.ui.picture_cache import picture_cache
from viewer.ui.strokes import Art
from viewer.ui.theme import BLACK, CLEAR, WHITE, Colour

_Model: TypeAlias = Callable[[Any], Mesh]

_SIDES = (160, 288, 640)  # the sizes that are cached: for panels, for cards and for print
_LIGHT = unit(np.array([-0.45, 0.55, -0.7]))


def portrait(
    model: _Model, kind: Hashable, colour: Colour, outline: Colour = CLEAR, turn: float = 0
) -> Art:
    """`model(kind)` from the front after a `turn` in degrees, lit, and as large as fits."""
    return kept_art(_portrait, model, kind, colour, outline, turn)


def _portrait(
    size: Size, model: _Model, kind: Hashable, colour: Colour, outline: Colour, turn: float
) -> Image.Image:
    side = next((side for side in _SIDES if side >= 1.6 * max(size)), _SIDES[-1])
    light, cover, halo = _study(model(kind), turn, side)
    figure = ImageOps.colorize(
        light, colour.mixed(BLACK, 0.6)[:3], colour.mixed(WHITE, 0.3)[:3], colour[:3], midpoint=190
    )
    image = Image.new("RGBA", cover.size, outline if outline.alpha else colour.faded(0))
    image.putalpha(halo if outline.alpha else cover)
    image.paste(figure, mask=cover)
    trimmed = image.crop(halo.getbbox())
    return ImageOps.pad(trimmed, size, Image.Resampling.LANCZOS, color=(0, 0, 0, 0))


@picture_cache(64)
def _study(mesh: Mesh, turn: float, side: int) -> tuple[Image.Image, Image.Image, Image.Image]:
    """Brightness, coverage, and coverage widened into an outline; far triangles painted first."""
    mesh = mesh.turned(turn).turned(-8, "x")
    centre, span = (mesh.low + mesh.high) / 2, (mesh.high - mesh.low)[:2].max()
    points = (mesh.vertices - centre)[:, :2] * [1, -1] * (side * 0.88 / span) + side / 2
    brightness = (0.25 + 0.75 * (mesh.normals @ _LIGHT).clip(0)) * mesh.colours[:, :3].mean(axis=1)
    a, b, c = mesh.vertices[mesh.triangles.T]
    faces = mesh.triangles[np.cross(b - a, c - a)[:, 2] < 0]
    faces = faces[np.argsort(-mesh.vertices[faces, 2].sum(axis=1))]
    levels = (brightness[faces].mean(axis=1) * 254 + 1).astype(int)

    light = Image.new("L", (side, side))
    pen = ImageDraw.Draw(light)
    for corners, level in zip(points[faces].reshape(-1, 6).tolist(), levels.tolist(), strict=True):
        pen.polygon(corners, level)
    cover = light.point([0] + [255] * 255)
    halo = cover.filter(ImageFilter.GaussianBlur(side / 40)).point([0] * 20 + [255] * 236)
    return light.filter(ImageFilter.GaussianBlur(side / 150 - 1)), cover, halo
