"""Which part of a dungeon a diagram shows, and where each tile of it lies."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.tiles import Tile, Wall
from viewer.games.gathering.places import Box, bounds, spot
from viewer.render.camera import Camera
from viewer.ui import Point, Rect

MARGIN = 26  # for the coordinates

_SMALLEST_PLAYED, _CLOSE = 20, 32.0  # a map whose squares would be smaller is shown in part


class Chart(NamedTuple):
    dungeon: Dungeon
    box: Box  # the tiles that are shown
    rect: Rect
    is_turned: bool  # whether south is at the top

    @classmethod
    def fitting(cls, dungeon: Dungeon, box: Box, room: Rect, is_turned: bool) -> "Chart":
        across, down = box.size
        side = max(1, min(room.width // across, room.height // down))
        x, y, width, height = Rect.around(room.centre, side * across, side * down)
        return cls(dungeon, box, Rect(round(x), round(y), width, height), is_turned)

    @classmethod
    def for_play(cls, dungeon: Dungeon, room: Rect, camera: Camera) -> "Chart":
        """The whole map or, if that is too small to play on, the part where the camera is."""
        room = room.inset(MARGIN)
        whole = cls.fitting(dungeon, bounds(dungeon), room, is_from_north(camera))
        if whole.side >= _SMALLEST_PLAYED or not camera.is_close:
            return whole
        middle, side = camera.target, _CLOSE
        if camera.part is not None:  # all that the scene would show, with its targets
            width, _, depth = camera.part.max(axis=0) - camera.part.min(axis=0)
            side = max(whole.side, min(side, room.width // width, room.height // depth))
        size = int(room.width // side), int(room.height // side)
        box = whole.box.part_about(Tile(round(middle.x), round(middle.z)), size)
        return cls.fitting(dungeon, box, room, whole.is_turned)

    @property
    def side(self) -> float:
        return self.rect.width / self.box.size[0]

    def tiles(self) -> Iterator[Tile]:
        west, south, east, north = self.box
        every = (Tile(*it) for it in product(range(west, east + 1), range(south, north + 1)))
        return filter(self.dungeon.is_floor, every)

    def place(self, at: complex) -> Point:
        away = (at - self._middle) * self._scale
        return self.rect.centre[0] + away.real, self.rect.centre[1] - away.imag

    def under(self, point: Point) -> Tile:
        away = complex(point[0] - self.rect.centre[0], self.rect.centre[1] - point[1])
        at = self._middle + away / self._scale
        return Tile(round(at.real), round(at.imag))

    def square(self, tile: Tile) -> Rect:
        return Rect.around(self.place(spot(tile)), self.side)

    def span(self, wall: Wall) -> Rect:
        way = spot(wall.second) - spot(wall.first)
        middle = self.place(spot(wall.first) + way / 2)
        return Rect.around(middle, self.side * (1 + way.real), self.side * (1 + way.imag))

    @property
    def _middle(self) -> complex:
        return complex(self.box.west + self.box.east, self.box.south + self.box.north) / 2

    @property
    def _scale(self) -> float:
        return -self.side if self.is_turned else self.side


def is_from_north(camera: Camera) -> bool:
    return 90 < camera.goal.yaw % 360 < 270
