"""The dungeon's building block, and a quick way to lay thousands of it."""

from functools import cache
from itertools import pairwise

import numpy as np

from models.geometry.mesh import Mesh, join
from models.geometry.shapes import sheet

_SQUARE = np.array([(0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5), (0.5, -0.5)])


@cache
def block(is_bevelled: bool) -> Mesh:
    """A unit stone that stands on the origin, with flat faces and no underside."""
    rings = [(1, 0), (1, 0.84), (0.84, 1)] if is_bevelled else [(1, 0), (1, 1)]
    loops = [np.insert(_SQUARE * width, 1, height, axis=1) for width, height in rings]
    faces = [
        Mesh.smooth([low[i - 1], low[i], high[i - 1], high[i]], [(0, 2, 1), (1, 2, 3)])
        for low, high in pairwise(loops)
        for i in range(4)
    ]
    return join([*faces, sheet(_SQUARE * rings[-1][0]).moved(y=1)])
