"""A dungeon's stonework as a few meshes, in greys for their materials to colour."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache

import numpy as np

from models.games.gathering.floor_plan import Plan, Square
from models.games.gathering.stones import block
from models.geometry.mesh import Floats, Mesh, copies, join
from models.geometry.shapes import lathe, sheet

WALL_HEIGHT, WALL_WIDTH = 0.23, 0.52
FLAME_HEIGHT = 0.56  # of its heart

_PILLAR_HEIGHT = 0.36
_FOOTING = 0.14  # how far masonry goes below the floor
_MOST_DETAILED = 700  # lengths of wall; with more, bevels would cost too many triangles
_PALE, _DARK = (0.95, 0.94, 0.92, 1), (0.54, 0.55, 0.6, 1)
_CORRIDOR = (0.86, 0.9, 0.96, 1)
_PAVING = sheet([(0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5), (0.5, -0.5)])


def flagstones(plan: Plan, without: Collection[Square] = ()) -> Mesh:
    """The chequered floor, with holes where there are swamps."""
    tiles = np.array(plan.tiles)
    tints = np.where(tiles.sum(axis=1, keepdims=True) % 2, _PALE, _DARK)
    tints[[tile not in plan.rooms for tile in plan.tiles]] *= _CORRIDOR
    tints *= _weathering(len(tiles), 0.04)
    kept = np.array([tile not in without for tile in plan.tiles])
    return copies(_PAVING, np.insert(tiles, 1, 0, axis=1)[kept], tints=tints[kept])


def masonry(plan: Plan) -> Mesh:
    """Low walls that stand back on the rock, their pillars, and the sills of the doorways."""
    is_detailed = len(plan.walls) <= _MOST_DETAILED
    posts = np.array([(x, 0, z) for x, z, lit in plan.pillars if lit or is_detailed])
    pillars = copies(_pillar(is_detailed), posts, tints=_weathering(len(posts), 0.04))
    return join([*_walls(plan, is_detailed), pillars, *_sills(plan)])


def cressets(plan: Plan) -> Mesh:
    cresset = lathe(
        [(0.11, 0), (0.04, 0.03), (0.04, 0.07), (0.14, 0.15), (0.12, 0.15), (0, 0.11)], _sides(plan)
    )
    return copies(cresset.shaded(0.75).moved(y=_PILLAR_HEIGHT), torch_places(plan))


def flames(plan: Plan) -> Mesh:
    return copies(_flame(_sides(plan)), torch_places(plan))


def torch_places(plan: Plan) -> Floats:
    return np.array([(x, 0, z) for x, z, has_torch in plan.pillars if has_torch])


def _sides(plan: Plan) -> int:
    return 8 if len(plan.walls) <= _MOST_DETAILED else 4


def _walls(plan: Plan, is_detailed: bool) -> list[Mesh]:
    """A course of footings, and over it a coping stone for each tile."""
    tiles, sides = np.array(plan.walls, dtype=float).transpose(1, 0, 2)
    along, rng = np.abs(sides[:, ::-1]), np.random.default_rng(1)

    def course(stone: Mesh, length: float, width: float, foot: float, top: float) -> Mesh:
        middle = tiles + sides * (0.5 + WALL_WIDTH / 2)
        heights = top - foot - rng.uniform(0, 0.012, len(tiles))  # so that none share a plane
        sizes = np.insert(along * length + np.abs(sides) * width, 1, heights, axis=1)
        tints = _weathering(len(tiles), 0.09, rng)
        return copies(stone, np.insert(middle, 1, foot, axis=1), sizes, tints)

    if not is_detailed:
        # With no joints or bevels to tell it from the floor, it has to be darker.
        return [course(block(False).shaded(0.5), 0.98, WALL_WIDTH, -_FOOTING, WALL_HEIGHT)]
    footings = course(block(False).shaded(0.62), 1, WALL_WIDTH - 0.06, -_FOOTING, 0.08)
    coping = course(block(True), 0.985, WALL_WIDTH, 0.06, WALL_HEIGHT)
    return [_without_ends(footings, along), coping]


def _sills(plan: Plan) -> list[Mesh]:
    if not plan.doorways:
        return []
    tiles, sides = np.array(plan.doorways, dtype=float).transpose(1, 0, 2)
    sizes = np.insert(np.where(sides, 0.16, 1.0), 1, 0.06, axis=1)
    return [copies(block(True), np.insert(tiles + sides / 2, 1, -0.05, axis=1), sizes)]


def _without_ends(stones: Mesh, along: Floats) -> Mesh:
    """A stone without its end faces, which are always hidden. It lies `along` an axis."""
    facing = stones.normals[stones.triangles[:, 0], ::2].reshape(len(along), -1, 2)
    is_end = np.abs(facing * along[:, None]).sum(axis=2) > 0.99
    return replace(stones, triangles=stones.triangles[~is_end.ravel()])


@cache
def _pillar(is_detailed: bool) -> Mesh:
    if not is_detailed:
        return (
            block(False)
            .scaled(0.56, _PILLAR_HEIGHT + _FOOTING, 0.56)
            .moved(y=-_FOOTING)
            .shaded(0.6)
        )
    base = block(True).scaled(0.58, _FOOTING + 0.29, 0.58).moved(y=-_FOOTING).shaded(0.8)
    return join([base, block(True).scaled(0.42, 0.08, 0.42).moved(y=_PILLAR_HEIGHT - 0.08)])


@cache
def _flame(sides: int) -> Mesh:
    """Three tongues round a bright heart."""
    tongue = lathe([(0.06, 0), (0.1, 0.09), (0.055, 0.2), (0, 0.38)], sides)
    heat = [(1, 0.98, 0.8, 1), (1, 0.88, 0.4, 1), (1, 0.62, 0.14, 1), (0.95, 0.3, 0.06, 1)]
    tongue = tongue.tinted(np.repeat(heat, sides, axis=0))
    flicker = np.outer(np.sin(tongue.vertices[:, 1] * 12), [0.022, 0, 0])
    tongue = replace(tongue, vertices=tongue.vertices + flicker)
    small = tongue.scaled(0.6).turned(16, "z").moved(-0.035, 0.02)
    flame = join([tongue, *(small.turned(turn) for turn in (20, 170) if sides > 4)])
    return flame.moved(y=_PILLAR_HEIGHT + 0.11)


def _weathering(count: int, play: float, rng: np.random.Generator | None = None) -> Floats:
    """A tint for each stone, so that no two are quite alike."""
    rng = rng or np.random.default_rng(0)
    tints = 1 - rng.uniform(0, 2 * play, (count, 1)) - rng.uniform(0, 0.025, (count, 3))
    return np.column_stack([tints, np.ones(count)])
