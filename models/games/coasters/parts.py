"""A coaster's parts. Its squares lie at y = 0, so the table is at `-THICKNESS`.

`detail` is 1 for a mesh seen from afar, and more for a close-up.
"""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.shapes import (
    band,
    circle,
    lathe,
    loft,
    moulding,
    rounded_rectangle,
    sheet,
    slab,
)

COASTER_SIDE = 3.2
THICKNESS = 0.2
ARROW_HEIGHT = 0.03
# The arrowhead of the exit toward +z, as (x, z) from the middle of its square. It lies so far off
# centre that it shows beside a queen, whether she stands on its square or on the one in front.
ARROWHEAD = np.array([(0.365, 0.29), (0.25, 0.452), (0.135, 0.29)])
DOT, DOT_RADIUS = (-0.375, 0.375), 0.165

_RELIEF = 0.014  # of a square above the bare card
_CORE = -0.095, -0.05  # the heights between which the card's middle ply shows
_NOTCH = 0.25, 0.312  # in the back of an arrowhead, so that it is not taken for a pyramid
_ARROW_FOOT = 0.018  # higher than any mark on the floor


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
    """One coloured square: a low cushion of enamel, which is deeper toward its edge."""
    edge = rounded_rectangle(0.95, 0.95, 0.075, 4 * detail)
    bevel = [(1, -_RELIEF), (0.98, -0.3 * _RELIEF), (0.95, 0), (0.92, 0), (0.6, 0), (0.3, 0)]
    rings = [*(bevel if detail > 1 else [(0.99, 0)]), (0, 0)]
    mesh = loft([np.insert(edge * share, 1, y, axis=1) for share, y in rings])
    x, y, z = mesh.vertices.T
    # The normals are those of a higher cushion, so that the lamp's sheen moves across it.
    swell = np.where(y < 0, 0.6, 0.1)
    normals = unit(np.column_stack([swell * x, np.ones_like(y), swell * z]))
    return replace(mesh, normals=normals).shaded(1 - 0.45 * (x**2 + z**2) + 18 * y)


@cache
def foil(detail: int = 1) -> Mesh:
    """Gold that is stamped on a coaster: the portal's rings and, in a close-up, a border."""
    spans = (0.42, 0.014), (0.26, 0.022), (0.15, 0.026)
    rings = [_wire(circle(radius, 32 * detail), width) for radius, width in spans]
    boss = lathe([(0.045, 0), (0.03, 0.004), (0, 0.005)], 12 * detail)
    boss = boss.domed(9)
    if detail == 1:
        return join([*rings, boss]).moved(y=0.005)
    border = _wire(coaster_outline(-0.04, detail), 0.018).moved(y=-_RELIEF - 0.003)
    return join([*rings, boss, border]).moved(y=0.005)


def _wire(outline: Floats, width: float) -> Mesh:
    """A line that is nearly flat, with the normals of a round wire."""
    wire = moulding(outline, [(0, 0), (width / 2, width / 3), (width, 0)])
    return replace(wire, vertices=wire.vertices * (1, 0.4, 1))


@cache
def arrowhead() -> Mesh:
    """The exit toward +z: an inlaid dart, embossed to a low ridge."""
    right, tip, left, notch = np.insert([*ARROWHEAD, _NOTCH], 1, _ARROW_FOOT + 0.002, axis=1)
    ridge = (tip + 2 * notch) / 3
    ridge[1] = ARROW_HEIGHT
    sides = pairwise([right, tip, left, notch, right])
    return join(Mesh.smooth([a, ridge, b], [(0, 1, 2)]) for a, b in sides)


@cache
def arrow_foot(detail: int = 1) -> Mesh:
    """The dark line round an arrowhead, which parts it from any mark."""
    profile = (-0.009, 0), (-0.009, _ARROW_FOOT), (0.004, _ARROW_FOOT)
    return moulding([*ARROWHEAD, _NOTCH], profile if detail > 1 else profile[1:])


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
    spans = (0.42, 0.012), (0.26, 0.018), (0.15, 0.022)
    rings = [band(circle(radius, 32 * detail), width) for radius, width in spans]
    return join([*rings, sheet(circle(0.04, 12 * detail))]).moved(y=0.005)


@cache
def alignment_dot(detail: int = 1) -> Mesh:
    """The dot in the far left corner of a square, which is large enough to bear a letter."""
    edge = circle(DOT_RADIUS, 16 * detail)
    dot = sheet(edge).moved(y=_ARROW_FOOT) if detail == 1 else slab(edge, _ARROW_FOOT, 0.01)
    return dot.moved(DOT[0], 0, DOT[1])
