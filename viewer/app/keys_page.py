"""The list of a screen's keys, and of what the mouse does there."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from viewer.ui import RIGHT, Key, Panel, Rect, Screen, Shell, theme
from viewer.ui.dialog import Dialog
from viewer.ui.text import measure, wrap
from viewer.ui.widgets import section_title

_COLUMN, _GUTTER, _ROW = 296, 28, 25  # three columns fit the smallest window
_MOST_COLUMNS, _ROWS_FOR_A_COLUMN = 3, 16
_SPLIT_COST = 2.5  # rows that a column may grow by, to keep a topic whole
_KEYS = theme.LABEL.tinted(theme.ACCENT)


class _Line(NamedTuple):
    words: str
    keys: str = ""
    is_heading: bool = False


class KeysPage(Dialog):
    def __init__(self, shell: Shell, screen: Screen) -> None:
        topics = _topics([*screen.keys(), *shell.keys_everywhere])
        if screen.gestures:
            topics = {"The mouse": list(screen.gestures)} | topics
        self._columns = _in_columns(list(_lines(topics)))
        self._rows = max(map(len, self._columns))
        width = len(self._columns) * (_COLUMN + _GUTTER) - _GUTTER
        super().__init__(shell, "Mouse and keys", width, self._rows * _ROW)

    def keys(self) -> Sequence[Key]:
        return [*super().keys(), Key(("?",), "", self.shell.pop)]

    def fill(self, panel: Panel, rect: Rect) -> None:
        columns = rect.columns(len(self._columns), _GUTTER)
        for lines, column in zip(self._columns, columns, strict=True):
            for line, row in zip(lines, column.rows(self._rows, 0), strict=False):
                if line.is_heading:
                    section_title(panel, row, line.words)
                else:
                    panel.text(row, line.keys, _KEYS, RIGHT)
                    panel.text(row, line.words, theme.SMALL)


def _topics(bound: Sequence[Key]) -> dict[str, list[tuple[str, str]]]:
    """Under each heading, the keys that share a purpose, and that purpose."""
    topics: dict[str, dict[str, list[str]]] = {}
    for key in sorted((key for key in bound if key.help), key=lambda key: not key.topic):
        by_help = topics.setdefault(key.topic or "General", {})
        by_help.setdefault(key.help, []).append(key.label)
    return {
        topic: [(_joined(names), words) for words, names in by_help.items()]
        for topic, by_help in topics.items()
    }


def _lines(topics: dict[str, list[tuple[str, str]]]) -> Iterator[_Line]:
    for topic, entries in topics.items():
        yield _Line(topic, is_heading=True)
        for keys, words in entries:
            first, *rest = wrap(words, theme.SMALL, _COLUMN - measure(keys, _KEYS) - theme.GAP)
            yield _Line(first, keys)
            yield from map(_Line, rest)


def _in_columns(lines: list[_Line]) -> list[list[_Line]]:
    """Columns of about equal length, which start at a heading if they can."""

    def cost(cuts: tuple[int, ...]) -> float:
        longest = max(end - start for start, end in pairwise([0, *cuts, len(lines)]))
        return longest + _SPLIT_COST * sum(not lines[cut].is_heading for cut in cuts)

    places = [
        at
        for at, (before, line) in enumerate(pairwise(lines), 1)
        if line.is_heading or (line.keys and not before.is_heading)
    ]
    count = min(_MOST_COLUMNS, -(-len(lines) // _ROWS_FOR_A_COLUMN))
    cuts = min(combinations(places, count - 1), key=cost)
    return [lines[start:end] for start, end in pairwise([0, *cuts, len(lines)])]


def _joined(names: list[str]) -> str:
    """'Shift+←', 'Shift+→' as 'Shift + ←  →'."""
    prefix = names[0][: names[0].rfind("+", 1) + 1]
    keys = "  ".join(name.removeprefix(prefix) for name in names)
    return (prefix.replace("+", " + ") if len(names) > 1 else prefix) + keys
