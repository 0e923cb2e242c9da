"""The boards as plain shapes, with their marks and their pieces."""

import math
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from rules.games.wheel.picks import BearingPick, SquarePick
from rules.games.wheel.pieces import Kind, Piece
from rules.games.wheel.squares import AXLE, AXLE_RANK, RANK_NAMES, Square
from rules.games.wheel.wheel import Wheel
from viewer.games.wheel.diagram.grids import LABELS, Grid
from viewer.games.wheel.dial import Dial, draw_dial, on_screen, ways_on
from viewer.games.wheel.highlights import RINGS, Highlights
from viewer.games.wheel.palette import is_light
from viewer.games.wheel.signs import draw_resting
from viewer.table.diagram import add_place, begin_pieces, draw_arrow
from viewer.table.seat_style import draw_emblem, piece_colours
from viewer.ui import CENTRE, Colour, Panel, Rect, Ui, theme
from viewer.ui.drawing_cache import cached_drawing
from viewer.ui.marks import Mark, draw_mark
from viewer.ui.symbols import draw_symbol
from viewer.ui.theme import Themed

# The dark squares and then the light ones. Each theme's marks must stand out on both.
_WOOD = (
    Themed(Colour(74, 54, 42), Colour(212, 186, 152)),
    Themed(Colour(120, 94, 70), Colour(242, 226, 198)),
)
_ENAMEL = (
    Themed(Colour(40, 62, 88), Colour(168, 192, 218)),
    Themed(Colour(62, 90, 118), Colour(204, 220, 238)),
)
_BRASS = Themed(Colour(176, 140, 76), Colour(104, 76, 24))  # tells the axle apart without colour
_ROOMY = 30  # from this size of square, there is room for coordinates and emblems


class _Cell(NamedTuple):
    rect: Rect
    outward: int


def draw_boards(ui: Ui, grids: tuple[Grid, ...], wheel: Wheel, highlights: Highlights) -> None:
    plots = tuple(highlights.plots)
    cells = _draw_squares(ui, grids, wheel, plots)
    _draw_marks(ui, cells, highlights)
    begin_pieces(ui)
    _draw_pieces(ui, grids, wheel, plots)
    _draw_signs(ui, cells, highlights)


def draw_caption(panel: Panel, rect: Rect, board: int) -> None:
    symbol, rest = rect.inset(1).cut_left(18, 4)
    draw_emblem(panel, symbol, board)
    if rest.width >= 10:
        panel.text(rest, f"Board {board}" if rest.width >= 56 else str(board), theme.LABEL)


def _cells(grid: Grid, wheel: Wheel, plots: tuple[Square, ...]) -> dict[Square, _Cell]:
    places = (Square(grid.board, *it) for it in product(grid.ranks, grid.files))
    shown = (it for it in places if wheel.was_built(it) or it in plots)
    return {it: _Cell(grid.cell(it.rank, it.file), grid.outward) for it in shown}


@cached_drawing
def _draw_squares(
    ui: Ui, grids: tuple[Grid, ...], wheel: Wheel, plots: tuple[Square, ...]
) -> dict[Square, _Cell]:
    cells: dict[Square, _Cell] = {}
    for grid in grids:
        panel = ui.layer(grid.rect.inset(-LABELS))
        for square, (rect, _) in (own := _cells(grid, wheel, plots)).items():
            add_place(panel, rect, SquarePick(square))
            if wheel.is_present(square):
                panel.box(rect, (_ENAMEL if square.board == AXLE else _WOOD)[is_light(square)], 0)
            elif wheel.was_built(square):
                _draw_gap(panel, rect)
        if grid.side >= _ROOMY:
            _draw_coordinates(panel, grid)
            for x in (grid.rect.x - 2, grid.rect.right) if grid.board == AXLE else ():
                panel.box(grid.rect._replace(x=x, width=2), _BRASS, 0)
        cells |= own
    return cells


def _draw_gap(panel: Panel, cell: Rect) -> None:
    centre, dashes = complex(*cell.centre), []
    for turn, start in product((1, 1j, -1, -1j), (-0.4, -0.09, 0.22)):
        ends = (centre + cell.width * turn * complex(x, 0.4) for x in (start, start + 0.18))
        dashes.append([(it.real, it.imag) for it in ends])
    panel.shape(dashes, theme.MUTED, max(1, cell.width / 30))


def _draw_coordinates(panel: Panel, grid: Grid) -> None:
    for rank in grid.ranks:
        foot = grid.cell(rank, grid.files[-1] + 1)._replace(height=LABELS)
        panel.text(
            foot, RANK_NAMES[rank], theme.LABEL if rank == AXLE_RANK else theme.SMALL, CENTRE
        )
    for file in () if grid.board == AXLE else grid.files:
        x, y = grid.cell(grid.ranks[0], file).centre
        at = x + grid.outward * (grid.side + LABELS) / 2, y
        panel.text(Rect.around(at, LABELS), str(file), theme.SMALL, CENTRE)


@cached_drawing
def _draw_pieces(ui: Ui, grids: tuple[Grid, ...], wheel: Wheel, plots: tuple[Square, ...]) -> None:
    for grid in grids:
        panel = ui.layer(grid.rect)
        for square, cell in _cells(grid, wheel, plots).items():
            if piece := wheel.at(square):
                _draw_piece(panel, cell, piece)


def _draw_piece(panel: Panel, cell: _Cell, piece: Piece, opacity: float = 1) -> None:
    rect, side, is_pawn = cell.rect, cell.rect.width, piece.kind is Kind.PAWN
    figure = rect.inset(side * (0.12 if is_pawn else 0.05))
    colours = (it.faded(opacity) for it in (*piece_colours(piece.owner), theme.INK))
    draw_symbol(panel, figure, piece.kind, *colours)
    if side >= _ROOMY:
        corner = Rect(rect.x + 1, rect.bottom - side * 0.32 - 1, side * 0.32, side * 0.32)
        panel.disc(corner.inset(-1), theme.INK)
        draw_emblem(panel, corner, piece.owner)
    for way, bearing in ways_on(piece.square).items() if is_pawn else ():
        if bearing is piece.bearing:
            _draw_pointer(panel, rect, on_screen(way, cell.outward))


def _draw_pointer(panel: Panel, rect: Rect, step: complex) -> None:
    """An arrowhead at one side of a square or, with no step, a bar at both."""
    head, bar = (
        (0.48, 0.29 + 0.19j, 0.29 - 0.19j),
        (0.36 + 0.2j, 0.44 + 0.2j, 0.44 - 0.2j, 0.36 - 0.2j),
    )
    for turn, outline in [(step, head)] if step else [(1, bar), (-1, bar)]:
        corners = (complex(*rect.centre) + rect.width * turn * it for it in (*outline, outline[0]))
        path = [(it.real, it.imag) for it in corners]
        panel.shape([path], theme.INK, min(2.5, rect.width / 12))
        panel.shape([path], theme.WHITE)


def _draw_marks(ui: Ui, cells: Mapping[Square, _Cell], highlights: Highlights) -> None:
    rivals = theme.DANGER if highlights.is_rivals else None
    attackers = [(Mark.CHOSEN, it) for it in highlights.attackers]
    for marks, opacity, colour in (
        (highlights.previews, 0.8, rivals),
        (attackers, 1, theme.DANGER),
        (highlights.marks, 1, None),
    ):
        for kind, square in marks:
            if square in cells:
                rect = cells[square].rect
                panel = ui.layer(rect.inset(-math.ceil(rect.width / 8) * (kind in RINGS)))
                draw_mark(panel, rect, kind, opacity, colour)


def _draw_signs(ui: Ui, cells: Mapping[Square, _Cell], highlights: Highlights) -> None:
    last = [] if highlights.targets else highlights.last
    arrows = [(it, theme.TEXT.faded(0.6)) for it in last]
    arrows += [
        *((it, theme.DANGER) for it in highlights.threats),
        *((it, theme.ACCENT) for it in highlights.checks),
        (highlights.planned, theme.ACCENT),
    ]
    for path, colour in arrows:
        rects = [cells[it].rect for it in path if it in cells]
        if len({it.width for it in rects}) == 1:  # none from a small board to the axle
            draw_arrow(ui, [it.centre for it in rects], colour, rects[0].width)
    if (ghost := highlights.ghost) and ghost.square in cells:
        _draw_piece(ui.layer(cells[ghost.square].rect), cells[ghost.square], ghost, 0.6)
    for rect, _ in (cells[it] for it in highlights.resting if it in cells):
        if rect.width >= _ROOMY:
            panel = ui.layer(Rect(rect.right - 19, rect.y + 1, 18, 18))
            draw_resting(panel, panel.rect)
    if (dial := highlights.dial) and dial.square in cells:
        _draw_dial(ui, cells[dial.square], dial)


def _draw_dial(ui: Ui, cell: _Cell, dial: Dial) -> None:
    panel, third = ui.layer(cell.rect), cell.rect.width / 3
    draw_dial(panel, cell.rect, dial, cell.outward)
    for way, bearing in ways_on(dial.square).items():
        at = complex(*cell.rect.centre) + third * on_screen(way, cell.outward)
        add_place(panel, Rect.around((at.real, at.imag), third), BearingPick(bearing))
