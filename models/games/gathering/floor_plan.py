"""Where a map's walls, pillars, doorways and torches go.

A tile (x, z) has its middle at that point of the floor, y = 0.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, product
from typing import NamedTuple, TypeAlias

import numpy as np

Square: TypeAlias = tuple[int, int]
_Place: TypeAlias = tuple[float, float]

_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
_PILLAR_OUT = 0.29  # from the corner of a tile, into the rock
_TORCH_GAP = 4


class Pillar(NamedTuple):
    x: float
    z: float
    has_torch: bool


class Run(NamedTuple):
    """A straight stretch of wall, from its westmost or southmost tile."""

    first: Square
    side: Square  # the direction of the rock
    length: int


class Home(NamedTuple):
    """Where one seat's twins start."""

    tiles: tuple[Square, ...]
    colour: tuple[float, ...]  # red, green and blue
    emblem: tuple[complex, ...]  # a convex outline, counterclockwise, of about radius 1


class Plan:
    def __init__(
        self,
        floor: Iterable[Square],
        areas: Iterable[Iterable[Square]] = (),
        homes: Iterable[Home] = (),
    ) -> None:
        """`areas` is the tiles of each room. The rest of the floor is corridor."""
        self.tiles = sorted(floor)
        self.areas = list(map(frozenset, areas))
        self.homes = tuple(homes)
        self._floor = set(self.tiles)
        axes = np.array(list(zip(*self.tiles, strict=True)))
        self.low, self.high = axes.min(axis=1), axes.max(axis=1)
        self.size = tuple(self.high + 1)
        self._flat = axes.T.ravel().tolist()

    def __reduce__(self) -> tuple[object, ...]:
        """What it was given, so that it names a kept mesh alike whatever has been worked out."""
        return _from_flat, (self._flat, self._flat_areas, self.homes)

    @cached_property
    def _flat_areas(self) -> list[list[int]]:
        return [[*chain(*sorted(area))] for area in self.areas]

    @cached_property
    def rooms(self) -> frozenset[Square]:
        return frozenset(chain(*self.areas))

    @cached_property
    def walls(self) -> list[tuple[Square, Square]]:
        """Each tile that has rock beside it, with the direction of that rock."""
        return [(tile, side) for tile, side, beyond in self._edges() if beyond not in self._floor]

    @cached_property
    def runs(self) -> list[Run]:
        runs: dict[tuple[Square, Square], Run] = {}  # by the wall that would continue each
        for (x, z), (dx, dz) in self.walls:
            run = runs.pop(((x, z), (dx, dz)), Run((x, z), (dx, dz), 0))
            runs[(x + abs(dz), z + abs(dx)), (dx, dz)] = run._replace(length=run.length + 1)
        return list(runs.values())

    @cached_property
    def doorways(self) -> list[tuple[Square, Square]]:
        """Each tile of a room that has a corridor beside it, with the corridor's direction."""
        corridors = self._floor - self.rooms
        return [
            (t, side) for t, side, next_ in self._edges() if next_ in corridors and t in self.rooms
        ]

    @cached_property
    def pillars(self) -> list[Pillar]:
        """A pillar at each corner of a wall, and along straight walls where a torch is needed."""
        turns: list[tuple[int, _Place]] = []  # the jambs of doorways sort first
        straights: list[tuple[int, _Place]] = []
        quarters = list(product((-1, 1), repeat=2))
        grid = np.zeros(np.add(self.size, 2), dtype=int)
        grid[1:, 1:][tuple(np.reshape(self._flat, (-1, 2)).T)] = 1
        round_corner = grid[:-1, :-1] + grid[1:, :-1] + grid[:-1, 1:] + grid[1:, 1:]
        for x, z in np.argwhere(round_corner % 4).tolist():  # where floor meets rock
            open_ = [
                (i, j) for i, j in quarters if (x + (i - 1) // 2, z + (j - 1) // 2) in self._floor
            ]
            inward = sum(i for i, _ in open_), sum(j for _, j in open_)
            if inward != (0, 0):
                out = [((it < 0) - (it > 0)) * _PILLAR_OUT for it in inward]
                place = x - 0.5 + out[0], z - 0.5 + out[1]
                if len(open_) != 2:
                    turns.append((-len(open_), place))
                elif inward[1]:  # on a side wall, a flame would hide the number behind it
                    straights.append((0, place))
        torches: dict[Square, list[_Place]] = {}

        def is_lit(at: _Place, gap: float) -> bool:
            """Not with floor just north of it, where its flame would hide a piece."""
            return (round(at[0]), round(at[1] + 1)) not in self._floor and _claim(torches, at, gap)

        pillars = [Pillar(*at, is_lit(at, 2.2)) for _, at in sorted(turns)]
        return pillars + [Pillar(*at, True) for _, at in straights if is_lit(at, _TORCH_GAP)]

    @cached_property
    def straight_walls(self) -> list[tuple[Square, Square]]:
        """The walls that have room for a letter: no pillar of a doorway stands on them."""
        return [
            ((x, z), (dx, dz))
            for (x, z), (dx, dz) in self.walls
            if not {(x + dx + dz, z + dz + dx), (x + dx - dz, z + dz - dx)} & self._floor
        ]

    def _edges(self) -> Iterator[tuple[Square, Square, Square]]:
        for (x, z), (dx, dz) in product(self.tiles, _SIDES):
            yield (x, z), (dx, dz), (x + dx, z + dz)


def _from_flat(floor: list[int], areas: list[list[int]], homes: Iterable[Home]) -> Plan:
    tiles, *rooms = (zip(it[::2], it[1::2], strict=True) for it in (floor, *areas))
    return Plan(tiles, rooms, homes)


def _claim(torches: dict[Square, list[_Place]], at: _Place, gap: float) -> bool:
    """Put a torch here unless one is within `gap`. Torches are bucketed for a fast lookup."""
    x, z = int(at[0] // _TORCH_GAP), int(at[1] // _TORCH_GAP)
    districts = product(range(x - 1, x + 2), range(z - 1, z + 2))
    near = (torch for district in districts for torch in torches.get(district, ()))
    if any((at[0] - i) ** 2 + (at[1] - j) ** 2 < gap**2 for i, j in near):
        return False
    torches.setdefault((x, z), []).append(at)
    return True
