"""The dungeon's building block, and a quick way to lay thousands of it."""

from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from models._mesh import Mesh, join, unit
from models._shapes import sheet

_SQUARE = np.array([(0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5), (0.5, -0.5)])
_SUN = unit(np.array([-0.35, 0.85, -0.45]))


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


def sunlit(mesh: Mesh) -> Mesh:
    """Shading baked in, for what is drawn with no material."""
    return mesh.shaded(0.46 + 0.6 * (mesh.normals @ _SUN).clip(0))


@cache
def block(is_bevelled: bool) -> Mesh:
    """A unit stone that stands on the origin, with flat faces and no underside."""
    rings = [(1, 0), (1, 0.84), (0.84, 1)] if is_bevelled else [(1, 0), (1, 1)]
    loops = [np.insert(_SQUARE * width, 1, height, axis=1) for width, height in rings]
    faces = [
        Mesh.smooth([low[i - 1], low[i], high[i - 1], high[i]], [(0, 2, 1), (1, 2, 3)])
        for low, high in pairwise(loops)
        for i in range(4)
    ]
    return join([*faces, sheet(_SQUARE * rings[-1][0]).moved(y=1)])
