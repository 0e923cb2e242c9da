"""What a player points at: a piece, then a cell, then (unless it captures) a phase."""

from dataclasses import dataclass

from rules.core import Pick, Picks, Seat
from rules.games.phasic.actions import Enter, Move, PhasicAction
from rules.games.phasic.attacks import checkers, pinners
from rules.games.phasic.field import CELL_NAMES, Cell, Kind
from rules.games.phasic.objections import objection, placed
from rules.games.phasic.phases import ALL_TOKENS, RING, SHIFTS, Phase, together
from rules.games.phasic.state import SIDES, Piece, State


@dataclass(frozen=True, slots=True)
class SparePick(Pick):
    """A kind of piece in a side's reserve."""

    side: Seat
    kind: Kind

    def __str__(self) -> str:
        return f"{SIDES[self.side]} {self.kind} in reserve"


@dataclass(frozen=True, slots=True)
class PiecePick(Pick):
    cell: Cell
    phase: Phase

    def __str__(self) -> str:
        return f"{self.phase} piece on {CELL_NAMES[self.cell]}"


@dataclass(frozen=True, slots=True)
class CellPick(Pick):
    cell: Cell

    def __str__(self) -> str:
        return CELL_NAMES[self.cell]


@dataclass(frozen=True, slots=True)
class PhasePick(Pick):
    phase: Phase

    def __str__(self) -> str:
        return str(self.phase)


def picks(state: State, action: PhasicAction) -> Picks:
    if isinstance(action, Enter):
        return SparePick(state.turn, action.kind), CellPick(action.cell), PhasePick(action.phase)
    route = PiecePick(action.origin, action.before), CellPick(action.target)
    return route if _hostile_tokens(state, action.target) else (*route, PhasePick(action.after))


def why_not(state: State, chosen: Picks) -> str:
    *earlier, last = chosen
    if isinstance(last, PiecePick) and len(earlier) == 1:
        last = CellPick(last.cell)  # as a target, a piece stands for its cell
    attempt = _attempt(state, (*earlier, last))
    if attempt and (reason := objection(state, attempt)):
        return reason
    if not earlier:
        return _why_not_first(state, last)
    return (
        "choose a cell for the piece" if len(earlier) == 1 else "choose one of the phases on offer"
    )


def _attempt(state: State, chosen: Picks) -> PhasicAction | None:
    """The action that a player most likely meant."""
    match chosen:
        case SparePick(_, kind), CellPick(cell), PhasePick(phase):
            return Enter(kind, cell, phase)
        case SparePick(_, kind), CellPick(cell):
            return Enter(kind, cell, RING[0])
        case PiecePick(origin, before), CellPick(target), PhasePick(after):
            return Move(origin, before, target, after)
        case PiecePick(origin, before), CellPick(target):
            mix = _hostile_tokens(state, target)
            after = Phase(mix) if 0 < mix < ALL_TOKENS else SHIFTS[before][0]
            return Move(origin, before, target, after)
    return None


def _why_not_first(state: State, pick: Pick) -> str:
    mover = SIDES[state.turn]
    piece = state.piece(pick.cell, pick.phase) if isinstance(pick, PiecePick) else None
    subject = piece or (pick if isinstance(pick, SparePick) else None)
    if subject and subject.side != state.turn:
        return f"that {subject.kind} is {SIDES[subject.side]}’s, and it is {mover}’s turn"
    if state.king(state.turn) is None:
        return f"{mover}’s first turn must enter the king: pick it from the tray"
    if subject is None:
        return "pick a piece first, from your tray or on the field"
    if checking := checkers(state, state.turn):
        return f"that {subject.kind} cannot answer the check from {placed(checking[0])}"
    if subject.kind is Kind.KING:
        return "the king has nowhere to go: every cell round him is blocked or attacked"
    if piece and (pinning := pinners(state, piece)):
        return f"that {subject.kind} is pinned: it shields its king from {placed(pinning[0])}"
    return f"that {subject.kind} has nowhere to go: it is hemmed in"


def _hostile_tokens(state: State, cell: Cell) -> int:
    return together(piece.phase for piece in state.at(cell) if piece.side != state.turn)


def piece_of(state: State, pick: Pick | None) -> Piece | None:
    return state.piece(pick.cell, pick.phase) if isinstance(pick, PiecePick) else None
