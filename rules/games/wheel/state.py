"""A position of Chess Wheel With Cards, as an immutable value."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from rules.core import Seat
from rules.core.tuples import replaced
from rules.games.wheel.cards import CARDS, HAND_LIMIT, Card
from rules.games.wheel.options import Settings
from rules.games.wheel.pieces import Kind, Piece, PieceId
from rules.games.wheel.shop import Goods, Item, Tally
from rules.games.wheel.wheel import Wheel


class Inventory(NamedTuple):
    """Everything that a seat has off the boards."""

    pc: int = 0
    cc: int = 0
    held: Tally = Tally()
    cat_turns: int = 0  # those still to come: a turn under way is not among them

    @property
    def hand(self) -> tuple[Card, ...]:
        return tuple(card for card in CARDS for _ in range(self.held[card]))

    @property
    def room(self) -> int:
        """How many more cards it can hold."""
        return HAND_LIMIT - self.held.card_total

    def funds(self, item: Item) -> int:
        """The counters of the sort that buys `item`."""
        return self.pc if isinstance(item, Kind) else self.cc

    def plus(self, goods: Goods, number: int = 1) -> "Inventory":
        return self._replace(held=self.held.plus(goods, number))


@dataclass(frozen=True, slots=True)
class DealsDue:
    seat: Seat
    cards: int


@dataclass(frozen=True, slots=True)
class RollDue:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class PickDue:
    """A Record has rolled, and the player on turn must pick the piece that it turns."""

    quarters: int


Due: TypeAlias = DealsDue | RollDue | PickDue


class State(NamedTuple):
    settings: Settings
    wheel: Wheel
    inventories: tuple[Inventory, ...] = ()
    turn_list: tuple[Seat, ...] = ()
    turn_number: int = 0  # 1 in the first turn
    moved: bool = False  # whether this turn's move is spent
    vanishing: bool = False  # whether this turn is one of a Cat's
    due: Due | None = None  # what must happen before anyone has an ordinary choice
    next_id: PieceId = 0
    winner: Seat | None = None

    @property
    def turn(self) -> Seat:
        return self.turn_list[0]

    @property
    def seats(self) -> range:
        return range(1, len(self.inventories) + 1)

    def inventory(self, seat: Seat) -> Inventory:
        return self.inventories[seat - 1]

    def with_inventory(self, seat: Seat, inventory: Inventory) -> "State":
        return self._replace(inventories=replaced(self.inventories, seat - 1, inventory))

    def is_resting(self, piece: Piece) -> bool:
        return self.settings.rest and piece.placed_in == self.turn_number


def player(seat: Seat) -> str:
    """A seat's name in the rules' messages, which never use the names that players choose."""
    return f"Player {seat}"
