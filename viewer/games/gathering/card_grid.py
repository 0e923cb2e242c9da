"""The scrolling grid in which the menu offers decks and maps."""

import math
from collections.abc import Hashable, Iterator, Sequence

from viewer.ui import Panel, Rect, theme
from viewer.ui.scroll import Scroll

_COLUMNS, _ROWS = 4, 2


class CardGrid:
    def __init__(self, name: str) -> None:
        self._name = name
        self._scroll = Scroll()
        self._revealed: Hashable = None

    def reveal_again(self) -> None:
        """The cards have been listed afresh, so the chosen one may have moved."""
        self._revealed = None

    def lay_out(
        self, panel: Panel, rect: Rect, keys: Sequence[Hashable], chosen: Hashable
    ) -> Iterator[tuple[int, Rect]]:
        """Draw the bar, and give each card in view its cell. `keys` are those of their spots."""
        scroll = self._scroll
        if chosen != self._revealed:
            self._revealed = chosen
            scroll.reveal(keys.index(chosen) // _COLUMNS, _ROWS)
        # Tab reaches only what is in view, so the grid moves on when it comes to either end.
        if (focused := panel.ui.attention.focused) and focused in keys:
            place = keys.index(focused) - scroll.first_row * _COLUMNS
            scroll.go_to(scroll.at + (place == _ROWS * _COLUMNS - 1) - (place == 0))
        rows = math.ceil(len(keys) / _COLUMNS)
        scroll.bar(panel, rect._replace(width=rect.width + theme.PAD), self._name, _ROWS, rows)
        shown = range(scroll.first_row * _COLUMNS, len(keys))
        return zip(shown, rect.grid(_ROWS, _COLUMNS), strict=False)
