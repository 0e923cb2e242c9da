"""The chessmen as they are cut for the wheel, which is seen from above: bold heads on neat feet."""

import numpy as np

from models.chessmen import chessman, fine_chessman
from models.geometry.mesh import Mesh

# For each kind: the radius of its foot, how much its head is widened, and its height.
_CUTS = {
    "king": (0.29, 1.72, 1.38),
    "rook": (0.28, 1.62, 0.84),
    "bishop": (0.26, 1.66, 1.06),
    "knight": (0.28, 1.56, 0.98),
    "pawn": (0.195, 1.45, 0.64),
}
_CROWN = 0.585, 0.708  # the crown's lowest and highest points, on a plain king


def foot_of(kind: str) -> float:
    return _CUTS[kind][0]


def height_of(kind: str) -> float:
    return _CUTS[kind][2]


def body(kind: str, is_fine: bool = False) -> Mesh:
    """All that is lacquered."""
    return _part(kind, is_fine, is_gilt=False)


def crown(is_fine: bool = False) -> Mesh:
    """The king's crown, which is gilt."""
    return _part("king", is_fine, is_gilt=True)


def _part(kind: str, is_fine: bool, is_gilt: bool) -> Mesh:
    coarse, (foot, girth, height) = chessman(kind), _CUTS[kind]
    plain = fine_chessman(kind) if is_fine else coarse
    levels = plain.vertices[:, 1]
    width = np.interp(levels, [0.04, 0.3], [foot / np.hypot(*coarse.vertices[0, ::2]), girth])
    scales = np.column_stack([width, np.full_like(width, height / coarse.high[1]), width])
    middles = levels[plain.triangles].mean(axis=1)
    is_crown = (kind == "king") & (middles > _CROWN[0]) & (middles < _CROWN[1])
    used, kept = np.unique(plain.triangles[is_crown == is_gilt], return_inverse=True)
    vertices = (plain.vertices * scales)[used]
    return Mesh(vertices, plain.normals[used], kept.reshape(-1, 3), plain.colours[used])
