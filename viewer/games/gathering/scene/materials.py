"""What the dungeon is made of."""

from dataclasses import replace

import numpy as np

from viewer.render.grains import PITS, Grain, Noise, Plane
from viewer.render.materials import STONE, WALNUT, WATER, Material
from viewer.ui import Colour, theme


def _riven() -> Plane:
    """Stone that has split in thin layers, and is speckled, pitted and cracked."""
    noise = Noise(512, 512, 15)
    layers = 1.3 * noise.clouds(5, 5, 0.55)
    ledges = (layers - np.floor(layers)) ** 3 - 0.25
    pits = (noise(120, 120) - 1.5).clip(0)
    cracks = (1 - 13 * np.abs(noise.clouds(4, 6, 0.5))).clip(0) * (noise(7, 7) - 0.3).clip(0, 1)
    mottle = 0.034 * noise.clouds(8, 6, 0.98)
    return np.asarray(1 + mottle - 0.07 * ledges - 0.1 * pits - 0.28 * cracks)


def _ripples() -> Plane:
    """Thin bright crests, which read as water even where nothing is reflected."""
    noise = Noise(128, 128, 3)
    return np.asarray(0.9 + 0.5 * np.exp(-4 * np.abs(noise(6, 14) + 0.4 * noise(14, 24))))


_RIPPLES = Grain(_ripples, 1.3, relief=0.03)
_STONE = replace(STONE, gloss=0.42, grain=Grain(_riven, 3.3, relief=0.055))
FLAGSTONES = _STONE.coloured(Colour(148, 138, 128))
MASONRY = _STONE.coloured(Colour(118, 119, 124))
ROCK = _STONE.coloured(Colour(74, 82, 98))
# Pale, since a cast wall is nobody's and must not pass for floor.
BRICK = replace(STONE, colour=Colour(244, 226, 196), grain=replace(PITS, span=2.4, relief=0.12))
DARK_WOOD = WALNUT.coloured(Colour(66, 40, 28))
SWAMP_WATER = replace(WATER, colour=Colour(44, 124, 104), glow=0.2, grain=_RIPPLES).polished()
# For meshes in their own colours. They glow a little, to stay brighter than the floor in the gloom.
PAINT = Material(theme.WHITE, gloss=0.3, glow=0.05, rim=0)
FOLIAGE = replace(PAINT, gloss=0.45, glow=0.1)
PAINTED_METAL = Material(theme.WHITE, gloss=0.66, metal=0.48, glow=0.24, rim=0.3, coat=0.45)
SEAL = Material(theme.WHITE, gloss=0.7, metal=0.2, glow=0.45, rim=0, coat=1)
# With no shaders, metal shows only the dark room from the front.
PAINTED_DRAFT = replace(PAINTED_METAL, metal=0.2, glow=0.1, coat=1)
