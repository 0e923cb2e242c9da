"""Chess the Gathering as plain shapes: the flat view, and the small map."""

from functools import partial

from rules.games.gathering.board import Piece
from rules.games.gathering.cards import Card
from rules.games.gathering.picks import PiecePick, TilePick
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile, Wall
from viewer.games.gathering.flat import floor
from viewer.games.gathering.flat.chart import Chart, is_from_north
from viewer.games.gathering.flat.signs import draw_piece, draw_swamp, draw_wall
from viewer.games.gathering.highlights import Highlights, Line, find_highlights, head_of, is_walling
from viewer.games.gathering.places import Box, bounds, is_large, spot, tiles_of
from viewer.games.gathering.scene.scene import GatheringScene
from viewer.table.context import SceneContext
from viewer.table.diagram import add_place
from viewer.table.layout import RIGHT_WIDTH
from viewer.ui import Panel, Point, Rect, Spot, Ui, theme
from viewer.ui.drawing_cache import cached_drawing
from viewer.ui.marks import draw_mark

_SMALLEST_DOTTED = 12  # squares


def draw_diagram(ui: Ui, room: Rect, context: SceneContext[State], scene: GatheringScene) -> None:
    board, camera = context.state.board, scene.stage.camera
    is_small = room.width <= RIGHT_WIDTH
    if is_small:
        chart = Chart.fitting(
            board.dungeon, bounds(board.dungeon), room.inset(4), is_from_north(camera)
        )
    else:
        chart = Chart.for_play(board.dungeon, room, camera)
        floor.draw_coordinates(ui, chart)
    floor.draw_floor(ui, chart, board.terrain, len(context.state.players))
    _draw_highlights(ui, chart, find_highlights(context), context)
    _draw_pieces(ui, chart, board.pieces)
    if is_small and is_large(board.dungeon):
        _steer_by(ui, chart, context, scene)
    elif is_walling(context):
        floor.add_walls(ui, chart, scene.upright)
    else:
        floor.add_tiles(ui, chart)
        _add_pieces(ui, chart, board.pieces)


def _draw_highlights(ui: Ui, chart: Chart, found: Highlights, context: SceneContext[State]) -> None:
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
                draw_piece(ui.layer(square), square, Piece(-1, context.state.turn, card, tile))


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


@cached_drawing
def _add_pieces(ui: Ui, chart: Chart, pieces: tuple[Piece, ...]) -> None:
    panel = ui.layer(chart.rect._replace(width=0))
    for tile in filter(chart.box.holds, (it.tile for it in pieces)):
        add_place(panel, chart.square(tile), PiecePick(tile), TilePick(tile))


def _steer_by(ui: Ui, chart: Chart, context: SceneContext[State], scene: GatheringScene) -> None:
    """Outline what the camera frames, and let a click or a drag take it elsewhere."""
    panel, camera = ui.layer(chart.rect), scene.stage.camera
    picks = [*(it.place for it in context.threats), *(it for way in context.guides for it in way)]
    for tile in dict.fromkeys(tile for it in picks for tile in tiles_of(it)):
        add_place(panel, chart.square(tile), TilePick(tile))  # for the table's own marks
    if camera.part is not None:
        width, _, depth = (camera.part.max(axis=0) - camera.part.min(axis=0) - 1.5) * chart.side
        middle = chart.place(complex(camera.target.x, camera.target.z))
        panel.box(
            Rect.around(middle, width, depth).kept_in(chart.rect), theme.CLEAR, 2, theme.TEXT, 1.5
        )
    look = partial(_look_at, chart, scene)
    panel.spot(Spot("small map", chart.rect, drag=look, tip="Click or drag to look there"))


def _look_at(chart: Chart, scene: GatheringScene, at: Point) -> None:
    scene.framing.go_to([chart.under(at)])
