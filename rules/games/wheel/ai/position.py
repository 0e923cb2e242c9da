"""A position as the computer pictures it: sets of squares, with no events and no dice."""

from typing import NamedTuple

from rules.ai.attacks import attacks_on
from rules.ai.bitboards import Places, union
from rules.core.seats import Seat
from rules.games.wheel.ai.geometry import Atlas, Unit, atlas_for, own_ground, place_of, places_of
from rules.games.wheel.cards import Card
from rules.games.wheel.pieces import KINDS, Kind
from rules.games.wheel.shop import CC_A_TURN, Tally
from rules.games.wheel.state import State


class Purse(NamedTuple):
    pc: int
    held: tuple[Kind, ...] = ()

    def without(self, kind: Kind, prices: Tally) -> "Purse | None":
        """After parting with a piece, bought if need be. None if it cannot be had."""
        if kind in self.held:
            at = self.held.index(kind)
            return Purse(self.pc, self.held[:at] + self.held[at + 1 :])
        return Purse(self.pc - prices[kind], self.held) if prices[kind] <= self.pc else None

    def pawns(self, prices: Tally) -> int:
        return self.held.count(Kind.PAWN) + self.pc // prices[Kind.PAWN]


class Sketch(NamedTuple):
    seat: Seat  # on turn
    units: tuple[Unit, ...]
    present: Places
    purses: tuple[Purse, ...]  # by seat, from 1
    moved: bool = False
    resting: Places = 0
    placed: int = 0  # by the plan so far
    first: bool = False  # whether this is the real turn, and not one that is only foreseen
    winner: Seat | None = None

    @property
    def purse(self) -> Purse:
        return self.purses[self.seat - 1]

    @property
    def occupied(self) -> Places:
        return sum([unit.at for unit in self.units])

    def with_purse(self, seat: Seat, purse: Purse) -> "Sketch":
        return self._replace(purses=(*self.purses[: seat - 1], purse, *self.purses[seat:]))

    def pieces_of(self, seat: Seat) -> Places:
        return sum([unit.at for unit in self.units if unit.seat == seat])

    def kings_of(self, seat: Seat) -> Places:
        return sum([unit.at for unit in self.units if unit.is_king and unit.seat == seat])

    def gaps(self) -> Places:
        """Where an attack on the king of the seat on turn can be blocked."""
        return union(attacks_on(self.kings_of(self.seat), self.seat, self.units, self.occupied))

    def footholds(self, seat: Seat, atlas: Atlas) -> Places:
        """Where a seat may place a piece."""
        ready = self.pieces_of(seat) & ~(self.resting if seat == self.seat else 0)
        return (own_ground(seat) | atlas.spread(ready)) & self.present & ~self.occupied

    def after_move(self, unit: Unit, moved: Unit, present: Places) -> "Sketch":
        units = (*[u for u in self.units if u is not unit and u.at != moved.at], moved)
        winner = None
        if len(units) < len(self.units):
            kings = [unit.seat for unit in units if unit.is_king]
            if len(kings) == 1 and sum(unit.is_king for unit in self.units) == 2:
                winner = kings[0]
        return Sketch(
            self.seat, units, present, self.purses, True, self.resting, self.placed, False, winner
        )


def supply(state: State, seat: Seat, card: Card, income: int = 0) -> int:
    """How many of a card a seat could play, from its hand and from the shop."""
    inventory = state.inventory(seat)
    held = inventory.held[card]
    return (
        held + (inventory.cc + income) // state.terms.prices[card] if held or inventory.room else 0
    )


def atlas_of(state: State) -> Atlas:
    wheel = state.wheel
    turners = (seat for seat in state.seats if supply(state, seat, Card.RECORD, CC_A_TURN))
    built = places_of(wheel.present()) | places_of(wheel.vanished())
    return atlas_for(wheel.boards, built, frozenset(turners))


def sketch_of(state: State, atlas: Atlas) -> Sketch:
    pieces = list(state.wheel.pieces())
    return Sketch(
        seat=state.turn,
        units=tuple(atlas.unit(p.owner, p.kind, place_of(p.square), p.bearing) for p in pieces),
        present=places_of(state.wheel.present()),
        purses=tuple(
            Purse(each.pc, tuple(kind for kind in KINDS for _ in range(min(each.held[kind], 20))))
            for each in state.inventories
        ),
        moved=state.moved,
        resting=places_of(piece.square for piece in pieces if state.is_resting(piece)),
        first=True,
    )
