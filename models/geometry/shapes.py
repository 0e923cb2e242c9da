"""The ways of making a mesh: skinning rings, turning a profile, and raising an outline."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from models.geometry.mesh import Floats, Mesh, join, unit


def loft(rings: ArrayLike) -> Mesh:
    """Skin closed rings, shaped (rings, points, 3). Rising rings run from +x toward +z.

    A ring shrunk to a point closes an end, and a ring given twice makes a crease.
    """
    points = np.asarray(rings, dtype=np.float64)
    index = np.arange(points.shape[0] * points.shape[1]).reshape(points.shape[:2])
    a, b = index[:-1], np.roll(index, -1, axis=1)[:-1]
    c, d = index[1:], np.roll(index, -1, axis=1)[1:]
    faces = np.stack([a, c, b, b, c, d], axis=-1).reshape(-1, 3)
    p, q, r = points.reshape(-1, 3)[faces.T]
    mesh = Mesh.smooth(points, faces[np.linalg.norm(np.cross(q - p, r - p), axis=1) > 1e-12])
    # Normals come from whole quads: those of the triangles would twist along a crease.
    flat = points.reshape(-1, 3)
    quads = np.cross(flat[c] - flat[b], flat[d] - flat[a])
    sums = np.zeros_like(flat)
    np.add.at(sums, np.stack([a, b, c, d]), quads)
    normals = unit(sums).reshape(points.shape)
    poles = np.ptp(points, axis=1).max(axis=1) < 1e-9
    normals[poles] = unit(normals[poles].sum(axis=1, keepdims=True))
    return replace(mesh, normals=normals.reshape(-1, 3))


def lathe(profile: ArrayLike, sides: int = 20) -> Mesh:
    """Turn (radius, height) points, from the foot upward, about the y axis."""
    radius, height = np.asarray(profile, dtype=np.float64).T[:, :, None]
    x, z = circle(1, sides).T
    return loft(np.stack([radius * x, height + 0 * x, radius * z], axis=-1))


def moulding(outline: ArrayLike, profile: Iterable[tuple[float, float]]) -> Mesh:
    """Run a profile of (inset, height) points round a closed outline of (x, z) points."""
    edge = np.asarray(outline, dtype=np.float64)
    inward = _inward(edge)
    return loft([_at_height(edge + inward * inset, height) for inset, height in profile])


def slab(outline: ArrayLike, height: float, bevel: float) -> Mesh:
    """Raise a convex outline of (x, z) points from y = 0, with a rounded top edge."""
    edge = np.asarray(outline, dtype=np.float64)
    angles = np.linspace(0, np.pi / 2, 3)
    curve = zip(bevel * (1 - np.cos(angles)), height - bevel * (1 - np.sin(angles)), strict=True)
    top = sheet(edge + _inward(edge) * bevel).moved(y=height)
    return join([moulding(edge, [(0, 0), *curve]), top])


def sheet(outline: ArrayLike) -> Mesh:
    """Fill a convex outline of (x, z) points, facing up."""
    edge = np.asarray(outline, dtype=np.float64)
    return Mesh.smooth(_at_height(edge, 0), [(0, j, i) for i, j in pairwise(range(1, len(edge)))])


def band(outline: ArrayLike, width: float) -> Mesh:
    """A flat line just inside a closed outline of (x, z) points, facing up."""
    return moulding(outline, [(0, 0), (width, 0)])


def circle(radius: float, sides: int = 24) -> Floats:
    """An outline. Like all outlines, it runs from +x toward +z."""
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    return np.column_stack([np.cos(angles) * radius, np.sin(angles) * radius])


def rectangle(width: float, depth: float) -> Floats:
    return np.asarray(np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * (width, depth) / 2)


def rounded_rectangle(width: float, depth: float, radius: float, steps: int = 4) -> Floats:
    corners = []
    for quarter, (x, z) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
        angles = np.linspace(0, np.pi / 2, steps) + quarter * np.pi / 2
        centre = np.array([x * (width / 2 - radius), z * (depth / 2 - radius)])
        corners.append(centre + np.column_stack([np.cos(angles), np.sin(angles)]) * radius)
    return np.asarray(np.concatenate(corners))


def _inward(edge: Floats) -> Floats:
    """For each corner, the step that moves both of its sides inward by one."""
    along = unit(np.roll(edge, -1, axis=0) - edge)
    after = np.column_stack([-along[:, 1], along[:, 0]])
    before = np.roll(after, 1, axis=0)
    return np.asarray((before + after) / (1 + (before * after).sum(axis=1, keepdims=True)))


def _at_height(edge: Floats, height: float) -> Floats:
    return np.insert(edge, 1, height, axis=1)
