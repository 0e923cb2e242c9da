"""Light on the board: an arrow that matters now, and the ripple round a portal."""

from functools import cache

from panda3d.core import LVecBase3f, Vec3

from models.games.coasters.parts import ARROW_HEIGHT, arrow_outline
from models.geometry.mesh import Mesh
from models.geometry.shapes import band, circle, sheet
from rules.games.coasters.board import Direction, Square
from viewer.games.coasters.places import square_place
from viewer.render import nodes
from viewer.render.animation import Motion
from viewer.render.nodes import MARK_ORDER, Node
from viewer.render.silhouettes import soft_spot
from viewer.ui import theme


def paint_over(node: Node, order: int) -> None:
    """Draw a node on top of anything in front of it."""
    nodes.see_through(node, order)
    node.set_depth_test(False)


def glow(parent: Node, place: LVecBase3f, radius: float) -> Node:
    node = nodes.decal(parent, soft_spot(), 2 * radius, 2 * radius, MARK_ORDER + 1)
    node.set_color_scale(*theme.ACCENT.floats)
    node.set_pos(place + Vec3(0, 0.014, 0))
    return node


def light_arrow(parent: Node, square: Square, way: Direction) -> Node:
    node = parent.attach_new_node("lit arrow")
    node.set_pos_hpr(square_place(square), Vec3(-90 * way, 0, 0))
    nodes.flat(node, _cap(1.75), theme.INK, MARK_ORDER + 3)
    nodes.flat(node, _cap(1.3), theme.ACCENT, MARK_ORDER + 4)
    return node


def ripple(parent: Node, place: LVecBase3f) -> Motion:
    """A ring that widens and fades."""
    node = nodes.flat(parent, _ring(), theme.WHITE.faded(0), MARK_ORDER, "ripple")
    node.set_pos(place + Vec3(0, ARROW_HEIGHT + 0.01, 0))

    def motion(share: float) -> None:
        node.set_scale(0.3 + 0.65 * share)
        node.set_alpha_scale(min(8 * share, 1 - share))

    return motion


@cache
def _ring() -> Mesh:
    return band(circle(1, 32), 0.16)


@cache
def _cap(factor: float) -> Mesh:
    return sheet(arrow_outline(factor)).moved(y=ARROW_HEIGHT + 0.004)
