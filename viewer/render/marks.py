"""The marks that every board uses. Each has its own shape, so none depends on colour."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from itertools import pairwise

import numpy as np
from panda3d.core import LVecBase3f, Point3, Vec3

from models.geometry.mesh import Mesh, copies, join
from models.geometry.shapes import band, circle, lathe, rounded_rectangle, sheet
from viewer.render import nodes
from viewer.render.nodes import MARK_ORDER, Node
from viewer.ui import Colour, Icon, Panel, Rect, theme

_LIFT = 0.012
_DIAMOND: Icon = (((12, 1), (23, 12), (12, 23), (1, 12), (12, 1)),)
_WEDGES: Icon = tuple(((x, y), (abs(x - 8), y), (x, abs(y - 8))) for x in (0, 24) for y in (0, 24))


class Mark(Enum):
    QUIET = auto()  # a dot
    CAPTURE = auto()  # four wedges closing in
    SPECIAL = auto()  # a diamond
    CHOSEN = auto()  # a filled frame
    HOVER = auto()  # a frame
    LAST = auto()  # a wash
    THREAT = auto()  # a toothed ring


_COLOURS = {
    Mark.QUIET: theme.ACCENT,
    Mark.CAPTURE: theme.DANGER,
    Mark.SPECIAL: theme.ACCENT,
    Mark.CHOSEN: theme.ACCENT,
    Mark.HOVER: theme.WHITE,
    Mark.LAST: theme.WHITE,
    Mark.THREAT: theme.DANGER,
}


def mark(
    parent: Node,
    kind: Mark,
    places: Sequence[LVecBase3f],
    *,
    size: float = 1,
    opacity: float = 1,
    order: int = MARK_ORDER,
    colour: Colour | None = None,
) -> None:
    """Lay one kind of mark on squares of the given size, as a single mesh however many they are."""
    if places:
        mesh = copies(mark_shape(kind), [(x, y + _LIFT, z) for x, y, z in places], (size,) * 3)
        nodes.flat(parent, mesh, (colour or _COLOURS[kind]).faded(opacity), order, kind.name)


def line(
    parent: Node,
    points: Sequence[LVecBase3f],
    colour: Colour,
    width: float = 0.04,
    arrow: bool = False,
) -> None:
    """A rod through points in space, perhaps with an arrowhead. Drawn lines would break up."""
    legs = [(Point3(a), Point3(b)) for a, b in pairwise(points) if (Vec3(b) - a).length() > 1e-6]
    for index, (start, end) in enumerate(legs):
        length = (end - start).length()
        head = min(length, 5 * width) if arrow and index == len(legs) - 1 else 0
        leg = parent.attach_new_node("line")
        leg.set_pos(start)
        upright = abs((end - start).normalized().y) > 0.99
        leg.look_at(end, Vec3(0, 0, 1) if upright else Vec3(0, 1, 0))
        order = nodes.BADGE_ORDER - 2
        nodes.flat(leg, _rod(), colour, order).set_scale(width, width, max(length - head, 1e-3))
        if head:
            tip = nodes.flat(leg, _cone(), colour, order)
            tip.set_scale(3.4 * width, 3.4 * width, head)
            tip.set_z(length - head)


@cache
def mark_shape(kind: Mark) -> Mesh:
    square = rounded_rectangle(0.94, 0.94, 0.09)
    match kind:
        case Mark.QUIET:
            return sheet(circle(0.13, 16))
        case Mark.CAPTURE:
            wedge = sheet([(0.48, 0.48), (0.1, 0.48), (0.48, 0.1)])
            return join([band(square, 0.03), *(wedge.turned(90 * i) for i in range(4))])
        case Mark.SPECIAL:
            return band(circle(0.5, 4), 0.065)
        case Mark.CHOSEN:
            return join([band(square, 0.06), sheet(square).tinted((1, 1, 1, 0.28))])
        case Mark.HOVER:
            return join([band(square, 0.05), sheet(square).tinted((1, 1, 1, 0.12))])
        case Mark.LAST:
            return join(
                [band(square, 0.04).tinted((1, 1, 1, 0.6)), sheet(square).tinted((1, 1, 1, 0.22))]
            )
        case Mark.THREAT:
            teeth = circle(0.5, 24) * np.tile([1, 0.8], 12)[:, None]
            return Mesh.smooth(
                np.insert(np.vstack([teeth, [0, 0]]), 1, 0, axis=1),
                [(24, (i + 1) % 24, i) for i in range(24)],
            )


@cache
def _rod() -> Mesh:
    return lathe([(0, 0), (0.5, 0), (0.5, 1), (0, 1)], 8).turned(90, "x")


@cache
def _cone() -> Mesh:
    return lathe([(0, 0), (0.5, 0), (0, 1)], 12).turned(90, "x")


def draw_mark(panel: Panel, rect: Rect, kind: Mark, opacity: float = 1) -> None:
    """The same mark on a square of a flat view."""
    colour, frame = _COLOURS[kind].faded(opacity), rect.inset(0.5)
    match kind:
        case Mark.QUIET:
            panel.disc(Rect.around(rect.centre, round(rect.width * 0.28)), colour)
        case Mark.CAPTURE:
            panel.box(frame, theme.CLEAR, 3, colour, 1)
            panel.icon(rect, _WEDGES, colour, 0)
        case Mark.SPECIAL:
            panel.icon(rect, _DIAMOND, colour, 2)
        case Mark.THREAT:
            panel.disc(frame, colour.faded(0.25), colour, 2)
        case Mark.LAST:
            panel.box(frame, colour.faded(0.12), 3, colour.faded(0.5))
        case _:
            panel.box(frame, colour.faded(0.15), 3, colour, 2)
