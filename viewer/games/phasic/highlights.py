"""Which cells to highlight, and how. The scene and the flat view both draw from this."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules.coach.danger import Danger, Threats
from rules.core import Pick, Seat
from rules.core.bits import each
from rules.games.phasic.attacks import checkers
from rules.games.phasic.ending import is_checkmate
from rules.games.phasic.events import Entered, Moved
from rules.games.phasic.field import Cell, path
from rules.games.phasic.phases import Phase
from rules.games.phasic.picks import CellPick, PiecePick, SparePick, piece_of
from rules.games.phasic.queries import destinations, is_sealed
from rules.games.phasic.state import SIDES, Piece, State
from rules.games.phasic.teaching.danger import KingStep, king_steps
from viewer.table.context import SceneContext
from viewer.ui import Colour, theme
from viewer.ui.marks import Mark

Path = tuple[Cell, ...]


class Exits(NamedTuple):
    """The ways in which a king might enter one cell."""

    side: Seat
    phases: tuple[Phase, ...]  # those in which it would be safe: neither, one or both of two


class Marked(NamedTuple):
    kind: Mark
    cell: Cell
    colour: Colour | None = None  # if not the mark's own


@dataclass(frozen=True)
class Highlights:
    marks: list[Marked]
    spares: list[tuple[Mark, SparePick]]
    singled_out: dict[PiecePick, Colour]  # of those in a shared cell, the one that is meant
    arrows: list[tuple[Path, Colour]]
    exits: dict[Cell, list[Exits]]


def find_highlights(context: SceneContext[State]) -> Highlights:
    state, hover = context.state, context.hover
    chosen = piece_of(state, context.chosen[0]) if context.chosen else None
    target, last, checks = target_of(context), _last_paths(context), _checks(state)

    marks = [Marked(Mark.LAST, cell) for cell in {end for it in last for end in (it[0], it[-1])}]
    marks += [Marked(Mark.THREAT, line[-1]) for line in checks[:1]]
    marks += [Marked(Mark.CHOSEN, line[0], theme.DANGER) for line in checks]
    if hovered := None if context.chosen else piece_of(state, hover):
        is_mine = hovered.side == (context.focus_seat or state.turn)
        colour = (theme.ACCENT if is_mine else theme.DANGER).faded(0.8)
        reach = each(destinations(state, hovered))
        marks += [Marked(_mark_for(state, hovered, cell), cell, colour) for cell in reach]
    cells = [pick.cell for pick in context.offered if isinstance(pick, CellPick)]
    marks += [Marked(_mark_for(state, chosen, cell), cell) for cell in cells]

    only = [it for it in context.offered if len(context.offered) == 1 and not context.chosen]
    pointed = [(Mark.HOVER, it) for it in (hover, *only)]
    pointed += [(Mark.CHOSEN, it) for it in context.chosen]
    marks += [Marked(kind, it.cell) for kind, it in pointed if isinstance(it, PiecePick | CellPick)]
    spares = [(kind, it) for kind, it in pointed if isinstance(it, SparePick)]

    arrows = [(line, theme.TEXT.faded(0.5)) for line in last if not context.chosen and not checks]
    arrows += [(line, theme.DANGER) for line in checks]
    if chosen and target is not None:
        arrows.append((path(chosen.cell, target), theme.ACCENT))
    exits = _exits(_shown_steps(context, chosen))
    return Highlights(marks, spares, _singled_out(context), arrows, exits)


def target_of(context: SceneContext[State]) -> Cell | None:
    """The cell that the chosen piece is bound for: picked already, or hovered and on offer."""
    hover = [context.hover] if context.hover in context.offered else []
    return next((p.cell for p in (*context.chosen, *hover) if isinstance(p, CellPick)), None)


def sealed_cells(state: State) -> set[Cell]:
    return {cell for cell in {piece.cell for piece in state.field} if is_sealed(state, cell)}


@lru_cache(maxsize=1)
def mating_net(state: State) -> Threats:
    """What closes each cell round a king that is checkmated."""
    king = state.king(state.turn)
    return tuple(king_steps(state, king, SIDES.__getitem__)) if king and is_checkmate(state) else ()


def _shown_steps(context: SceneContext[State], chosen: Piece | None) -> list[KingStep]:
    """The steps of a mated king; or else, with danger on, of the king in hand or of both."""
    state = context.state
    threats = mating_net(state) or context.threats
    sides = [it for it in SIDES if not context.chosen or (chosen and chosen == state.king(it))]
    return [it for it in threats if isinstance(it, KingStep) and it.phase and it.seat in sides]


def _exits(steps: list[KingStep]) -> dict[Cell, list[Exits]]:
    safe: dict[tuple[Cell, Seat], list[Phase]] = defaultdict(list)
    for step in steps:
        assert isinstance(step.place, CellPick) and step.phase
        safe[step.place.cell, step.seat] += [step.phase] * (step.kind is Danger.ESCAPE)
    exits: dict[Cell, list[Exits]] = defaultdict(list)
    for (cell, side), phases in safe.items():
        exits[cell].append(Exits(side, tuple(phases)))
    return exits


def _singled_out(context: SceneContext[State]) -> dict[PiecePick, Colour]:
    state, meant = context.state, dict[Pick, Colour]()
    for piece in checkers(state, state.turn):
        meant[PiecePick(piece.cell, piece.phase)] = theme.DANGER
    meant |= {route[0]: theme.GUIDE for route in context.guides if route}
    meant |= dict.fromkeys(context.chosen[:1], theme.ACCENT)
    return {
        pick: colour
        for pick, colour in meant.items()
        if isinstance(pick, PiecePick) and len(state.at(pick.cell)) > 1
    }


def _checks(state: State) -> list[Path]:
    king = state.king(state.turn)
    return [path(piece.cell, king.cell) for piece in checkers(state, state.turn)] if king else []


def _mark_for(state: State, piece: Piece | None, cell: Cell) -> Mark:
    others = state.at(cell)
    if not others or piece is None:
        return Mark.QUIET
    return Mark.SPECIAL if others[0].side == piece.side else Mark.CAPTURE


def _last_paths(context: SceneContext[State]) -> list[Path]:
    acts = [event for event in context.last if isinstance(event, Moved | Entered)]
    return [it.path if isinstance(it, Moved) else (it.piece.cell,) for it in acts]
