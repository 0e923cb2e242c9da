"""A few words for a hint. Each claim is checked with the rules, not taken from the search."""

from rules.core import Seat
from rules.core.text import a
from rules.games.wheel.actions import Buy, End, Move, Place, Play, PlayGrin, Turn, WheelAction
from rules.games.wheel.ai.records import pawn_faces_king, should_turn_away, victims
from rules.games.wheel.apply import apply_unchecked
from rules.games.wheel.cards import Card
from rules.games.wheel.movement import neighbours
from rules.games.wheel.pieces import Kind, Piece
from rules.games.wheel.squares import AXLE
from rules.games.wheel.state import State
from rules.games.wheel.wheel import Wheel


def reason(state: State, plan: tuple[WheelAction, ...]) -> str:
    """Explain a purchase by what is done with it, and a first step by the whole turn."""
    first = plan[0]
    if isinstance(first, End):
        has_king = any(king.owner == state.turn for king in state.wheel.kings())
        return "saves your counters for later" if has_king else "saves your counters for a king"
    after = last = apply_unchecked(state, first)[0]
    for action in plan[1:]:
        if not isinstance(action, End):
            last, _ = apply_unchecked(last, action)
    if whole := _achieved(state, last):
        does, doing = whole
        if grin := next((it for it in plan[:2] if isinstance(it, PlayGrin)), None):
            return f"starts {doing}, with a Grin on {grin.square}"
        return does if _achieved(state, after) == whole else f"is the first step in {doing}"
    if isinstance(first, Buy):
        use = "played" if isinstance(first.item, Card) else "placed"
        return f"{_plain(after, plan[1:])}, once {use}"
    return _plain(state, plan)


def _achieved(before: State, after: State) -> tuple[str, str] | None:
    seat, old, new = before.turn, before.wheel, after.wheel
    if after.winner == seat:
        return "takes the king and wins", "taking the king"
    if _checked(old, seat, own=True) and not _checked(new, seat, own=True):
        return "saves your king", "saving your king"
    score = {piece.id for piece in new.pieces()}
    if captive := next((piece for piece in old.pieces() if piece.id not in score), None):
        return f"takes {a(captive.kind)}", f"taking {a(captive.kind)}"
    if _checked(new, seat, own=False) and not _checked(old, seat, own=False):
        return "attacks a king", "attacking a king"
    return None


def _plain(state: State, plan: tuple[WheelAction, ...]) -> str:
    action = plan[0]
    after, _ = apply_unchecked(state, action)
    match action:
        case Play(Card.RECORD):
            if pawn_faces_king(state):
                return "may turn a pawn away from your king"
            if should_turn_away(state):
                return "may turn a pawn away from your piece"
            return "may aim your pawn at an enemy, if the roll is right"
        case Play(Card.URN):
            return "draws cards, which may be Records"
        case Play(Card.CAT):
            return "will leave no squares behind your king"
        case Play():
            has_room = state.inventory(state.turn).room
            return "may double your hand" if has_room else "may make room in a full hand"
        case PlayGrin(square):
            step = next((it for it in plan if isinstance(it, Move | Place)), None)
            use = "move to" if isinstance(step, Move) else "place a piece on"
            return f"builds {square} to {use if step else 'give your king room'}"
        case Turn(square):
            old, new = state.wheel.at(square), after.wheel.at(square)
            assert old and new
            return _turning(state, old, new)
        case Place(_, square) | Move(_, square):
            piece = after.wheel.at(square)
            assert piece
            return _posting(state, after, piece, placed=isinstance(action, Place))
    return "ends the turn"


def _turning(state: State, old: Piece, new: Piece) -> str:
    had, has = (set(victims(state.wheel, piece)) for piece in (old, new))
    if old.owner == state.turn and has - had:
        return f"aims your pawn at {a(min(prey.kind for prey in has - had))}"
    if old.owner != state.turn and had - has:
        return f"turns their pawn away from {a(min(prey.kind for prey in had - has))}"
    return "uses up a roll that does not help"


def _posting(before: State, after: State, piece: Piece, *, placed: bool) -> str:
    wheel = after.wheel
    if piece.kind is Kind.KING and placed:
        return "gives you a king, without which you cannot win"
    if attacked := victims(wheel, piece):
        return f"attacks {a(attacked[0].kind)}"
    around = filter(None, map(wheel.at, neighbours(wheel, piece.square)))
    if any(other.kind is Kind.KING and other.owner == piece.owner for other in around):
        return "stands guard beside your king"
    held = {it.square.board for it in before.wheel.pieces() if it.owner == piece.owner}
    if piece.square.board not in (AXLE, piece.owner, *held) and piece.kind is not Kind.KING:
        return "gives you a foothold on another board"
    if piece.square.board == AXLE and placed:
        return "stands on the axle, beside every board"
    if not any(piece in victims(wheel, other) for other in wheel.pieces()):
        return "takes up a square that nothing attacks"
    return "takes up a new square"


def _checked(wheel: Wheel, seat: Seat, *, own: bool) -> bool:
    """Whether the seat's own king is attacked; or else, whether it attacks another."""
    return any(
        prey.kind is Kind.KING and seat == (prey.owner if own else piece.owner)
        for piece in wheel.pieces()
        for prey in victims(wheel, piece)
    )
