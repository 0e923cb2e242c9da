"""The flat view: the four levels side by side, as clickable as the cube."""

from functools import lru_cache
from itertools import product

from rules.games.phasic.field import FILES, LEVELS, RANKS, SIZE, Cell, cell_at
from rules.games.phasic.picks import CellPick, PiecePick
from rules.games.phasic.state import Piece, State
from viewer.games.phasic.highlights import Highlights, find_highlights
from viewer.games.phasic.palette import GLASS, HUES, draw_shield, letter, piece_picture
from viewer.render.marks import Mark, draw_mark
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, Panel, Rect, Spot, Ui, theme

BORDER = 8
RANK_WIDTH = 14
CAPTION = 20


def draw_diagram(ui: Ui, rect: Rect, context: SceneContext[State], _scene: object) -> None:
    """The four levels alone, in one row or in two, whichever is larger."""
    gap, below = 2 * RANK_WIDTH, CAPTION + BORDER
    sides = {
        columns: min(rect.width / columns - gap, rect.height * columns / SIZE - below)
        // SIZE
        * SIZE
        for columns in (SIZE, 2, 1)
    }
    columns = max(sides, key=sides.__getitem__)
    side, highlights = sides[columns], find_highlights(context)
    whole = Rect.around(rect.centre, columns * (side + gap), SIZE // columns * (side + below))
    places = [cell for row in whole.rows(SIZE // columns, 0) for cell in row.columns(columns, 0)]
    for level, place in enumerate(places):
        grid = Rect(place.x + gap * 0.75, place.y + BORDER / 2, side, side)
        draw_level(ui, grid, level, context.state, highlights)
        draw_coordinates(ui.layer(place), grid, level, grid.x - RANK_WIDTH * 0.75)


def draw_coordinates(panel: Panel, grid: Rect, level: int, ranks_x: float | None) -> None:
    """Draw the coordinates. Each file's label includes its level, as in `Ba`."""
    style = panel.ui.on_backdrop(theme.SMALL)
    captions = Rect(grid.x, grid.bottom, grid.width, CAPTION - 2).columns(SIZE, 0)
    for file, rect in zip(FILES, captions, strict=True):
        panel.text(rect, LEVELS[level] + file, style, CENTRE)
    if ranks_x is not None:
        for rank, rect in zip(reversed(RANKS), grid.rows(SIZE, 0), strict=True):
            panel.text(Rect.around((ranks_x, rect.centre[1]), RANK_WIDTH), rank, style, CENTRE)


def draw_level(ui: Ui, rect: Rect, level: int, state: State, highlights: Highlights) -> None:
    ground, squares = _ground(rect, level, state, frozenset(highlights.sealed))
    ui.panels.append(ground)
    ui.spots += ground.ui.spots
    if marks := [(kind, squares[cell]) for kind, cell in highlights.marks if cell in squares]:
        over = ui.layer(rect)
        for kind, square in marks:
            draw_mark(
                over, square, kind, 0.6 if highlights.is_preview and kind is Mark.QUIET else 1
            )


@lru_cache(maxsize=SIZE)
def _ground(
    room: Rect, level: int, state: State, sealed: frozenset[Cell]
) -> tuple[Panel, dict[Cell, Rect]]:
    """A level's squares and pieces, which the pointer cannot change."""
    panel, squares = Panel(Ui((0, 0)), room), {}
    grid = [column.rows(SIZE, 0) for column in room.columns(SIZE, 0)]
    shades = theme.PANEL.mixed(GLASS, 0.1), theme.PANEL.mixed(GLASS, 0.24)
    for file, rank in product(range(SIZE), repeat=2):
        cell = cell_at(level, file, rank)
        rect = squares[cell] = grid[file][SIZE - 1 - rank]
        panel.box(rect.inset(0.5), shades[(file + rank + level) % 2], 3)
        panel.spot(Spot(("flat", cell), rect, stands_for=(CellPick(cell),)))
        pieces = sorted(state.at(cell))
        for piece, part in zip(pieces, rect.inset(1).columns(len(pieces), 0), strict=True):
            _draw_piece(panel, part, piece, alone=len(pieces) == 1)
            picks = PiecePick(cell, piece.phase), CellPick(cell)
            panel.spot(Spot(("flat", picks[0]), part, stands_for=picks))
        if cell in sealed:
            between = rect.x + rect.width / len(pieces), rect.y + rect.height * 0.42
            draw_shield(panel, Rect.around(between, rect.width * 0.36))
    return panel, squares


def _draw_piece(panel: Panel, rect: Rect, piece: Piece, alone: bool) -> None:
    figure, unit = piece_picture(piece.side, piece.kind), max(1, rect.height / 36)
    if alone:
        panel.picture(Rect(rect.x - rect.height / 8, rect.y, rect.height, rect.height), figure)
        tab = Rect(rect.right - 12 * unit, rect.bottom - 14 * unit, 12 * unit, 14 * unit)
    else:
        tab, above = rect.cut_bottom(13 * unit, -2)
        panel.picture(Rect.around(above.centre, above.height), figure)
    panel.box(tab, HUES[piece.phase], 3)
    style = theme.Style(14 * unit, "Bold", theme.INK)
    panel.text(tab.inset(-3, 0), letter(piece.phase), style, CENTRE)
