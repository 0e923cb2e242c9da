"""Rectangles, and the ways of cutting one up. The origin is top left, and y runs down."""

from typing import NamedTuple, TypeAlias

from viewer.ui.theme import GAP

Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[int, int]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Rect":
        height = width if height is None else height
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, x: float, y: float | None = None) -> "Rect":
        y = x if y is None else y
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width, self.height)

    def kept_in(self, outer: "Rect") -> "Rect":
        x = max(outer.x, min(self.x, outer.right - self.width))
        return self._replace(x=x, y=max(outer.y, min(self.y, outer.bottom - self.height)))

    # Each cut gives the piece cut off, and then what is left beyond the gap.

    def cut_top(self, height: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Rect(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        rest, piece = self.cut_top(self.height - height - gap, gap)
        return piece, rest

    def cut_left(self, width: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Rect(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = GAP) -> tuple["Rect", "Rect"]:
        rest, piece = self.cut_left(self.width - width - gap, gap)
        return piece, rest

    def columns(self, count: int, gap: float = GAP) -> list["Rect"]:
        step = (self.width + gap) / max(count, 1)
        return [Rect(self.x + i * step, self.y, step - gap, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = GAP) -> list["Rect"]:
        step = (self.height + gap) / max(count, 1)
        return [Rect(self.x, self.y + i * step, self.width, step - gap) for i in range(count)]

    def grid(self, rows: int, columns: int, gap: float = GAP) -> list["Rect"]:
        """Its cells, in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]
