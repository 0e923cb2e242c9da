"""Where the table's places fall in the flat view, which is the table seen from above."""

from typing import NamedTuple

from rules.games.coasters.board import Corner, Square
from rules.games.coasters.state import State
from viewer.games.coasters import layout
from viewer.table.context import SceneContext
from viewer.ui import Point, Rect

_WIDTH, _FAR, _NEAR = 2 * layout.HALF_WIDTH + 0.1, layout.FRAME_EDGE, layout.FRAME_EDGE
_LEAST_LETTERED = 48  # the width of a square
_LEAST_WITH_HANDLES = 300  # the width of the room: a small map has none
_HANDLE_HEIGHT = 46


class Plan(NamedTuple):
    middle: Point  # of the board
    unit: float  # the width of a square
    side: int
    handle_row: Rect | None
    has_trays: bool = True
    is_printed: bool = False  # if so, everything is lettered, however small

    @classmethod
    def fitted(cls, room: Rect, context: SceneContext[State]) -> "Plan":
        """As large as fits, with the seat's corner on the near side."""
        row = _HANDLE_HEIGHT + 4 if room.width >= _LEAST_WITH_HANDLES else 0
        unit = max(1, int(min(room.width / _WIDTH, (room.height - row) / (_FAR + _NEAR))))
        x, y = round(room.centre[0]), round(room.centre[1] - (row + unit * (_NEAR - _FAR)) / 2)
        handle_row = Rect(room.x, round(y + unit * _NEAR) + 1, room.width, _HANDLE_HEIGHT)
        is_south = context.state.corner(context.focus_seat or 1) in (Corner.SW, Corner.SE)
        return cls((x, y), unit, 1 if is_south else -1, handle_row if row else None)

    @property
    def is_lettered(self) -> bool:
        return self.is_printed or self.unit >= _LEAST_LETTERED

    @property
    def bounds(self) -> Rect:
        (x, y), unit = self.middle, self.unit
        exact = x - unit * _WIDTH / 2, y - unit * _FAR, unit * _WIDTH, unit * (_FAR + _NEAR)
        return Rect(*map(round, exact))

    def point(self, place: complex) -> Point:
        step = self.side * self.unit
        return self.middle[0] + place.real * step, self.middle[1] - place.imag * step

    def rect(self, place: complex, width: float, depth: float | None = None) -> Rect:
        return Rect.around(self.point(place), width * self.unit, (depth or width) * self.unit)

    def square(self, square: Square) -> Rect:
        return self.rect(layout.square(square), 1)

    def on_square(self, square: Square, offset: complex, quarters: int) -> Point:
        """A point that lies (east, north) of a square's middle, turned clockwise about it."""
        (x, y), turned = self.square(square).centre, offset * (-1j) ** quarters * self.side
        return x + turned.real * self.unit, y - turned.imag * self.unit
