"""A dungeon's geometry as sets of places, worked out as it is needed."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from rules.ai.attacks import Attacker
from rules.ai.bitboards import Bitboard, Rays, place, union
from rules.core import Seat
from rules.games.gathering.board import Piece
from rules.games.gathering.cards import Card
from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.movement import HEADINGS, course
from rules.games.gathering.tiles import Tile

_NO_SPELLS: frozenset[Card] = frozenset()

_MOST_UNITS = 4_000


@dataclass(frozen=True, slots=True, eq=False)
class Unit(Attacker[Card]):
    spells: frozenset[Card]
    is_twin: bool


class Geometry:
    def __init__(self, dungeon: Dungeon) -> None:
        self._dungeon = dungeon
        self._units: dict[tuple[Seat, Card, Bitboard, frozenset[Card]], Unit] = {}
        self.stride = dungeon.width + 1  # a spare column keeps a step from wrapping round
        self.floor = self.places(dungeon.floor)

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
            piece = Piece(0, seat, kind, self.tile(at), spells)
            lines = (map(self.place, course(self._dungeon, piece, way)) for way in HEADINGS[kind])
            unit = self._units[key] = Unit(seat, kind, at, Rays(lines), spells, piece.is_twin)
        return unit

    def rings(self, centre: Bitboard) -> list[Bitboard]:
        """The floor, by the number of steps from `centre`."""
        rings, left = [centre], self.floor & ~centre
        while rings[-1]:
            wide = rings[-1] | rings[-1] << 1 | rings[-1] >> 1
            rings.append((wide | wide << self.stride | wide >> self.stride) & left)
            left &= ~rings[-1]
        return rings[:-1]

    def tidied(self) -> "Geometry":
        if len(self._units) > _MOST_UNITS:
            self._units.clear()
        return self


geometry_for = lru_cache(maxsize=1)(Geometry)
