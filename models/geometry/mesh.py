"""A triangle mesh as an immutable value.

Space is left-handed: x runs right, y up and z away. A board's square is one unit wide, and a thing
that stands on a board has its foot at the origin and faces -z, toward the first player.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Mesh:
    vertices: Floats  # (n, 3)
    normals: Floats  # (n, 3), unit length
    triangles: Indices  # (m, 3); cross(b - a, c - a) points outward
    colours: Floats  # (n, 4), which multiply the material: tints, and shading baked in

    @classmethod
    def smooth(cls, vertices: ArrayLike, triangles: ArrayLike) -> "Mesh":
        """A white mesh that is smooth across shared vertices. Repeat a vertex to get a crease."""
        points = np.asarray(vertices, dtype=np.float64).reshape(-1, 3)
        faces = np.asarray(triangles, dtype=np.int64).reshape(-1, 3)
        a, b, c = points[faces.T]
        # `np.cross` and `np.add.at` would take three times as long, on the many small meshes.
        (ux, uy, uz), (vx, vy, vz) = (b - a).T, (c - a).T
        outward = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
        sums = [np.bincount(faces.ravel(), it.repeat(3), len(points)) for it in outward]
        normals = np.array(sums, dtype=np.float64).T.copy()
        return cls(points, unit(normals), faces, np.ones((len(points), 4)))

    @cached_property
    def low(self) -> Floats:
        return np.asarray(self.vertices.min(axis=0))

    @cached_property
    def high(self) -> Floats:
        return np.asarray(self.vertices.max(axis=0))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return replace(self, vertices=self.vertices + np.array([x, y, z]))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Mesh":
        """Scale by one factor, or by one for each axis. A negative factor mirrors."""
        return self._transformed(np.diag([x, x if y is None else y, x if z is None else z]))

    def turned(self, degrees: float, axis: str = "y") -> "Mesh":
        """Rotate clockwise as seen from the axis's positive end: about y, from +z toward +x."""
        i, j = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        matrix = np.eye(3)
        matrix[[i, i, j, j], [i, j, i, j]] = cos, sin, -sin, cos
        return self._transformed(matrix)

    def tinted(self, colour: ArrayLike) -> "Mesh":
        """Multiply by one RGBA colour, or by one for each vertex."""
        return replace(self, colours=self.colours * np.asarray(colour))

    def shaded(self, brightness: ArrayLike) -> "Mesh":
        """Darken by one factor, or by one for each vertex."""
        factor = np.broadcast_to(np.asarray(brightness, dtype=np.float64), len(self.vertices))
        return self.tinted(np.column_stack([factor, factor, factor, np.ones_like(factor)]))

    def domed(self, slope: float) -> "Mesh":
        """Lean the normals away from the origin, so that a highlight slides over a flat face."""
        return replace(self, normals=unit(self.normals + slope * self.vertices))

    def _transformed(self, matrix: Floats) -> "Mesh":
        return replace(
            self,
            vertices=self.vertices @ matrix,
            normals=unit(self.normals @ np.linalg.inv(matrix).T),
            triangles=self.triangles if np.linalg.det(matrix) > 0 else self.triangles[:, ::-1],
        )


def join(meshes: Iterable[Mesh]) -> Mesh:
    parts: Sequence[Mesh] = list(meshes)
    starts = np.cumsum([0, *(len(part.vertices) for part in parts[:-1])])
    return Mesh(
        np.concatenate([part.vertices for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.triangles + at for part, at in zip(parts, starts, strict=True)]),
        np.concatenate([part.colours for part in parts]),
    )


def copies(
    mesh: Mesh, places: ArrayLike, sizes: ArrayLike = (1, 1, 1), tints: ArrayLike = (1, 1, 1, 1)
) -> Mesh:
    """`mesh` at each of (n, 3) places. Each may have its own tint and size; normals are kept."""
    at = np.asarray(places, dtype=np.float64).reshape(-1, 1, 3)
    count, each = len(at), len(mesh.vertices)
    colours = mesh.colours * np.broadcast_to(tints, (count, 4))[:, None]
    return Mesh(
        (mesh.vertices * np.reshape(sizes, (-1, 1, 3)) + at).reshape(-1, 3),
        np.tile(mesh.normals, (count, 1)),
        (mesh.triangles + each * np.arange(count)[:, None, None]).reshape(-1, 3),
        colours.reshape(-1, 4),
    )


def unit(vectors: Floats) -> Floats:
    lengths = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    return np.asarray(vectors / np.maximum(lengths, 1e-12))
