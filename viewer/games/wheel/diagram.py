"""The flat view: the two open boards on either side of the axle, and the others small beneath."""

import math
from collections.abc import Mapping
from functools import partial
from itertools import product
from typing import NamedTuple

from rules.games.wheel.picks import BearingPick, SquarePick
from rules.games.wheel.pieces import Kind, Piece
from rules.games.wheel.squares import AXLE, AXLE_RANK, RANK_NAMES, Square
from rules.games.wheel.state import State
from rules.games.wheel.wheel import Wheel
from viewer.games.wheel.dial import Dial, draw_dial, on_screen, ways_on
from viewer.games.wheel.highlights import RINGS, Highlights
from viewer.games.wheel.palette import is_light
from viewer.games.wheel.scene.scene import WheelScene
from viewer.games.wheel.sheet import CAPTION, LABELS, Grid, lay_out
from viewer.games.wheel.signs import draw_resting
from viewer.table.context import SceneContext
from viewer.table.diagram import add_place, begin_pieces, draw_arrow
from viewer.table.seat_style import draw_emblem, seat_style
from viewer.ui import CENTRE, Colour, Panel, Rect, Spot, Ui, theme
from viewer.ui.drawing_cache import cached_drawing
from viewer.ui.marks import Mark, draw_mark
from viewer.ui.symbols import draw_symbol
from viewer.ui.theme import Themed
from viewer.ui.widgets import surface

# The dark squares and then the light ones. Each theme's marks must stand out on both.
_WOOD = (
    Themed(Colour(74, 54, 42), Colour(200, 170, 132)),
    Themed(Colour(120, 94, 70), Colour(242, 226, 198)),
)
_ENAMEL = (
    Themed(Colour(40, 62, 88), Colour(168, 192, 218)),
    Themed(Colour(62, 90, 118), Colour(204, 220, 238)),
)
_ROOMY = 30  # from this size of square, there is room for coordinates and emblems


class _Cell(NamedTuple):
    rect: Rect
    outward: int


def draw_diagram(ui: Ui, rect: Rect, context: SceneContext[State], scene: WheelScene) -> None:
    wheel, highlights = context.state.wheel, scene.highlights(context)
    spread = scene.wheel.book.of(wheel.boards).spread
    left, right = spread[::-1] if spread[1] == context.focus_seat else spread
    plots = tuple(highlights.targets) if highlights.is_building else ()
    grids, cells = _draw_boards(ui, rect, wheel, left, right, plots)
    for grid in grids[1:]:
        _draw_caption(ui, grid, partial(scene.open, grid.board))
    _draw_marks(ui, cells, highlights)
    begin_pieces(ui)
    _draw_pieces(ui, grids, wheel, plots)
    _draw_signs(ui, cells, highlights)


def _cells(grid: Grid, wheel: Wheel, plots: tuple[Square, ...]) -> dict[Square, _Cell]:
    places = (Square(grid.board, *it) for it in product(grid.ranks, grid.files))
    shown = (it for it in places if wheel.was_built(it) or it in plots)
    return {it: _Cell(grid.cell(it.rank, it.file), grid.outward) for it in shown}


@cached_drawing
def _draw_boards(
    ui: Ui, room: Rect, wheel: Wheel, left: int, right: int, plots: tuple[Square, ...]
) -> tuple[tuple[Grid, ...], dict[Square, _Cell]]:
    grids = lay_out(room, [*wheel.present(), *wheel.vanished(), *plots], left, right)
    cells: dict[Square, _Cell] = {}
    for grid in grids:
        panel = ui.layer(grid.rect.inset(-LABELS).kept_in(room.inset(-LABELS)))
        for square, (rect, _) in (own := _cells(grid, wheel, plots)).items():
            add_place(panel, rect, SquarePick(square))
            if wheel.is_present(square):
                panel.box(rect, (_ENAMEL if square.board == AXLE else _WOOD)[is_light(square)], 0)
            elif wheel.was_built(square):
                _draw_gap(panel, rect)
        if grid.side >= _ROOMY:
            _draw_coordinates(panel, grid)
        cells |= own
    return grids, cells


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


def _draw_caption(ui: Ui, grid: Grid, open_it: partial[None]) -> None:
    panel = ui.layer(Rect(grid.rect.x, grid.rect.y - CAPTION, grid.rect.width, CAPTION - 2))
    tip = f"Show board {grid.board} large"
    surface(panel, Spot(("caption", grid.board), panel.rect, open_it, tip=tip), theme.CLEAR, 5)
    symbol, rest = panel.rect.inset(1).cut_left(18, 4)
    draw_emblem(panel, symbol, grid.board)
    if rest.width >= 10:
        panel.text(
            rest, f"Board {grid.board}" if rest.width >= 56 else str(grid.board), theme.LABEL
        )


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
    colour, ink = seat_style(piece.owner).colour.faded(opacity), theme.INK.faded(opacity)
    draw_symbol(panel, figure, piece.kind, colour, ink)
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
