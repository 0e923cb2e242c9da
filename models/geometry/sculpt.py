"""The ways of making a figure: curves, tubes, bodies drawn in profile, and baked shadow."""

import numpy as np
from numpy.typing import ArrayLike

from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.shapes import circle, lathe, loft

_BATCH = 64  # vertices shaded at once: few enough that the work stays in the processor's cache


def spline(knots: ArrayLike, count: int) -> Floats:
    """Rows along a Catmull-Rom curve through the knots' rows, with as many in each span."""
    rows = np.asarray(knots, dtype=np.float64)
    slopes = np.gradient(rows, axis=0)
    along = np.linspace(0, len(rows) - 1, count)
    span = np.minimum(along.astype(int), len(rows) - 2)
    t = (along - span)[:, None]
    leaving = (1 + 2 * t) * rows[span] + t * slopes[span]
    arriving = (3 - 2 * t) * rows[span + 1] - (1 - t) * slopes[span + 1]
    return np.asarray((1 - t) ** 2 * leaving + t**2 * arriving)


def tube(path: ArrayLike, section: ArrayLike, twist: float = 0) -> Mesh:
    """Sweep an outline along (x, y, z, size) rows, turning it by `twist` degrees on the way.

    The outline's first axis starts as near to +x as it can. A size of 0 closes an end.
    """
    rows = np.asarray(path, dtype=np.float64)
    centres, sizes = rows[:, None, :3], rows[:, None, 3:]
    ahead = unit(np.gradient(rows[:, :3], axis=0))
    across = _carried_along(ahead)
    frames = np.stack([across, np.cross(across, ahead)], axis=1)
    turns = np.exp(1j * np.radians(np.linspace(0, twist, len(rows))))[:, None]
    outlines = turns * (np.asarray(section) @ [1, 1j])
    return loft(centres + sizes * (np.stack([outlines.real, outlines.imag], axis=-1) @ frames))


def body(ribs: ArrayLike, section: ArrayLike) -> Mesh:
    """Flesh out a side view, given as ribs: (belly z, belly y, back z, back y, half width).

    Each rib takes the outline, whose second axis runs from -1 at the belly to 1 at the back.
    Ribs that rise have their bellies toward -z. A rib shrunk to a point closes an end.
    """
    belly_z, belly_y, back_z, back_y, half_width = np.asarray(ribs, dtype=np.float64).T[:, :, None]
    across, along = np.asarray(section, dtype=np.float64).T
    share = (along + 1) / 2
    y, z = belly_y + (back_y - belly_y) * share, belly_z + (back_z - belly_z) * share
    return loft(np.stack([half_width * across, y, z], axis=-1))


def ball(radius: float, sides: int = 12, bands: int = 6) -> Mesh:
    """A sphere around the origin."""
    angles = np.linspace(0, np.pi, bands + 1)
    return lathe(np.column_stack([np.sin(angles), -np.cos(angles)]) * radius, sides)


def oval(sides: int, taper: float = 0) -> Floats:
    """A unit outline for a body. A positive taper narrows its back, a negative one its belly."""
    across, along = circle(1, sides).T
    return np.column_stack([across * (1 - taper * along), along])


def paired(mesh: Mesh) -> Mesh:
    """The mesh and its mirror image across x = 0."""
    return join([mesh, mesh.scaled(-1, 1, 1)])


def around(mesh: Mesh, count: int) -> Mesh:
    """Copies spaced evenly about the y axis."""
    return join(mesh.turned(360 * step / count) for step in range(count))


def refined(mesh: Mesh) -> Mesh:
    """Four triangles for each one, with every edge bent to the curve that its normals describe."""
    sides = np.sort(mesh.triangles[:, [[0, 1], [1, 2], [2, 0]]].reshape(-1, 2))
    edges, edge_of = np.unique(sides, axis=0, return_inverse=True)
    ends, normals = mesh.vertices[edges], mesh.normals[edges]
    middles = ends.mean(axis=1)
    rises = ((ends - middles[:, None]) * normals).sum(axis=2, keepdims=True)
    bends = (rises * normals).sum(axis=1) / 4
    # The two lips of a crease must not part, so both take the greater bend.
    order = np.argsort(-np.linalg.norm(bends, axis=1), kind="stable")
    _, first, seam = np.unique(
        middles[order].round(7) + 0, axis=0, return_index=True, return_inverse=True
    )
    bends[order] = bends[order][first][seam.ravel()]
    (a, b, c), (ab, bc, ca) = mesh.triangles.T, edge_of.reshape(-1, 3).T + len(mesh.vertices)
    return Mesh(
        np.vstack([mesh.vertices, middles + bends]),
        np.vstack([mesh.normals, unit(normals.sum(axis=1))]),
        np.column_stack([a, ab, ca, ab, b, bc, ca, bc, c, ab, bc, ca]).reshape(-1, 3),
        np.vstack([mesh.colours, mesh.colours[edges].mean(axis=1)]),
    )


def occluded(mesh: Mesh, strength: float = 0.5) -> Mesh:
    """Darken each vertex, by `strength` at most, as the rest of the mesh hides the sky from it.

    Every vertex stands for a patch of surface, and shades the others by its form factor.
    """
    a, b, c = mesh.vertices[mesh.triangles.T]
    thirds = np.linalg.norm(np.cross(b - a, c - a), axis=1) / 6
    areas = np.bincount(mesh.triangles.ravel(), thirds.repeat(3), len(mesh.vertices))
    points, normals, discs = (
        values.astype(np.float32) for values in (mesh.vertices, mesh.normals, areas / np.pi)
    )
    squares, levels = (points**2).sum(axis=1), (points * normals).sum(axis=1)
    hidden = np.empty(len(points))
    for start in range(0, len(points), _BATCH):
        rows = slice(start, start + _BATCH)
        rise = np.maximum(normals[rows] @ points.T - levels[rows, None], 0)
        lean = np.maximum(points[rows] @ normals.T - levels, 0)
        # Adding a patch's own size keeps one that is very near from counting without limit.
        spread = (squares + discs) + squares[rows, None] - (2 * points[rows]) @ points.T
        hidden[rows] = (rise * lean / (spread**2 + 1e-12)) @ discs
    return mesh.shaded(1 - strength * np.minimum(hidden, 1))


def _carried_along(ahead: Floats) -> Floats:
    """A direction square to each heading, which turns no more than the path makes it."""
    across = np.eye(3)[0 if abs(ahead[0, 0]) < 0.99 else 2]
    carried = []
    for heading in ahead:
        across = across - heading * (across @ heading)
        across /= np.sqrt(across @ across)
        carried.append(across)
    return np.array(carried)
