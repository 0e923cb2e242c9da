"""A swamp: a pool where a flagstone was, with mossy banks, lilies and bulrushes."""

from functools import cache

import numpy as np

from models.geometry.mesh import Mesh, copies, join
from models.geometry.sculpt import around, ball, spline, tube
from models.geometry.shapes import circle, lathe, loft, sheet

SWAMP_DEPTH = 0.11
VARIETIES = 6

_PADS = (0.19, 0, 0.11), (0.2, 130, 0.08), (0.22, 205, 0.055)  # distance, bearing, size
# The x of each clump of reeds. They are at the back, where they hide nothing on the tile.
_CLUMPS = (-0.36,), (0.36,), (-0.36, 0.3), (0.37, 0.18), (-0.3,), (-0.37, -0.16)
_BLADE = (1, 0), (0, 0.35), (-1, 0)


@cache
def water() -> Mesh:
    """Dark under the far bank, and bright with the sky toward the near one."""
    pool = lathe([(0.5, 0), (0.3, 0), (0, 0)], 16)
    square = pool.vertices / np.tile(np.abs(circle(1, 16)).max(axis=1), 3)[:, None]
    sky = np.interp(square[:, 2], [-0.5, 0, 0.5], [1, 0.8, 0.3])
    return Mesh.smooth(square, pool.triangles).shaded(sky).moved(y=-SWAMP_DEPTH)


@cache
def banks(variety: int, is_fine: bool = False) -> Mesh:
    """All that lies round and on the water, in its own colours."""
    rng, turn = np.random.default_rng(variety), 137 * variety
    pads = [
        _pad(is_fine)
        .scaled(size)
        .turned(rng.uniform(0, 360))
        .moved(0, 0.006 - SWAMP_DEPTH, distance)
        .turned(bearing + turn)
        for distance, bearing, size in _PADS[: 2 + variety % 2]
    ]
    reeds = [
        _reed(rng.uniform(0.3, 0.5), index < 1 + is_fine, is_fine)
        .turned(rng.uniform(0, 360))
        .moved(x + rng.uniform(-0.05, 0.05), -0.12, rng.uniform(0.3, 0.4))
        for x in _CLUMPS[variety]
        for index in range(11 if is_fine else 4)
    ]
    litter = [_litter(rng, variety % 3 != 1).turned(turn)] if is_fine else []
    return join([_shore(64 if is_fine else 16, rng), *pads, *reeds, *litter])


def _shore(sides: int, rng: "np.random.Generator") -> Mesh:
    """A mossy lip of stone, and a wet wall that drops from it to the water."""
    ring = circle(1, sides)
    square = ring / np.abs(ring).max(axis=1, keepdims=True) / 2
    angle = np.arctan2(*ring.T)[:, None] + rng.uniform(0, 6.3)
    shore = (0.7 * square + 0.14 * ring) * (0.96 + 0.04 * np.sin(4 * angle + 2 * np.sin(3 * angle)))
    rings = [
        (square * 1.02, -0.03, (0.14, 0.13, 0.1)),
        (0.7 * square + 0.3 * shore, -0.004, (0.42, 0.44, 0.3)),
        (shore, -0.016, (0.33, 0.4, 0.2)),
        (shore * 0.98, -0.04, (0.14, 0.14, 0.09)),
        (shore * 0.97, -SWAMP_DEPTH - 0.01, (0.03, 0.05, 0.04)),
    ]
    points = np.array([np.insert(outline, 1, y, axis=1) for outline, y, _ in rings])
    points[1:3] += rng.uniform(-0.009, 0.009, points[1:3].shape)
    moss = loft(points).tinted(np.repeat([(*it, 1) for *_, it in rings], sides, axis=0))
    return moss.shaded(rng.uniform(0.7, 1, len(moss.vertices)))


def _pad(is_fine: bool) -> Mesh:
    sides = 24 if is_fine else 10
    veins = np.append(1, 0.86 - 0.1 * (np.arange(sides - 1) % 2))
    return (
        sheet(np.vstack([[0, 0], circle(1, sides)[1:]])).tinted((0.56, 0.72, 0.36, 1)).shaded(veins)
    )


def _reed(height: float, has_head: bool, is_fine: bool) -> Mesh:
    lean, width = (0.04, 0.008) if has_head else (0.13, 0.018)
    knots = [(0, 0, 0, width), (0, 0.6 * height, 0.3 * lean, width), (0, height, lean, 0)]
    path = spline(knots, 6 if is_fine else 3)
    greens = [(0.16 + 0.75 * y, 0.28 + 0.9 * y, 0.12 + 0.3 * y, 1) for y in path[:, 1]]
    blade = tube(path, circle(1, 3) if has_head else _BLADE).tinted(np.repeat(greens, 3, axis=0))
    if not has_head:
        return blade
    head = lathe([(0, -0.07), (0.022, -0.055), (0.022, 0.04), (0, 0.055)], 8 if is_fine else 4)
    return join([blade, head.moved(0, 0.82 * height, 0.7 * lean).tinted((0.42, 0.25, 0.13, 1))])


def _litter(rng: "np.random.Generator", has_flower: bool) -> Mesh:
    """Duckweed, pebbles by the shore, and perhaps a lily on the largest pad."""
    petal = tube([(0, 0, 0, 0.006), (0, 0.014, 0.035, 0.02), (0, 0.04, 0.07, 0)], _BLADE)
    petals = join([around(petal, 8), around(petal.turned(-28, "x"), 6).turned(20)])
    flower = join([petals.tinted((1, 0.86, 0.9, 1)), ball(0.016, 6, 3).tinted((1, 0.8, 0.2, 1))])
    drift = rng.normal(0, 0.055, (24, 2)) + np.array([-0.27, 0.05])
    places = np.insert(drift, 1, 0.004 - SWAMP_DEPTH, axis=1)
    weed = copies(sheet(circle(0.011, 5)), places, tints=(0.46, 0.62, 0.24, 1))
    spots = np.insert(rng.permutation(circle(0.44, 30))[:7], 1, -SWAMP_DEPTH, axis=1)
    pebbles = copies(ball(1, 7, 4), spots, rng.uniform(0.025, 0.05, (7, 3)), (0.42, 0.42, 0.38, 1))
    return join([weed, pebbles, *[flower.moved(0, 0.016 - SWAMP_DEPTH, 0.17)] * has_flower])
