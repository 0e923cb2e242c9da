"""The chessmen as they are cut for the wheel, which is seen from above: bold heads on neat feet."""

from dataclasses import replace
from functools import cache

import numpy as np

from models.chessmen import chessman, fine_chessman
from models.geometry.mesh import Indices, Mesh

# For each kind: the radius of its foot, how much its head is widened, and its height.
_CUTS = {
    "king": (0.3, 1.95, 1.36),
    "rook": (0.29, 1.72, 0.84),
    "bishop": (0.27, 1.78, 1.06),
    "knight": (0.28, 1.56, 0.98),
    "pawn": (0.225, 1.5, 0.62),
}
_GILT_FROM = {"king": 0.666, "bishop": 0.636}  # in the heights of the plain chessmen


def foot_of(kind: str) -> float:
    return _CUTS[kind][0]


@cache
def man(kind: str, is_fine: bool = False) -> tuple[Mesh, ...]:
    """The lacquered body and, for a king or a bishop, the gilt top."""
    plain, (foot, girth, height) = (fine_chessman if is_fine else chessman)(kind), _CUTS[kind]
    coarse, heights = chessman(kind), plain.vertices[:, 1]
    width = np.interp(heights, [0.04, 0.3], [foot / np.hypot(*coarse.vertices[0, ::2]), girth])
    scales = np.column_stack([width, np.full_like(width, height / coarse.high[1]), width])
    cut = replace(plain, vertices=plain.vertices * scales)
    if kind not in _GILT_FROM:
        return (cut,)
    is_gilt = heights[plain.triangles].mean(axis=1) > _GILT_FROM[kind]
    return _part(cut, cut.triangles[~is_gilt]), _part(cut, cut.triangles[is_gilt])


def _part(mesh: Mesh, triangles: Indices) -> Mesh:
    used, kept = np.unique(triangles, return_inverse=True)
    return Mesh(mesh.vertices[used], mesh.normals[used], kept.reshape(-1, 3), mesh.colours[used])
