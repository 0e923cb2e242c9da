"""A light copy of the state for the search: bitboards, with no events and no decks."""

from typing import NamedTuple

from rules.ai.attacks import attacks_on
from rules.ai.bitboards import Bitboard
from rules.core import Seat
from rules.core.tuples import replaced
from rules.games.gathering.ai.geometry import Geometry, Unit, geometry_for
from rules.games.gathering.cards import Cards
from rules.games.gathering.state import Stage, State


class Resources(NamedTuple):
    hand: Cards
    mana: int


class Position(NamedTuple):
    seat: Seat  # on turn
    units: tuple[Unit, ...]
    swamps: Bitboard
    walls: tuple[Bitboard, ...]
    holdings: tuple[Resources, ...]  # by seat, from 1
    moved: bool = False
    resting: Bitboard = 0

    @property
    def resources(self) -> Resources:
        return self.holdings[self.seat - 1]

    @property
    def blocked(self) -> Bitboard:
        """Everything that ends a slide."""
        blocked = self.swamps + sum(self.walls)
        for unit in self.units:
            blocked |= unit.at
        return blocked

    def with_resources(self, seat: Seat, resources: Resources) -> "Position":
        return self._replace(holdings=replaced(self.holdings, seat - 1, resources))

    def twins_of(self, seat: Seat) -> Bitboard:
        return sum([unit.at for unit in self.units if unit.is_twin and unit.seat == seat])

    def threats_to(self, seat: Seat) -> list[Bitboard]:
        """For each line that attacks a twin of `seat`, the tiles where it could be blocked."""
        return attacks_on(self.twins_of(seat), seat, self.units, self.blocked)

    def after_move(self, unit: Unit, moved: Unit) -> "Position":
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
        return Position(self.seat, tuple(units), self.swamps, walls, self.holdings, moved=True)


def geometry_of(state: State) -> Geometry:
    return geometry_for(state.board.dungeon).tidied()


def position_of(state: State, geometry: Geometry) -> Position:
    terrain, pieces = state.board.terrain, state.board.pieces
    return Position(
        seat=state.turn,
        units=tuple(
            geometry.unit(p.seat, p.kind, geometry.place(p.tile), p.spells) for p in pieces
        ),
        swamps=geometry.places(terrain.swamps),
        walls=tuple(map(geometry.places, sorted(terrain.walls))),
        holdings=tuple(Resources(player.hand, player.mana) for player in state.players),
        moved=state.stage is Stage.CAST and not state.settings.cast_first,
        resting=geometry.places(piece.tile for piece in pieces if piece.id in state.resting),
    )
