"""A line of text being typed: its caret, its selection, and the keys that edit it."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rules.core import OddboardError
from rules.core.text import counted, printable, raw_lines
from viewer.ui import clipboard

_WORD = re.compile(r"[\w'’]*")
_PAST_A_WORD = re.compile(r"\W*[\w'’]*")
_UNDO_STEPS, _UNDO_LETTERS = 200, 20_000_000  # a huge text gets fewer steps
_SYNONYMS = {
    "shift+backspace": "backspace",
    "shift+enter": "enter",
    "ctrl+insert": "ctrl+c",
    "shift+delete": "ctrl+x",
    "shift+insert": "ctrl+v",
    "ctrl+shift+v": "ctrl+v",
    "ctrl+shift+z": "ctrl+y",
}


class _Version(NamedTuple):
    text: str
    anchor: int
    caret: int


class TextField:
    """The selection runs from `anchor` to `caret`, and is empty when they are equal."""

    def __init__(
        self, text: str = "", most: int = 5000, submit: Callable[[], object] | None = None
    ) -> None:
        self.most = most
        self.submit = submit
        self.first_shown = 0  # how far a line that is too long has been scrolled
        self._clicked = (0, 0)  # what the last click selected, which a drag extends
        self._clicks = 1
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self._past: list[_Version] = []
        self._future: list[_Version] = []
        self.select(len(text), len(text))

    # The selection

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selection(self) -> str:
        return self.text[slice(*self.span)]

    def select(self, anchor: int, caret: int) -> None:
        self.anchor, self.caret = anchor, caret
        self._is_in_a_word = False  # the letters of a word are undone together

    def select_all(self) -> None:
        self.select(0, len(self.text))

    def tab_in(self) -> None:
        """The keyboard has moved here from another control."""
        self.select_all()

    def click(self, index: int, clicks: int = 1, extends: bool = False) -> None:
        """One click places the caret, two select a word, and three a paragraph."""
        self._clicks = 1 if extends else clicks
        self._clicked = (self.anchor, self.anchor) if extends else self._around(index)
        self.drag_to(index)

    def drag_to(self, index: int) -> None:
        (first, last), (start, end) = self._clicked, self._around(index)
        if start < first:
            self.select(min(last, len(self.text)), start)  # a key may have cut the text meanwhile
        else:
            self.select(first, min(max(last, end), len(self.text)))

    def _around(self, index: int) -> tuple[int, int]:
        if self._clicks == 1:
            return index, index
        if self._clicks == 2:
            start, end = self._back(_WORD, index), self._on(_WORD, index)
            return start, end if start < end else min(index + 1, len(self.text))
        return self.text.rfind("\n", 0, index) + 1, f"{self.text}\n".index("\n", index)

    def _on(self, pattern: re.Pattern[str], index: int) -> int:
        found = pattern.match(self.text, index)
        return found.end() if found else index

    def _back(self, pattern: re.Pattern[str], index: int) -> int:
        found = pattern.match(self.text[:index][::-1])
        return index - found.end() if found else index

    # Keys

    def key(self, key: str) -> bool:
        """Take a character or an editing key. Returns whether it was one."""
        key = _SYNONYMS.get(key, key)
        if len(key) == 1:
            self._type(key)
        elif command := self._commands().get(key):
            command()
        else:
            return self._move(key.replace("shift+", ""), extends="shift+" in key)
        return True

    def _commands(self) -> dict[str, Callable[[], object] | None]:
        return {
            "enter": self.submit,
            "backspace": partial(self._erase, "left"),
            "delete": partial(self._erase, "right"),
            "ctrl+backspace": partial(self._erase, "ctrl+left"),
            "ctrl+delete": partial(self._erase, "ctrl+right"),
            "ctrl+a": self.select_all,
            "ctrl+c": self._copy,
            "ctrl+x": self._cut,
            "ctrl+v": self._paste,
            "ctrl+z": partial(self._restore, self._past, self._future),
            "ctrl+y": partial(self._restore, self._future, self._past),
        }

    def _targets(self) -> dict[str, int]:
        """Where each key would take the caret."""
        caret, end = self.caret, len(self.text)
        return {
            "left": max(caret - 1, 0),
            "right": min(caret + 1, end),
            "ctrl+left": self._back(_PAST_A_WORD, caret),
            "ctrl+right": self._on(_PAST_A_WORD, caret),
            **dict.fromkeys(("home", "ctrl+home"), 0),
            **dict.fromkeys(("end", "ctrl+end"), end),
        }

    def _move(self, key: str, extends: bool) -> bool:
        if (target := self._targets().get(key)) is None:
            return False
        if self.selection and not extends and key in ("left", "right"):
            target = self.span[key == "right"]
        self.select(self.anchor if extends else target, target)
        return True

    # Edits

    def _type(self, letter: str) -> None:
        self._replace(*self.span, letter, joins=self._is_in_a_word)
        self._is_in_a_word = not letter.isspace()

    def _erase(self, toward: str) -> None:
        start, end = self.span if self.selection else sorted((self.caret, self._targets()[toward]))
        self._replace(start, end, "")

    def _copy(self) -> None:
        if self.selection:
            clipboard.copy(self.selection)

    def _cut(self) -> None:
        self._copy()
        self._replace(*self.span, "")

    def _paste(self) -> None:
        lines = [printable(re.sub(r"[^\S\xa0]", " ", it)) for it in raw_lines(clipboard.paste())]
        if text := self._joined(lines):
            self._replace(*self.span, text)

    def _joined(self, lines: list[str]) -> str:
        return " ".join(filter(None, lines))

    def _replace(self, start: int, end: int, new: str, joins: bool = False) -> None:
        if start == end and not new:
            return
        text = self.text[:start] + new + self.text[end:]
        if len(text) > max(self.most, len(self.text)):
            raise OddboardError(f"this field takes at most {counted(self.most, 'character')}")
        if not joins:
            self._past.append(_Version(self.text, self.anchor, self.caret))
            del self._past[: -min(_UNDO_STEPS, 1 + _UNDO_LETTERS // (len(self.text) + 1))]
        self._future.clear()
        self.text = text
        self.select(start + len(new), start + len(new))

    def _restore(self, source: list[_Version], other: list[_Version]) -> None:
        if source:
            other.append(_Version(self.text, self.anchor, self.caret))
            self.text, anchor, caret = source.pop()
            self.select(anchor, caret)
