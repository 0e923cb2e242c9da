"""The moves since the last entry or capture, on which two of the draws depend.

A state keeps only the layouts that they passed through, and a position spells out the moves.
"""

from rules.core import BadSetup
from rules.core.tuples import replaced
from rules.games.phasic.actions import Move
from rules.games.phasic.field import CELL_NAMES
from rules.games.phasic.phases import SHIFTS
from rules.games.phasic.state import SIDES, State, imprint, opponent


def quiet_moves(state: State) -> list[Move]:
    """The moves that led through `state.earlier`, oldest first."""
    moves = []
    for layout in reversed(state.earlier):
        arrived, left = state.layout & ~layout, layout & ~state.layout
        piece = next(piece for piece in state.field if imprint(piece) == arrived)
        origin = (left.bit_length() - 1) % len(CELL_NAMES)
        was = (piece._replace(cell=origin, phase=phase) for phase in SHIFTS[piece.phase])
        before = next(it.phase for it in was if imprint(it) == left)
        moves.append(Move(origin, before, piece.cell, piece.phase))
        state = taken_back(state, moves[-1])
    return moves[::-1]


def taken_back(state: State, move: Move) -> State:
    """The position before a move that captured nothing, with no history of its own."""
    side, piece = opponent(state.turn), state.piece(move.target, move.after)
    if piece is None or piece.side != side:
        raise BadSetup(f"{SIDES[side]} has no {move.after} piece on {CELL_NAMES[move.target]}")
    before = piece._replace(cell=move.origin, phase=move.before)
    field = replaced(state.field, state.field.index(piece), before)
    return State(field, state.reserve, side, layout=sum(map(imprint, field)), race=state.race)
