"""The editor's two questions: a number, and who plays."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from rules.ai.levels import LEVELS
from rules.core import HUMAN, Match, Seat, View
from rules.core.options import read_number
from rules.core.seating import amend
from rules.core.text import capital
from viewer.table.fields import Number
from viewer.ui import Key, Panel, Rect, Shell, theme
from viewer.ui.dialog import Dialog
from viewer.ui.text_field import TextField
from viewer.ui.widgets import button, switch, text_field

_KINDS: Mapping[str, str] = {kind: kind.capitalize() for kind in (HUMAN, *LEVELS)}
_BUTTON = 96, 36


class NumberDialog(Dialog):
    """It stays open if the number is refused, so that the user can try again."""

    default_focus = "number"

    def __init__(self, shell: Shell, number: Number[Any], use: Callable[[int], object]) -> None:
        super().__init__(shell, capital(number.label), 340, _BUTTON[1])
        self._allowed = number.allowed
        self._use = use
        self._field = TextField(str(number.value), most=12, submit=self._submit)
        self._field.select_all()

    def fill(self, panel: Panel, rect: Rect) -> None:
        confirm, rect = rect.cut_right(_BUTTON[0])
        hint = f"{self._allowed[0]:,} to {self._allowed[-1]:,}"
        text_field(panel, rect, self.default_focus, self._field, hint)
        button(panel, confirm, "Set", self._submit, primary=True, key="confirm")

    def _submit(self) -> None:
        text = "".join(self._field.text.replace(",", "").split())
        self._use(read_number(text, self._allowed[0], self._allowed[-1]))
        self.shell.pop()


class PlayersDialog(Dialog):
    def __init__(self, shell: Shell, match: Match, play: Callable[[Match], object]) -> None:
        self._view = View(match)
        self._play = partial(play, match)
        height = len(self._view.seats) * (theme.CONTROL + theme.GAP) + theme.GAP + _BUTTON[1]
        super().__init__(shell, "Who plays?", 520, height)

    def keys(self) -> Sequence[Key]:
        return [*super().keys(), Key(("enter",), "", self._play)]

    def fill(self, panel: Panel, rect: Rect) -> None:
        foot, rect = rect.cut_bottom(_BUTTON[1])
        for seat in self._view.seats:
            row, rect = rect.cut_top(theme.CONTROL)
            kinds, name = row.cut_right(380)
            panel.text(name, self._view.match.name(seat), theme.STRONG)
            now = self._view.player(seat).kind
            switch(panel, kinds, ("kind", seat), _KINDS, now, partial(self._assign, seat))
        button(panel, foot.cut_right(_BUTTON[0])[0], "Start", self._play, primary=True)

    def _assign(self, seat: Seat, kind: str) -> None:
        amend(self._view.match, {f"seat{seat}": kind})
