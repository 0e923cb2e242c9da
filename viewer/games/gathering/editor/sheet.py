"""The editor's sheet on the screen: which part is in view, and how it is drawn."""

import math
from collections.abc import Collection
from functools import lru_cache
from itertools import product

from rules.games.gathering.maps.dungeon import LONGEST_SIDE, ROCK, ROOM_SIDE
from rules.games.gathering.maps.symmetry import Hub, Symmetry
from rules.games.gathering.tiles import Tile, column_name
from viewer.games.gathering.editor.draft import MIDDLE, MapDraft
from viewer.games.gathering.editor.map_picture import BLAMED, patch
from viewer.ui import CENTRE, RIGHT, Colour, Point, Rect, Ui, theme

_SIDES = (7, 8, 9, 11, 13, 15, 18, 21, 25, 30, 36, 44)  # of a tile, at each step of the zoom
_FEWEST_ROWS = 26  # that a fitted view shows, which leaves room to draw round a small map
_PATCH = ROOM_SIDE  # tiles a side. A stroke repaints only the patches it touches, and a pan none.
_RULER_DEPTH = 22


class Sheet:
    """The drawing area. It fills the screen, and `room` is the part that no panel covers."""

    def __init__(self) -> None:
        self._room = Rect(0, 0, 1, 1)
        self._scale = 1.0
        self._zoom = 0
        self._middle: Point = MIDDLE  # in tiles
        self._to_fit: Collection[Tile] | None = None

    # Between the screen and the sheet

    def tile_at(self, point: Point) -> Tile:
        return Tile(*map(math.floor, self._place(point)))

    def rect(self, corner: Tile, width: int = 1, height: int = 1) -> Rect:
        """Where the tiles north and east of `corner` are. Its edges fall on whole pixels."""
        side, (x, y) = self._side, self._origin
        return Rect(
            x + corner.x * side, y - (corner.y + height) * side, width * side, height * side
        )

    @property
    def _side(self) -> float:
        return max(1, round(_SIDES[self._zoom] * self._scale)) / self._scale

    @property
    def _origin(self) -> Point:
        (x, y), (east, north), scale = self._room.centre, self._middle, self._scale
        x, y = x - east * self._side, y + north * self._side
        return round(x * scale) / scale, round(y * scale) / scale

    def _place(self, point: Point) -> Point:
        x, y = self._origin
        return (point[0] - x) / self._side, (y - point[1]) / self._side

    # Moving the view

    def pan(self, by: Point) -> None:
        """Move the sheet this far across the screen."""
        self._look_at(self._middle[0] - by[0] / self._side, self._middle[1] + by[1] / self._side)

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """Zoom in or out, keeping the point `about` still."""
        about = about or self._room.centre
        east, north = self._place(about)
        self._zoom = max(0, min(self._zoom + steps, len(_SIDES) - 1))
        x, y = self._place(about)
        self._look_at(self._middle[0] + east - x, self._middle[1] + north - y)

    def fit(self, tiles: Collection[Tile]) -> None:
        """Zoom to these tiles at the next draw, when the room for them is known."""
        self._to_fit = tiles

    def reveal(self, tile: Tile) -> None:
        rect = self.rect(tile)
        shown = rect.kept_in(self._room)
        self.pan((shown.x - rect.x, shown.y - rect.y))

    def _look_at(self, east: float, north: float) -> None:
        self._middle = max(0, min(east, LONGEST_SIDE)), max(0, min(north, LONGEST_SIDE))

    def _frame(self, tiles: Collection[Tile]) -> None:
        xs, ys = zip(*tiles or [MIDDLE], strict=True)
        room = self._room.inset(_RULER_DEPTH)
        most = min(room.width / (max(xs) - min(xs) + 1), room.height / (max(ys) - min(ys) + 1))
        self._zoom = max(
            0, sum(side <= min(most, room.height / _FEWEST_ROWS) for side in _SIDES) - 1
        )
        self._look_at((min(xs) + max(xs) + 1) / 2, (min(ys) + max(ys) + 1) / 2)

    # Drawing

    def draw(self, ui: Ui, room: Rect, draft: MapDraft) -> None:
        self._room, self._scale = room, ui.scale
        if self._to_fit is not None:
            self._frame(self._to_fit)
            self._to_fit = None
        for corner, rows in _patches(draft).items():
            rect = self.rect(corner, _PATCH, _PATCH)
            if ui.screen.inset(-rect.width / 2).holds(rect.centre):
                ui.layer(rect).picture(rect, patch(rows, ui.is_light))
        self._draw_limit(ui)
        if draft.floor:
            self._draw_rulers(ui, draft)

    def draw_brush(self, ui: Ui, corner: Tile, side: int, colour: Colour) -> None:
        rect = self.rect(corner, side, side)
        ui.layer(rect).box(rect, colour.faded(0.28), 2, colour, 2)

    def draw_axes(self, ui: Ui, symmetry: Symmetry, hub: Hub) -> None:
        """A mirror's line across the sheet, or a small cross where a turn has its centre."""
        if symmetry is Symmetry.NONE:
            return
        whole = self.rect(Tile(0, 0), LONGEST_SIDE, LONGEST_SIDE)
        x, y = (length * self._side for length in ((hub[0] + 1) / 2, (hub[1] + 1) / 2))
        x, y = whole.x + x, whole.bottom - y
        lines = {
            Symmetry.EAST_WEST: [whole._replace(x=x - 1, width=2)],
            Symmetry.NORTH_SOUTH: [whole._replace(y=y - 1, height=2)],
        }
        for line in lines.get(symmetry, [Rect.around((x, y), 26, 2), Rect.around((x, y), 2, 26)]):
            ui.layer(line).box(line, theme.ACCENT, 0)

    def _draw_limit(self, ui: Ui) -> None:
        x, y, side, _ = self.rect(Tile(0, 0), LONGEST_SIDE, LONGEST_SIDE)
        for near in (-2, side):
            for edge in (Rect(x + near, y - 2, 2, side + 4), Rect(x, y + near, side, 2)):
                ui.layer(edge).box(edge, theme.DISABLED, 0)

    def _draw_rulers(self, ui: Ui, draft: MapDraft) -> None:
        """The names that the columns and rows will have in a game."""
        dungeon, side = draft.dungeon, self._side
        bounds = self.rect(draft.corner, dungeon.width, dungeon.height)
        every, gap = math.ceil(20 / side), round(side * 0.26) + 2
        south = ui.layer(Rect(bounds.x - 10, bounds.bottom + gap, bounds.width + 20, _RULER_DEPTH))
        west = ui.layer(Rect(bounds.x - gap - 24, bounds.y - 10, 20, bounds.height + 20))
        for x in range(0, dungeon.width, every):
            cell = Rect.around((bounds.x + (x + 0.5) * side, south.rect.y + 10), 24)
            south.text(cell, column_name(x), theme.SMALL, CENTRE)
        for y in range(0, dungeon.height, every):
            cell = Rect.around((west.rect.centre[0], bounds.bottom - (y + 0.5) * side), 20)
            west.text(cell, str(y + 1), theme.SMALL, RIGHT)


@lru_cache(maxsize=1)
def _patches(draft: MapDraft) -> dict[Tile, tuple[str, ...]]:
    """Each patch's corner, and its rows with a border of its neighbours' tiles."""
    marks = [[ROCK] * (LONGEST_SIDE + 2) for _ in range(LONGEST_SIDE + 2)]
    for tile, mark in draft.marks.items():
        marks[tile.y + 1][tile.x + 1] = BLAMED if tile in draft.blamed else mark
    rows, span = ["".join(row) for row in marks], _PATCH + 2
    return {
        Tile(x, y): tuple(row[x : x + span] for row in reversed(rows[y : y + span]))
        for x, y in product(range(0, LONGEST_SIDE, _PATCH), repeat=2)
    }
