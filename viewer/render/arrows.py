"""Bold arrows and rings on a board, as a person draws them."""

import math
from functools import cache, lru_cache

import numpy as np
from panda3d.core import LMatrix4f, LVecBase3f, Point3, Vec3

from models.geometry.mesh import Mesh, join
from models.geometry.shapes import band, circle, sheet
from viewer.render import nodes
from viewer.render.entity import SceneObject
from viewer.render.nodes import BADGE_ORDER, Node
from viewer.render.orbit import Orbit
from viewer.ui import Colour, theme
from viewer.ui.arrows import EDGE, RING_LINE, arrow, ring_radius

_ORDER = BADGE_ORDER - 9
_LIFT = Vec3(0, 0.045, 0)
_INK = theme.INK.faded(0.85)
# How strongly a shaft and a head show through what hides them. One piece can hide a short arrow.
_BEHIND, _SHORT_BEHIND, _SHORT = (0.22, 0.5), (0.7, 0.8), 1.7
_FACING_SIZE = 0.75
_OVERRUN = 1.5  # an arrow that is seen end on may reach the very middles of its squares


def lay_ring(parent: Node, at: LVecBase3f, colour: Colour, inside: int = 0) -> None:
    node = parent.attach_new_node("ring")
    node.set_pos(Point3(at) + _LIFT)
    nodes.flat(node, _ring(inside, EDGE), _INK, _ORDER)
    nodes.flat(node, _ring(inside, 0), colour, _ORDER + 1)


def lay_arrow(parent: Node, start: LVecBase3f, end: LVecBase3f, colour: Colour) -> None:
    """An arrow that lies on the floor."""
    node = parent.attach_new_node("arrow")
    node.set_pos(Point3(start) + _LIFT)
    node.look_at(Point3(end) + _LIFT, Vec3(0, 1, 0))
    _fill(node, round((Vec3(end) - start).length(), 2), colour)


class FacingArrow(SceneObject):
    """An arrow through the air, which keeps its shape however it is foreshortened."""

    def __init__(self, parent: SceneObject, start: LVecBase3f, end: LVecBase3f, colour: Colour):
        super().__init__(parent, "arrow")
        self._face = self.attach_new_node("face")
        self._middle = np.array((Vec3(start) + end) / 2 + _LIFT)
        self._way = np.array(Vec3(end) - start)
        self._colour, self._length = colour, 0.0

    def face_camera(self, orbit: Orbit) -> None:
        right, up, _ = orbit.axes()
        x, y = self._way @ right, self._way @ up
        seen = max(math.hypot(x, y), 1e-3)
        size = min(_OVERRUN * seen, _FACING_SIZE)
        if (length := max(1, round(seen / size, 1))) != self._length:
            self._length = length
            nodes.clear(self._face)
            _fill(self._face, length, self._colour)
        across = (right * y - up * x) / seen if seen > 1e-3 else right
        along = self._way / seen * size
        rows = [across * size, np.cross(along, across), along, self._middle - along * length / 2]
        self._face.set_mat(LMatrix4f(*np.column_stack([rows, (0, 0, 0, 1)]).ravel()))


def _fill(node: Node, length: float, colour: Colour) -> None:
    node.set_two_sided(True)
    behind = _SHORT_BEHIND if length < _SHORT else _BEHIND
    for order, (edge, tint) in enumerate(((EDGE, _INK), (0, colour)), _ORDER + 2):
        nodes.flat(node, _arrow(length, edge, behind), tint, order).set_depth_test(False)
        nodes.flat(node, _arrow(length, edge), tint, order + 2)


@cache
def _ring(inside: int, edge: float) -> Mesh:
    return band(circle(ring_radius(inside) + edge, 48), RING_LINE + 2 * edge)


@lru_cache(maxsize=256)
def _arrow(length: float, edge: float, opacities: tuple[float, float] = (1, 1)) -> Mesh:
    parts = zip(arrow(length, edge), opacities, strict=True)
    return join([sheet(part).tinted((1, 1, 1, opacity)) for part, opacity in parts])
