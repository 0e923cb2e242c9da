"""Bold arrows and rings on a board, as a person draws them."""

from functools import cache, lru_cache

from panda3d.core import BillboardEffect, LVecBase3f, NodePath, Point3, Vec3

from models.geometry.mesh import Mesh, join
from models.geometry.shapes import band, circle, sheet
from viewer.render import nodes
from viewer.render.nodes import BADGE_ORDER, Node
from viewer.ui import Colour, theme
from viewer.ui.arrows import EDGE, RING_LINE, arrow, ring_radius

_ORDER = BADGE_ORDER - 8
_RING_LIFT, _ARROW_LIFT = Vec3(0, 0.04, 0), Vec3(0, 0.05, 0)
_UPRIGHT_LIFT = Vec3(0, 0.16, 0)
_INK = theme.INK.faded(0.85)
_BEHIND = 0.25, 0.6  # how strongly a shaft and a head show through what hides them


def lay_ring(parent: Node, at: LVecBase3f, colour: Colour, inside: int = 0) -> None:
    node = parent.attach_new_node("ring")
    node.set_pos(Point3(at) + _RING_LIFT)
    nodes.flat(node, _ring(inside, EDGE), _INK, _ORDER)
    nodes.flat(node, _ring(inside, 0), colour, _ORDER + 1)


def lay_arrow(
    parent: Node, start: LVecBase3f, end: LVecBase3f, colour: Colour, faces_camera: bool = False
) -> None:
    """An arrow flat on the floor or, for a board that is seen from low down, turned to the eye."""
    way = Vec3(end) - start
    node = parent.attach_new_node("arrow")
    node.set_pos(Point3(start) + (_UPRIGHT_LIFT if faces_camera else _ARROW_LIFT))
    is_upright = abs(way.normalized().y) > 0.99
    node.look_at(node.get_pos() + way, Vec3(0, 0, 1) if is_upright else Vec3(0, 1, 0))
    node.set_two_sided(True)
    if faces_camera:  # a billboard turns about its y, so that is laid along the arrow
        node.set_p(node, -90)
        node = node.attach_new_node("pivot")
        node.set_effect(BillboardEffect.make((0, 1, 0), False, True, 0, NodePath(), (0, 0, 0)))
        node = node.attach_new_node("face")
        node.set_p(90)
    length = round(way.length(), 2)
    nodes.flat(node, _arrow(length, 0, _BEHIND), colour, _ORDER + 2).set_depth_test(False)
    nodes.flat(node, _arrow(length, EDGE), _INK, _ORDER + 3)
    nodes.flat(node, _arrow(length, 0), colour, _ORDER + 4)


@cache
def _ring(inside: int, edge: float) -> Mesh:
    return band(circle(ring_radius(inside) + edge, 48), RING_LINE + 2 * edge)


@lru_cache(maxsize=256)
def _arrow(length: float, edge: float, opacities: tuple[float, float] = (1, 1)) -> Mesh:
    parts = zip(arrow(length, edge), opacities, strict=True)
    return join([sheet(part).tinted((1, 1, 1, opacity)) for part, opacity in parts])
