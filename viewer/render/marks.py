"""The marks of `ui/marks` as meshes on a board, and lines through space."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from panda3d.core import LVecBase3f, Point3, Vec3

from models.geometry.mesh import Mesh, copies, join
from models.geometry.shapes import band, lathe, sheet
from viewer.render import nodes
from viewer.render.nodes import MARK_ORDER, Node
from viewer.ui import Colour
from viewer.ui.marks import MARK_COLOURS, MARK_PARTS, Mark

_LIFT = 0.012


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
        nodes.flat(parent, mesh, (colour or MARK_COLOURS[kind]).faded(opacity), order, kind.name)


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
    return join(
        [
            (band(outline, line) if line else sheet(outline)).tinted((1, 1, 1, opacity))
            for outline, line, opacity in MARK_PARTS[kind]
        ]
    )


@cache
def _rod() -> Mesh:
    return lathe([(0, 0), (0.5, 0), (0.5, 1), (0, 1)], 8).turned(90, "x")


@cache
def _cone() -> Mesh:
    return lathe([(0, 0), (0.5, 0), (0, 1)], 12).turned(90, "x")
