"""The flat view: every board side by side, each under its own copy of the axle's row."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product

from rules.games.wheel.picks import SquarePick
from rules.games.wheel.pieces import Bearing, Kind, Piece
from rules.games.wheel.queries import present_squares, vanished_squares
from rules.games.wheel.squares import AXLE, AXLE_RANK, RANK_NAMES, Square, square_at
from rules.games.wheel.state import State
from viewer.games.wheel import palette
from viewer.games.wheel.highlights import Highlights
from viewer.games.wheel.scene.scene import WheelScene
from viewer.render.marks import Mark, draw_mark
from viewer.table.scene import SceneContext
from viewer.table.seat_style import draw_emblem, emblem, seat_style
from viewer.ui import CENTRE, RIGHT, Art, Panel, Point, Rect, Spot, Ui, theme
from viewer.ui.widgets import surface

_CAPTION = 22
_GAP = 6
_LABELS = 18  # room for coordinates, which only the large view has
_LEGIBLE = 13  # beside smaller squares, only every other coordinate is written
_ROOMY = 18  # from this size of square, a piece is a figure with its seat's symbol


@dataclass(frozen=True)
class _Grid:
    board: int
    rect: Rect
    cells: dict[Square, Rect]
    ground: Panel


def draw_diagram(ui: Ui, rect: Rect, context: SceneContext[State], scene: WheelScene) -> None:
    view = FlatView(is_large=True, turn_to=scene.turn_to)
    view.draw(ui.layer(rect), rect, context.state, scene.highlights(context), scene.wheel.level)


def natural_height(boards: int, width: float) -> float:
    """What the small view needs to fill its width."""
    columns = 2 if boards <= 4 else 3
    return math.ceil(boards / columns) * ((width + _GAP) // columns + _CAPTION) - _GAP


class FlatView:
    """Draws the flat view. A full wheel has a thousand squares, so the static part is cached."""

    def __init__(self, is_large: bool, turn_to: Callable[[int], object]) -> None:
        self._margin = _LABELS if is_large else 0
        self._turn_to = turn_to
        self._made_for: object = None
        self._grids: list[_Grid] = []
        self._spots: list[Spot] = []
        self._axles: list[Rect] = []

    def draw(
        self, panel: Panel, room: Rect, state: State, highlights: Highlights, level: int
    ) -> None:
        ui = panel.ui
        beyond = [square for square in highlights.targets if not state.wheel.is_present(square)]
        if (wanted := (room, state.wheel, beyond)) != self._made_for:
            self._made_for = wanted
            self._lay_out(ui, room, state, beyond)
        for rect in self._axles:
            panel.box(rect, palette.BRONZE.mixed(theme.BLACK, 0.2), 2)
        counts = Counter(square.board for square in highlights.targets)
        for grid in self._grids:
            self._draw_caption(panel, grid, grid.board == level, counts[grid.board])
            ui.panels.append(grid.ground)
            _draw_signs(ui, grid, highlights)
        ui.spots += self._spots

    def _draw_caption(self, panel: Panel, grid: _Grid, is_level: bool, targets: int) -> None:
        rect = Rect(grid.rect.x, grid.rect.y - _CAPTION, grid.rect.width, _CAPTION - 2)
        turn = partial(self._turn_to, grid.board)
        spot = Spot(("board", grid.board), rect, turn, tip=f"Turn board {grid.board} level")
        surface(panel, spot, theme.HOVERED if is_level else theme.CLEAR, 5)
        symbol, rest = rect.inset(2).cut_left(16, 4)
        draw_emblem(panel, symbol, grid.board)
        name = f"Board {grid.board}" if rest.width >= 52 else str(grid.board)
        panel.text(rest, name, theme.LABEL.tinted(theme.ACCENT) if is_level else theme.SMALL)
        if targets and rest.width >= 100:
            panel.text(rest.inset(2, 0), f"◆ {targets}", theme.LABEL.tinted(theme.ACCENT), RIGHT)

    def _lay_out(self, ui: Ui, room: Rect, state: State, beyond: list[Square]) -> None:
        present, vanished = set(present_squares(state)), set(vanished_squares(state))
        shown = present | vanished | set(beyond)
        files = range(min(it.file for it in shown), max(it.file for it in shown) + 1)
        ranks = range(AXLE_RANK, min(it.rank for it in shown) - 1, -1)
        boards, margin = state.wheel.boards, self._margin
        room = room.cut_left(margin, 0)[1]

        def fit(columns: int) -> float:
            width = (room.width + _GAP) / columns - _GAP
            height = (room.height + _GAP) / math.ceil(boards / columns) - _GAP - _CAPTION - margin
            return min(width / len(files), height / len(ranks))

        columns = max(range(1, boards + 1), key=fit)
        side = max(1, int(fit(columns)))
        size = side * len(files), side * len(ranks)
        rows = room.rows(math.ceil(boards / columns), _GAP)
        slots = [slot for row in rows for slot in row.columns(columns, _GAP)]
        self._grids, self._spots, self._axles = [], [], []
        for board, slot in zip(state.seats, slots, strict=False):
            x, y, *_ = Rect.around(slot.moved(0, (_CAPTION - margin) / 2).centre, *size)
            rect = Rect(round(x), round(y), *size)
            cells = {
                square: Rect(rect.x + side * i, rect.y + side * j, side, side)
                for (i, file), (j, rank) in product(enumerate(files), enumerate(ranks))
                if (square := square_at(board, rank, file)) in shown
            }
            ground = Panel(ui, Rect(rect.x - margin, rect.y, size[0] + margin, size[1] + margin))
            for square, cell in cells.items():
                self._spots.append(Spot((board, square), cell, stands_for=(SquarePick(square),)))
                if square in present:
                    ground.box(cell, palette.square_colour(square), 0)
                elif square in vanished:
                    ground.box(cell.inset(1), theme.CLEAR, 2, palette.PARCHMENT.faded(0.7))
            for square, cell in cells.items():
                if piece := state.wheel.at(square):
                    _draw_piece(ground, cell, piece)
            if margin:
                _draw_files(ground, rect, files)
            if margin and slot.x == room.x:
                _draw_ranks(ground, rect, ranks)
            self._grids.append(_Grid(board, rect, cells, ground))
            # A rod through the axle's row ties its copies together.
            rod = Rect.around(
                (slot.centre[0], rect.y + side / 2), slot.width + _GAP + 2, side * 0.3
            )
            self._axles.append(rod)


def _draw_files(panel: Panel, grid: Rect, files: range) -> None:
    step = 1 if grid.width / len(files) >= _LEGIBLE else 2
    foot = Rect(grid.x, grid.bottom, grid.width, _LABELS).columns(len(files), 0)
    for file, rect in list(zip(files, foot, strict=True))[::step]:
        panel.text(rect.inset(-6, 0), str(file), theme.SMALL, CENTRE)


def _draw_ranks(panel: Panel, grid: Rect, ranks: range) -> None:
    step = 1 if grid.height / len(ranks) >= _LEGIBLE else 2
    side = Rect(grid.x - _LABELS, grid.y, _LABELS, grid.height).rows(len(ranks), 0)
    for rank, rect in list(zip(ranks, side, strict=True))[::step]:
        if rank == AXLE_RANK:
            panel.box(rect, palette.GOLD, 3)
        style = theme.LABEL.tinted(theme.INK) if rank == AXLE_RANK else theme.SMALL
        panel.text(rect, RANK_NAMES[rank], style, CENTRE)


def _draw_piece(panel: Panel, cell: Rect, piece: Piece) -> None:
    is_pawn, side = piece.kind is Kind.PAWN, cell.width
    if side < _ROOMY:  # a figure this small has too little colour to tell whose it is
        panel.box(cell.inset(0.5), seat_style(piece.owner).colour, 3, theme.INK)
        panel.picture(cell, palette.silhouette(piece.kind))
        if is_pawn:
            up, right = piece.bearing.step
            edge = cell.moved(0.41 * side * right, -0.41 * side * up)
            _draw_arrow(panel, edge.centre, piece.bearing, 0.18 * side, 0.18 * side)
        return
    figure = cell.cut_bottom(round(side * 0.8))[0] if is_pawn else cell
    panel.picture(figure, palette.piece_picture(piece.owner, piece.kind))
    symbol = max(8, round(side * 0.34))
    corner = Rect(cell.right - symbol, cell.bottom - symbol, symbol, symbol)
    panel.picture(corner, Art(emblem, (piece.owner,)))
    # In a corner, the arrow leaves the head clear, by which the piece is known.
    size = side * (0.3 if is_pawn else 0.2)
    _draw_arrow(panel, (cell.x + side * 0.2, cell.y + side * 0.2), piece.bearing, size, 0.4 * size)


def _draw_arrow(panel: Panel, at: Point, bearing: Bearing, length: float, wide: float) -> None:
    (x, y), (up, right), half = at, bearing.step, length / 2
    head = [(half, 0), (-half, wide), (-half, -wide), (half, 0)]
    path = [(x + right * a + up * b, y + right * b - up * a) for a, b in head]
    panel.shape([path], theme.INK, 1.5)
    panel.shape([path], theme.WHITE)


def _draw_signs(ui: Ui, grid: _Grid, highlights: Highlights) -> None:
    panel, cells, targets = Panel(ui, grid.rect), grid.cells, set(highlights.targets)
    for marks, opacity in (highlights.previews, 0.75), (highlights.marks, 1):
        for kind, square in marks:
            if square in cells:
                if square.board == AXLE or (square in targets and kind is not Mark.QUIET):
                    panel.box(cells[square], theme.INK.faded(0.3), 0)
                draw_mark(panel, cells[square], kind, opacity)
    if highlights.ghost and highlights.ghost.square in cells:
        ghost = highlights.ghost
        panel.picture(cells[ghost.square], palette.piece_picture(ghost.owner, ghost.kind), 0.7)
    for art, squares in (
        (palette.RESTING, highlights.resting),
        (palette.ATTACKED, [king for _, king in highlights.threats]),
    ):
        for cell in (cells[square] for square in squares if square in cells):
            side = max(6, round(cell.width * 0.42))
            panel.picture(Rect(cell.right - side, cell.y, side, side), art)
    if panel.strokes:
        ui.panels.append(panel)
