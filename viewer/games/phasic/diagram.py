"""The flat view: the four levels side by side, and a row for each side's reserve."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rules.games.phasic.field import FILES, LEVELS, RANKS, SIZE, Cell, cell_at
from rules.games.phasic.phases import tokens
from rules.games.phasic.picks import CellPick, PiecePick, SparePick
from rules.games.phasic.state import ARMY, BLACK, WHITE, Piece, State
from viewer.games.phasic.highlights import find_highlights, sealed_cells
from viewer.games.phasic.palette import HUES
from viewer.games.phasic.scene.scene import PhasicScene
from viewer.games.phasic.signs import draw_exits, draw_letter, draw_man, draw_shield
from viewer.table.context import SceneContext
from viewer.table.diagram import add_place, begin_pieces, draw_arrow
from viewer.ui import CENTRE, Colour, Panel, Rect, Ui, theme
from viewer.ui.drawing_cache import cached_drawing
from viewer.ui.marks import draw_mark
from viewer.ui.symbols import draw_symbol

_MARGIN = 18  # for the coordinates, to the left of each level and under it
_RESERVES = 60
_SMALL_MAP = 300  # what is no larger than this has no room for the reserves
_LEAST_WITH_TOKENS = 44
# Black pieces and the theme's marks must both show on these.
_SHADES = (
    theme.Themed(Colour(92, 94, 99), Colour(200, 197, 192)),
    theme.Themed(Colour(114, 116, 121), Colour(226, 223, 217)),
)


class _Plan(NamedTuple):
    levels: list[Rect]
    cells: dict[Cell, Rect]
    spares: dict[SparePick, Rect]


def draw_diagram(ui: Ui, rect: Rect, context: SceneContext[State], scene: PhasicScene) -> None:
    # A small map is seen beside the cube, so it is turned as that is.
    side = scene.near_side if _is_small(rect) else context.focus_seat
    is_turned, highlights = side == BLACK, find_highlights(context)
    plan = _plan(rect, is_turned)
    _draw_squares(ui, rect, is_turned)
    for kind, cell, colour in highlights.marks:
        square = plan.cells[cell]
        draw_mark(ui.layer(square.inset(-square.width // 8)), square, kind, colour=colour)
    for kind, spare in highlights.spares:
        if spare in plan.spares:
            draw_mark(ui.layer(plan.spares[spare]), plan.spares[spare], kind)
    for pick, colour in highlights.singled_out.items():
        for piece, part in _parts(plan.cells[pick.cell], context.state.at(pick.cell)):
            if piece.phase == pick.phase:
                ui.layer(part).box(part, colour, 4)
    for cells, colour in highlights.arrows:
        first, last = plan.cells[cells[0]], plan.cells[cells[-1]]
        draw_arrow(ui, [first.centre, last.centre], colour, first.width)
    begin_pieces(ui)
    _draw_pieces(ui, rect, is_turned, context.state)
    for cell, exits in highlights.exits.items():
        square, is_occupied = plan.cells[cell], bool(context.state.at(cell))
        size = max(12, square.height // (4 if is_occupied else 3))
        corner = Rect(square.right - size - 1, square.y + 1, size, size)
        rows = Rect.around(square.centre, 2 * size, len(exits) * (size + 1)).rows(len(exits), 1)
        for each, row in zip(exits, rows, strict=True):
            draw_exits(ui.layer(square), corner if is_occupied else row, each)


def _is_small(rect: Rect) -> bool:
    return max(rect.width, rect.height) <= _SMALL_MAP


@lru_cache(maxsize=4)
def _plan(rect: Rect, is_turned: bool) -> _Plan:
    """The levels go in one row, or in two as when they are unfolded, whichever is larger."""
    below = 0 if _is_small(rect) else _RESERVES

    def cell_size(columns: int) -> float:
        room = min(rect.width / columns, (rect.height - below) * columns / SIZE)
        return (room - _MARGIN - (8 if below else 0)) // SIZE

    columns = max(SIZE, 2, key=cell_size)
    size = cell_size(columns)
    step = SIZE * size + _MARGIN + (8 if below else 0)
    whole = Rect.around(rect.centre, columns * step, SIZE // columns * step + below)
    left, bottom = round(whole.x) + _MARGIN, round(whole.bottom - below)
    plan = _Plan([], {}, {})
    for level in range(SIZE):
        row, column = divmod(level, columns)
        grid = Rect(left + column * step, bottom - (row + 1) * step, SIZE * size, SIZE * size)
        plan.levels.append(grid)
        for file, rank in product(range(SIZE), repeat=2):
            x, y = (SIZE - 1 - file, rank) if is_turned else (file, SIZE - 1 - rank)
            square = Rect(grid.x + x * size, grid.y + y * size, size, size)
            plan.cells[cell_at(level, file, rank)] = square
    if below:
        halves = Rect(whole.x, bottom + 4, whole.width, below - 4).columns(2, 0)
        for side, half in zip((BLACK, WHITE) if is_turned else (WHITE, BLACK), halves, strict=True):
            size = min(half.height, (half.width - _MARGIN) // len(ARMY))
            slots = Rect.around((half.centre[0] + _MARGIN / 2, half.centre[1]), 6 * size, size)
            for kind, slot in zip(ARMY, slots.columns(len(ARMY), 0), strict=True):
                plan.spares[SparePick(side, kind)] = slot
    return plan


@cached_drawing
def _draw_squares(ui: Ui, rect: Rect, is_turned: bool) -> None:
    plan = _plan(rect, is_turned)
    style = theme.SMALL.tinted(theme.ON_ANY_GROUND) if ui.is_cut_out else theme.SMALL
    for level, grid in enumerate(plan.levels):
        panel = ui.layer(Rect(grid.x - _MARGIN, grid.y, *[grid.width + _MARGIN] * 2))
        for file, rank in product(range(SIZE), repeat=2):
            square = plan.cells[cell := cell_at(level, file, rank)]
            panel.box(square, _SHADES[(file + rank + level) % 2], 0)
            add_place(panel, square, CellPick(cell))
            if file == rank:
                caption = Rect(square.x, grid.bottom, square.width, _MARGIN)
                panel.text(caption, LEVELS[level] + FILES[file], style, CENTRE)
                number = Rect(grid.x - _MARGIN, square.y, _MARGIN, square.height)
                panel.text(number, RANKS[rank], style, CENTRE)
    for slot in plan.spares.values():
        ui.layer(slot).box(slot, _SHADES[0], 0)


@cached_drawing
def _draw_pieces(ui: Ui, rect: Rect, is_turned: bool, state: State) -> None:
    plan, sealed = _plan(rect, is_turned), sealed_cells(state)
    for cell in sorted({piece.cell for piece in state.field}):
        square = plan.cells[cell]
        panel = ui.layer(square)
        for piece, part in _parts(square, state.at(cell)):
            _draw_piece(panel, part, piece)
            add_place(panel, part, PiecePick(cell, piece.phase), CellPick(cell))
        if cell in sealed:
            size = square.width * 0.3
            draw_shield(panel, Rect(square.centre[0] - size / 2, square.y, size, size))
    for spare, slot in plan.spares.items():
        panel = ui.layer(slot)
        if not (count := state.spare_count(spare.side, spare.kind)):
            draw_symbol(panel, slot.inset(4).moved(-4, 0), spare.kind, _SHADES[1], _SHADES[1])
        else:
            draw_man(panel, slot.inset(4).moved(-4, 0), spare.side, spare.kind)
            corner = Rect(slot.right - 15, slot.bottom - 20, 12, 18)
            panel.text(corner, str(count), theme.LABEL, CENTRE)
            add_place(panel, slot, spare)


def _parts(square: Rect, pieces: tuple[Piece, ...]) -> Iterator[tuple[Piece, Rect]]:
    return zip(sorted(pieces), square.inset(1).columns(len(pieces), 0), strict=True)


def _draw_piece(panel: Panel, rect: Rect, piece: Piece) -> None:
    """A chessman on a base in its phase, which has a dot for each token where there is room."""
    base, above = rect.cut_bottom(max(12, round(rect.height / 4)), -rect.height / 20)
    size = min(above.height, rect.width * 1.3)
    figure = Rect(rect.centre[0] - size / 2, above.bottom - size, size, size)
    draw_man(panel, figure, piece.side, piece.kind)
    base = Rect.around(base.centre, min(base.width, max(14, rect.height * 0.72)), base.height)
    panel.box(base, HUES[piece.phase], 4, theme.INK)
    draw_letter(panel, base, piece.phase, 0.85)
    if len(mix := tokens(piece.phase)) > 1 and base.width >= _LEAST_WITH_TOKENS:
        for token, x in zip(mix, (base.x + 9, base.right - 9), strict=True):
            panel.disc(Rect.around((x, base.centre[1]), 11), HUES[token], theme.INK)
