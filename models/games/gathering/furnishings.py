"""The small things that stand between a room's battlements, each in its own colours.

Each is about 0.36 across, stands on y = 0, and has few faces, since a map has dozens.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from models.games.gathering.strips import patch
from models.geometry.mesh import Mesh, copies, join
from models.geometry.sculpt import ball
from models.geometry.shapes import circle, lathe, sheet

_BONE, _SOCKET = (0.86, 0.8, 0.66, 1), (0.06, 0.04, 0.04, 1)
_OAK, _IRON, _GOLD = (0.52, 0.32, 0.16, 1), (0.2, 0.19, 0.2, 1), (0.95, 0.72, 0.26, 1)


def barrel(sides: int) -> Mesh:
    staves = lathe([(0.13, 0), (0.165, 0.15), (0.13, 0.3)], sides).tinted(_OAK)
    hoop = lathe([(0.163, 0.19), (0.155, 0.225)], sides).tinted(_IRON)
    lid = sheet(circle(0.115, sides)).moved(y=0.303).tinted((0.7, 0.5, 0.28, 1))
    rim = sheet(circle(0.134, sides)).moved(y=0.3).tinted(_IRON)
    return join([staves, hoop, rim, lid])


def skull(sides: int) -> Mesh:
    """Tipped back, so that its face shows from above."""
    head = ball(0.14, sides, sides // 2 + 1).tinted(_BONE)
    jaw = lathe([(0.06, -0.17), (0.095, -0.05)], sides).moved(z=-0.045).tinted(_BONE)
    hollow = sheet(circle(1, sides)).turned(-90, "x").tinted(_SOCKET)
    places = [(-0.053, 0, -0.134), (0.053, 0, -0.134), (0, -0.065, -0.142)]
    face = copies(hollow, places, [(0.04, 0.04, 1), (0.04, 0.04, 1), (0.017, 0.025, 1)])
    return join([head, jaw, face]).turned(40, "x").moved(y=0.16)


def crystals(sides: int) -> Mesh:
    shard = lathe([(0.05, 0), (0.07, 0.23), (0.07, 0.23), (0, 0.36)], min(sides, 6) - 1)
    shard = shard.tinted((0.66, 0.46, 0.95, 1)).shaded(0.45 + 1.5 * shard.vertices[:, 1])
    leans = (1, 4, 0), (0.72, 30, 100), (0.6, 36, 240)
    return join(shard.scaled(size).turned(lean, "x").turned(turn) for size, lean, turn in leans)


def fern(sides: int) -> Mesh:
    spine = (0, 0.02, 0.02), (0.11, 0.2, 0.06), (0.25, 0.17, 0.004)  # out, up, half its width
    corners = [(side * half, up, out) for out, up, half in spine for side in (-1, 1)]
    frond = Mesh.smooth(corners, [(0, 2, 1), (1, 2, 3), (2, 4, 3), (3, 4, 5)])
    frond = frond.tinted((0.42, 0.66, 0.26, 1)).shaded(np.repeat([0.4, 0.85, 1], 2))
    count = sides + 1
    return join(frond.scaled(1 - it % 2 / 5).turned(360 * it / count) for it in range(count))


def urn(sides: int) -> Mesh:
    body = lathe([(0.07, 0), (0.16, 0.16), (0.07, 0.28), (0.1, 0.33)], sides)
    mouth = sheet(circle(0.1, sides)).moved(y=0.33).tinted(_SOCKET)
    return join([body.tinted((0.78, 0.42, 0.24, 1)), mouth])


def hoard(sides: int) -> Mesh:
    pile = lathe([(1, 0), (1, 1), (1, 1), (0, 1)], sides).tinted(_GOLD)
    places = [(-0.08, 0, 0.06), (0.09, 0, 0.03), (-0.01, 0, -0.1)]
    piles = copies(pile, places, [(0.08, 0.26, 0.08), (0.08, 0.18, 0.08), (0.08, 0.1, 0.08)])
    return piles.shaded(0.7 + 0.3 * piles.normals[:, 1])


def drape(dye: ArrayLike, across: float) -> Mesh:
    """A cloth with gold hems, laid over a wall that runs along x and is `across` thick."""
    half, edge = 0.19, across / 2
    lengths = [
        ((-edge, -0.21), (-edge, -0.17)),
        ((-edge, -0.17), (-edge, 0)),
        ((-edge, 0), (edge, 0)),
        ((edge, 0), (edge, -0.17)),
        ((edge, -0.17), (edge, -0.21)),
    ]
    corners = [(side * half, y, z) for ends in lengths for z, y in ends for side in (-1, 1)]
    faces = np.add.outer(4 * np.arange(len(lengths)), [0, 2, 1, 1, 2, 3])
    colours = [_GOLD, *[np.append(dye, 1)] * 3, _GOLD]
    return Mesh.smooth(corners, faces).tinted(np.repeat(np.array(colours), 4, axis=0))


def emblem(outline: Sequence[complex]) -> Mesh:
    return patch([0.13 * it for it in outline]).tinted(_BONE)
