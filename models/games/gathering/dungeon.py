"""A whole dungeon as a few meshes, with the torchlight baked into their colours."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from models.games.gathering.floor_plan import Plan, Square
from models.games.gathering.stones import block, sunlit
from models.geometry.mesh import Floats, Mesh, copies, join
from models.geometry.shapes import lathe

_WALL_HEIGHT = 0.3
_PILLAR_HEIGHT = 0.4
_FOOTING = 0.3  # how far masonry goes below the floor
_MOST_DETAILED = 700  # lengths of wall; with more, single stones are too small to be seen
_MOST_CARVED = 64  # with more, so are the joints and bevels of the lower course
_PALE, _DARK = (0.69, 0.68, 0.65, 1), (0.39, 0.4, 0.43, 1)
_CORRIDOR = (0.74, 0.8, 0.88, 1)
_MASONRY = (0.46, 0.49, 0.55, 1)
_DRESSED = (0.6, 0.57, 0.54, 1)
_FRINGE = 2  # tiles over which the bedrock fades
_ROCK, _EMBER = np.array([(0.03, 0.03, 0.05), (0.15, 0.085, 0.03)])
_BRASS = (0.86, 0.66, 0.3, 1)


def flagstones(plan: Plan) -> Mesh:
    """The floor. Each tile has as many triangles as any other, in the order of `plan.tiles`."""
    tiles = np.array(plan.tiles)
    tints = np.where(tiles.sum(axis=1, keepdims=True) % 2, _PALE, _DARK)
    tints[[tile not in plan.rooms for tile in plan.tiles]] *= _CORRIDOR
    paving = _paving(3 if len(tiles) < 200 else 2 if len(tiles) < 1200 else 1)
    mesh = copies(
        paving, np.insert(tiles, 1, 0, axis=1), tints=tints * _weathering(len(tiles), 0.05)
    )
    return mesh.tinted(plan.light(mesh.vertices))


def only(floor: Mesh, plan: Plan, tiles: Collection[Square]) -> Mesh:
    """The part of `flagstones` that covers the given tiles."""
    kept = np.repeat([tile in tiles for tile in plan.tiles], len(floor.vertices) // len(plan.tiles))
    triangles = floor.triangles[: len(floor.triangles) // len(plan.tiles) * len(tiles)]
    return Mesh(floor.vertices[kept], floor.normals[kept], triangles, floor.colours[kept])


def masonry(plan: Plan) -> Mesh:
    """Low walls that stand back on the rock, their pillars, and the sills of the doorways."""
    is_detailed = len(plan.walls) <= _MOST_DETAILED
    posts = np.array([(x, 0, z) for x, z, lit in plan.pillars if lit or is_detailed])
    mesh = join(
        [
            *_walls(plan, is_detailed),
            copies(_pillar(is_detailed), posts, tints=_DRESSED * _weathering(len(posts), 0.06)),
            *_sills(plan),
        ]
    )
    foot = 0.25 + 0.75 * ((mesh.vertices[:, 1] + _FOOTING) / (_FOOTING + 0.2)).clip(0, 1)
    return sunlit(mesh).shaded(foot).tinted(plan.light(mesh.vertices))


def bedrock(plan: Plan) -> Mesh:
    """The ground round the walls: lit near a torch, then dark, then nothing.

    Blending is slow, so it covers only the rock that is near the floor.
    """
    floor = np.zeros(np.add(plan.size, 4 * _FRINGE), dtype=bool)
    floor[tuple(np.add(plan.tiles, 2 * _FRINGE).T)] = True
    # How far the floor is from each corner of the tiles: tile (i, j) has corners i and i + 1.
    gaps = np.abs(np.arange(2 * _FRINGE) - _FRINGE + 0.5) - 0.5
    windows = sliding_window_view(floor, (2 * _FRINGE,) * 2)
    far = np.where(windows, np.hypot(gaps[:, None], gaps), _FRINGE).min(axis=(2, 3))
    opacity = (1 - far / _FRINGE).clip(0) ** 0.8

    index = np.arange(far.size).reshape(far.shape)
    quads = np.stack([index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]], axis=-1)
    quads = quads[~floor[_FRINGE:-_FRINGE, _FRINGE:-_FRINGE] & opacity.ravel()[quads].any(axis=-1)]
    # Each is cut along its more even diagonal, or the fringe's corners would differ.
    a, b, c, d = opacity.ravel()[quads].T
    quads = np.where((np.abs(a - c) > np.abs(b - d))[:, None], np.roll(quads, 1, axis=1), quads)
    corners = np.insert(np.argwhere(index >= 0) - _FRINGE - 0.5, 1, 0.02 - _FOOTING, axis=1)
    ground = Mesh.smooth(corners, quads[:, [0, 1, 2, 0, 2, 3]])
    glow = plan.light(corners)[:, :1] ** 2 * opacity.reshape(-1, 1) ** 2
    return ground.tinted(np.column_stack([_ROCK + glow * _EMBER, opacity.ravel()]))


def torches(plan: Plan) -> Mesh:
    return copies(_torch(7 if len(plan.walls) <= _MOST_DETAILED else 4), _torch_places(plan))


def haloes(plan: Plan) -> Mesh:
    """The glow round each flame, whose colours carry its opacity."""
    rings = np.array([(0.52, 0), (0.25, 0.22), (0, 0.75)])
    disc = lathe([(radius, _PILLAR_HEIGHT + 0.24) for radius, _ in rings], 12)
    glow = np.repeat([(1, 0.62, 0.22, opacity) for _, opacity in rings], 12, axis=0)
    return copies(disc.tinted(glow), _torch_places(plan))


def _torch_places(plan: Plan) -> Floats:
    return np.array([(x, 0, z) for x, z, has_torch in plan.pillars if has_torch])


def _walls(plan: Plan, is_detailed: bool) -> list[Mesh]:
    tiles, sides = np.array(plan.walls, dtype=float).transpose(1, 0, 2)
    along, rng = np.abs(sides[:, ::-1]), np.random.default_rng(1)

    def course(
        start: Floats, end: Floats, out: float, depth: float, y: float, top: Floats, stone: Mesh
    ) -> Mesh:
        middle = tiles + sides * (0.5 + out + depth / 2) + along * ((start + end) / 2)[:, None]
        spread = along * (end - start - 0.015)[:, None] + np.abs(sides) * depth
        sizes = np.column_stack([spread[:, 0], top - y, spread[:, 1]])
        tints = _MASONRY * _weathering(len(tiles), 0.16, rng)
        stones = copies(stone, np.insert(middle, 1, y, axis=1), sizes, tints)
        return _without_ends(stones, along) if is_detailed else stones

    def about(value: float, play: float = 0) -> Floats:
        return value + rng.uniform(-play, play, len(tiles))

    first, last, plain, carved = about(-0.5), about(0.5), block(False), block(True)
    if not is_detailed:
        # With no joints or bevels to tell it from the floor, it has to be darker.
        return [course(first, last, 0.04, 0.4, -_FOOTING, about(0.26, 0.03), plain).shaded(0.56)]
    low, high = about(-0.17, 0.08), about(0.12, 0.14)
    is_carved = len(tiles) <= _MOST_CARVED
    lower = [(first, low, carved), (low, last, carved)] if is_carved else [(first, last, plain)]
    return [
        *(course(a, b, 0, 0.5, -_FOOTING, about(0.1, 0.012), stone) for a, b, stone in lower),
        *(
            course(a, b, 0.11, 0.35, 0.09, about(_WALL_HEIGHT - 0.03, 0.03), carved)
            for a, b in [(first, high), (high, last)]
        ),
    ]


def _without_ends(stones: Mesh, along: Floats) -> Mesh:
    """A stone without its end faces, which are always hidden. It lies `along` an axis."""
    facing = stones.normals[stones.triangles[:, 0], ::2].reshape(len(along), -1, 2)
    is_end = np.abs(facing * along[:, None]).sum(axis=2) > 0.99
    return replace(stones, triangles=stones.triangles[~is_end.ravel()])


def _sills(plan: Plan) -> list[Mesh]:
    if not plan.doorways:
        return []
    tiles, sides = np.array(plan.doorways, dtype=float).transpose(1, 0, 2)
    sizes = np.insert(np.where(sides, 0.13, 1.0), 1, 0.06, axis=1)
    places = np.insert(tiles + sides / 2, 1, -0.05, axis=1)
    return [copies(block(True).tinted(_BRASS), places, sizes)]


@cache
def _pillar(is_detailed: bool) -> Mesh:
    height = _PILLAR_HEIGHT + _FOOTING
    if not is_detailed:
        return block(False).scaled(0.54, height, 0.54).moved(y=-_FOOTING).shaded(0.62)
    base = block(True).scaled(0.58, _FOOTING + 0.14, 0.58).moved(y=-_FOOTING)
    shaft = block(False).scaled(0.44, 0.2, 0.44).moved(y=0.12).shaded(0.8)
    return join([base, shaft, block(True).scaled(0.52, 0.11, 0.52).moved(y=_PILLAR_HEIGHT - 0.11)])


@cache
def _torch(sides: int) -> Mesh:
    """An iron cresset on a pillar, and its flame: three tongues round a bright heart."""
    iron = lathe([(0.1, 0), (0.035, 0.03), (0.04, 0.07), (0.13, 0.15), (0, 0.13)], sides)
    tongue = lathe([(0.06, 0), (0.1, 0.09), (0.055, 0.2), (0, 0.4)], sides)
    heat = [(1, 0.98, 0.8, 1), (1, 0.88, 0.4, 1), (1, 0.62, 0.14, 1), (0.95, 0.3, 0.06, 1)]
    tongue = tongue.tinted(np.repeat(heat, sides, axis=0))
    flicker = np.outer(np.sin(tongue.vertices[:, 1] * 12), [0.022, 0, 0])
    tongue = replace(tongue, vertices=tongue.vertices + flicker)
    small = tongue.scaled(0.6).turned(16, "z").moved(-0.035, 0.02)
    flame = join([tongue, *(small.turned(turn) for turn in (20, 170) if sides > 4)])
    cresset = sunlit(iron).tinted((0.24, 0.17, 0.13, 1))
    return join([cresset, flame.moved(y=0.11)]).moved(y=_PILLAR_HEIGHT)


@cache
def _paving(cuts: int) -> Mesh:
    """One tile, cut up so that light can vary across it."""
    steps = np.linspace(-0.5, 0.5, cuts + 1)
    corners = [i * (cuts + 1) + j for i, j in product(range(cuts), repeat=2)]
    faces = [(a, a + 1, a + cuts + 2, a, a + cuts + 2, a + cuts + 1) for a in corners]
    return Mesh.smooth([(x, 0, z) for x, z in product(steps, repeat=2)], faces)


def _weathering(count: int, play: float, rng: np.random.Generator | None = None) -> Floats:
    """A tint for each stone, so that no two are quite alike."""
    rng = rng or np.random.default_rng(0)
    tints = 1 + rng.uniform(-play, play, (count, 1)) + rng.uniform(-0.015, 0.015, (count, 3))
    return np.column_stack([tints, np.ones(count)])
