"""The cards: what to turn with a Record, and what to play without a search."""

from collections.abc import Iterable

from rules.games.wheel.actions import Buy, End, Place, Play, PlayGrin, Turn, WheelAction
from rules.games.wheel.ai.evaluation import VALUES
from rules.games.wheel.apply import apply_unchecked
from rules.games.wheel.cards import Card
from rules.games.wheel.movement import attacks
from rules.games.wheel.pieces import Kind, Piece
from rules.games.wheel.shop import Goods
from rules.games.wheel.state import State
from rules.games.wheel.wheel import Wheel

_KING = 100_000
_RECORDS_WANTED = 3


def pick(state: State, quarters: int) -> Turn:
    """The piece for a Record to turn: our pawn onto a target, or theirs away from one."""

    def gain(piece: Piece) -> float:
        if piece.kind is not Kind.PAWN:
            return 0
        turned = piece._replace(bearing=piece.bearing.turned(quarters))
        had, has = (set(victims(state.wheel, pawn)) for pawn in (piece, turned))
        if piece.owner != state.turn:
            spared, exposed = ([p for p in side if p.owner == state.turn] for side in (had, has))
            return (_prize(spared) - _prize(exposed)) / 10 - 1
        # Only one capture can follow, so what the pawn attacked before is no loss.
        ready = not state.moved and not state.is_resting(piece)
        return _prize(has - had) * ready - 1

    return Turn(max(state.wheel.pieces(), key=gain).square)


def victims(wheel: Wheel, piece: Piece) -> list[Piece]:
    """The enemies that a piece attacks as it stands."""
    others = map(wheel.at, attacks(wheel, piece.kind, piece.square, piece.bearing))
    return [other for other in others if other and other.owner != piece.owner]


def _prize(pieces: Iterable[Piece]) -> int:
    return max((VALUES.get(piece.kind, _KING) for piece in pieces), default=0)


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


def with_purchases(state: State, intended: tuple[WheelAction, ...]) -> tuple[WheelAction, ...]:
    """The actions and the purchases that they need, up to a roll, a win or the turn's end."""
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
