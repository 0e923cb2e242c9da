"""Where the table's places fall in the flat view, which is the table seen from above."""

from typing import NamedTuple

from panda3d.core import LVecBase3f

from rules.games.coasters.board import Corner, Square
from rules.games.coasters.state import State
from viewer.games.coasters import places
from viewer.table.scene import SceneContext
from viewer.ui import Point, Rect

_FAR = places.EDGE + 0.2
_LEAST_LETTERED = 56  # the width of a square


class Plan(NamedTuple):
    middle: Point  # of the board
    unit: float  # the width of a square
    side: int

    @classmethod
    def fitted(cls, room: Rect, context: SceneContext[State]) -> "Plan":
        """As large as fits, with the seat's corner on the near side."""
        width, height = 2 * places.HALF_WIDTH + 0.1, _FAR + places.NEAR + 0.05
        unit = int(min(room.width / width, room.height / height))
        corner = context.state.corner(context.focus_seat or 1)
        middle = round(room.centre[0]), round(room.centre[1] - unit * (places.NEAR - _FAR) / 2)
        return cls(middle, unit, 1 if corner in (Corner.SW, Corner.SE) else -1)

    @property
    def is_lettered(self) -> bool:
        return self.unit >= _LEAST_LETTERED

    @property
    def bounds(self) -> Rect:
        whole = Rect.around(self.middle, self.unit * (2 * places.HALF_WIDTH + 0.1), 0)
        top, height = self.middle[1] - self.unit * _FAR, self.unit * (_FAR + places.HANDLE_ROW)
        return Rect(round(whole.x), round(top), round(whole.width), round(height))

    def point(self, place: LVecBase3f) -> Point:
        step = self.side * self.unit
        return self.middle[0] + place.x * step, self.middle[1] - place.z * step

    def rect(self, place: LVecBase3f, width: float, depth: float | None = None) -> Rect:
        return Rect.around(self.point(place), width * self.unit, (depth or width) * self.unit)

    def square(self, square: Square) -> Rect:
        return self.rect(places.square_place(square), 1)

    def on_square(self, square: Square, offset: complex, quarters: int) -> Point:
        """A point that lies (east, north) of a square's middle, turned clockwise about it."""
        (x, y), turned = self.square(square).centre, offset * (-1j) ** quarters * self.side
        return x + turned.real * self.unit, y - turned.imag * self.unit
