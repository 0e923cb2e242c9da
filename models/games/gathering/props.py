"""What players bring into the dungeon: bases, walls and the gates of a wrap."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from models.games.gathering.stones import Finish, stones, weathering
from models.geometry.mesh import Floats, Mesh, join
from models.geometry.shapes import circle, lathe, sheet

BASE_HEIGHT = 0.09
BASE_RADIUS = 0.4
CAST_WALL_HEIGHT = 0.48

_COURSES = (
    (-0.95, -0.6, -0.17, 0.22, 0.58, 0.95),
    (-0.95, -0.76, -0.38, 0.03, 0.4, 0.75, 0.95),
    (-0.95, -0.56, -0.2, 0.2, 0.57, 0.95),
    (-0.95, -0.57, -0.19, 0.19, 0.57, 0.95),  # battlements: every other one is left out
)
_NIELLO = (0.04, 0.04, 0.05, 1)


def base(is_fine: bool) -> Mesh:
    """In greys, like a figure: a bright moulded rim, round a dark top that sets the figure off."""
    r, h = BASE_RADIUS, BASE_HEIGHT
    rim = [(r, 0, 0.6), (r, 0.035, 0.72), (r - 0.03, h - 0.012, 0.8), (r - 0.06, h, 0.8)]
    if is_fine:
        foot = [(r - 0.008, 0, 0.4), (r, 0.012, 0.72), (r - 0.006, 0.028, 0.82)]
        hollow = [(r - 0.02, 0.034, 0.5), (r - 0.034, 0.06, 0.68), (r - 0.03, h - 0.016, 0.76)]
        rim = [*foot, *hollow, (r - 0.04, h, 0.86), (r - 0.06, h, 0.76)]
    rows = np.array([*rim, (r - 0.075, h - 0.006, 0.2), (0, h, 0.26)])
    sides = 48 if is_fine else 18
    return lathe(rows[:, :2], sides).shaded(rows[:, 2].repeat(sides))


def medallion(field: ArrayLike, device: Mesh, bearing: float, is_fine: bool) -> Mesh:
    """An enamel inlay in the top of a base, `bearing` degrees right of its front.

    The device is flat, and fits a circle of radius 1.
    """
    sides = 28 if is_fine else 12
    setting = lathe([(1.07, -0.4), (1.07, 0), (0.97, 0)], sides).tinted(_NIELLO)
    inlay = join([setting, sheet(circle(0.98, sides)).tinted(field), device.moved(y=0.03)])
    angle = np.radians(bearing)
    placed = inlay.scaled(0.112).turned(-13, "x")
    return placed.moved(0.285 * np.sin(angle), BASE_HEIGHT + 0.026, -0.285 * np.cos(angle))


def spell_ring(hues: Sequence[ArrayLike], is_fine: bool) -> Mesh:
    """A line of each hue, inlaid in black so that it shows round a base of any colour."""
    r, sides = BASE_RADIUS, 48 if is_fine else 18
    edges = np.linspace(r + 0.097, r + 0.047, len(hues) + 1)
    collar = lathe([(r + 0.104, 0.016), (r - 0.01, 0.016)], sides).tinted(_NIELLO)
    lines = (
        lathe([(outer, 0.022), (inner, 0.022)], sides).tinted(hue)
        for hue, (outer, inner) in zip(hues, pairwise(edges), strict=True)
    )
    return join([collar, *lines])


@cache
def bricks() -> list[tuple[Mesh, tuple[float, float, float]]]:
    """Each brick of a cast wall that lies along x, and its place, so that the wall can fall."""
    return [
        (stones((0, 0, 0), size, tint, Finish.BEVELLED), tuple(foot))
        for foot, size, tint in zip(*_brickwork(), strict=True)
    ]


@cache
def cast_wall(turn: float, is_fine: bool = False) -> Mesh:
    return stones(*_brickwork(), Finish.HEWN if is_fine else Finish.BEVELLED, 0.02).turned(turn)


def _brickwork() -> tuple[Floats, Floats, Floats]:
    """The feet, sizes and tints of a cast wall's bricks."""
    height, rng = CAST_WALL_HEIGHT / len(_COURSES), np.random.default_rng(5)
    rows = np.array(
        [
            ((start + end) / 2, course * height, 0, end - start - 0.012, height, depth)
            for course, joints in enumerate(_COURSES)
            for start, end in list(pairwise(joints))[:: 2 if joints is _COURSES[-1] else 1]
            for depth in [rng.uniform(0.52, 0.57)]
        ]
    )
    return rows[:, :3], rows[:, 3:], weathering(len(rows), 0.085, seed=5)


@cache
def gate() -> Mesh:
    """An upright ring that faces -z, filled with a veil that is clearest in the middle."""
    ring = lathe([(0.44, 0), (0.39, 0.05), (0.34, 0), (0.34, 0), (0, 0)], 20)
    ring = ring.tinted(np.repeat([(1, 1, 1, a) for a in (1, 1, 1, 0.6, 0.15)], 20, axis=0))
    return ring.scaled(0.85, 1, 1).turned(-90, "x")
