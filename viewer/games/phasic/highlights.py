"""Which cells to highlight, and how. The cube and the flat view both draw from this."""

from dataclasses import dataclass

from rules.core import Pick
from rules.core.bits import each
from rules.games.phasic.attacks import checkers
from rules.games.phasic.events import Entered, Moved
from rules.games.phasic.field import Cell, path
from rules.games.phasic.picks import CellPick, PiecePick
from rules.games.phasic.queries import destinations, is_sealed
from rules.games.phasic.state import Piece, State
from viewer.render.marks import Mark
from viewer.table.scene import SceneContext

Path = tuple[Cell, ...]


@dataclass(frozen=True)
class Highlights:
    marks: list[tuple[Mark, Cell]]
    is_preview: bool  # whether the targets are only those of a hovered piece
    sealed: set[Cell]
    last: Path
    planned: Path
    checks: list[Path]


def find_highlights(context: SceneContext[State]) -> Highlights:
    state, hover = context.state, context.hover
    chosen = piece_of(state, context.chosen[0]) if context.chosen else None
    target = target_of(context)
    last = _last_path(context)
    marks = [(Mark.LAST, cell) for cell in {*last[:1], *last[-1:]}]

    checking, king = checkers(state, state.turn), state.king(state.turn)
    checks = [path(piece.cell, king.cell) for piece in checking] if king else []
    marks += [(Mark.THREAT, line[-1]) for line in checks[:1]]

    hovered = None if context.chosen else piece_of(state, hover)
    if hovered:
        marks += [(_mark_for(state, hovered, c), c) for c in each(destinations(state, hovered))]
    cells = [pick.cell for pick in context.offered if isinstance(pick, CellPick)]
    marks += [(_mark_for(state, chosen, cell), cell) for cell in cells]
    marks += [(Mark.CHOSEN, p.cell) for p in context.chosen if isinstance(p, PiecePick | CellPick)]
    if isinstance(hover, PiecePick | CellPick):
        marks.append((Mark.HOVER, hover.cell))

    planned = path(chosen.cell, target) if chosen and target is not None else ()
    sealed = {piece.cell for piece in state.field if is_sealed(state, piece.cell)}
    return Highlights(marks, hovered is not None, sealed, last, planned, checks)


def piece_of(state: State, pick: Pick | None) -> Piece | None:
    return state.piece(pick.cell, pick.phase) if isinstance(pick, PiecePick) else None


def target_of(context: SceneContext[State]) -> Cell | None:
    """The cell that the chosen piece is bound for: picked already, or hovered and on offer."""
    hover = [context.hover] if context.hover in context.offered else []
    return next((p.cell for p in (*context.chosen, *hover) if isinstance(p, CellPick)), None)


def _mark_for(state: State, piece: Piece | None, cell: Cell) -> Mark:
    others = state.at(cell)
    if not others or piece is None:
        return Mark.QUIET
    return Mark.SPECIAL if others[0].side == piece.side else Mark.CAPTURE


def _last_path(context: SceneContext[State]) -> Path:
    for event in reversed(context.last):
        if isinstance(event, Moved):
            return event.path
        if isinstance(event, Entered):
            return (event.piece.cell,)
    return ()
