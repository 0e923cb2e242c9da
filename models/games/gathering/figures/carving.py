"""What the figures are carved from: scales, fins, feathers and eyes."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.sculpt import ball, spline
from models.geometry.shapes import lathe

# The greys that are painted as shades of the owner's colour.
DEEP, TRUE, PALE = 0.42, 0.72, 1.0
GOLD = (1, 0.8, 0.44, 1)
JET = (0.04, 0.035, 0.035, 1)

# A scale's outline: across, toward its tip, how far it stands out, and its brightness.
_SCALE = np.array(
    [
        (0, 1, 1, 1.12),
        (0.36, 0.84, 0.8, 1.08),
        (0.54, 0.5, 0.4, 0.96),
        (0.4, 0, 0, 0.8),
        (-0.4, 0, 0, 0.8),
        (-0.54, 0.5, 0.4, 0.96),
        (-0.36, 0.84, 0.8, 1.08),
    ]
)


class Figure(NamedTuple):
    greys: Mesh  # to be painted in the owner's colour
    trim: Mesh  # metal, in its own colours
    face: Mesh | None = None  # matt, in its own colours


def scales(skin: Mesh, sides: int, rows: Floats, count: int, lift: float = 0.009) -> Mesh:
    """Cover a loft with overlapping plates, in its own colours, that point to its first ring.

    `rows` are where they are rooted, from 0 at the first ring to 1 at the last.
    """
    grid = np.hstack([skin.vertices, skin.normals, skin.colours])
    grid = grid.reshape(-1, sides, grid.shape[1])
    across, along, out, brightness = _SCALE.T
    places = np.arange(count) + np.arange(len(rows))[:, None] % 2 / 2
    lengths = 1.9 * np.gradient(rows)

    def under(share: Floats, forward: Floats) -> Floats:
        v = (rows[:, None, None] - lengths[:, None, None] * forward).clip(0, 0.9999)
        u, v = np.broadcast_arrays((places[..., None] + share) * sides / count, v * (len(grid) - 1))
        i, j, s, t = v.astype(int), np.floor(u).astype(int), v[..., None] % 1, u[..., None] % 1
        near, far = (
            (1 - s) * grid[i, it % sides] + s * grid[i + 1, it % sides] for it in (j, j + 1)
        )
        return np.asarray((1 - t) * near + t * far)

    found = under(across, along)
    normals = unit(found[..., 3:6])
    points = found[..., :3] + normals * (lift * (out[:, None] + 0.1))
    domed = unit(normals + 0.26 * unit(points - points.mean(axis=2, keepdims=True)))
    fan = np.array([(0, it + 1, it) for it in range(1, len(_SCALE) - 1)])
    triangles = (len(_SCALE) * np.arange(places.size)[:, None, None] + fan).reshape(-1, 3)
    colours = under(0 * across, 0 * along + 0.5)[..., 6:].reshape(-1, 4)
    plates = Mesh(points.reshape(-1, 3), domed.reshape(-1, 3), triangles, colours)
    return join([skin.shaded(0.86), plates.shaded(np.tile(brightness, places.size))])


def leaf(grid: Floats, brightness: ArrayLike) -> Mesh:
    """Both sides of a thin surface through (rows, columns, 3) points."""
    index = np.arange(grid[..., 0].size).reshape(grid.shape[:2])
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, :-1], index[1:, 1:]
    faces = np.stack([a, c, b, b, c, d], axis=-1).reshape(-1, 3)
    sides = (Mesh.smooth(grid, it) for it in (faces, faces[:, ::-1]))
    shades = np.broadcast_to(brightness, index.shape).ravel()
    return join(
        replace(it, vertices=it.vertices + 0.002 * it.normals).shaded(shades) for it in sides
    )


def fin(root: ArrayLike, edge: ArrayLike, rays: int, is_fine: bool) -> Mesh:
    """A web in the plane z = 0, between two lines of (x, y) points. A fine one is pleated."""
    count = 2 * rays + 1 if is_fine else len(np.asarray(edge))
    is_web = np.arange(count) % 2 * is_fine
    out = np.linspace(0, 1, 4 if is_fine else 2)[:, None]
    start, end = spline(root, count), spline(edge, count)
    flat = start + (end - start) * (out * (1 - 0.1 * is_web))[..., None]
    depth = 0.007 * (2 * is_web - 1) * (0.4 + 0.6 * out) + 0.02 * out**2
    return _lit_from_above(leaf(np.dstack([flat, depth]), 0.62 + 0.38 * out - 0.16 * is_web))


def feather(length: float, width: float, is_fine: bool) -> Mesh:
    """Upright in the plane z = 0, with its quill at the origin, and palest at its tip."""
    outline = [(0, 0.5), (0.3, 0.9), (0.6, 1), (0.82, 0.8), (0.94, 0.5), (1, 0.12)]
    up, half = np.array(outline if is_fine else [(0, 0.6), (0.7, 1), (1, 0.1)]).T[:, :, None]
    across = np.array([-1, -0.14, 0, 0.14, 1] if is_fine else [-1, 1])
    quill = across == 0
    depth = width * ((0.3 * np.abs(across) - 0.07 * quill) * half) - 0.1 * length * up**2
    grid = np.dstack([across * half * width, up * length + 0 * across, depth])
    return _lit_from_above(leaf(grid, 0.54 + 0.36 * up + 0.14 * quill))


def eye(radius: float, is_fine: bool, iris: ArrayLike = GOLD) -> Mesh:
    """A dome that faces +x."""
    if not is_fine:
        return lathe([(1, -0.3), (0, 0.6)], 5).scaled(radius).turned(-90, "z").tinted(JET)
    parts = [ball(1.12, 12, 4).tinted(iris), ball(0.74, 10, 4).moved(y=0.56).tinted(JET)]
    return join(parts).scaled(radius, 0.55 * radius, radius).turned(-90, "z")


def _lit_from_above(mesh: Mesh) -> Mesh:
    """Tip the normals upward, or an upright fin would look dark from a player's seat."""
    return replace(mesh, normals=unit(mesh.normals + np.array([-0.1, 0.6, 0])))
