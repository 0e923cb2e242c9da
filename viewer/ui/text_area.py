"""A field of many lines, which wraps and scrolls."""

import math
from bisect import bisect_right
from collections.abc import Callable, Hashable
from functools import partial

from viewer.ui import theme
from viewer.ui.field_drawing import field_box, field_row
from viewer.ui.frame import Panel
from viewer.ui.geometry import Point, Rect
from viewer.ui.scroll import Scroll
from viewer.ui.text_field import TextField
from viewer.ui.text_rows import STYLE, Row, rows_of

_BAR_ROOM = 8


class TextArea(TextField):
    def __init__(self, text: str = "", most: int = 100_000) -> None:
        self._scroll = Scroll(step=3)
        self._width = math.inf  # these two are as it was last drawn
        self._rows_shown = 1
        self._follows_caret = True  # once after each move, so that the wheel can scroll away
        super().__init__(text, most)

    def draw(self, panel: Panel, rect: Rect, key: Hashable, hint: str = "") -> None:
        inner = rect.inset(10, theme.GAP).cut_right(_BAR_ROOM, 0)[1]
        self._width, self._rows_shown = inner.width, max(1, int(inner.height // STYLE.leading))
        focused = field_box(panel, rect, key, self, partial(self._index_at, inner))
        if self._follows_caret:
            at = self._caret_row()
            self._scroll.go_to(min(max(self._top, at + 1 - self._rows_shown), at))
            self._follows_caret = False
        self._scroll.bar(panel, rect.inset(2, 6), key, self._rows_shown, len(self._rows))
        if not self.text:
            panel.paragraph(inner, hint, STYLE.tinted(theme.MUTED))
        for row in self._rows[self._top : self._top + self._rows_shown]:
            line, inner = inner.cut_top(STYLE.leading, 0)
            field_row(panel, line, self, row, focused)

    def select(self, anchor: int, caret: int) -> None:
        super().select(anchor, caret)
        self._follows_caret = True
        self._column: float | None = None  # the x that Up and Down keep to, past short rows

    def tab_in(self) -> None:
        """Keep the caret: with everything selected, the next letter would replace it all."""

    @property
    def _rows(self) -> list[Row]:
        return rows_of(self.text, self._width)

    @property
    def _top(self) -> int:
        return self._scroll.first_row

    def _caret_row(self) -> int:
        return bisect_right(self._rows, self.caret, key=lambda row: row.start) - 1

    def _index_on(self, number: int, x: float) -> int:
        if number < 0:
            return 0
        return self._rows[number].index_at(x) if number < len(self._rows) else len(self.text)

    def _index_at(self, inner: Rect, point: Point) -> int:
        # The margins above and below the rows count as the nearest row.
        y = point[1] - inner.y
        number = math.floor(y / STYLE.leading)
        if -theme.GAP <= y <= inner.height + theme.GAP:
            number = min(max(number, 0), self._rows_shown - 1)
        return self._index_on(self._top + number, point[0] - inner.x)

    def _commands(self) -> dict[str, Callable[[], object] | None]:
        return super()._commands() | {"enter": partial(self._type, "\n")}

    def _targets(self) -> dict[str, int]:
        row = self._rows[self._caret_row()]
        return super()._targets() | {"home": row.start, "end": row.last}

    def _move(self, key: str, extends: bool) -> bool:
        steps = {"up": -1, "down": 1, "page_up": -self._rows_shown, "page_down": self._rows_shown}
        if key not in steps:
            return super()._move(key, extends)
        at = self._caret_row()
        column = self._rows[at].x_of(self.caret) if self._column is None else self._column
        target = self._index_on(at + steps[key], column)
        self.select(self.anchor if extends else target, target)
        self._column = column
        return True

    def _joined(self, lines: list[str]) -> str:
        return "\n".join(lines)
