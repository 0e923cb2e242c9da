"""The cards: what to turn with a Record, and what to play without a search."""

from rules.wheel._actions import Buy, End, Place, Play, PlayGrin, Turn, WheelAction
from rules.wheel._apply import apply_unchecked
from rules.wheel._cards import Card
from rules.wheel._mind_worth import WORTH
from rules.wheel._movement import attacks
from rules.wheel._pieces import Kind, Piece
from rules.wheel._shop import Goods
from rules.wheel._state import State

_KING = 100_000
_RECORDS_WANTED = 3


def pick(state: State, quarters: int) -> Turn:
    """Turn a pawn of ours onto a prize, or one of theirs away from one; or else do no harm."""

    def prize(piece: Piece) -> int:
        squares = attacks(state.wheel, piece.kind, piece.square, piece.bearing)
        preys = [p for p in map(state.wheel.at, squares) if p and p.owner != piece.owner]
        return sum(WORTH.get(p.kind, _KING) for p in preys if state.turn in (p.owner, piece.owner))

    def gain(piece: Piece) -> float:
        if piece.kind is not Kind.PAWN:
            return 0
        change = prize(piece._replace(bearing=piece.bearing.turned(quarters))) - prize(piece)
        if piece.owner == state.turn:
            return change * (0.1 if state.moved or state.is_resting(piece) else 1) - 1
        return -change * (0.5 if abs(change) > _KING / 2 else 0.1) - 1

    return Turn(max(state.wheel.pieces(), key=gain).square)


def pawn_faces_king(state: State) -> bool:
    """Whether a pawn attacks the king of the seat on turn, with no need of a Record."""
    wheel = state.wheel
    kings = {king.square for king in wheel.kings() if king.owner == state.turn}
    pawns = (p for p in wheel.pieces() if p.kind is Kind.PAWN and p.owner != state.turn)
    return any(kings.intersection(attacks(wheel, p.kind, p.square, p.bearing)) for p in pawns)


def housekeeping(state: State) -> Play | None:
    """Open an Urn in search of Records, and clear a hand that is too full to buy one."""
    inventory = state.inventory(state.turn)
    if inventory.held[Card.RECORD] >= _RECORDS_WANTED:
        return None
    if not inventory.room:
        return Play(Card.SAND) if inventory.held[Card.SAND] else None
    few_urns = 0 < inventory.held[Card.URN] <= 2  # a hoard of them would take all day
    return Play(Card.URN) if few_urns else None


def carried_out(state: State, intended: tuple[WheelAction, ...]) -> tuple[WheelAction, ...]:
    """The actions with the purchases that they need, up to a roll, a win or the turn's end."""
    actions: list[WheelAction] = []
    for action in intended:
        goods = _goods(action)
        lacking = goods and not state.inventory(state.turn).held[goods]
        for step in (Buy(goods), action) if goods and lacking else (action,):
            state, _ = apply_unchecked(state, step)
            actions.append(step)
        if state.due or state.winner:
            return tuple(actions)
    return (*actions, End())


def _goods(action: WheelAction) -> Goods | None:
    match action:
        case Place(kind):
            return kind
        case Play(card):
            return card
        case PlayGrin():
            return Card.GRIN
    return None
