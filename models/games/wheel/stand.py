"""The axle and its stand. The axle runs along x, and the open boards lie at y = 0.

An end of the stand is made with the barrel's end at x = 0, and reaches toward +x.
"""

from functools import cache
from itertools import pairwise

import numpy as np

from models.games.wheel.turning import Profile, turned
from models.geometry.mesh import Floats, Mesh, join
from models.geometry.sculpt import around, tube
from models.geometry.shapes import circle, moulding, rounded_rectangle, sheet

BARREL = 0.76  # the axle's radius
HUB = -0.6  # the height of its centre
DECK = 0.21  # and of the squares that ride on it
GROUND = -2.7
COG, TRESTLE = 1.0, 1.55  # from the barrel's end
COG_TEETH, PINION_TEETH = 33, 11
TOOTH = 0.04  # a wheel's radius for each of its teeth
COLUMN = TOOTH * (COG_TEETH + PINION_TEETH)  # from the axle to a column, which bears the pinion
PLINTH = 0.58, 2.34  # half its width, and half its length

_BED = GROUND + 0.4  # the plinth's top
_DEPTH = 0.085  # how far a tooth reaches to either side of its wheel's radius

# fmt: off
# From the barrel's end: a bell, the cog's boss, the bearing, and an acorn.
_SPINDLE = [
    [(0.74, -0.04), (0.8, 0), (0.8, 0.06), (0.74, 0.1)],
    [(0.74, 0.1), (0.74, 0.16), (0.68, 0.3), (0.46, 0.46), (0.3, 0.62), (0.27, 0.8)],
    [(0.27, 0.8), (0.38, 0.85), (0.4, 1), (0.38, 1.15), (0.2, 1.2)],
    [(0.2, 1.2), (0.2, 1.27), (0.33, 1.34), (0.4, 1.55), (0.33, 1.76), (0.26, 1.82)],
    [(0.26, 1.82), (0.26, 1.87)],
    [(0.26, 1.87), (0.11, 1.93), (0.17, 2.03), (0.15, 2.15), (0, 2.28)],
]
# From the bearing to the head of a column.
_YOKE = [[(0.19, 0.34), (0.11, 0.5), (0.16, 0.72), (0.09, 1.15), (0.09, 1.36), (0.16, 1.52)]]
# The rest are measured up from the plinth.
_SHOE = [[(0.47, 0), (0.47, 0.05), (0.4, 0.1)]]
_BALUSTER = [
    [(0.4, 0.08), (0.39, 0.16), (0.22, 0.24), (0.19, 0.31)],
    [(0.19, 0.31), (0.33, 0.44), (0.35, 0.62), (0.24, 0.92), (0.16, 1.2), (0.16, 1.36)],
]
_HEAD = [
    [(0.16, 1.3), (0.26, 1.35), (0.24, 1.41), (0.14, 1.46)],
    [(0.14, 1.46), (0.26, 1.58), (0.3, 1.75), (0.26, 1.92), (0.17, 2.03)],
    [(0.17, 2.03), (0.07, 2.11), (0.12, 2.21), (0.09, 2.32), (0, 2.46)],
]
_BUN = [[(0.2, -0.4), (0.3, -0.34), (0.24, -0.27)]]
# The plinth's edge, as (inset, height), and the fillet of brass under it.
_OGEE = (0.02, -0.24), (0, -0.2), (0.02, -0.13), (0.08, -0.1), (0.1, -0.03), (0.15, 0)
_FILLET = (0, -0.29), (-0.03, -0.26), (0.03, -0.22)
_PAD = (0, -0.26), (0, -0.02), (0.02, 0.004), (0.05, 0.004), (0.06, -0.004)
# fmt: on


def barrel(first: float, last: float, is_fine: bool = False) -> Mesh:
    """From x = `first` to `last`."""
    return _along_x([[(BARREL, first), (BARREL, last)]], 20, is_fine).moved(y=HUB)


def brasswork(first: float, last: float, is_fine: bool = False) -> Mesh:
    """The barrel's bearings, and the trestles' fittings."""
    return join(_both_ends(_fittings(is_fine), first, last))


def woodwork(first: float, last: float, is_fine: bool = False) -> Mesh:
    """Each trestle's plinth and columns, and the stretcher between the two."""
    column = turned(_BALUSTER, 12, is_fine).moved(z=COLUMN)
    trestle = join([_moulded(_plinth(is_fine)), column, column.turned(180)]).moved(TRESTLE, _BED)
    rail = _moulded(rounded_rectangle(last - first + 2 * TRESTLE, 1.1, 0.2, 2))
    return join([rail.moved((first + last) / 2, _BED - 0.04), *_both_ends(trestle, first, last)])


@cache
def pad(is_fine: bool = False) -> tuple[Mesh, Mesh]:
    """A square of the axle: a rim, and the flat face in it."""
    edge = rounded_rectangle(1, 1, 0.07, 4 if is_fine else 1)
    rim = moulding(edge, _PAD)
    return rim, sheet(rim.vertices[-len(edge) :, ::2])


def cog(is_fine: bool = False) -> Mesh:
    """The great wheel, about the x axis, with curved spokes. One tooth points toward +z."""
    root = TOOTH * COG_TEETH - _DEPTH
    side = [(root, 0.07), (root - 0.07, 0.09), (root - 0.13, 0.06), (root - 0.19, 0.09)]
    ring = [(root - 0.23, 0), *((r, -y) for r, y in side[::-1])], [*side, (root - 0.23, 0)]
    along = np.linspace(0, 1, 13 if is_fine else 5)
    sweep = (0.34 + (root - 0.5) * along) * np.exp(0.55j * along**2)
    path = np.column_stack([sweep.real, 0 * along, sweep.imag, 0.085 - 0.035 * np.sqrt(along)])
    spokes = around(tube(path, circle(1, 12 if is_fine else 4)), 6)
    return join([turned(ring, 22, is_fine), spokes, _teeth(COG_TEETH, 0.065)]).turned(-90, "z")


def pinion(is_fine: bool = False) -> Mesh:
    """The small wheel that drives the cog, and its crank. A gap between teeth faces -z."""
    root, reach = TOOTH * PINION_TEETH - _DEPTH, TRESTLE - COG + 0.42
    arbor = [
        [(0, -0.2), (0.12, -0.15), (root, -0.1)],
        [(root, -0.1), (root, 0.1)],
        [(root, 0.1), (0.2, 0.1), (0.08, 0.2), (0.08, reach - 0.1)],
        [(0.13, reach - 0.1), (0.13, reach + 0.04), (0, reach + 0.1)],
    ]
    grip = [[(0, -0.08), (0.09, -0.03), (0.05, 0.1), (0.11, 0.3), (0.09, 0.42), (0, 0.46)]]
    arm = turned([[(0.07, 0), (0.045, 0.62)]], 6, is_fine).turned(90, "x")
    crank = join([arm, turned(grip, 8, is_fine).moved(z=0.62)]).moved(y=reach)
    return join([turned(arbor, 11, is_fine), _teeth(PINION_TEETH, 0.095), crank]).turned(-90, "z")


def mat(first: float, last: float, is_fine: bool = False) -> tuple[Mesh, Mesh, Mesh]:
    """The round cloth under the stand: its baize, its leather border, and the tooling on that."""
    reach, sides = (last - first) / 2 + TRESTLE + 2.1, 192 if is_fine else 48
    edge, top = circle(reach, sides), 0.03
    lines = [moulding(edge, [(at, top + 0.006), (at + 0.035, top + 0.006)]) for at in (0.14, 0.6)]
    if is_fine:
        lines.append(
            around(sheet(circle(1, 4) * (0.1, 0.15)).moved(reach - 0.39, top + 0.006), 120)
        )
    baize = sheet(circle(reach - 0.74, sides)).moved(y=top)
    border = moulding(edge, [(0, 0), (0.02, top), (0.05, top), (0.75, top)])
    x = (first + last) / 2
    return baize.moved(x, GROUND), border.moved(x, GROUND), join(lines).moved(x, GROUND)


@cache
def _fittings(is_fine: bool) -> Mesh:
    bun = turned(_BUN, 8, is_fine).moved(z=0.2)
    column = join([turned(_SHOE, 12, is_fine), turned(_HEAD, 10, is_fine), bun]).moved(z=COLUMN)
    half = join([column, turned(_YOKE, 7, is_fine).turned(90, "x").moved(y=HUB - _BED)])
    trestle = join([half, half.turned(180), moulding(_plinth(is_fine), _FILLET)])
    return join([_along_x(_SPINDLE, 12, is_fine).moved(y=HUB), trestle.moved(TRESTLE, _BED)])


def _plinth(is_fine: bool) -> Floats:
    width, length = PLINTH
    return rounded_rectangle(2 * width, 2 * length, width - 0.02, 14 if is_fine else 5)


def _moulded(outline: Floats) -> Mesh:
    edge = moulding(outline, _OGEE)
    return join([edge, sheet(edge.vertices[-len(outline) :, ::2])])


def _teeth(count: int, half_width: float) -> Mesh:
    """Round the y axis, with one toward +z. Every face is flat, so that each glints alone."""
    radius = TOOTH * count
    flank = [(0.075, -_DEPTH - 0.02), (0.058, 0.02), (0.026, _DEPTH - 0.01)]
    outline = np.array([*flank, *((-x, z) for x, z in flank[::-1])]) + np.array([0, radius])
    face = sheet(outline).moved(y=half_width)
    walls = [
        Mesh.smooth(
            [(x, y, z) for x, z in ends for y in (-half_width, half_width)], [(0, 1, 2), (2, 1, 3)]
        )
        for ends in pairwise(outline)
    ]
    return around(join([face, face.scaled(1, -1, 1), *walls]), count)


def _along_x(profile: Profile, sides: int, is_fine: bool) -> Mesh:
    return turned(profile, sides, is_fine).turned(-90, "z")


def _both_ends(end: Mesh, first: float, last: float) -> list[Mesh]:
    return [end.moved(x=last), end.turned(180).moved(x=first)]
