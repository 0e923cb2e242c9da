"""The list of a screen's keys, and of what the mouse does there."""

from collections.abc import Sequence
from itertools import chain

from viewer.table.toolbar import key_label
from viewer.ui import RIGHT, Key, Panel, Rect, Screen, Shell, theme
from viewer.ui.dialog import Dialog


class KeysPage(Dialog):
    _ROW = 23

    def __init__(self, shell: Shell, screen: Screen) -> None:
        bound = [*screen.keys(), *shell.keys_everywhere]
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
