"""A position as the computer pictures it: sets of tiles, with no events and no decks."""

from typing import NamedTuple

from rules.ai.attacks import attacks_on
from rules.ai.bitboards import Places
from rules.core.seats import Seat
from rules.games.gathering.ai.geometry import Atlas, Unit, atlas_for
from rules.games.gathering.cards import Cards
from rules.games.gathering.state import Stage, State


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
        return attacks_on(self.twins_of(seat), seat, self.units, self.blocked)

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


def atlas_of(state: State) -> Atlas:
    return atlas_for(state.board.dungeon).tidied()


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
