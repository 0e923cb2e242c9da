"""Who attacks whom."""

from rules._core.seats import Seat
from rules.phasic._field import BETWEEN, RANGE
from rules.phasic._state import Piece, State


def attackers(state: State, piece: Piece) -> tuple[Piece, ...]:
    """The enemies that reach a lone piece and do not clash with it, pinned or not."""
    occupied = state.occupied()
    return tuple(
        enemy
        for enemy in state.field
        if enemy.side != piece.side
        and not enemy.phase & piece.phase
        and RANGE[enemy.kind][enemy.cell] >> piece.cell & 1
        and not BETWEEN[enemy.cell][piece.cell] & occupied
    )


def checkers(state: State, side: Seat) -> tuple[Piece, ...]:
    king = state.king(side)
    return attackers(state, king) if king else ()
