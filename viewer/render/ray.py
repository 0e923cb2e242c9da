"""The line under the pointer, and what it meets. Each test gives a distance along it, or None."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from panda3d.core import Geom, Point3, Vec3, Vec3D

from models.geometry.mesh import Floats, Indices
from viewer.render.nodes import Node

_FAR = 1e4
_UNITS = Vec3D.unit_x(), Vec3D.unit_y(), Vec3D.unit_z()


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

    def shape(self, node: Node) -> float | None:
        """The distance to the nearest triangle of the visible solids under a node."""
        if not self.is_near(node):
            return None
        distances = (
            self.into(path)._triangles(*_arrays(geom))
            for path in shape_of(node)
            if self.is_near(path)
            for geom in path.node().get_geoms()
        )
        return min((it for it in distances if it is not None), default=None)

    def is_near(self, node: Node) -> bool:
        """Whether it passes through a node's bounds."""
        outer = self.into(node.get_parent())
        bounds: Any = node.get_bounds()  # the stubs lack the test of a line
        return bool(bounds.contains(outer.origin, outer.at(_FAR)))

    def _triangles(self, vertices: Floats, faces: Indices) -> float | None:
        """Look along the ray, and find the triangles that lie round the middle of the view."""
        forward = Vec3D(*self.direction)
        side = forward.cross(min(_UNITS, key=lambda it: abs(forward.dot(it))))
        ahead = forward / forward.length_squared()
        axes = np.array([tuple(it) for it in (side, forward.cross(side), ahead)])
        x, y, depth = (axes @ (vertices - tuple(self.origin)).T).take(faces.T, axis=1)
        weights = x[[1, 2, 0]] * y[[2, 0, 1]] - y[[1, 2, 0]] * x[[2, 0, 1]]
        total = weights.sum(axis=0)
        met = (weights * total >= 0).all(axis=0) & (total != 0)
        distances = (weights[:, met] * depth[:, met]).sum(axis=0) / total[met]
        return float(distances.min()) if len(distances) else None


def shape_of(node: Node) -> list[Node]:
    """The meshes that are a thing itself, and not its shadow, its glow or a mark on it."""
    paths = node.find_all_matches("**/+GeomNode")
    return [it for it in paths if not it.is_hidden() and not it.get_collide_mask().is_zero()]


def _arrays(geom: Geom) -> tuple[Floats, Indices]:
    rows, triangles = geom.get_vertex_data().get_array(0), geom.get_primitive(0).decompose()
    vertices = np.frombuffer(rows.get_handle().get_data(), np.float32).reshape(
        rows.get_num_rows(), -1
    )
    indices = triangles.get_vertices().get_handle().get_data()
    faces = np.frombuffer(indices, f"u{triangles.get_index_stride()}").reshape(-1, 3)
    return vertices[:, :3].astype(float), faces.astype(int)
