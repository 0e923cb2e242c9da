"""The part of a diagram that the pointer does not change: rock, floor, coordinates and places."""

import math

from rules.core import Seat
from rules.games.gathering.board import Terrain
from rules.games.gathering.picks import TilePick, WallPick
from rules.games.gathering.tiles import EAST, NORTH, Tile, Wall, column_name
from viewer.games.gathering.diagram.chart import MARGIN, Chart
from viewer.games.gathering.diagram.signs import draw_swamp, draw_wall
from viewer.games.gathering.places import Box, bounds, homes_of, spot, walls_over
from viewer.table.diagram import add_place
from viewer.table.seat_style import seat_style
from viewer.ui import CENTRE, Colour, Panel, Rect, Ui, theme
from viewer.ui.drawing_cache import cached_drawing

_ROCK: Colour = theme.Themed(Colour(48, 47, 54), Colour(128, 123, 120))
_PALE: Colour = theme.Themed(Colour(118, 108, 96), Colour(243, 234, 217))
_DARK: Colour = theme.Themed(Colour(92, 85, 79), Colour(216, 202, 178))
_RIM = 4
_LEAST_GAP = 22  # from one coordinate to the next
_SMALLEST_EDGE = 16  # a square too small to point at its edges


@cached_drawing
def draw_floor(ui: Ui, chart: Chart, terrain: Terrain, players: int) -> None:
    panel, whole = ui.layer(chart.rect.inset(-_RIM)), bounds(chart.dungeon)
    # A side on which the map goes on has no rim.
    west, south, east, north = (_RIM * (a == b) for a, b in zip(chart.box, whole, strict=True))
    left, bottom, right, top = (
        (east, north, west, south) if chart.is_turned else (west, south, east, north)
    )
    x, y, width, height = chart.rect
    panel.box(Rect(x - left, y - top, width + left + right, height + top + bottom), _ROCK, 0)
    for tile in chart.tiles():
        panel.box(chart.square(tile), _PALE if sum(tile) % 2 else _DARK, 0)
    for seat, home in homes_of(chart.dungeon, players).items():
        _draw_home(panel, chart, seat, home)
    for tile in sorted(filter(chart.box.holds, terrain.swamps)):
        draw_swamp(panel, chart.square(tile))
    for wall in sorted(terrain.walls):
        if any(map(chart.box.holds, wall)):
            draw_wall(panel, chart.span(wall))


def _draw_home(panel: Panel, chart: Chart, seat: Seat, home: tuple[Tile, ...]) -> None:
    """Tinted, with one emblem too large and faint to pass for a piece."""
    colour, symbol = seat_style(seat)
    shown = list(filter(chart.box.holds, home))
    for tile in shown:
        panel.box(chart.square(tile), colour.faded(0.34), 0)
    if shown:
        box = Box.of(shown)
        if len(shown) == math.prod(box.size):
            middle = chart.place(sum(map(spot, box.corners)) / 2)
            sign = Rect.around(middle, min(*box.size, 4) * chart.side)
            panel.icon(sign, (symbol,), theme.INK.faded(0.22), 0)


@cached_drawing
def draw_coordinates(ui: Ui, chart: Chart) -> None:
    """The columns are named along the top, where no card can rise over them."""
    stride, (west, south, east, north) = math.ceil(_LEAST_GAP / chart.side), chart.box
    x, y, width, height = chart.rect
    style = ui.on_backdrop(theme.SMALL) if ui.is_cut_out else theme.SMALL
    panel = ui.layer(Rect(x - 8, y - MARGIN, width + 16, MARGIN - _RIM))
    for column in range(west, east + 1, stride):
        at = chart.square(Tile(column, south)).centre[0], panel.rect.centre[1]
        panel.text(Rect.around(at, MARGIN), column_name(column), style, CENTRE)
    panel = ui.layer(Rect(x - MARGIN, y - 6, MARGIN - _RIM, height + 12))
    for row in range(south, north + 1, stride):
        at = panel.rect.centre[0], chart.square(Tile(west, row)).centre[1]
        panel.text(Rect.around(at, MARGIN), str(row + 1), style, CENTRE)


@cached_drawing
def add_tiles(ui: Ui, chart: Chart) -> None:
    panel = ui.layer(chart.rect._replace(width=0))
    for tile in chart.tiles():
        add_place(panel, chart.square(tile), TilePick(tile))


@cached_drawing
def add_walls(ui: Ui, chart: Chart, upright: bool | None) -> None:
    """A tile stands for a wall that could cover it, and so does the edge between two tiles."""
    panel, tiles = ui.layer(chart.rect._replace(width=0)), list(chart.tiles())
    for tile in tiles:
        walls = map(WallPick, walls_over(tile, spot(tile), upright))
        add_place(panel, chart.square(tile), TilePick(tile), *walls)
    ways = [it for it in (EAST, NORTH) if upright in (None, it == NORTH)]
    for tile in tiles if chart.side >= _SMALLEST_EDGE else ():
        for way in ways:
            if (other := chart.dungeon.beside(tile, way)) and chart.box.holds(other):
                middle = chart.place((spot(tile) + spot(other)) / 2)
                add_place(
                    panel, Rect.around(middle, 0.66 * chart.side), WallPick(Wall(tile, other))
                )
