"""A dungeon as plain shapes, with its marks and its pieces."""

from rules.core import Seat
from rules.games.gathering.board import Piece
from rules.games.gathering.cards import Card
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile, Wall
from viewer.games.gathering.diagram import floor
from viewer.games.gathering.diagram.chart import Chart
from viewer.games.gathering.diagram.signs import draw_piece, draw_swamp, draw_wall
from viewer.games.gathering.highlights import Highlights, Line, head_of
from viewer.games.gathering.places import Box, spot
from viewer.table.diagram import begin_pieces
from viewer.ui import Panel, Rect, Ui, theme
from viewer.ui.drawing_cache import cached_drawing
from viewer.ui.marks import draw_mark

_SMALLEST_DOTTED = 12  # squares


def draw_dungeon(ui: Ui, chart: Chart, state: State, highlights: Highlights) -> None:
    floor.draw_floor(ui, chart, state.board.terrain, len(state.players))
    _draw_highlights(ui, chart, highlights, state.turn)
    begin_pieces(ui)
    _draw_pieces(ui, chart, state.board.pieces)


def _draw_highlights(ui: Ui, chart: Chart, found: Highlights, turn: Seat) -> None:
    """Each has a layer of its own, so that a move of the pointer repaints little."""
    if found.dots and chart.side >= _SMALLEST_DOTTED:
        _draw_dots(ui, chart, found.dots)
    for name in dict.fromkeys(it.name for it in found.lines):
        _draw_lines(ui, chart, [it for it in found.lines if it.name == name])
    for kind, tiles, size, opacity, colour in found.marks:
        if shown := list(filter(chart.box.holds, tiles)):
            panel = _layer_over(ui, chart, Box.of(shown))
            for tile in shown:
                square = Rect.around(chart.square(tile).centre, chart.side * size)
                draw_mark(panel, square, kind, opacity, colour)
    match found.preview:
        case _, Wall() as wall if all(map(chart.box.holds, wall)):
            draw_wall(ui.layer(chart.span(wall)), chart.span(wall))
        case card, Tile() as tile if chart.box.holds(tile):
            square = chart.square(tile).inset(round(chart.side / 10))
            if card is Card.SWAMP:
                draw_swamp(ui.layer(square), square)
            else:
                draw_piece(ui.layer(square), square, Piece(-1, turn, card, tile))


def _draw_lines(ui: Ui, chart: Chart, lines: list[Line]) -> None:
    ends = [(round(at.real), round(at.imag)) for it in lines for at in it.points]
    panel = _layer_over(ui, chart, Box.of(ends))
    for line in lines:
        shaft, head = head_of(line)
        panel.shape([map(chart.place, shaft)], line.colour, max(1.2, line.width * chart.side))
        if head:
            panel.shape([map(chart.place, head)], line.colour)


def _layer_over(ui: Ui, chart: Chart, box: Box) -> Panel:
    """A layer that reaches a little beyond some tiles, but not beyond the chart."""
    xs, ys = zip(*(chart.place(spot(it)) for it in box.corners), strict=True)
    reach, outer = round(0.8 * chart.side), chart.rect.inset(-4)
    left, top = max(min(xs) - reach, outer.x), max(min(ys) - reach, outer.y)
    right, bottom = min(max(xs) + reach, outer.right), min(max(ys) + reach, outer.bottom)
    rect = Rect(int(left), int(top), max(0, int(right - left)), max(0, int(bottom - top)))
    return ui.layer(rect.kept_in(outer))


@cached_drawing
def _draw_dots(ui: Ui, chart: Chart, tiles: frozenset[Tile]) -> None:
    panel = ui.layer(chart.rect)
    for tile in sorted(filter(chart.box.holds, tiles)):
        panel.disc(Rect.around(chart.square(tile).centre, max(3, chart.side // 7)), theme.ACCENT)


@cached_drawing
def _draw_pieces(ui: Ui, chart: Chart, pieces: tuple[Piece, ...]) -> None:
    for piece in pieces:
        if chart.box.holds(piece.tile):
            square = chart.square(piece.tile)
            draw_piece(ui.layer(square.inset(-4)), square, piece)
