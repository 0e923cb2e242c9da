"""Which of the log's rows are in view. They differ in height, and only those few are measured."""

from collections.abc import Callable

from viewer.table.log_rows import Row, Rows
from viewer.ui import Panel, Rect
from viewer.ui.scroll import Scroll


class LogScroll:
    def __init__(self) -> None:
        self._scroll = Scroll()
        self._must_follow = True
        self._opened: int | None = None  # a turn whose steps should come into view
        self._top_index, self._top = 0, Row(0)  # the first row in view
        self._furthest = 0
        self._height = 0.0

    def follow(self) -> None:
        """Bring the step on the board into view."""
        self._must_follow = True

    def reveal(self, turn: int) -> None:
        self._opened = turn

    def settle(self, rows: Rows, now: Row, height: Callable[[int], float], room: Rect) -> int:
        """The index of the first row to draw. `height` measures the row at an index."""

        def first_to_show(last: int) -> int:
            first, left = last + 1, room.height
            while first > 0 and (left := left - height(first - 1)) >= 0:
                first -= 1
            return first

        at = self._scroll.first_row
        if at == self._top_index:
            at = rows.index(self._top)  # a turn above it may have opened or closed
        if self._must_follow or room.height != self._height:
            at = max(min(at, rows.index(Row(now.turn))), first_to_show(rows.index(now)))
        elif self._opened is not None:
            last = Row(self._opened, rows.steps(self._opened)[-1])
            at = min(max(at, first_to_show(rows.index(last))), rows.index(Row(last.turn)))
        self._must_follow, self._opened, self._height = False, None, room.height
        self._furthest = first_to_show(rows.count - 1)
        self._top_index = max(0, min(at, self._furthest))
        self._scroll.go_to(self._top_index)
        self._top = rows.at(self._top_index)
        return self._top_index

    def draw_bar(self, panel: Panel, room: Rect, rows: Rows) -> None:
        self._scroll.bar(panel, room, "log", rows.count - self._furthest, rows.count)
