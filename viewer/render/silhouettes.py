"""The pictures and meshes that stand in for shadows where there are no shaders."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import Texture
from PIL import Image

from models.geometry.mesh import Floats, Mesh, join
from models.geometry.shapes import moulding, sheet
from viewer.render.textures import texture

_FRINGE = ((1, 0), (0.55, 0.14), (0.2, 0.5), (-0.1, 0.9), (-0.3, 1))  # how far out, and how dark


@cache
def soft_spot() -> Texture:
    """White, fading from the middle to nothing: for shadows and glows."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, 64)] * 2)
    return _white((1 - np.hypot(x, y)) / 0.62)


@cache
def streak() -> Texture:
    """The shadow of a standing figure: sharp at its foot, at the bottom, and soft at its head."""
    x, y = np.meshgrid(np.linspace(-1, 1, 32), np.linspace(1, 0, 64))
    waist = np.interp(
        y, (0, 0.1, 0.22, 0.45, 0.62, 0.8, 1), (0.66, 0.7, 0.6, 0.38, 0.4, 0.36, -0.5)
    )
    return _white((0.5 + (waist - np.abs(x)) / (0.25 + 0.6 * y)).clip(0, 1) * (1 - 0.3 * y))


def soft_patch(outline: ArrayLike, softness: float, is_hollow: bool) -> Mesh:
    """A convex outline filled with white, which fades over `softness` at its edge."""
    fringe = moulding(outline, [(-out * softness, 0) for out, _ in _FRINGE])
    each = len(fringe.vertices) // len(_FRINGE)
    shades = np.repeat([(1, 1, 1, shade) for _, shade in _FRINGE], each, axis=0)
    if is_hollow:
        return fringe.tinted(shades)
    return join([fringe.tinted(shades), sheet(fringe.vertices[-each:, ::2])])


def _white(cover: Floats) -> Texture:
    inward = cover.clip(0, 1)
    image = Image.new("RGBA", inward.shape[::-1], "white")
    image.putalpha(Image.fromarray((inward**2 * (3 - 2 * inward) * 255).astype(np.uint8)))
    return texture(image, mipmaps=False)
