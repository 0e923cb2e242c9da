"""Which part of a dungeon a diagram shows, and where each tile of it lies."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.tiles import Tile, Wall
from viewer.games.gathering.places import Box, spot
from viewer.ui import Point, Rect

MARGIN = 26  # for the coordinates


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
