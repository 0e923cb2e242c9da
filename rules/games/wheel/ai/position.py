"""A light copy of the state for the search: bitboards, with no events and no dice."""

from collections.abc import Container
from typing import NamedTuple

from rules.ai.attacks import attacks_on
from rules.ai.bitboards import Bitboard, union
from rules.core import Seat
from rules.core.tuples import replaced
from rules.games.wheel.ai.geometry import (
    Geometry,
    Unit,
    geometry_for,
    own_ground,
    place_of,
    places_of,
)
from rules.games.wheel.cards import Card
from rules.games.wheel.pieces import KINDS, Kind
from rules.games.wheel.shop import CC_A_TURN, PC_A_TURN, Tally
from rules.games.wheel.state import State


class Resources(NamedTuple):
    pc: int
    held: tuple[Kind, ...] = ()
    grins: int = 0  # in hand or within its means

    def without(self, kind: Kind, prices: Tally) -> "Resources | None":
        """What is left after using a piece, bought if need be. None if it cannot be afforded."""
        if kind in self.held:
            at = self.held.index(kind)
            return Resources(self.pc, self.held[:at] + self.held[at + 1 :], self.grins)
        left = self.pc - prices[kind]
        return Resources(left, self.held, self.grins) if left >= 0 else None

    def with_income(self) -> "Resources":
        return Resources(self.pc + PC_A_TURN, self.held, self.grins)

    def pawns(self, prices: Tally) -> int:
        return self.held.count(Kind.PAWN) + self.pc // prices[Kind.PAWN]


class Position(NamedTuple):
    seat: Seat  # on turn
    units: tuple[Unit, ...]
    present: Bitboard
    holdings: tuple[Resources, ...]  # by seat, from 1
    moved: bool = False
    resting: Bitboard = 0
    placed: int = 0  # by the plan so far
    first: bool = False  # whether this is the real turn, and not one that is only foreseen
    winner: Seat | None = None

    @property
    def resources(self) -> Resources:
        return self.holdings[self.seat - 1]

    @property
    def occupied(self) -> Bitboard:
        return sum([unit.at for unit in self.units])

    def with_resources(self, seat: Seat, resources: Resources) -> "Position":
        return self._replace(holdings=replaced(self.holdings, seat - 1, resources))

    def pieces_of(self, seat: Seat) -> Bitboard:
        return sum([unit.at for unit in self.units if unit.seat == seat])

    def kings_of(self, seat: Seat) -> Bitboard:
        return sum([unit.at for unit in self.units if unit.is_king and unit.seat == seat])

    def gaps(self) -> Bitboard:
        """Where an attack on the king of the seat on turn can be blocked."""
        return union(attacks_on(self.kings_of(self.seat), self.seat, self.units, self.occupied))

    def footholds(self, seat: Seat, geometry: Geometry) -> Bitboard:
        """Where a seat may place a piece."""
        return self.territory(seat, geometry) & self.present & ~self.occupied

    def territory(self, seat: Seat, geometry: Geometry) -> Bitboard:
        """Where a seat could place a piece, if there were an empty square."""
        ready = self.pieces_of(seat) & ~(self.resting if seat == self.seat else 0)
        return own_ground(seat) | geometry.spread(ready)

    def buildable(self, seat: Seat, geometry: Geometry) -> Bitboard:
        """Where a seat could add a square with a Grin."""
        return geometry.fringe(self.present) if self.holdings[seat - 1].grins else 0

    def with_square(self, at: Bitboard) -> "Position":
        """After a Grin of the seat on turn."""
        pc, held, grins = self.resources
        paid = self.with_resources(self.seat, Resources(pc, held, grins - 1))
        return paid._replace(present=self.present | at)

    def without_grins(self, seats: Container[Seat]) -> "Position":
        holdings = enumerate(self.holdings, 1)
        left = (it._replace(grins=0) if seat in seats else it for seat, it in holdings)
        return self._replace(holdings=tuple(left))

    def after_move(self, unit: Unit, moved: Unit, present: Bitboard) -> "Position":
        units = (*[u for u in self.units if u is not unit and u.at != moved.at], moved)
        winner = None
        if len(units) < len(self.units):
            kings = [unit.seat for unit in units if unit.is_king]
            if len(kings) == 1 and sum(unit.is_king for unit in self.units) == 2:
                winner = kings[0]
        return Position(
            self.seat, units, present, self.holdings, True, self.resting, self.placed, False, winner
        )


def supply(state: State, seat: Seat, card: Card, income: int = 0) -> int:
    """How many of a card a seat could play, from its hand and from the shop."""
    inventory = state.inventory(seat)
    held = inventory.held[card]
    affordable = (inventory.cc + income) // state.settings.prices[card]
    return held + affordable if held or inventory.room else 0


def geometry_of(state: State) -> Geometry:
    wheel = state.wheel
    turners = (seat for seat in state.seats if supply(state, seat, Card.RECORD, CC_A_TURN))
    built = places_of(wheel.present()) | places_of(wheel.vanished())
    return geometry_for(wheel.boards, built, frozenset(turners))


def _resources(state: State, seat: Seat) -> Resources:
    inventory = state.inventory(seat)
    held = tuple(kind for kind in KINDS for _ in range(min(inventory.held[kind], 20)))
    grins = supply(state, seat, Card.GRIN, 0 if seat == state.turn else CC_A_TURN)
    return Resources(inventory.pc, held, min(grins, 20))


def position_of(state: State, geometry: Geometry) -> Position:
    pieces = list(state.wheel.pieces())
    return Position(
        seat=state.turn,
        units=tuple(geometry.unit(p.owner, p.kind, place_of(p.square), p.bearing) for p in pieces),
        present=places_of(state.wheel.present()),
        holdings=tuple(_resources(state, seat) for seat in state.seats),
        moved=state.moved,
        resting=places_of(piece.square for piece in pieces if state.is_resting(piece)),
        first=True,
    )
