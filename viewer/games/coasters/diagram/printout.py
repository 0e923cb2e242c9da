"""Martian Coaster Chaturanga on paper. The hands are listed, so the board needs no trays."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.core import Seat
from rules.core.text import counted, series
from rules.games.coasters.pieces import Pyramid
from rules.games.coasters.state import State
from viewer.games.coasters import layout
from viewer.games.coasters.diagram.diagram import draw_table
from viewer.games.coasters.diagram.plan import Plan
from viewer.games.coasters.drawings import draw_emblem, draw_pyramid, draw_swatch
from viewer.games.coasters.highlights import Highlights, find_highlights
from viewer.table.context import SceneContext
from viewer.table.printout import FIGURES, Printout, holding
from viewer.ui import Panel, Rect
from viewer.ui.blocks import Block, words

_HELD = 38  # the square that a pyramid in a hand is drawn for


def table(
    context: SceneContext[State], highlights: Highlights, unit: int, has_trays: bool = False
) -> Block:
    height = round(2 * layout.FRAME_EDGE * unit)
    width = round(2 * layout.HALF_WIDTH * unit) + 8 if has_trays else height
    plan = Plan((width // 2, height // 2), unit, 1, None, has_trays, is_printed=True)
    return Block.of(width, height, lambda ui: draw_table(ui, plan, context, highlights))


def uncontrolled(context: SceneContext[State]) -> Highlights:
    """The highlights without those of control, which are for whoever is playing."""
    return replace(find_highlights(context), own_corner=None, own_pieces=[])


def _board(context: SceneContext[State]) -> Block:
    return table(context, uncontrolled(context), 56)


def _holdings(context: SceneContext[State], seat: Seat) -> Iterator[Block]:
    state = context.state
    points = counted(state.points(seat), "point")
    yield holding(partial(draw_swatch, colour=state.colour(seat)), side=18)
    yield words(points, FIGURES)
    for pyramid in state.hand(seat):
        yield Block.panel(18 + 3 * pyramid.size, 30, partial(_draw_held, pyramid))


def _draw_held(pyramid: Pyramid, panel: Panel, rect: Rect) -> None:
    draw_pyramid(panel, (rect.centre[0], rect.y + 18), _HELD, pyramid, is_printed=True)


def _remarks(state: State) -> Iterator[str]:
    if state.face:
        yield f"rolled {state.face.word}"
    if state.last_round:
        yield f"round {state.round} of {state.last_round}"
    if state.box:
        yield f"black {series(it.size for it in state.box)} in the box"


PRINTOUT = Printout(_board, _holdings, _remarks, draw_emblem)
