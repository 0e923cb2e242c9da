"""Light on the board: an arrow that matters now, and the ripple round a portal."""

from functools import cache

from panda3d.core import LVecBase3f, Vec3

from models.games.coasters.parts import ARROW_HEIGHT, arrowhead
from models.geometry.mesh import Mesh
from models.geometry.shapes import band, circle
from rules.games.coasters.board import Direction, Square
from viewer.games.coasters.scene.places import square_place
from viewer.render import nodes
from viewer.render.animation import Motion
from viewer.render.nodes import BADGE_ORDER, MARK_ORDER, Node
from viewer.ui import theme


def paint_over(node: Node, order: int) -> None:
    """Draw a node on top of anything in front of it."""
    nodes.see_through(node, order)
    node.set_depth_test(False)


def glow(parent: Node, place: LVecBase3f, radius: float) -> Node:
    node = nodes.shadow(parent, radius, MARK_ORDER + 1)
    node.set_color_scale(*theme.ACCENT.floats)
    node.set_pos(place + Vec3(0, 0.014, 0))
    return node


def light_arrow(parent: Node, square: Square, way: Direction) -> Node:
    node = parent.attach_new_node("lit arrow")
    node.set_pos_hpr(square_place(square), Vec3(-90 * way, 0, 0))
    order = BADGE_ORDER + 1
    paint_over(nodes.flat(node, _enlarged(1.6), theme.INK), order)
    paint_over(nodes.flat(node, _enlarged(1.2), theme.ACCENT.mixed(theme.WHITE, 0.45)), order + 1)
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
def _enlarged(factor: float) -> Mesh:
    x, _, z = arrowhead().vertices.mean(axis=0)
    return arrowhead().moved(-x, 0, -z).scaled(factor, 1.3, factor).moved(x, 0, z)
