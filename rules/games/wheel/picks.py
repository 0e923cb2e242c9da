"""What a player points at.

    place    a spare piece, a square; for a pawn, then a bearing
    move     the piece's square, its target
    buy      an item in the shop
    play     a card; for a Grin, then its place
    turn     the piece's square
    others   a button

A pick that belongs to a seat names it, and is the same on turn and out of turn.
"""

from dataclasses import dataclass

from rules.core import Pick, Picks, Seat
from rules.games.wheel import actions
from rules.games.wheel.actions import ListAction, WheelAction
from rules.games.wheel.cards import CARD_NAMES, Card
from rules.games.wheel.objections import (
    awaited,
    cannot_move_from,
    cannot_place,
    cannot_play,
    objection,
)
from rules.games.wheel.pieces import Bearing, Kind
from rules.games.wheel.shop import Item, an_item
from rules.games.wheel.squares import Square
from rules.games.wheel.state import PickDue, State, player

_LABELS = {
    actions.End: "End turn",
    actions.Leave: "Leave list",
    actions.Rejoin: "Rejoin",
    actions.Join: "Add player",
    actions.Timeout: "Time out",
}


@dataclass(frozen=True, slots=True)
class SquarePick(Pick):
    """A square, the piece on it, or a place where a Grin would build."""

    square: Square

    def __str__(self) -> str:
        return str(self.square)


@dataclass(frozen=True, slots=True)
class SparePick(Pick):
    """A kind of piece in a seat's inventory."""

    seat: Seat
    kind: Kind

    def __str__(self) -> str:
        return f"{self.kind} in hand"


@dataclass(frozen=True, slots=True)
class BearingPick(Pick):
    bearing: Bearing

    def __str__(self) -> str:
        return f"bearing {self.bearing}"


@dataclass(frozen=True, slots=True)
class ShopPick(Pick):
    seat: Seat  # the buyer
    item: Item

    def __str__(self) -> str:
        return f"buy {an_item(self.item)}"


@dataclass(frozen=True, slots=True)
class CardPick(Pick):
    seat: Seat
    card: Card

    def __str__(self) -> str:
        return CARD_NAMES[self.card]


@dataclass(frozen=True, slots=True)
class ButtonPick(Pick):
    action: ListAction

    def __str__(self) -> str:
        return _LABELS[type(self.action)]


def picks(state: State, action: WheelAction) -> Picks:
    match action:
        case actions.Place(Kind.PAWN, square, bearing):
            return SparePick(state.turn, Kind.PAWN), SquarePick(square), BearingPick(bearing)
        case actions.Place(kind, square):
            return SparePick(state.turn, kind), SquarePick(square)
        case actions.Move(origin, target):
            return SquarePick(origin), SquarePick(target)
        case actions.Buy(item, by):
            return (ShopPick(by or state.turn, item),)
        case actions.Play(card, by):
            return (CardPick(by or state.turn, card),)
        case actions.PlayGrin(square, by):
            return CardPick(by or state.turn, Card.GRIN), SquarePick(square)
        case actions.Turn(square):
            return (SquarePick(square),)
        case actions.Deal() | actions.Roll():
            return ()  # nobody points at chance
    return (ButtonPick(action),)


def is_typed_only(action: WheelAction) -> bool:
    """A bearing changes nothing but a pawn's moves, so clicks place the other pieces bearing in."""
    match action:
        case actions.Place(kind, _, bearing):
            return kind is not Kind.PAWN and bearing is not Bearing.IN
    return False


def can_begin(state: State, pick: Pick) -> bool:
    """Whether something in a hand or in the shop can be used now, or a button pressed."""
    if state.winner or state.due:
        return False
    match pick:
        case ShopPick(seat, item):
            return not objection(state, actions.Buy(item, _by(state, seat)))
        case CardPick(seat, card):
            return not cannot_play(state, seat, card)
        case SparePick(seat, kind):
            return seat == state.turn and not cannot_place(state, kind)
        case ButtonPick(action):
            return not objection(state, action)
    return False


def why_not(state: State, seat: Seat, chosen: Picks) -> str:
    if state.winner:
        return "the game is over"
    if state.due:
        match state.due, chosen:
            case PickDue(), (SquarePick(square),) if seat == state.turn:
                return objection(state, actions.Turn(square)) or awaited(state, state.due)
        return awaited(state, state.due)
    if len(chosen) == 1:
        return _why_not_first(state, seat, chosen[0])
    attempt = _attempt(state, chosen)
    return (objection(state, attempt) if attempt else None) or _next_step(chosen)


def _attempt(state: State, chosen: Picks) -> WheelAction | None:
    """The action that a player meant by two picks."""
    match chosen:
        case SparePick(_, kind), SquarePick(square):
            return actions.Place(kind, square, Bearing.IN)
        case SquarePick(origin), SquarePick(target):
            return actions.Move(origin, target)
        case CardPick(seat, Card.GRIN), SquarePick(square):
            return actions.PlayGrin(square, _by(state, seat))
    return None


def _next_step(chosen: Picks) -> str:
    if len(chosen) > 2:
        return "choose which way the pawn bears: in, right, out or left"
    if isinstance(chosen[0], CardPick):
        return "choose the place where the Grin adds its square"
    return "choose a square for the piece"


def _why_not_first(state: State, seat: Seat, pick: Pick) -> str:
    match pick:
        case (
            SparePick(owner) | ShopPick(owner) | CardPick(owner) | ButtonPick(actions.Rejoin(owner))
        ) if owner != seat:
            return f"that choice is {player(owner)}’s, not {player(seat)}’s"
        case ShopPick(_, item):
            reason = objection(state, actions.Buy(item, _by(state, seat)))
        case CardPick(_, card):
            reason = cannot_play(state, seat, card) or "there is no place left to add a square"
        case ButtonPick(actions.Timeout()):
            # If the rules allow it, the table is holding it back.
            too_early = f"the turn has not lasted {state.settings.clock}"
            reason = objection(state, actions.Timeout()) or too_early
        case SparePick() | SquarePick() | ButtonPick(actions.End() | actions.Leave()) if (
            seat != state.turn
        ):
            return f"it is {player(state.turn)}’s turn: others may only buy, and play some cards"
        case ButtonPick(action):
            reason = objection(state, action)
        case SparePick(_, kind):
            reason = cannot_place(state, kind) or f"there is no empty square for the {kind}"
        case SquarePick(square) if _may_place(state, square):
            return f"there is no piece on {square}: to place one, pick it from your hand first"
        case SquarePick(square):
            reason = cannot_move_from(state, square) or f"the piece on {square} has nowhere to go"
        case _:
            reason = None
    return reason or "pick a piece, a card or something in the shop first"


def _may_place(state: State, square: Square) -> bool:
    return any(objection(state, actions.Place(kind, square, Bearing.IN)) is None for kind in Kind)


def _by(state: State, seat: Seat) -> Seat | None:
    return None if seat == state.turn else seat
