"""What happens in Chess Wheel With Cards."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from rules.core import Brief, Event, Names, Seat, Weight
from rules.core.text import a, counted
from rules.games.wheel.cards import HAND_LIMIT, Card, a_card
from rules.games.wheel.pieces import Kind, Piece
from rules.games.wheel.shop import RANDOM, Item, an_item, currency
from rules.games.wheel.squares import Line, Square

# The turn list


class Exit(StrEnum):
    """How a turn ends. Only `END` keeps its player on the turn list."""

    END = "ends the turn"
    LEAVE = "leaves the turn list"
    TIMEOUT = "is timed out, and comes off the turn list"


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    """Every piece that was resting is ready again."""

    seat: Seat
    how: Exit
    turn_list: tuple[Seat, ...]  # as it now stands

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} {self.how}."

    def brief(self, names: Names) -> Brief:
        if self.how is Exit.END:
            return Brief(Weight.ROUTINE, "Ends the turn")
        return Brief(Weight.ASIDE, "Leaves" if self.how is Exit.LEAVE else "Timed out")


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: Seat
    number: int
    pc: int  # gained
    cc: int  # gained
    vanishing: bool  # whether this turn is one of a Cat's
    cat_turns: int  # still to come after this one

    begins_turn: ClassVar[bool] = True

    def tell(self, names: Names) -> str:
        income = f"{names(self.seat)} is on turn, and gains {self.pc} PC and {self.cc} CC."
        if not self.vanishing:
            return income
        return f"{income} It is a Cat turn, with {self.cat_turns or 'no'} more to come."


@dataclass(frozen=True, slots=True)
class Rejoined(Event):
    """The seat goes to the end of the turn list."""

    seat: Seat

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} rejoins the turn list."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ASIDE, f"{names(self.seat)} rejoins")


@dataclass(frozen=True, slots=True)
class Joined(Event):
    """A new seat goes to the end of the turn list, and its board comes with `pieces` on it."""

    seat: Seat
    pieces: tuple[Piece, ...]

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} joins the game, and board {self.seat} grows from the axle."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"{names(self.seat)} joins")


# Pieces and squares


@dataclass(frozen=True, slots=True)
class Placed(Event):
    """A piece left its owner's inventory for the wheel."""

    piece: Piece
    resting: bool

    def tell(self, names: Names) -> str:
        piece = self.piece
        where = f"on {piece.square}" + f", bearing {piece.bearing}" * (piece.kind is Kind.PAWN)
        return f"{names(piece.owner)} places {a(piece.kind)} {where}."

    def brief(self, names: Names) -> Brief:
        kind = self.piece.kind
        return Brief(Weight.BOARD, f"{kind.title()} on {self.piece.square}", f"New {kind}")


@dataclass(frozen=True, slots=True)
class Moved(Event):
    before: Piece
    after: Piece
    path: Line  # its ends, and between them every place that a slide passed, vanished or not
    board: int  # the board that the move lies in; `AXLE` if it runs along the axle
    captive: Piece | None

    def tell(self, names: Names) -> str:
        mover, origin, target = _owned(self.before, names), self.path[0], self.path[-1]
        if self.captive:
            return f"{mover} from {origin} takes {_owned(self.captive, names)} on {target}."
        return f"{mover} goes {origin} to {target}."

    def brief(self, names: Names) -> Brief:
        kind, way = self.before.kind.title(), f"{self.path[0]} → {self.path[-1]}"
        if self.captive:
            taken = f"takes {self.captive.kind}"
            return Brief(Weight.CAPTURE, f"{kind} {way}, {taken}", f"{kind} {taken}")
        return Brief(Weight.BOARD, f"{kind} {way}", way)


@dataclass(frozen=True, slots=True)
class Turned(Event):
    """A Record turned a piece to the right. Four quarters leave it as it was."""

    seat: Seat
    before: Piece
    after: Piece
    quarters: int

    def tell(self, names: Names) -> str:
        piece = f"{_owned(self.before, names)} on {self.before.square}"
        result = f"{'still' if self.before == self.after else 'now'} bears {self.after.bearing}"
        return f"The Record turns {piece} by {counted(self.quarters, 'quarter')}: it {result}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"Turns {self.before.square}")


@dataclass(frozen=True, slots=True)
class Vanished(Event):
    square: Square

    def tell(self, names: Names) -> str:
        return f"{self.square} vanishes."


@dataclass(frozen=True, slots=True)
class Added(Event):
    """A Grin added a square, or `restored` one that had vanished."""

    square: Square
    restored: bool

    def tell(self, names: Names) -> str:
        return f"{self.square} comes back." if self.restored else f"{self.square} is a new square."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"Adds {self.square}")


@dataclass(frozen=True, slots=True)
class Armed(Event):
    """A second king has come to the wheel, so the game can be won."""

    def tell(self, names: Names) -> str:
        return "Two kings now stand, so the last king left will win."


# The shop and the cards


@dataclass(frozen=True, slots=True)
class Bought(Event):
    """The seat paid, and has the item. A random card follows as a `Dealt`."""

    seat: Seat
    item: Item
    price: int

    def tell(self, names: Names) -> str:
        cost = f"{self.price} {currency(self.item)}"
        return f"{names(self.seat)} buys {an_item(self.item)} for {cost}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ASIDE, f"Buys {_short_name(self.item)}")


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    seat: Seat
    card: Card

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} is dealt {a_card(self.card)}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ROUTINE, f"Gets {self.card.title()}")


@dataclass(frozen=True, slots=True)
class Overflowed(Event):
    """Some deals will not happen, because they would pass the hand limit."""

    seat: Seat
    missed: int

    def tell(self, names: Names) -> str:
        missed = counted(self.missed, "card")
        return f"{names(self.seat)} misses {missed}: a hand holds at most {HAND_LIMIT}."


@dataclass(frozen=True, slots=True)
class Played(Event):
    """A card left the seat's hand. What it does follows."""

    seat: Seat
    card: Card

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} plays {a_card(self.card)}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ASIDE, f"Plays {self.card.title()}", self.card.title())


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    seat: Seat
    card: Card
    number: int

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} rolls {self.number} for the {self.card.title()}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ASIDE, f"Rolls {self.number}")


@dataclass(frozen=True, slots=True)
class CatCounted(Event):
    seat: Seat
    cat_turns: int  # all that are now to come

    def tell(self, names: Names) -> str:
        turns = f"next {self.cat_turns} turns"
        return f"In {names(self.seat)}’s {turns}, each square that they move from vanishes."


@dataclass(frozen=True, slots=True)
class HandLost(Event):
    """The Sand took every card."""

    seat: Seat
    cards: tuple[Card, ...]

    def tell(self, names: Names) -> str:
        if not self.cards:
            return "There are no cards to lose."
        return f"The whole hand is lost: {counted(len(self.cards), 'card')}."


@dataclass(frozen=True, slots=True)
class HandDoubled(Event):
    """The Sand owes a card for each of the `held`. They follow, each as a `Dealt`."""

    seat: Seat
    held: int

    def tell(self, names: Names) -> str:
        if not self.held:
            return "There are no cards to double."
        return f"The hand of {counted(self.held, 'card')} doubles."


def _short_name(item: Item) -> str:
    if item is RANDOM:
        return "a card"
    return item.title() if isinstance(item, Card) else item


def _owned(piece: Piece, names: Names) -> str:
    return f"{names(piece.owner)}’s {piece.kind}"
