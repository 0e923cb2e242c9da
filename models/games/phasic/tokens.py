"""What a chessman stands on: its tokens, in a saucer with a plate for the phase's letter."""

from functools import cache

import numpy as np

from models.geometry.mesh import Mesh, join
from models.geometry.shapes import lathe, rounded_rectangle, slab

TOKEN_HEIGHT = 0.088
SAUCER_HEIGHT, SAUCER_RADIUS = 0.04, 0.315
PLATE_SIDE, PLATE_LEAN = 0.2, 20  # it leans back by so many degrees
PLATE_FACE = (0, 0.105, -0.325)  # its middle
_PLATE_THICKNESS = 0.025


@cache
def token() -> Mesh:
    """A disc whose edges are chamfered, so that a seam parts it from the next."""
    top = TOKEN_HEIGHT
    return lathe([(0.205, 0), (0.23, 0.014), (0.23, top - 0.018), (0.208, top), (0, top)], 16)


@cache
def saucer() -> Mesh:
    out, top = SAUCER_RADIUS, SAUCER_HEIGHT
    dish = lathe([(out, 0), (out - 0.008, top), (0.25, top), (0.2, top)], 20)
    dish = dish.shaded(np.repeat([1, 1, 1, 0], 20))  # dark within, to part it from a token
    plate = slab(rounded_rectangle(PLATE_SIDE, PLATE_SIDE, 0.04, 2), _PLATE_THICKNESS, 0.008)
    upright = plate.moved(y=-_PLATE_THICKNESS - 0.006).turned(PLATE_LEAN - 90, "x")
    return join([dish, upright.moved(*PLATE_FACE)])
