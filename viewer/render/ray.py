"""The line under the pointer, and what it meets. Each test gives a distance along it, or None."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from panda3d.core import (
    CollisionHandlerQueue,
    CollisionNode,
    CollisionRay,
    CollisionTraverser,
    GeomNode,
    Point3,
    Vec3,
)

from viewer.render.nodes import Node


@dataclass(frozen=True)
class Ray:
    origin: Point3
    direction: Vec3

    def into(self, node: Node) -> "Ray":
        """The same ray in a node's own space. Distances along it stay comparable."""
        matrix = node.get_top().get_mat(node)
        return Ray(Point3(matrix.xform_point(self.origin)), Vec3(matrix.xform_vec(self.direction)))

    def at(self, distance: float) -> Point3:
        return Point3(self.origin + self.direction * distance)

    def floor(self, height: float = 0) -> float | None:
        if abs(self.direction.y) < 1e-9:
            return None
        distance = (height - self.origin.y) / self.direction.y
        return distance if distance > 0 else None

    def box(self, low: tuple[float, ...], high: tuple[float, ...]) -> float | None:
        near, far = 0.0, math.inf
        for start, step, least, most in zip(self.origin, self.direction, low, high, strict=True):
            step = step or 1e-12
            first, last = sorted([(least - start) / step, (most - start) / step])
            near, far = max(near, first), min(far, last)
        return near if near <= far else None

    def first_of(self, nodes: Sequence[Node]) -> tuple[float, int] | None:
        """The distance to the nearest visible triangle of any node, and that node's index."""
        if not nodes:
            return None
        top, probe = nodes[0].get_top(), CollisionNode("ray")
        probe.add_solid(CollisionRay(self.origin, self.direction))
        probe.set_from_collide_mask(GeomNode.get_default_collide_mask())
        attached, traverser, queue = (
            top.attach_new_node(probe),
            CollisionTraverser(),
            CollisionHandlerQueue(),
        )
        traverser.add_collider(attached, queue)
        found = []
        for index, node in enumerate(nodes):
            traverser.traverse(node)
            found += [
                ((entry.get_surface_point(top) - self.origin).length(), index)
                for entry in queue.entries
                if not entry.get_into_node_path().is_hidden()
            ]
        attached.remove_node()
        return min(found, default=None)

    def figure(self, height: float, foot: float, head: float) -> float | None:
        """The distance to a figure at the origin, which tapers from radius `foot` to `head`."""
        widest = max(foot, head)
        if self.box((-widest, 0, -widest), (widest, height, widest)) is None:
            return None
        steps, distances = 6, []
        for i in range(steps):
            radius = foot + (head - foot) * min(1, 2 * i / steps)
            low, high = height * i / steps, height * (i + 1) / steps
            distances.append(self.box((-radius, low, -radius), (radius, high, radius)))
        return min((distance for distance in distances if distance is not None), default=None)
