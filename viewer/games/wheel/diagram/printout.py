"""Chess Wheel With Cards on paper: the boards in pairs, each pair with the axle between them."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.core import Seat
from rules.core.text import counted
from rules.games.wheel.cards import CARDS
from rules.games.wheel.pieces import KINDS, Kind
from rules.games.wheel.squares import Square
from rules.games.wheel.state import State
from rules.games.wheel.wheel import Wheel
from viewer.games.wheel.diagram.boards import draw_boards, draw_caption
from viewer.games.wheel.diagram.grids import CAPTION, LABELS, side_by_side
from viewer.games.wheel.highlights import RINGS, Highlights, find_highlights, squares_in
from viewer.games.wheel.palette import BRONZE
from viewer.table.context import SceneContext
from viewer.table.printout import FIGURES, Printout, holding
from viewer.table.seat_style import piece_colours
from viewer.ui import Panel, Rect, Ui, theme
from viewer.ui.blocks import Block, chip, column, flow, words
from viewer.ui.symbols import draw_symbol

_SIDE = 34
_ONE_ABOVE_ANOTHER = 4  # with more boards than this, two pairs go in each row


def spread(
    wheel: Wheel,
    highlights: Highlights,
    squares: Sequence[Square],
    boards: Sequence[int],
    side: int,
    has_captions: bool = True,
) -> Block:
    """One board or two, and the axle, as far as these squares reach."""
    grids = tuple(
        it.moved(LABELS, CAPTION * has_captions) for it in side_by_side(squares, boards, side)
    )

    def draw(ui: Ui) -> None:
        for grid in grids[-len(boards) :] if has_captions else ():
            draw_caption(ui.layer(grid.caption), grid.caption, grid.board)
        draw_boards(ui, grids, wheel, highlights)

    right = max(it.rect.right for it in grids) + LABELS * (len(boards) > 1)
    return Block.of(right, grids[0].rect.bottom + LABELS, draw)


def _board(context: SceneContext[State]) -> Block:
    """Attacks are left unmarked, so that a diagram can be a puzzle."""
    wheel, found = context.state.wheel, find_highlights(context)
    marks = [it for it in found.marks if it[0] not in RINGS]
    plots = [it for drawn in context.drawings for it in squares_in(drawn.squares)]  # built or not
    highlights = Highlights(marks, [], plots, True, last=found.last, resting=found.resting)
    squares, boards = [*wheel.present(), *wheel.vanished(), *plots], context.state.seats
    pairs = [
        spread(wheel, highlights, squares, boards[at : at + 2], _SIDE)
        for at in range(0, len(boards), 2)
    ]
    width = 0 if len(boards) <= _ONE_ABOVE_ANOTHER else 2.2 * max(it.width for it in pairs)
    return column(flow(pairs, width), theme.GAP)


def _holdings(context: SceneContext[State], seat: Seat) -> Iterator[Block]:
    inventory = context.state.inventory(seat)
    yield words(f"{inventory.pc} PC, {inventory.cc} CC", FIGURES)
    for kind in KINDS:
        if count := inventory.held[kind]:
            yield holding(partial(_draw_spare, seat, kind), str(count))
    for card in CARDS:
        if count := inventory.held[card]:
            yield chip(card.capitalize() + f" ×{count}" * (count > 1), FIGURES, BRONZE)
    if inventory.cat_turns:
        yield words(f"{counted(inventory.cat_turns, 'Cat turn')} to come", FIGURES)
    if seat not in context.state.turn_list:
        yield words("Off the list", FIGURES)


def _draw_spare(seat: Seat, kind: Kind, panel: Panel, rect: Rect) -> None:
    draw_symbol(panel, rect, kind, *piece_colours(seat), theme.INK)


def _remarks(state: State) -> list[str]:
    return ["a Cat turn"] * state.vanishing + ["has moved"] * state.moved


PRINTOUT = Printout(_board, _holdings, _remarks)
