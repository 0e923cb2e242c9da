"""What the table tells a player about a position, so that no scene needs to know a rule."""

from collections.abc import Iterator

from rules.core.bits import each
from rules.games.phasic.actions import Enter, Move, PhasicAction
from rules.games.phasic.apply import advance
from rules.games.phasic.ending import is_checkmate, race_is_won
from rules.games.phasic.field import ALL_CELLS, Cell, Cells
from rules.games.phasic.legal import batches
from rules.games.phasic.phases import ALL_TOKENS, together
from rules.games.phasic.state import Piece, State, opponent


def could_be_taken(state: State, action: PhasicAction) -> bool:
    """Whether the other side could legally capture the piece straight after this action."""
    after = advance(state, action)
    cell = action.cell if isinstance(action, Enter) else action.target
    return not race_is_won(after) and any(cells >> cell & 1 for _, cells, _ in batches(after))


def mating_move(state: State) -> Move | None:
    """A move that mates at once, if there is one. An entry may not give check."""
    return next((move for move in _moves(state) if is_checkmate(advance(state, move))), None)


def winning_capture(state: State) -> Move | None:
    """A capture that reaches the target, if there is one."""
    prey = {piece.cell for piece in state.field if piece.side != state.turn}
    cells = sum(1 << cell for cell in prey if decides_race(state, cell))
    return next(_moves(state, cells), None) if cells else None


def decides_race(state: State, cell: Cell) -> bool:
    """Whether to capture what stands in a cell would reach the target."""
    there, race = state.at(cell), state.race
    return bool(there and race and len(there) >= race.needs(opponent(there[0].side)))


def _moves(state: State, targets: Cells = ALL_CELLS) -> Iterator[Move]:
    for who, cells, phases in batches(state):
        if isinstance(who, Piece):
            for cell in each(cells & targets):
                yield from (Move(who.cell, who.phase, cell, phase) for phase in phases)


def destinations(state: State, piece: Piece) -> Cells:
    """The cells that a piece of either side could go to if it were that side's turn."""
    cells = 0
    for who, batch, _ in batches(state._replace(turn=piece.side)):
        if who == piece:
            cells |= batch
    return cells


def is_sealed(state: State, cell: Cell) -> bool:
    """Whether a cell holds all three tokens, so that nothing can take it."""
    return together(piece.phase for piece in state.at(cell)) == ALL_TOKENS
