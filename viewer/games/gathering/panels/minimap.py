"""Finding the way round a big dungeon: the minimap, and where the camera goes."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from panda3d.core import Point3
from PIL import Image

from rules.games.gathering.board import Board, Terrain
from rules.games.gathering.cards import Card
from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.tiles import Tile
from viewer.games.gathering.palette import HUES
from viewer.render.camera import Camera
from viewer.table.seat_style import draw_emblem
from viewer.ui import Art, Colour, Command, Point, Rect, Size, Spot, Ui, theme
from viewer.ui.widgets import button

HEIGHT = 156

_KEY = "minimap"
_HORIZON = 1000  # how far off to take a line of sight that never meets the floor
_CLOSE_SPAN = 13  # tiles across a close view
_WIDEST_WHOLE = 36  # tiles; a longer dungeon is first seen from close by
_STONES = (Colour(104, 96, 90), Colour(132, 120, 104))


def span(dungeon: Dungeon) -> int:
    return max(dungeon.width, dungeon.height)


def is_big(dungeon: Dungeon) -> bool:
    return span(dungeon) > _CLOSE_SPAN


def is_vast(dungeon: Dungeon) -> bool:
    return span(dungeon) > _WIDEST_WHOLE


def close_in(camera: Camera, dungeon: Dungeon, tiles: Sequence[Tile]) -> None:
    """Look at some tiles from as near as shows them all; with none, at the floor's middle."""
    floor = list(dungeon.floor)
    places = np.array(tiles or [floor[len(floor) // 2]])
    x, z = (places.min(axis=0) + places.max(axis=0)) / 2
    across = max(_CLOSE_SPAN, float(np.ptp(places, axis=0).max()) + 6)
    camera.centre_on(Point3(x, 0, z), max(1, span(dungeon) / across))


def draw_minimap(ui: Ui, rect: Rect, board: Board, camera: Camera, find_mine: Command) -> None:
    panel = ui.panel(rect)
    column, room = rect.inset(theme.GAP).cut_right(76)
    chart = _Chart(room, board.dungeon)
    panel.picture(chart.rect, Art(_terrain, (board.terrain,)))
    panel.spot(
        Spot(_KEY, room, drag=partial(_go_to, camera, chart), tip="Click or drag to look there")
    )
    for piece in sorted(board.pieces, key=lambda piece: piece.is_twin):
        dot = Rect.around(chart.place(*piece.tile), max(chart.unit, 10 if piece.is_twin else 7))
        panel.disc(dot.inset(-1), theme.WHITE if piece.is_twin else theme.INK)
        draw_emblem(panel, dot, piece.seat)
    whole, mine, closer, further = column.rows(4, 4)
    button(panel, whole, "Whole", lambda: camera.look(camera.goal), tip="The whole map (M)")
    button(panel, mine, "Mine", find_mine, tip="Your pieces, from close by (F)")
    button(panel, closer, "Zoom in", partial(camera.zoom, 1.5))
    button(panel, further, "Zoom out", partial(camera.zoom, 1 / 1.5))


def draw_view(ui: Ui, board: Rect, dungeon: Dungeon, camera: Camera) -> None:
    """Outline the part of the dungeon that is in view on the minimap, if there is one."""
    if not camera.is_close or not (spot := ui.spot(_KEY)):
        return
    chart, outline = _Chart(spot.rect, dungeon), []
    for across, down in (0, 0), (1, 0), (1, 1), (0, 1), (0, 0):
        ray = camera.ray((board.x + across * board.width, board.y + down * board.height))
        at = ray.at(ray.floor() or _HORIZON)
        outline.append(Rect.around(chart.place(at.x, at.z), 2).kept_in(spot.rect).centre)
    ui.layer(spot.rect).shape([outline], theme.ACCENT, 1.5)


class _Chart:
    """A dungeon, as large as fits in a part of the screen."""

    def __init__(self, room: Rect, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        self.unit = min(room.width / dungeon.width, room.height / dungeon.height)
        self.rect = Rect.around(room.centre, dungeon.width * self.unit, dungeon.height * self.unit)

    def place(self, x: float, y: float) -> Point:
        return self.rect.x + (x + 0.5) * self.unit, self.rect.bottom - (y + 0.5) * self.unit


def _go_to(camera: Camera, chart: _Chart, at: Point) -> None:
    x, y = chart.place(0, 0)
    zoom = None if camera.is_close else span(chart.dungeon) / _CLOSE_SPAN
    camera.centre_on(Point3(at[0] - x, 0, y - at[1]) / chart.unit, zoom)


def _terrain(size: Size, terrain: Terrain) -> Image.Image:
    dungeon = terrain.dungeon
    colours = {tile: _STONES[sum(tile) % 2] for tile in dungeon.floor}
    colours |= dict.fromkeys(terrain.swamps, HUES[Card.SWAMP])
    colours |= dict.fromkeys(terrain.wall_on, HUES[Card.WALL])
    chart = Image.new("RGBA", (dungeon.width, dungeon.height))
    for (x, y), colour in colours.items():
        chart.putpixel((x, dungeon.height - 1 - y), colour)
    return chart.resize((2 * size[0], 2 * size[1]), Image.Resampling.NEAREST).reduce(2)
