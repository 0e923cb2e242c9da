"""What the dungeon is made of."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from models.geometry.mesh import Floats
from viewer.render.grains import Grain, Plane
from viewer.render.materials import STONE, WALNUT, WATER, Material
from viewer.ui import Colour, theme

_STONES = 4  # along a side of the floor's texture, which then repeats
_PIXELS = 128  # along a stone


def _flagstones() -> Plane:
    side = _STONES * _PIXELS
    inward = np.tile(np.minimum(np.arange(_PIXELS), np.arange(_PIXELS)[::-1]), _STONES)
    # A smooth minimum rounds the corners, and noise chips the edges.
    fall = np.exp(-inward.astype(np.float32) / 4)
    edge = -4 * np.log(fall[:, None] + fall) + 1.8 * _noise(side, (20, 55), 1)
    top = ((edge + 0.5) / 5).clip(0, 1)
    height = top * (2 - top) * _cracks(side) + 0.1 * _noise(side, (12, 32, 85), 2)
    grime = 0.86 + 0.14 * (edge / 26).clip(0, 1)
    mottle = 1 + 0.085 * _noise(side, (6, 18, 45, 150), 3)
    stones = (0.34 + 0.66 * height.clip(0) ** 0.6) * grime * mottle
    return np.asarray(np.roll(stones, _PIXELS // 2, (0, 1)), np.float32)  # a tile's middle is at 0


def _cracks(side: int) -> Floats:
    rng, sheet = np.random.default_rng(6), Image.new("L", (side, side), 255)
    pen = ImageDraw.Draw(sheet)
    for _ in range(6):
        start = rng.integers(0, _STONES, 2) * _PIXELS + rng.permutation([0, rng.uniform(20, 108)])
        heading = rng.uniform(0, 2 * np.pi) + rng.normal(0, 0.55, 7)
        steps = np.column_stack([np.cos(heading), np.sin(heading)]) * rng.uniform(4, 11, (7, 1))
        pen.line(np.vstack([start, start + steps.cumsum(axis=0)]).ravel().tolist(), 110, 2)
    return np.asarray(sheet.filter(ImageFilter.BoxBlur(0.6)), dtype=np.float32) / 255


def _noise(side: int, grids: tuple[int, ...], seed: int) -> Floats:
    """Clouds from about -1 to 1, with detail as fine as each of the grids."""
    rng = np.random.default_rng(seed)
    least = min(side, 2 * max(grids))  # the layers are added up small, and enlarged only once
    layers = (_spread(rng.uniform(-1, 1, (cells, cells)), least) for cells in grids)
    return _spread(np.asarray(sum(layers)) / len(grids) ** 0.5, side)


def _spread(values: Floats, side: int) -> Floats:
    image = Image.fromarray(values.astype(np.float32))
    return np.asarray(image.resize((side, side), Image.Resampling.BICUBIC))


FLAGSTONES = replace(STONE, colour=Colour(146, 141, 132), grain=Grain(_flagstones, _STONES, 0.04))
MASONRY = STONE.coloured(Colour(76, 80, 88))
ROCK = STONE.coloured(Colour(74, 82, 98))
BRICK = STONE.coloured(Colour(190, 172, 140))  # sandstone, since a wall is nobody's
DARK_WOOD = WALNUT.coloured(Colour(66, 40, 28))
SWAMP_WATER = replace(WATER, colour=Colour(40, 116, 66), glow=0.1)
PAINT = Material(theme.WHITE, gloss=0.3, glow=0.2, rim=0)  # for a mesh in its own colours


def miniature(colour: Colour) -> Material:
    return Material(colour, gloss=0.62, metal=0.15, glow=0.16, rim=0.35, coat=0.8)
