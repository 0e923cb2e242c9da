"""The dialog for taking a seat in a demo."""

from collections.abc import Callable, Mapping
from functools import partial

from rules.core import Seat
from viewer.ui import Panel, Rect, Shell, theme
from viewer.ui.dialog import Dialog
from viewer.ui.widgets import button


class SeatChoice(Dialog):
    _WORDS = "Play on from this position. The computer keeps the other seats."
    _ROW = 40

    def __init__(self, shell: Shell, names: Mapping[Seat, str], take: Callable[[Seat], object]):
        self._rows = (len(names) + 1) // 2
        super().__init__(shell, "Take over a seat", 420, 24 + self._rows * (self._ROW + theme.GAP))
        self._names = names
        self._take = take

    def fill(self, panel: Panel, rect: Rect) -> None:
        line, rect = rect.cut_top(24)
        panel.text(line, self._WORDS, theme.BODY.tinted(theme.MUTED))
        cells = rect.grid(self._rows, 2)
        for (seat, name), cell in zip(self._names.items(), cells, strict=False):
            button(panel, cell, name, partial(self._take, seat), key=("take", seat))
