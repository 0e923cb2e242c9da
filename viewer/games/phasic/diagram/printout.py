"""Phasic Chess on paper."""

from collections.abc import Iterator
from functools import partial

from rules.core import Seat
from rules.games.phasic.attacks import checkers
from rules.games.phasic.field import SIZE
from rules.games.phasic.state import ARMY, State
from viewer.games.phasic.diagram.levels import draw_levels
from viewer.games.phasic.diagram.plan import MARGIN, Frame
from viewer.games.phasic.highlights import Highlights, find_highlights
from viewer.games.phasic.signs import draw_emblem, draw_man
from viewer.table.context import SceneContext
from viewer.table.printout import FIGURES, Printout, holding
from viewer.ui import Rect
from viewer.ui.blocks import Block, words

_GAP = 10


def levels(state: State, highlights: Highlights, cell: int, shown: range = range(SIZE)) -> Block:
    """All four levels, two by two, or else one."""
    side = min(len(shown), 2) * (SIZE * cell + MARGIN + _GAP)
    frame = Frame(Rect(0, 0, side, side), levels=shown, gap=_GAP)
    return Block.of(side - _GAP, side - _GAP, lambda ui: draw_levels(ui, frame, state, highlights))


def _board(context: SceneContext[State]) -> Block:
    return levels(context.state, find_highlights(context), 50)


def _holdings(context: SceneContext[State], side: Seat) -> Iterator[Block]:
    state = context.state
    counts = {kind: count for kind in ARMY if (count := state.spare_count(side, kind))}
    for kind, count in counts.items():
        yield holding(partial(draw_man, side=side, kind=kind), str(count))
    if not counts:
        yield words("No reserve", FIGURES)
    if state.race:
        yield words(f"Took {state.race.captures(side)} of {state.race.target}", FIGURES)


def _remarks(state: State) -> list[str]:
    return ["in check"] if checkers(state, state.turn) else []


PRINTOUT = Printout(_board, _holdings, _remarks, draw_emblem)
