"""What players bring into the dungeon: bases, swamps, walls and the gates of a wrap."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from models.games.gathering.stones import block
from models.geometry.mesh import Mesh, join
from models.geometry.shapes import circle, lathe, loft, sheet

BASE_HEIGHT = 0.09
BASE_RADIUS = 0.38
SWAMP_DEPTH = 0.07
CAST_WALL_HEIGHT = 0.42

_COURSES = (
    (-0.95, -0.475, 0, 0.475, 0.95),
    (-0.95, -0.7, -0.24, 0.24, 0.7, 0.95),
    (-0.95, -0.57, -0.19, 0.19, 0.57, 0.95),  # battlements: every other one is left out
)


@cache
def base() -> Mesh:
    r, h = BASE_RADIUS, BASE_HEIGHT
    mesh = lathe([(r, 0), (r, 0.035), (r - 0.025, h - 0.015), (r - 0.06, h), (r - 0.08, h), (0, h)])
    # A dark top sets the figurine off from the rim.
    return mesh.shaded(np.where(np.hypot(*mesh.vertices[:, ::2].T) < r - 0.07, 0.38, 1))


def medallion(colour: ArrayLike, device: Mesh, bearing: float) -> Mesh:
    """A boss on the rim of a base, `bearing` degrees right of its front, with a dark device.

    The device is flat, and fits a circle of radius 1.
    """
    boss = lathe([(1, -0.9), (1, -0.1), (0.9, 0), (0.9, 0), (0, 0)], 14).tinted(colour)
    faced = join([boss, device.moved(y=0.03).tinted((0.05, 0.045, 0.04, 1))])
    placed = faced.scaled(0.145).turned(-28, "x")
    angle = np.radians(bearing)
    return placed.moved(0.34 * np.sin(angle), BASE_HEIGHT + 0.09, -0.34 * np.cos(angle))


@cache
def spell_ring(radius: float) -> Mesh:
    return lathe([(radius, 0), (radius - 0.012, 0.035), (radius - 0.04, 0.035), (radius - 0.05, 0)])


@cache
def swamp() -> Mesh:
    """What lies round and on the water of a swamp: mossy banks, lily pads and reeds."""
    rng, around = np.random.default_rng(3), circle(1, 24)
    square = around / np.abs(around).max(axis=1, keepdims=True) / 2
    shore = (0.45 * square + 0.25 * around) * rng.uniform(0.88, 1, (24, 1))
    rings = [
        (square, 0, (0.2, 0.22, 0.1)),
        (shore * 1.04, -0.01, (0.4, 0.52, 0.18)),
        (shore * 0.96, -SWAMP_DEPTH - 0.01, (0.14, 0.22, 0.08)),
    ]
    pit = loft([np.insert(outline, 1, y, axis=1) for outline, y, _ in rings])
    pit = pit.tinted(np.repeat([(*colour, 1) for *_, colour in rings], 24, axis=0))
    pit = pit.shaded(rng.uniform(0.8, 1, len(pit.vertices)))
    pad = sheet(np.vstack([[0, 0], circle(1, 12)[1:]])).tinted((0.56, 0.8, 0.34, 1))
    pads = [
        pad.scaled(size).turned(turn).moved(x, 0.006 - SWAMP_DEPTH, z)
        for x, z, size, turn in [
            (-0.17, 0.1, 0.11, 40),
            (0.16, -0.06, 0.085, 200),
            (0, 0.25, 0.06, 0),
        ]
    ]
    reeds = [
        _reed(rng.uniform(0.3, 0.46), i == 0)
        .turned(rng.uniform(4, 18), "x")
        .turned(rng.uniform(0, 360))
        .moved(x + rng.uniform(-0.04, 0.04), -0.1, z + rng.uniform(-0.04, 0.04))
        for x, z in [(-0.38, 0.36), (0.38, 0.33)]
        for i in range(4)
    ]
    return join([pit, *pads, *reeds])


@cache
def swamp_water() -> Mesh:
    return sheet(circle(0.5**0.5, 4)).turned(45).moved(y=-SWAMP_DEPTH)


@cache
def bricks() -> list[tuple[Mesh, tuple[float, float, float]]]:
    """Each brick of a cast wall that lies along x, and its place, so that the wall can fall."""
    rng, height, laid = np.random.default_rng(5), CAST_WALL_HEIGHT / len(_COURSES), []
    for course, joints in enumerate(_COURSES):
        for start, end in list(pairwise(joints))[:: 2 if joints is _COURSES[-1] else 1]:
            for z in (-0.16, 0.16):
                brick = block(True).scaled(end - start - 0.012, height, 0.31)
                brick = brick.shaded(rng.uniform(0.82, 1) * (0.66 + 0.17 * course))
                laid.append((brick, ((start + end) / 2, course * height, z)))
    return laid


@cache
def cast_wall(turn: float) -> Mesh:
    return join(brick.moved(*place) for brick, place in bricks()).turned(turn)


@cache
def gate() -> Mesh:
    """An upright ring that faces -z, filled with a veil that is clearest in the middle."""
    ring = lathe([(0.44, 0), (0.39, 0.05), (0.34, 0), (0.34, 0), (0, 0)], 20)
    ring = ring.tinted(np.repeat([(1, 1, 1, a) for a in (1, 1, 1, 0.6, 0.15)], 20, axis=0))
    return ring.scaled(0.85, 1, 1).turned(-90, "x")


def _reed(height: float, has_head: bool) -> Mesh:
    blade = lathe([(0.02, 0), (0.014, height * 0.6), (0, height)], 4)
    blade = replace(
        blade, colours=np.repeat([(0.2, g, 0.14, 1) for g in (0.3, 0.55, 0.7)], 4, axis=0)
    )
    if not has_head:
        return blade
    head = lathe([(0, -0.08), (0.03, -0.06), (0.03, 0.04), (0, 0.06)], 5).moved(y=height * 0.9)
    return join([blade, head.tinted((0.42, 0.24, 0.12, 1))])
