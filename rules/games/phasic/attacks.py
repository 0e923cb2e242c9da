"""Who attacks whom."""

from rules.core import Seat
from rules.games.phasic.field import BETWEEN, RANGE
from rules.games.phasic.state import Piece, State, imprint


def attackers(state: State, piece: Piece) -> tuple[Piece, ...]:
    """The enemies that reach a lone piece and do not clash with it, pinned or not."""
    _, side, _, cell, phase = piece
    in_line = [
        enemy
        for enemy in state.field
        if enemy.side != side
        and not enemy.phase & phase
        and RANGE[enemy.kind][enemy.cell] >> cell & 1
    ]
    if not in_line:
        return ()
    occupied = state.occupied()
    return tuple([enemy for enemy in in_line if not BETWEEN[enemy.cell][cell] & occupied])


def checkers(state: State, side: Seat) -> tuple[Piece, ...]:
    king = state.king(side)
    return attackers(state, king) if king else ()


def pinners(state: State, piece: Piece) -> tuple[Piece, ...]:
    """The enemies that would check its king if this piece were gone."""
    rest = tuple(it for it in state.field if it != piece)
    return checkers(state._replace(field=rest, layout=state.layout - imprint(piece)), piece.side)
