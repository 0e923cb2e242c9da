"""The dialogs that only show or set something: the rules, the keys and the settings."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules._core.game import AnyGame
from viewer._hud import theme
from viewer._hud.dialog import Dialog
from viewer._hud.geometry import Rect
from viewer._hud.screen import Key, Screen
from viewer._hud.shell import Shell
from viewer._hud.ui import RIGHT, Panel, Spot
from viewer._hud.widgets import Scroll, surface, switch
from viewer._store.preferences import SPEEDS, Preferences
from viewer._table.toolbar import key_label

_SETTINGS: dict[str, tuple[str, dict[Any, str]]] = {
    "animation": ("Animation", {name: name.capitalize() for name in SPEEDS}),
    "sound": ("Sound", {True: "On", False: "Off"}),
    "coach": ("Coach", {True: "On", False: "Off"}),
    "thinking": ("Hard thinks for", {seconds: f"{seconds} s" for seconds in (0.5, 1, 2, 5, 10)}),
}


class RulesPage(Dialog):
    def __init__(self, shell: Shell, game: AnyGame) -> None:
        super().__init__(shell, game.title, 880, 900)
        self._markdown = game.rulebook()
        self._scroll = Scroll(step=64)

    def keys(self) -> Sequence[Key]:
        notches = {"up": -1, "down": 1, "page_up": -7, "page_down": 7, "home": -9999, "end": 9999}
        return [
            *super().keys(),
            Key(("f1",), "", self.shell.pop),
            *Key.family(notches, "", self._scroll.by),
        ]

    def fill(self, panel: Panel, rect: Rect) -> None:
        from viewer._hud.document import typeset  # the Markdown parser would slow every start

        contents, rect = rect.cut_left(184, 24)
        document = typeset(self._markdown, rect.width - 24)
        page = panel.ui.layer(rect)
        self._scroll.bar(page, rect, "rules", rect.height, document.height)
        document.draw(page, self._scroll.at)

        sections = document.sections
        begun = [title for title, y in sections.items() if y <= self._scroll.at + rect.height / 3]
        for title, y in sections.items():
            row, contents = contents.cut_top(min(30, rect.height // len(sections)), 0)
            here = begun[-1:] == [title]
            spot = Spot(("section", title), row, partial(setattr, self._scroll, "at", y))
            surface(panel, spot, theme.RAISED if here else theme.CLEAR)
            panel.text(
                row.inset(10, 0), title, theme.BODY.inked(theme.ACCENT if here else theme.MUTED)
            )


class KeysPage(Dialog):
    _ROW = 28

    def __init__(self, shell: Shell, screen: Screen) -> None:
        by_help: dict[str, list[str]] = {}
        for key in screen.keys():  # noqa: SIM118 (a screen is no mapping)
            if key.help:
                by_help.setdefault(key.help, []).append(key_label(key.names[0]))
        self._lines = [
            *screen.gestures,
            *((_joined(names), help) for help, names in by_help.items()),
        ]
        self._rows = math.ceil(len(self._lines) / 2)
        super().__init__(shell, "Mouse and keys", 820, self._rows * self._ROW)

    def keys(self) -> Sequence[Key]:
        return [*super().keys(), Key(("?",), "", self.shell.pop)]

    def fill(self, panel: Panel, rect: Rect) -> None:
        cells = [row for column in rect.columns(2, 24) for row in column.rows(self._rows, 0)]
        for (names, help), cell in zip(self._lines, cells, strict=False):
            left, right = cell.cut_left(124, theme.MARGIN)
            panel.text(left, names, theme.LABEL.inked(theme.ACCENT), RIGHT)
            panel.text(right, help)


def _joined(names: list[str]) -> str:
    """'Shift+←', 'Shift+→' as 'Shift+← →'."""
    prefix = names[0][: names[0].rfind("+", 1) + 1]
    return prefix + "  ".join(name.removeprefix(prefix) for name in names)


class SettingsPage(Dialog):
    def __init__(
        self, shell: Shell, now: Preferences, change: Callable[[Preferences], object]
    ) -> None:
        super().__init__(
            shell, "Settings", 460, len(_SETTINGS) * (theme.CONTROL + theme.PAD) - theme.PAD
        )
        self._now = now
        self._change = change

    def fill(self, panel: Panel, rect: Rect) -> None:
        rows = rect.rows(len(_SETTINGS), theme.PAD)
        for (key, (label, choices)), row in zip(_SETTINGS.items(), rows, strict=True):
            name, row = row.cut_left(130)
            panel.text(name, label, theme.STRONG)
            switch(panel, row, key, choices, getattr(self._now, key), partial(self._set, key))

    def _set(self, key: str, value: Any) -> None:
        self._now = replace(self._now, **{key: value})
        self._change(self._now)
