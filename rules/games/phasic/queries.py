"""What the table tells a player about a position, so that no scene needs to know a rule."""

from rules.games.phasic.actions import Enter, PhasicAction
from rules.games.phasic.apply import apply_unchecked
from rules.games.phasic.field import Cell
from rules.games.phasic.legal import batches
from rules.games.phasic.phases import ALL_TOKENS, together
from rules.games.phasic.state import Piece, State


def could_be_taken(state: State, action: PhasicAction) -> bool:
    """Whether the other side could legally capture the piece straight after this action."""
    after, _ = apply_unchecked(state, action)
    cell = action.cell if isinstance(action, Enter) else action.target
    return any(cells >> cell & 1 for _, cells, _ in batches(after))


def destinations(state: State, piece: Piece) -> int:
    """The cells that a piece of either side could go to if it were that side's turn."""
    cells = 0
    for who, batch, _ in batches(state._replace(turn=piece.side)):
        if who == piece:
            cells |= batch
    return cells


def is_sealed(state: State, cell: Cell) -> bool:
    """Whether a cell holds all three tokens, so that nothing can take it."""
    return together(piece.phase for piece in state.at(cell)) == ALL_TOKENS
