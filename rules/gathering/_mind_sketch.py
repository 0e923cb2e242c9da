"""A position as the computer pictures it: sets of tiles, with no events and no decks."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules._computer.rays import Places, Rays, place, union
from rules._core.seats import Seat
from rules.gathering._board import Piece
from rules.gathering._cards import Card, Cards
from rules.gathering._dungeon import Dungeon
from rules.gathering._movement import HEADINGS, course
from rules.gathering._state import Stage, State
from rules.gathering._tiles import Tile

NO_SPELLS: frozenset[Card] = frozenset()

_MOST_UNITS = 4_000


@dataclass(frozen=True, slots=True, eq=False)
class Unit:
    """A piece on a tile. An `Atlas` makes each once, so they compare by identity."""

    seat: Seat
    kind: Card
    at: Places
    spells: frozenset[Card]
    is_twin: bool
    rays: Rays


class Atlas:
    """A dungeon's geometry, worked out as it is needed."""

    def __init__(self, dungeon: Dungeon) -> None:
        self._dungeon = dungeon
        self._units: dict[tuple[Seat, Card, Places, frozenset[Card]], Unit] = {}
        self.stride = dungeon.width + 1  # a spare column keeps a step from wrapping round
        self.floor = self.places(dungeon.floor)

    def place(self, tile: Tile) -> Places:
        return place(tile.y * self.stride + tile.x)

    def places(self, tiles: Iterable[Tile]) -> Places:
        return union(map(self.place, tiles))

    def tile(self, at: Places) -> Tile:
        y, x = divmod(at.bit_length() - 1, self.stride)
        return Tile(x, y)

    def unit(self, seat: Seat, kind: Card, at: Places, spells: frozenset[Card] = NO_SPELLS) -> Unit:
        key = seat, kind, at, spells
        if (unit := self._units.get(key)) is None:
            piece = Piece(0, seat, kind, self.tile(at), spells)
            lines = (map(self.place, course(self._dungeon, piece, way)) for way in HEADINGS[kind])
            unit = self._units[key] = Unit(*key, piece.is_twin, Rays(lines))
        return unit

    def rings(self, centre: Places) -> list[Places]:
        """The floor, by the number of steps from `centre`."""
        rings, left = [centre], self.floor & ~centre
        while rings[-1]:
            wide = rings[-1] | rings[-1] << 1 | rings[-1] >> 1
            rings.append((wide | wide << self.stride | wide >> self.stride) & left)
            left &= ~rings[-1]
        return rings[:-1]

    def tidied(self) -> "Atlas":
        if len(self._units) > _MOST_UNITS:
            self._units.clear()
        return self


def atlas_of(state: State) -> Atlas:
    return _atlas(state.board.dungeon).tidied()


_atlas = lru_cache(maxsize=1)(Atlas)


class Purse(NamedTuple):
    hand: Cards
    mana: int


class Sketch(NamedTuple):
    seat: Seat  # on turn
    units: tuple[Unit, ...]
    swamps: Places
    walls: tuple[Places, ...]
    purses: tuple[Purse, ...]  # by seat, from 1
    moved: bool = False
    resting: Places = 0

    @property
    def purse(self) -> Purse:
        return self.purses[self.seat - 1]

    @property
    def blocked(self) -> Places:
        """Everything that ends a slide."""
        blocked = self.swamps + sum(self.walls)
        for unit in self.units:
            blocked |= unit.at
        return blocked

    def with_purse(self, seat: Seat, purse: Purse) -> "Sketch":
        return self._replace(purses=(*self.purses[: seat - 1], purse, *self.purses[seat:]))

    def twins_of(self, seat: Seat) -> Places:
        return sum([unit.at for unit in self.units if unit.is_twin and unit.seat == seat])

    def threats_to(self, seat: Seat) -> list[Places]:
        """For each line that attacks a twin of `seat`, the tiles where it could be blocked."""
        twins, blocked = self.twins_of(seat), self.blocked
        return [
            gap
            for unit in self.units
            if unit.seat != seat and unit.rays.reach(blocked) & twins
            for gap in unit.rays.gaps(twins, blocked)
        ]

    def after_move(self, unit: Unit, moved: Unit) -> "Sketch":
        units, walls = [], self.walls
        beaten = None
        for other in self.units:
            if other.at == moved.at:
                beaten = other.seat if other.is_twin else None
            elif other is not unit:
                units.append(other)
        if beaten:
            units = [other for other in units if other.seat != beaten]
        if moved.at & sum(walls):
            walls = tuple(wall for wall in walls if not wall & moved.at)
        else:
            units.append(moved)
        return Sketch(self.seat, tuple(units), self.swamps, walls, self.purses, moved=True)


def sketch_of(state: State, atlas: Atlas) -> Sketch:
    terrain, pieces = state.board.terrain, state.board.pieces
    return Sketch(
        seat=state.turn,
        units=tuple(atlas.unit(p.seat, p.kind, atlas.place(p.tile), p.spells) for p in pieces),
        swamps=atlas.places(terrain.swamps),
        walls=tuple(map(atlas.places, sorted(terrain.walls))),
        purses=tuple(Purse(player.hand, player.mana) for player in state.players),
        moved=state.stage is Stage.CAST and not state.terms.cast_first,
        resting=atlas.places(piece.tile for piece in pieces if piece.id in state.resting),
    )
