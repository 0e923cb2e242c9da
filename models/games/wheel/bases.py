"""What a piece stands on: a plinth, a pointer for a pawn, and a seal with its owner's symbol."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from models.geometry.mesh import Mesh, join
from models.geometry.sculpt import paired
from models.geometry.shapes import circle, lathe, sheet, slab

PLINTH = 0.05  # its height
SEAL = 0.18  # its radius


@cache
def plinth(radius: float) -> Mesh:
    return lathe([(radius, 0), (radius, PLINTH - 0.015), (radius - 0.02, PLINTH), (0, PLINTH)], 20)


@cache
def pointer() -> tuple[Mesh, Mesh]:
    """A point toward +z, and the arrowhead inlaid in it. It is too wide for a pawn to hide."""
    point = (0.36, -0.02), (0.36, 0.07), (0, 0.56), (-0.36, 0.07), (-0.36, -0.02), (0, -0.2)
    arm = sheet([(0.31, 0.02), (0.31, 0.06), (0, 0.48), (0, 0.2), (0.2, 0.02)])
    return slab(point, PLINTH - 0.005, 0.01), paired(arm).moved(y=PLINTH + 0.005)


@cache
def buffer() -> tuple[Mesh, Mesh]:
    """In place of a pointer that would lead nowhere: a bar across +z, and its inlay."""
    bar = np.array([(0.34, 0.3), (0.34, 0.48), (-0.34, 0.48), (-0.34, 0.3)])
    inlay = sheet((bar - (0, 0.39)) * (0.88, 0.5) + (0, 0.39))
    return slab(bar, PLINTH - 0.005, 0.01), inlay.moved(y=PLINTH + 0.005)


def seal(symbol: ArrayLike) -> tuple[Mesh, Mesh, Mesh]:
    """A rim, its face, and a symbol: an outline of radius 1 that is all in sight of its centre."""
    corners = np.asarray(symbol) * SEAL
    wedges = []
    for a, b in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        if abs(turn := a[0] * b[1] - a[1] * b[0]) > 1e-9:
            wedges.append(sheet([(0, 0), a, b] if turn > 0 else [(0, 0), b, a]))
    top, face = PLINTH + 0.03, sheet(circle(0.86 * SEAL, 14))
    return (
        slab(circle(SEAL, 14), top, 0.01),
        face.moved(y=top + 0.006),
        join(wedges).moved(y=top + 0.012),
    )
