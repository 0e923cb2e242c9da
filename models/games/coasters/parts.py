"""A coaster's parts. Its squares lie at y = 0, so the table is at `-THICKNESS`.

`detail` is 1 for a mesh seen from afar, and more for a close-up.
"""

from dataclasses import replace
from functools import cache

import numpy as np

from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.sculpt import around
from models.geometry.shapes import band, circle, lathe, loft, moulding, rounded_rectangle, sheet

COASTER_SIDE = 3.2
THICKNESS = 0.2
ARROW_HEIGHT = 0.05
# The arrowhead of the exit toward +z, as (x, z) from the middle of its square. It lies so far off
# centre that it shows beside a queen, whether she stands on its square or on the one in front.
ARROWHEAD = np.array([(0.37, 0.305), (0.25, 0.462), (0.13, 0.305)])
DOT = -0.34, 0.34

_RELIEF = 0.005  # of a square above the bare card
_CORE = -0.095, -0.05  # the heights between which the card's middle ply shows
_ARROW_FOOT = 0.02  # higher than any mark on the floor


def coaster_outline(margin: float = 0, detail: int = 1) -> Floats:
    side = COASTER_SIDE + 2 * margin
    return rounded_rectangle(side, side, 0.2 + margin, 6 * detail)


@cache
def card(detail: int = 1) -> tuple[Mesh, Mesh]:
    """A coaster's two pale plies, and the coloured one that shows between them at its cut edge."""
    edge, (low, high) = coaster_outline(0, detail), _CORE
    angles = np.linspace(0, np.pi / 2, 2 + detail)
    shoulder = zip(
        0.026 * (1 - np.cos(angles)), 0.026 * (np.sin(angles) - 1) - _RELIEF, strict=True
    )
    pale = [
        moulding(edge, [(0, -THICKNESS), (0, low)]),
        moulding(edge, [(0, high), *shoulder]),
        sheet(coaster_outline(-0.026, detail)).moved(y=-_RELIEF),
    ]
    return join(pale), moulding(edge, [(0, low), (0, high)])


@cache
def tile(detail: int = 1) -> Mesh:
    """One coloured square, as printed on the coaster. Its ink is deeper toward its edge."""
    edge = rounded_rectangle(0.976, 0.976, 0.085, 4 * detail)
    shares = np.linspace(1, 0, 2 * detail)
    mesh = loft([np.insert(edge * share, 1, 0, axis=1) for share in shares])
    return mesh.shaded(1 - 0.5 * (mesh.vertices**2).sum(axis=1))


@cache
def foil(detail: int = 1) -> Mesh:
    """Gold that is stamped on a coaster: the portal's rings and, in a close-up, finer work."""
    spans = (0.42, 0.016), (0.26, 0.022), (0.16, 0.03)
    rings = [_wire(circle(radius, 32 * detail), width) for radius, width in spans]
    boss = lathe([(0.06, 0), (0.045, 0.004), (0, 0.005)], 12 * detail)
    boss = replace(boss, normals=unit(boss.normals + boss.vertices * 9))
    if detail == 1:
        return join([*rings, boss]).moved(y=0.005)
    ticks = around(sheet(rounded_rectangle(0.05, 0.006, 0.001, 2)).moved(0.335), 48)
    border = _wire(coaster_outline(-0.05, detail), 0.022).moved(y=-_RELIEF - 0.003)
    return join([*rings, boss, ticks, border]).moved(y=0.005)


def _wire(outline: Floats, width: float) -> Mesh:
    """A line that is nearly flat, with the normals of a round wire."""
    wire = moulding(outline, [(0, 0), (width / 2, width / 3), (width, 0)])
    return replace(wire, vertices=wire.vertices * (1, 0.4, 1))


@cache
def arrowhead(detail: int = 1) -> Mesh:
    """The exit toward +z: a raised stud with bevelled sides."""
    edge, rise = _blunted(arrow_outline(1.08), detail), ARROW_HEIGHT - _ARROW_FOOT
    top = _blunted(arrow_outline(0.5), detail)
    sides = []
    for i, j in enumerate(np.roll(range(len(edge)), -1)):
        corners = np.insert([edge[i], top[i], edge[j], top[j]], 1, (0, rise, 0, rise), axis=1)
        sides.append(Mesh.smooth(corners, [(0, 1, 2), (2, 1, 3)]))
    return join([*sides, sheet(top).moved(y=rise)]).moved(y=_ARROW_FOOT)


@cache
def arrow_foot(detail: int = 1) -> Mesh:
    """What an arrowhead is set in, which parts it from any mark."""
    edge = _blunted(arrow_outline(1.17), detail)
    return join([moulding(edge, [(0, 0), (0, _ARROW_FOOT)]), sheet(edge).moved(y=_ARROW_FOOT)])


def arrow_outline(factor: float) -> Floats:
    """`ARROWHEAD`, enlarged about its middle."""
    middle = ARROWHEAD.mean(axis=0)
    return np.asarray(middle + (ARROWHEAD - middle) * factor)


@cache
def portal_well(detail: int = 1) -> Mesh:
    """A disc under the bullseye, wide enough to show round a queen."""
    return sheet(circle(0.42, 32 * detail)).moved(y=0.002)


@cache
def bullseye(detail: int = 1) -> Mesh:
    """The portal's mark."""
    spans = (0.42, 0.012), (0.26, 0.018), (0.16, 0.026)
    rings = [band(circle(radius, 32 * detail), width) for radius, width in spans]
    return join([*rings, sheet(circle(0.055, 12 * detail))]).moved(y=0.005)


@cache
def alignment_dot(detail: int = 1) -> Mesh:
    """The dot in the far left corner of a square."""
    return sheet(circle(0.048, 12 * detail)).moved(DOT[0], 0.005, DOT[1])


def _blunted(outline: Floats, detail: int) -> Floats:
    """For a close-up, each corner is rounded."""
    if detail == 1:
        return outline
    reach = 0.09 * np.ptp(outline[:, 0])
    before, after = (unit(np.roll(outline, step, axis=0) - outline) * reach for step in (1, -1))
    t = np.linspace(0, 1, detail)[:, None, None]
    return np.asarray(
        (outline + before * (1 - t) ** 2 + after * t**2).swapaxes(0, 1).reshape(-1, 2)
    )
