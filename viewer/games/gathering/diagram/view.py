"""The flat view and the small map, which follow the camera."""

from functools import partial

from rules.games.gathering.board import Piece
from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.picks import PiecePick, TilePick
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile
from viewer.games.gathering.diagram import floor
from viewer.games.gathering.diagram.chart import MARGIN, Chart
from viewer.games.gathering.diagram.diagram import draw_dungeon
from viewer.games.gathering.highlights import find_highlights, is_walling
from viewer.games.gathering.places import bounds, is_large, tiles_of
from viewer.games.gathering.scene.scene import GatheringScene
from viewer.render.camera import Camera
from viewer.table.context import SceneContext
from viewer.table.diagram import add_place
from viewer.table.layout import RIGHT_WIDTH
from viewer.ui import Point, Rect, Spot, Ui, theme
from viewer.ui.drawing_cache import cached_drawing

_SMALLEST_PLAYED, _CLOSE = 20, 32.0  # a map whose squares would be smaller is shown in part


def draw_diagram(ui: Ui, room: Rect, context: SceneContext[State], scene: GatheringScene) -> None:
    board, camera = context.state.board, scene.stage.camera
    is_small = room.width <= RIGHT_WIDTH
    if is_small:
        chart = Chart.fitting(
            board.dungeon, bounds(board.dungeon), room.inset(4), _is_from_north(camera)
        )
    else:
        chart = _chart_for_play(board.dungeon, room, camera)
        floor.draw_coordinates(ui, chart)
    draw_dungeon(ui, chart, context.state, find_highlights(context))
    if is_small and is_large(board.dungeon):
        _steer_by(ui, chart, context, scene)
    elif is_walling(context):
        floor.add_walls(ui, chart, scene.upright)
    else:
        floor.add_tiles(ui, chart)
        _add_pieces(ui, chart, board.pieces)


def _chart_for_play(dungeon: Dungeon, room: Rect, camera: Camera) -> Chart:
    """The whole map or, if that is too small to play on, the part where the camera is."""
    room = room.inset(MARGIN)
    whole = Chart.fitting(dungeon, bounds(dungeon), room, _is_from_north(camera))
    if whole.side >= _SMALLEST_PLAYED or not camera.is_close:
        return whole
    middle, side = camera.target, _CLOSE
    if camera.part is not None:  # all that the scene would show, with its targets
        width, _, depth = camera.part.max(axis=0) - camera.part.min(axis=0)
        side = max(whole.side, min(side, room.width // width, room.height // depth))
    size = int(room.width // side), int(room.height // side)
    box = whole.box.part_about(Tile(round(middle.x), round(middle.z)), size)
    return Chart.fitting(dungeon, box, room, whole.is_turned)


def _is_from_north(camera: Camera) -> bool:
    return 90 < camera.goal.yaw % 360 < 270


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
