"""What a legal action does."""

from rules._core.game import Events
from rules.phasic._actions import Enter, PhasicAction
from rules.phasic._attacks import attackers
from rules.phasic._events import Checked, Entered, Moved
from rules.phasic._field import path
from rules.phasic._state import Piece, State, opponent


def advance(state: State, action: PhasicAction) -> State:
    """The next state without the events, which a search has no use for."""
    side = state.turn
    if isinstance(action, Enter):
        spare = state.spare(side, action.kind)
        assert spare is not None
        entrant = Piece(spare, side, action.kind, action.cell, action.phase)
        return State((*state.field, entrant), state.reserve ^ (1 << spare), opponent(side))
    origin, target, field = action.origin, action.target, []
    for piece in state.field:
        if piece.cell == origin and piece.phase == action.before:
            field.append(Piece(piece.id, side, piece.kind, target, action.after))
        elif piece.cell != target or piece.side == side:
            field.append(piece)
    earlier = () if len(field) < len(state.field) else (*state.earlier, state.layout())
    return State(tuple(field), state.reserve, opponent(side), earlier)


def apply_unchecked(state: State, action: PhasicAction) -> tuple[State, Events]:
    after = advance(state, action)
    if isinstance(action, Enter):
        return after, (Entered(after.field[-1]),)
    piece, moved = (
        state.piece(action.origin, action.before),
        after.piece(action.target, action.after),
    )
    assert piece and moved
    captives = () if after.earlier else state.at(action.target)
    events: Events = (Moved(piece, moved, path(action.origin, action.target), captives),)
    king = after.king(after.turn)
    if king and (checking := attackers(after, king)):
        events += (Checked(king, checking),)
    return after, events
