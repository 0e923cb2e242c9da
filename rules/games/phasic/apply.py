"""What a legal action does."""

from rules.core import Events
from rules.games.phasic.actions import Enter, Move, PhasicAction
from rules.games.phasic.attacks import attackers
from rules.games.phasic.events import Checked, Entered, Moved
from rules.games.phasic.field import RANGE, Kind, path
from rules.games.phasic.state import Piece, State, imprint, opponent

_LINES = RANGE[Kind.QUEEN]


def advance(state: State, action: PhasicAction) -> State:
    """The next state without the events, which a search has no use for."""
    return _enter(state, action) if isinstance(action, Enter) else _move(state, action)[0]


def apply_unchecked(state: State, action: PhasicAction) -> tuple[State, Events]:
    if isinstance(action, Enter):
        after = _enter(state, action)
        return after, (Entered(after.field[-1]),)
    after, piece, moved, captives = _move(state, action)
    events: Events = (
        Moved(piece, moved, path(action.origin, action.target), captives, after.race),
    )
    king = after.king(after.turn)
    if king and _may_check(piece, moved, king) and (checking := attackers(after, king)):
        events += (Checked(king, checking),)
    return after, events


def _may_check(before: Piece, after: Piece, king: Piece) -> bool:
    """Whether a piece left a line to the king, or came to one in a phase that could take it."""
    if _LINES[king.cell] >> before.cell & 1:
        return True
    return not after.phase & king.phase and bool(RANGE[after.kind][king.cell] >> after.cell & 1)


def _enter(state: State, entry: Enter) -> State:
    field, reserve, side, _, layout, race = state
    spare = state.spare(side, entry.kind)
    assert spare is not None
    piece = Piece(spare, side, entry.kind, entry.cell, entry.phase)
    layout += imprint(piece)
    return State((*field, piece), reserve ^ 1 << spare, opponent(side), (), layout, race)


def _move(state: State, move: Move) -> tuple[State, Piece, Piece, tuple[Piece, ...]]:
    """The next state, the piece before and after, and its captives."""
    side, target = state.turn, move.target
    piece = state.piece(move.origin, move.before)
    assert piece
    moved = Piece(piece.id, side, piece.kind, target, move.after)
    field = list(state.field)
    field[field.index(piece)] = moved
    layout = state.layout - imprint(piece) + imprint(moved)
    # A shift keeps one of the piece's tokens, and a capture keeps none.
    captives = () if move.before & move.after else state.at(target)
    for captive in captives:
        field.remove(captive)
        layout -= imprint(captive)
    earlier = () if captives else (*state.earlier, state.layout)
    race = state.race.plus(side, len(captives)) if captives and state.race else state.race
    after = State(tuple(field), state.reserve, opponent(side), earlier, layout, race)
    return after, piece, moved, captives
