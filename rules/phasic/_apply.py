"""What a legal action does."""

from rules._core.game import Events
from rules.phasic._actions import Enter, Move, PhasicAction
from rules.phasic._attacks import attackers
from rules.phasic._events import Checked, Entered, Moved
from rules.phasic._field import path
from rules.phasic._state import Piece, State, opponent


def apply_unchecked(state: State, action: PhasicAction) -> tuple[State, Events]:
    return _enter(state, action) if isinstance(action, Enter) else _move(state, action)


def _enter(state: State, entry: Enter) -> tuple[State, Events]:
    spare = state.spare(state.turn, entry.kind)
    assert spare is not None
    piece = Piece(spare, state.turn, entry.kind, entry.cell, entry.phase)
    after = State((*state.field, piece), state.reserve ^ (1 << spare), opponent(state.turn))
    return after, (Entered(piece),)


def _move(state: State, move: Move) -> tuple[State, Events]:
    piece = state.piece(move.origin, move.before)
    assert piece is not None
    moved = piece._replace(cell=move.target, phase=move.after)
    captives = tuple(p for p in state.at(move.target) if p.side != piece.side)
    field = tuple(moved if p is piece else p for p in state.field if p not in captives)
    earlier = () if captives else (*state.earlier, state.layout())
    after = State(field, state.reserve, opponent(state.turn), earlier)

    events: Events = (Moved(piece, moved, path(move.origin, move.target), captives),)
    king = after.king(after.turn)
    if king and (checking := attackers(after, king)):
        events += (Checked(king, checking),)
    return after, events
