"""A dungeon's geometry as sets of places, worked out as it is needed."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from rules.ai.attacks import Attacker
from rules.ai.bitboards import Bitboard, Rays, each, place, steps_to, union
from rules.core import Seat
from rules.games.gathering.cards import Card
from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.maps.rooms import rooms
from rules.games.gathering.movement import courses
from rules.games.gathering.tiles import Tile

_NO_SPELLS: frozenset[Card] = frozenset()

_MOST_UNITS = 4_000
_WALL_STEPS = 8


@dataclass(frozen=True, slots=True, eq=False)
class Unit(Attacker[Card]):
    spells: frozenset[Card]
    is_twin: bool
    sight: tuple[Rays, ...]  # a twin's diagonal lines and its straight ones


class Geometry:
    def __init__(self, dungeon: Dungeon) -> None:
        self._dungeon = dungeon
        self._units: dict[tuple[Seat, Card, Bitboard, frozenset[Card]], Unit] = {}
        self.stride = dungeon.width + 1  # a spare column keeps a step from wrapping round
        self.floor = self.places(dungeon.floor)
        self.rooms = [self.places(room) for room in rooms(dungeon)]
        indoors = union(self.rooms)
        self.doorways = self.spread(indoors) & self.floor & ~indoors

    def place(self, tile: Tile) -> Bitboard:
        return place(tile.y * self.stride + tile.x)

    def places(self, tiles: Iterable[Tile]) -> Bitboard:
        return union(map(self.place, tiles))

    def tile(self, at: Bitboard) -> Tile:
        y, x = divmod(at.bit_length() - 1, self.stride)
        return Tile(x, y)

    def unit(
        self, seat: Seat, kind: Card, at: Bitboard, spells: frozenset[Card] = _NO_SPELLS
    ) -> Unit:
        key = seat, kind, at, spells
        if (unit := self._units.get(key)) is None:
            lines = (
                map(self.place, it) for it in courses(self._dungeon, kind, self.tile(at), spells)
            )
            sliders = (Card.FISH, Card.SNAKE) if kind is Card.TWIN else ()
            sight = tuple(self.unit(seat, it, at).rays for it in sliders)
            unit = Unit(seat, kind, at, Rays(lines), spells, kind is Card.TWIN, sight)
            self._units[key] = unit
        return unit

    def spread(self, places: Bitboard) -> Bitboard:
        """`places` and all that lies next to them."""
        wide = places | places << 1 | places >> 1
        return wide | wide << self.stride | wide >> self.stride

    def home(self, twins: Bitboard) -> Bitboard:
        """The rooms that these twins stand in, if there is any way in to hold."""
        return union(room for room in self.rooms if room & twins) if self.doorways else 0

    def rings(self, centre: Bitboard, walls: Bitboard = 0) -> list[Bitboard]:
        """The floor, by the number of steps from `centre`. A wall counts as several."""
        rings, left, breaking = [centre], self.floor & ~centre, deque([0] * _WALL_STEPS)
        while rings[-1] or any(breaking):
            reached = self.spread(rings[-1]) & left
            left ^= reached
            breaking.append(reached & walls)
            rings.append(reached & ~walls | breaking.popleft())
        return rings[:-1]

    def in_the_way(self, start: Bitboard, goal: Bitboard, walls: Bitboard) -> Bitboard:
        """The tiles of wall that the quickest ways from `start` to `goal` break through."""
        out, back = self.rings(start, walls), self.rings(goal, walls)
        length = steps_to(goal, out) + _WALL_STEPS  # both ways count the wall itself
        return union(at for at in each(walls) if steps_to(at, out) + steps_to(at, back) <= length)

    def tidied(self) -> "Geometry":
        if len(self._units) > _MOST_UNITS:
            self._units.clear()
        return self


geometry_for = lru_cache(maxsize=1)(Geometry)
