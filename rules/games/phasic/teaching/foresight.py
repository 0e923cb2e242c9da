"""The forks that an action would allow."""

from rules.core import Names
from rules.core.text import a, series
from rules.games.phasic.actions import Enter, PhasicAction
from rules.games.phasic.ai.candidates import ranked
from rules.games.phasic.ai.forces import VALUES, survey
from rules.games.phasic.apply import advance
from rules.games.phasic.ending import outcome
from rules.games.phasic.events import coloured
from rules.games.phasic.field import CELL_NAMES, Kind
from rules.games.phasic.legal import legal_actions
from rules.games.phasic.state import Piece, State

_REPLIES = 12
_WORTH_A_WORD = VALUES[Kind.UNICORN] + 1


def caution(state: State, action: PhasicAction, names: Names) -> str | None:
    after = advance(state, action)
    if outcome(after) or not after.king(after.turn):
        return None
    for reply in ranked(after, *survey(after))[:_REPLIES]:
        cell = reply.cell if isinstance(reply, Enter) else reply.target
        if after.at(cell):
            continue  # a piece that can simply be taken has its toothed ring
        forked = advance(after, reply)
        (forker,) = forked.at(cell)
        if len(prey := _prey_of(forked, forker)) > 1 and _costs_a_piece(forked):
            return (
                f"{names(after.turn)} could then fork your {series(it.kind for it in prey)} "
                f"with {a(coloured(forker))} on {CELL_NAMES[cell]}."
            )
    return None


def _prey_of(state: State, forker: Piece) -> list[Piece]:
    """The king that it checks, and the pieces that it would gain by taking."""
    mine, theirs = survey(state)
    cells = {cell for gain, piece, cell in theirs.captures(mine) if piece == forker and gain > 0}
    king = [mine.king] if mine.king and theirs.checks(mine) else []
    return king + [piece for piece in state.field if piece.cell in cells]


def _costs_a_piece(state: State) -> bool:
    """Whether every answer leaves more to be taken than it takes. A check is answer enough."""
    material = survey(state)[1].material
    for answer in legal_actions(state):
        theirs, mine = survey(advance(state, answer))
        loss = max((gain for gain, _, _ in theirs.captures(mine)), default=0)
        if loss - (material - theirs.material) < _WORTH_A_WORD or mine.checks(theirs):
            return False
    return True
