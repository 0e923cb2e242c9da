"""The four levels side by side, and a row for each side's reserve."""

from collections.abc import Iterator
from itertools import product

from rules.games.phasic.field import FILES, LEVELS, RANKS, SIZE, cell_at
from rules.games.phasic.phases import tokens
from rules.games.phasic.picks import CellPick, PiecePick
from rules.games.phasic.state import Piece, State
from viewer.games.phasic.diagram.plan import MARGIN, Frame, lay_out
from viewer.games.phasic.highlights import Highlights, sealed_cells
from viewer.games.phasic.palette import HUES
from viewer.games.phasic.signs import draw_exits, draw_letter, draw_man, draw_shield
from viewer.table.diagram import add_place, begin_pieces, draw_arrow
from viewer.ui import CENTRE, Colour, Panel, Rect, Ui, theme
from viewer.ui.drawing_cache import cached_drawing
from viewer.ui.marks import draw_mark
from viewer.ui.symbols import draw_symbol

_LEAST_WITH_TOKENS = 44
# Paler in the light theme, so that a letter shows on each even in black and white.
BASES = {phase: theme.Themed(hue, hue.mixed(theme.WHITE, 0.3)) for phase, hue in HUES.items()}
# Black pieces and the theme's marks must both show on these.
SHADES = (
    theme.Themed(Colour(92, 94, 99), Colour(206, 203, 198)),
    theme.Themed(Colour(114, 116, 121), Colour(234, 231, 226)),
)


def draw_levels(ui: Ui, frame: Frame, state: State, highlights: Highlights) -> None:
    plan = lay_out(frame)
    _draw_squares(ui, frame)
    for kind, cell, colour in highlights.marks:
        square = plan.cells[cell]
        draw_mark(ui.layer(square.inset(-square.width // 8)), square, kind, colour=colour)
    for kind, spare in highlights.spares:
        if spare in plan.spares:
            draw_mark(ui.layer(plan.spares[spare]), plan.spares[spare], kind)
    for pick, colour in highlights.singled_out.items():
        for piece, part in _parts(plan.cells[pick.cell], state.at(pick.cell)):
            if piece.phase == pick.phase:
                ui.layer(part).box(part, colour, 4)
    for cells, colour in highlights.arrows:
        first, last = plan.cells[cells[0]], plan.cells[cells[-1]]
        draw_arrow(ui, [first.centre, last.centre], colour, first.width)
    begin_pieces(ui)
    _draw_pieces(ui, frame, state)
    for cell, exits in highlights.exits.items():
        square, is_occupied = plan.cells[cell], bool(state.at(cell))
        size = max(12, square.height // (4 if is_occupied else 3))
        corner = Rect(square.right - size - 1, square.y + 1, size, size)
        rows = Rect.around(square.centre, 2 * size, len(exits) * (size + 1)).rows(len(exits), 1)
        for each, row in zip(exits, rows, strict=True):
            draw_exits(ui.layer(square), corner if is_occupied else row, each)


@cached_drawing
def _draw_squares(ui: Ui, frame: Frame) -> None:
    plan = lay_out(frame)
    style = theme.SMALL.tinted(theme.ON_ANY_GROUND) if ui.is_cut_out else theme.SMALL
    for level, grid in zip(frame.levels, plan.levels, strict=True):
        panel = ui.layer(Rect(grid.x - MARGIN, grid.y, *[grid.width + MARGIN] * 2))
        for file, rank in product(range(SIZE), repeat=2):
            square = plan.cells[cell := cell_at(level, file, rank)]
            panel.box(square, SHADES[(file + rank + level) % 2], 0)
            add_place(panel, square, CellPick(cell))
            if file == rank:
                caption = Rect(square.x, grid.bottom, square.width, MARGIN)
                panel.text(caption, LEVELS[level] + FILES[file], style, CENTRE)
                number = Rect(grid.x - MARGIN, square.y, MARGIN, square.height)
                panel.text(number, RANKS[rank], style, CENTRE)
    for slot in plan.spares.values():
        ui.layer(slot).box(slot, SHADES[0], 0)


@cached_drawing
def _draw_pieces(ui: Ui, frame: Frame, state: State) -> None:
    plan, sealed = lay_out(frame), sealed_cells(state)
    for cell in sorted({piece.cell for piece in state.field}):
        square = plan.cells[cell]
        panel = ui.layer(square)
        for piece, part in _parts(square, state.at(cell)):
            draw_piece(panel, part, piece)
            add_place(panel, part, PiecePick(cell, piece.phase), CellPick(cell))
        if cell in sealed:
            size = square.width * 0.3
            draw_shield(panel, Rect(square.centre[0] - size / 2, square.y, size, size))
    for spare, slot in plan.spares.items():
        panel = ui.layer(slot)
        if not (count := state.spare_count(spare.side, spare.kind)):
            draw_symbol(panel, slot.inset(4).moved(-4, 0), spare.kind, SHADES[1], SHADES[1])
        else:
            draw_man(panel, slot.inset(4).moved(-4, 0), spare.side, spare.kind)
            corner = Rect(slot.right - 15, slot.bottom - 20, 12, 18)
            panel.text(corner, str(count), theme.LABEL, CENTRE)
            add_place(panel, slot, spare)


def _parts(square: Rect, pieces: tuple[Piece, ...]) -> Iterator[tuple[Piece, Rect]]:
    return zip(sorted(pieces), square.inset(1).columns(len(pieces), 0), strict=True)


def draw_piece(panel: Panel, rect: Rect, piece: Piece) -> None:
    """A chessman on a base in its phase, which has a dot for each token where there is room."""
    base, above = rect.cut_bottom(max(12, round(rect.height / 4)), -rect.height / 20)
    size = min(above.height, rect.width * 1.3)
    figure = Rect(rect.centre[0] - size / 2, above.bottom - size, size, size)
    draw_man(panel, figure, piece.side, piece.kind)
    base = Rect.around(base.centre, min(base.width, max(14, rect.height * 0.72)), base.height)
    panel.box(base, BASES[piece.phase], 4, theme.INK)
    draw_letter(panel, base, piece.phase, 0.85)
    if len(mix := tokens(piece.phase)) > 1 and base.width >= _LEAST_WITH_TOKENS:
        for token, x in zip(mix, (base.x + 9, base.right - 9), strict=True):
            panel.disc(Rect.around((x, base.centre[1]), 11), HUES[token], theme.INK)
