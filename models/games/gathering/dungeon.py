"""A dungeon's stonework as a few meshes, in greys for their materials to colour.

The larger a map is, the plainer its stones are, so that any map can be drawn in software.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from models.games.gathering.dressing import floor_tints, inlays, trimmings
from models.games.gathering.floor_plan import Plan, Run, Square
from models.games.gathering.stones import Finish, stones, weathering
from models.geometry.mesh import Floats, Mesh, copies, join
from models.geometry.sculpt import around, tube
from models.geometry.shapes import circle, lathe, sheet

WALL_HEIGHT, WALL_WIDTH = 0.28, 0.52
FLAME_FOOT = 0.55
FOOTING = 0.24  # how far masonry goes below the floor

_PILLAR_HEIGHT = 0.36
_MERLON = 0.6  # the length of the raised stone beside each tile, which bears its name
_COURSES = (-FOOTING, -0.11, 0.02, 0.14)  # the beds of the courses, and then of the coping
_MORTAR = 0.014
_MOST_HEWN, _MOST_BEVELLED = 80, 300  # lengths of wall
_MOST_BEVELLED_TILES = 600
_SQUARE = np.array([(0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5), (0.5, -0.5)])


class _Block(NamedTuple):
    """A stone of a wall."""

    run: Run
    start: float  # along the run
    end: float
    foot: float
    top: float
    thinner: float  # than the wall


def flagstones(plan: Plan, without: Collection[Square] = (), is_fine: bool = False) -> Mesh:
    """The chequered floor, with holes where there are swamps."""
    tiles = np.array(plan.tiles)
    tints = floor_tints(plan) * weathering(len(tiles), 0.028)
    is_hewn = is_fine and len(tiles) <= _MOST_BEVELLED_TILES
    feet = np.insert(tiles * 1.0, 1, -0.13, axis=1)
    if is_hewn:
        paving = stones(feet, (0.98, 0.13, 0.98), tints, Finish.HEWN, 0.036)
    elif len(tiles) <= _MOST_BEVELLED_TILES:
        paving = _sunk_in_dirt(stones(feet, (1, 0.13, 1), tints, Finish.BEVELLED, 0.036))
    else:
        paving = copies(
            sheet(_SQUARE).shaded([0.93, 1, 0.96, 0.84]).moved(y=0.13), feet, tints=tints
        )
    kept = np.array([tile not in without for tile in plan.tiles])
    faces = paving.triangles.reshape(len(tiles), -1, 3)[kept].reshape(-1, 3)
    paving = replace(paving, triangles=faces)
    return join([paving, *inlays(plan, without), *([_bed(plan)] if is_hewn else [])])


def masonry(plan: Plan, is_fine: bool = False) -> Mesh:
    """Battlements that stand back on the rock, their pillars, and the sills of the doorways."""
    if len(plan.walls) > _MOST_BEVELLED:
        return join([_plain_walls(plan), _pillars(plan, Finish.PLAIN), *_sills(plan)])
    if not is_fine and len(plan.walls) > _MOST_HEWN:
        return _mossy(join([_light_walls(plan), _pillars(plan, Finish.PLAIN), *_sills(plan)]))
    finish = Finish.HEWN if is_fine else Finish.BEVELLED
    coping = [it for run in plan.runs for it in _coping(run)]
    merlons = _laid([it for it in coping if it.top == WALL_HEIGHT], finish)
    gaps = _laid([it for it in coping if it.top < WALL_HEIGHT], finish if is_fine else Finish.PLAIN)
    rng = np.random.default_rng(1)
    blocks = [it for run in plan.runs for it in _courses(run, rng)]
    if is_fine:
        courses = _laid(blocks, Finish.HEWN if len(plan.walls) <= _MOST_HEWN else Finish.BEVELLED)
    else:
        courses = _thrifty(blocks, has_tops=False)
    core = [_Block(run, 0, run.length, -FOOTING, _COURSES[-1] + 0.01, 0.05) for run in plan.runs]
    mortar = _laid(core, Finish.PLAIN).shaded(0.3)
    walls = [merlons, gaps.shaded(0.74), courses, mortar]
    return _mossy(join([*walls, _pillars(plan, finish), *_sills(plan)]))


def braziers(plan: Plan, is_fine: bool = False) -> Mesh:
    """A bowl on a stem for each torch. From close by, it has claws round its rim."""
    is_large = len(plan.walls) > _MOST_BEVELLED
    profile = [(0.11, 0), (0.04, 0.04), (0.04, 0.1), (0.155, 0.2), (0.135, 0.2), (0, 0.17)]
    brazier = lathe(profile, 8) if len(plan.walls) <= _MOST_HEWN else lathe(profile[2:], 4)
    if is_fine and not is_large:
        stem = [(0.12, 0), (0.12, 0.015), (0.06, 0.03), (0.03, 0.06), (0.05, 0.08), (0.03, 0.1)]
        bowl = [(0.1, 0.125), (0.135, 0.17), (0.155, 0.18), (0.155, 0.2), (0.135, 0.2), (0, 0.17)]
        claw = [(0.05, 0.1, 0, 0.01), (0.14, 0.15, 0, 0.014), (0.165, 0.2, 0, 0.012)]
        claws = around(tube([*claw, (0.14, 0.245, 0, 0)], circle(1, 4)), 6)
        brazier = join([lathe([*stem, *bowl], 16), claws])
    return copies(brazier.shaded(0.62).moved(y=_PILLAR_HEIGHT - 0.01), torch_places(plan))


def ornaments(plan: Plan, is_fine: bool = False) -> Mesh:
    """What dresses the rooms' walls, in its own colours. It may have no faces."""
    is_plain = len(plan.walls) > _MOST_BEVELLED  # such walls have no gaps
    parts = trimmings(plan, WALL_HEIGHT if is_plain else _COURSES[-1] + 0.06, WALL_WIDTH, is_fine)
    return join(parts) if parts else Mesh.smooth([], [])


def torch_places(plan: Plan) -> Floats:
    return np.array([(x, 0, z) for x, z, has_torch in plan.pillars if has_torch])


def _courses(run: Run, rng: "np.random.Generator") -> Iterator[_Block]:
    for course, (foot, top) in enumerate(pairwise(_COURSES)):
        joints = np.arange(0.25 + course % 2 / 4, run.length - 0.2, 0.5)
        joints += rng.uniform(-0.07, 0.07, len(joints))
        for start, end in pairwise([0, *joints.tolist(), run.length]):
            yield _Block(run, start, end, foot, top - _MORTAR / 2, rng.uniform(0.005, 0.04))


def _coping(run: Run) -> Iterator[_Block]:
    joints = np.add.outer(np.arange(run.length) + 0.5, [-_MERLON / 2, _MERLON / 2]).ravel()
    for index, (start, end) in enumerate(pairwise([0, *joints.tolist(), run.length])):
        top, thinner = (WALL_HEIGHT, 0) if index % 2 else (_COURSES[-1] + 0.06, 0.03)
        yield _Block(run, start, end, _COURSES[-1], top, thinner)


def _laid(blocks: Sequence[_Block], finish: Finish) -> Mesh:
    first, sides = np.array([(run.first, run.side) for run, *_ in blocks]).transpose(1, 0, 2)
    start, end, foot, top, thinner = np.array([it[1:] for it in blocks]).T[:, :, None]
    along = np.abs(sides[:, ::-1])
    middles = first + sides * (0.5 + WALL_WIDTH / 2) + along * ((start + end) / 2 - 0.5)
    plans = along * (end - start - _MORTAR) + np.abs(sides) * (WALL_WIDTH - thinner)
    # Walls overlap at corners and between close rooms, so no two tops may share a plane.
    heights = (top - foot).ravel() - np.random.default_rng(2).uniform(0, 0.006, len(blocks))
    tints = weathering(len(blocks), 0.11, seed=len(blocks))
    feet = np.insert(middles, 1, foot.ravel(), axis=1)
    return stones(feet, np.insert(plans, 1, heights, axis=1), tints, finish)


def _light_walls(plan: Plan) -> Mesh:
    """Battlements with no courses under them."""
    runs, top = [Run(tile, side, 1) for tile, side in plan.walls], _COURSES[-1] + 0.06
    feet = _thrifty([_Block(it, 0, 1, -FOOTING, top, 0.03) for it in runs], has_tops=True)
    ends = 0.5 - _MERLON / 2, 0.5 + _MERLON / 2
    merlons = _laid([_Block(it, *ends, top - 0.01, WALL_HEIGHT, 0) for it in runs], Finish.PLAIN)
    return join([feet.shaded(0.7), merlons])


def _plain_walls(plan: Plan) -> Mesh:
    """With no joints or bevels to tell them from the floor, they have to be darker."""
    runs = (Run(tile, side, 1) for tile, side in plan.walls)
    walls = _thrifty([_Block(it, 0, 1, -FOOTING, WALL_HEIGHT, 0) for it in runs], has_tops=True)
    return walls.tinted((0.36, 0.4, 0.48, 1)).shaded(1 - 1.1 * (walls.normals[:, 1] - 1))


def _pillars(plan: Plan, finish: Finish) -> Mesh:
    is_plain, is_small = finish is Finish.PLAIN, len(plan.walls) <= _MOST_BEVELLED
    posts = np.array([(x, 0, z) for x, z, has_torch in plan.pillars if has_torch or is_small])
    beds = (-FOOTING, -0.07, 0.1, 0.26) if finish is Finish.HEWN else (-FOOTING, 0.26)
    drums = [(foot, top, 0.55) for foot, top in pairwise(beds)] + [(0.26, _PILLAR_HEIGHT, 0.58)]
    drums, parts = [(-FOOTING, _PILLAR_HEIGHT, 0.56)] if is_plain else drums, []
    for seed, (foot, top, width) in enumerate(drums):
        tints, size = weathering(len(posts), 0.09, seed), (width, top - foot, width)
        parts.append(stones(posts + np.array([0, foot, 0]), size, tints, finish, 0.03))
    return join(parts)


def _sills(plan: Plan) -> list[Mesh]:
    if not plan.doorways:
        return []
    tiles, sides = np.array(plan.doorways, dtype=float).transpose(1, 0, 2)
    sizes = np.insert(np.where(sides, 0.18, 1.0), 1, 0.06, axis=1)
    feet = np.insert(tiles + sides / 2, 1, -0.05, axis=1)
    return [stones(feet, sizes, (0.85, 0.85, 0.85, 1), Finish.BEVELLED)]


def _mossy(mesh: Mesh) -> Mesh:
    x, y, z = mesh.vertices.T
    damp = np.sin(1.9 * x + 2 * np.sin(1.3 * z)) + np.sin(2.3 * z + 2 * np.sin(1.7 * x)) - 2 * y
    return mesh.tinted(1 - (damp - 0.3).clip(0, 1)[:, None] * [0.14, 0.06, 0.32, 0])


def _sunk_in_dirt(paving: Mesh) -> Mesh:
    """Only the tops and bevels, which darken toward the joints."""
    is_upward = paving.normals[paving.triangles[:, 0], 1] > 0.1
    is_joint, is_top = paving.vertices[:, 1] < -0.01, paving.normals[:, 1] > 0.99
    paving = paving.shaded(np.select([is_joint, is_top], [0.15, 1.04], 1.2))
    return replace(paving, triangles=paving.triangles[is_upward])


def _thrifty(blocks: Sequence[_Block], has_tops: bool) -> Mesh:
    """Plain stones without their ends, which hardly show."""
    laid = _laid(blocks, Finish.PLAIN)
    facing = laid.normals[laid.triangles[:, 0]].reshape(len(blocks), -1, 3)
    wanted = np.insert(np.abs([it.run.side for it in blocks]), 1, has_tops, axis=1)
    is_kept = (np.abs(facing) * wanted[:, None]).sum(axis=2) > 0.99
    return replace(laid, triangles=laid.triangles[is_kept.ravel()])


def _bed(plan: Plan) -> Mesh:
    """The dark that shows through open joints."""
    x, z = (plan.low + plan.high) / 2
    return sheet(_SQUARE * (plan.high - plan.low + 1)).moved(x, -FOOTING - 0.06, z).shaded(0.16)
