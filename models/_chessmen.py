"""A Staunton chess set, with a unicorn. Profiles are (radius, height) points from the foot up."""

from collections.abc import Callable
from functools import cache

import numpy as np

from models._horse import knight_head, unicorn_head
from models._mesh import Floats, Mesh, join
from models._sculpt import around, ball, occluded, spline
from models._shapes import lathe, loft

# A plinth, a swelling and a bead, for a foot of radius 1.
_FOOT = (
    (0.98, 0), (1, 0.04), (1, 0.15), (0.93, 0.2), (0.95, 0.28), (0.87, 0.4), (0.68, 0.5),
    (0.69, 0.58), (0.62, 0.63), (0.4, 0.64),
)  # fmt: skip


@cache
def chessman(kind: str) -> Mesh:
    """A king, queen, rook, bishop, knight, unicorn or pawn, in greys, for a material to colour."""
    return occluded(_MAKERS[kind]())


def _king() -> Mesh:
    crown = [
        (0.066, 0.55),
        (0.078, 0.61),
        (0.116, 0.675),
        (0.112, 0.692),
        (0.06, 0.715),
        (0, 0.725),
    ]
    return join(
        [
            _foot(0.215),
            _column(0.125, 0.062, 0.49, 0.128),
            lathe(crown, 16),
            _cross().moved(y=0.785),
        ]
    )


def _queen() -> Mesh:
    cap = [(0.08, 0.64), (0.06, 0.69), (0, 0.715)]
    return join(
        [
            _foot(0.21),
            _column(0.12, 0.055, 0.46, 0.12),
            _coronet(),
            lathe(cap, 8),
            ball(0.03, 8, 5).moved(y=0.735),
        ]
    )


def _rook() -> Mesh:
    tower = [
        (0.128, 0.125), (0.108, 0.19), (0.098, 0.28), (0.098, 0.36), (0.12, 0.385), (0.146, 0.4),
        (0.15, 0.41), (0.152, 0.465), (0.152, 0.465), (0.1, 0.465), (0.1, 0.465),
        (0.09, 0.44), (0, 0.44),
    ]  # fmt: skip
    return join([_foot(0.205), lathe(tower, 18), around(_merlon(), 6)])


def _bishop() -> Mesh:
    return join(
        [
            _foot(0.195),
            _column(0.11, 0.05, 0.35, 0.112),
            _mitre().moved(y=0.51),
            ball(0.028, 8, 5).moved(y=0.655),
        ]
    )


def _knight() -> Mesh:
    return join([_foot(0.205), knight_head()])


def _unicorn() -> Mesh:
    return join([_foot(0.18), unicorn_head()])


def _pawn() -> Mesh:
    stem = [
        (0.1, 0.11),
        (0.068, 0.16),
        (0.05, 0.22),
        (0.048, 0.265),
        (0.095, 0.28),
        (0.1, 0.292),
        (0.09, 0.303),
        (0.04, 0.32),
    ]
    return join([_foot(0.18), lathe(stem, 16), ball(0.088, 16, 9).moved(y=0.385)])


def _foot(radius: float) -> Mesh:
    return lathe(np.array(_FOOT) * radius, 20)


def _column(root: float, waist: float, top: float, collar: float) -> Mesh:
    stem = spline([(root, 0.12), (waist * 1.3, 0.12 + (top - 0.12) * 0.35), (waist, top - 0.02)], 5)
    rings = [
        (collar - 0.008, top),
        (collar, top + 0.012),
        (collar - 0.01, top + 0.024),
        (collar * 0.62, top + 0.036),
        (collar * 0.72, top + 0.052),
        (collar * 0.4, top + 0.07),
    ]
    return lathe([*stem, *rings], 16)


def _cross() -> Mesh:
    arm = loft(
        [
            _box(0.018, 0.02, 0),
            _box(0.032, 0.02, 0.075),
            _box(0.032, 0.02, 0.075),
            _box(0, 0, 0.075),
        ]
    )
    return join(arm.turned(90 * quarter, "z") for quarter in range(4))


def _box(x: float, z: float, y: float) -> Floats:
    return np.array([(x, y, z), (-x, y, z), (-x, y, -z), (x, y, -z)])


def _coronet() -> Mesh:
    angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    point = np.arange(16) % 2
    rows = [
        (0.055, 0.52, 0),
        (0.066, 0.59, 0),
        (0.095, 0.65, 1),
        (0.075, 0.645, 0.8),
        (0.05, 0.63, 0),
    ]
    return loft(
        [
            np.column_stack(
                [
                    (r + 0.04 * k * point) * np.cos(angles),
                    y + 0.06 * k * point,
                    (r + 0.04 * k * point) * np.sin(angles),
                ]
            )
            for r, y, k in rows
        ]
    )


def _merlon() -> Mesh:
    angles = np.radians([-19, 0, 19, 19, 19, 19, -19, -19, -19])
    radii = np.array([0.152] * 4 + [0.1] * 4 + [0.152])
    ring = np.column_stack([radii * np.cos(angles), 0 * radii, radii * np.sin(angles)])
    top = ring + np.array([0, 0.53, 0])
    return loft([ring + np.array([0, 0.46, 0]), top, top, top * 0 + top.mean(axis=0)])


def _mitre() -> Mesh:
    return lathe(
        [(0.04, -0.1), (0.08, -0.065), (0.092, -0.02), (0.082, 0.03), (0.05, 0.085), (0.012, 0.13)],
        16,
    )


_MAKERS: dict[str, Callable[[], Mesh]] = {
    "king": _king,
    "queen": _queen,
    "rook": _rook,
    "bishop": _bishop,
    "knight": _knight,
    "unicorn": _unicorn,
    "pawn": _pawn,
}
