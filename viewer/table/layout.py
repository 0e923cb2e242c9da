"""How the screen is shared out. Panels float at its edges, and the board gets what is left."""

from dataclasses import dataclass
from itertools import product

from viewer.ui import Rect, theme

BAR_HEIGHT = 40  # of the prompt and of the toolbar
LEFT_WIDTH, RIGHT_WIDTH = 216, 264
_STRIP_WIDTH = 700
_WIDEST = 2  # heights. In a very wide window, the panels stay within a glance of the board.


@dataclass
class Layout:
    """The free space in two columns, and between them. Each panel takes its room from here."""

    screen: Rect
    left: Rect
    middle: Rect
    right: Rect
    _keeps_bottom_clear: bool = False

    @classmethod
    def of(cls, screen: Rect) -> "Layout":
        width = min(screen.width, max(1760, _WIDEST * screen.height))
        room = Rect.around(screen.centre, width, screen.height).inset(theme.PAD)
        left, room = room.cut_left(LEFT_WIDTH, theme.PAD)
        right, middle = room.cut_right(RIGHT_WIDTH, theme.PAD)
        return cls(screen, left, middle, right)

    def keep_bottom_clear(self) -> None:
        """From now on, put the cards at the top of the columns."""
        self._keeps_bottom_clear = True

    def indent(self, width: float) -> None:
        """Give up a strip at the left edge, by moving the left column into the middle's room."""
        self.left, self.middle = self.left.moved(width, 0), self.middle.cut_left(width, 0)[1]

    def top_left(self, height: float) -> Rect:
        taken, self.left = self.left.cut_top(height)
        return taken

    def bottom_left(self, height: float) -> Rect:
        taken, self.left = self.left.cut_bottom(height)
        return taken

    def top_right(self, height: float) -> Rect:
        taken, self.right = self.right.cut_top(height)
        return taken

    def bottom_right(self, height: float) -> Rect:
        taken, self.right = self.right.cut_bottom(height)
        return taken

    def over_board(self, height: float, width: float = _STRIP_WIDTH) -> Rect:
        row, self.middle = self.middle.cut_top(height)
        return self._centred(row, width)

    def under_board(self, height: float, width: float = _STRIP_WIDTH) -> Rect:
        row, self.middle = self.middle.cut_bottom(height)
        return self._centred(row, width)

    @property
    def strip_width(self) -> float:
        return min(self.middle.width, _STRIP_WIDTH)

    def beside_board(self, height: float, prefers_left: bool = False) -> Rect:
        """Room for a card in whichever column has it. If neither has, a third is opened."""
        if height <= self.left.height and (prefers_left or height > self.right.height):
            return self.top_left(height) if self._keeps_bottom_clear else self.bottom_left(height)
        if height > self.right.height and self.middle.width > 2 * LEFT_WIDTH:
            self.right, self.middle = self.middle.cut_right(RIGHT_WIDTH, theme.GAP)
        return self.top_right(min(height, self.right.height))

    @property
    def board(self) -> Rect:
        """The largest clear area."""
        return max(self.clear_areas, key=lambda area: area.width * area.height)

    @property
    def clear_areas(self) -> list[Rect]:
        """The areas with no panel in them: between the columns, or reaching into either's gap."""
        areas = []
        for sides in product(((), (self.left,)), ((), (self.right,))):
            parts = [self.middle, *sides[0], *sides[1]]
            left, right = min(it.x for it in parts), max(it.right for it in parts)
            top, bottom = max(it.y for it in parts), min(it.bottom for it in parts)
            if bottom > top:
                areas.append(Rect(left, top, right - left, bottom - top))
        return areas

    def _centred(self, row: Rect, width: float) -> Rect:
        centre = self.screen.centre[0], row.centre[1]
        return Rect.around(centre, min(width, row.width), row.height).kept_in(row)
