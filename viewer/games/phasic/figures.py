"""The pictures in Phasic's rulebook."""

from dataclasses import replace
from functools import partial

from rules.core import Match
from rules.games.phasic.field import CELL_NAMES, LEVELS, Kind, coordinates, path
from rules.games.phasic.picks import CellPick, PiecePick
from rules.games.phasic.state import State
from viewer.games.phasic.diagram.cube import cube
from viewer.games.phasic.diagram.printout import levels
from viewer.games.phasic.diagram.ring import ring
from viewer.games.phasic.highlights import find_highlights
from viewer.table.context import SceneContext
from viewer.table.figures import Figures, before_and_after, example, shown, titled
from viewer.ui import theme
from viewer.ui.blocks import Block, row

_CELL, _CLOSE = 38, 58


def _position(white: str, black: str = "", *actions: str) -> Match:
    """With two kings that stand on no line or leap from Bb2. A figure leaves them out."""
    kings = "white king Dd1 purple", "black king Da4 purple"
    sides = (", ".join(filter(None, it)) for it in zip(kings, (white, black), strict=True))
    return example("phasic", " / ".join(sides), *actions)


def _choosing(match: Match, name: str) -> SceneContext[State]:
    [piece, *_] = shown(match).state.at(CELL_NAMES.index(name))
    return shown(match, PiecePick(piece.cell, piece.phase))


def _without_kings(context: SceneContext[State]) -> State:
    chosen = {it.cell for it in context.chosen if isinstance(it, PiecePick)}
    pieces = (it for it in context.state.field if it.kind is not Kind.KING or it.cell in chosen)
    return context.state._replace(field=tuple(pieces))


def _field() -> Block:
    context = shown(example("phasic", "white king Aa1 red, rook Bc2 green / black king Dd4 red"))
    flat = levels(context.state, find_highlights(context), _CELL)
    return row([cube(context.state.field), flat], 28)


def _moves(kind: Kind) -> Block:
    if kind is Kind.KING:
        match = example("phasic", "white king Bb2 red, rook / black king Da4 purple")
    else:
        match = _position(f"{kind} Bb2 red, unicorn")
    context = _choosing(match, "Bb2")
    state, origin = _without_kings(context), CELL_NAMES.index("Bb2")
    moves = [path(origin, it.cell) for it in context.offered if isinstance(it, CellPick)]
    flat = levels(state, find_highlights(context), _CELL)
    return titled(f"The {kind}", row([cube(state.field, moves), flat], 28))


def _level_b(context: SceneContext[State]) -> Block:
    highlights, level = find_highlights(context), LEVELS.index("B")
    marks = [it for it in highlights.marks if coordinates(it.cell)[0] == level]
    highlights = replace(highlights, marks=marks)
    return levels(_without_kings(context), highlights, _CLOSE, range(level, level + 1))


def _targets() -> Block:
    white = "rook Bb2 red, bishop Bb4 blue, knight Ba2 orange"
    return _level_b(_choosing(_position(white, "unicorn Bb1 purple, bishop Bd2 green"), "Bb2"))


def _played(white: str, black: str, action: str) -> Block:
    return before_and_after(_position(white, black, action), _level_b)


def _mate() -> Block:
    match = example("phasic", "white king Cc3 red, queen Bb3 purple / black king Aa1 orange")
    match.play("move Bb3 purple Bb2 blue")
    context = replace(shown(match), last=())
    highlights = find_highlights(context)
    checks = cube(context.state.field, (line for line, _ in highlights.arrows), theme.DANGER)
    return row([checks, levels(context.state, highlights, _CELL)], 28)


FIGURES: Figures = {
    "field": _field,
    "ring": ring,
    **{str(kind): partial(_moves, kind) for kind in Kind},
    "targets": _targets,
    "sharing": partial(_played, "rook Bb2 red, bishop Bb4 blue", "", "move Bb2 red Bb4 orange"),
    "capture": partial(
        _played, "rook Ba2 red", "rook Bd2 blue, bishop Bd2 yellow", "move Ba2 red Bd2 green"
    ),
    "mate": _mate,
}
