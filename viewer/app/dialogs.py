"""The dialogs that only show or set something: the rules, the keys and the settings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from rules.core import AnyGame
from rules.registry import MANIFESTS
from viewer.storage.preferences import SPEEDS, Preferences
from viewer.table.toolbar import key_label
from viewer.ui import RIGHT, Key, Panel, Rect, Screen, Shell, Spot, theme
from viewer.ui.dialog import Dialog
from viewer.ui.widgets import Scroll, surface, switch

_SETTINGS: dict[str, tuple[str, dict[Any, str]]] = {
    "animation": ("Animation", {name: name.capitalize() for name in SPEEDS}),
    "sound": ("Sound", {True: "On", False: "Off"}),
    "coach": ("Coach", {True: "On", False: "Off"}),
    "thinking": ("Hard thinks for", {seconds: f"{seconds} s" for seconds in (0.5, 1, 2, 5, 10)}),
}


class RulesPage(Dialog):
    def __init__(self, shell: Shell, game: AnyGame) -> None:
        super().__init__(shell, game.title, 880, 900)
        self._markdown = MANIFESTS[game.key].rulebook.read_text("utf-8")
        self._scroll = Scroll(step=64)

    def keys(self) -> Sequence[Key]:
        notches = {"up": -1, "down": 1, "page_up": -7, "page_down": 7, "home": -9999, "end": 9999}
        return [
            *super().keys(),
            Key(("f1",), "", self.shell.pop),
            *Key.family(notches, "", self._scroll.by),
        ]

    def fill(self, panel: Panel, rect: Rect) -> None:
        from viewer.ui.document import typeset  # the Markdown parser would slow every start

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
                row.inset(10, 0), title, theme.BODY.tinted(theme.ACCENT if here else theme.MUTED)
            )


class KeysPage(Dialog):
    _ROW = 23

    def __init__(self, shell: Shell, screen: Screen) -> None:
        bound = [*screen.keys(), Key(("ctrl+q",), "Quit", None)]
        topics: dict[str, dict[str, list[str]]] = {}
        for key in sorted((key for key in bound if key.help), key=lambda key: not key.topic):
            by_help = topics.setdefault(key.topic or "General", {})
            by_help.setdefault(key.help, []).append(key_label(key.names[0]))
        groups = [[("", "The mouse"), *screen.gestures]] if screen.gestures else []
        for topic, by_help in topics.items():
            groups.append([("", topic), *((_joined(keys), it) for it, keys in by_help.items())])

        def halves(cut: int) -> list[list[tuple[str, str]]]:
            return [list(chain(*groups[:cut])), list(chain(*groups[cut:]))]

        cuts = map(halves, range(1, len(groups) + 1))
        self._columns = list(filter(None, min(cuts, key=lambda it: max(map(len, it)))))
        self._rows = max(map(len, self._columns))
        super().__init__(shell, "Mouse and keys", 420 * len(self._columns), self._rows * self._ROW)

    def keys(self) -> Sequence[Key]:
        return [*super().keys(), Key(("?",), "", self.shell.pop)]

    def fill(self, panel: Panel, rect: Rect) -> None:
        for lines, column in zip(self._columns, rect.columns(len(self._columns), 24), strict=True):
            for (names, words), row in zip(lines, column.rows(self._rows, 0), strict=False):
                left, right = row.cut_left(136, theme.MARGIN)
                if names:
                    panel.text(left, names, theme.LABEL.tinted(theme.ACCENT), RIGHT)
                    panel.text(right, words)
                else:
                    panel.box(row.inset(0, 1), theme.RAISED, 5)
                    panel.text(row.inset(theme.GAP, 0), words, theme.LABEL)


def _joined(names: list[str]) -> str:
    """'Shift+←', 'Shift+→' as 'Shift + ←  →'."""
    prefix = names[0][: names[0].rfind("+", 1) + 1]
    keys = "  ".join(name.removeprefix(prefix) for name in names)
    return (prefix.replace("+", " + ") if len(names) > 1 else prefix) + keys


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
