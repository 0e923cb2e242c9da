"""A line of text being typed."""

from collections.abc import Callable


class TextField:
    def __init__(
        self, text: str = "", most: int = 5000, submit: Callable[[], object] | None = None
    ) -> None:
        self.most = most
        self.submit = submit
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self.caret = len(text)
        self.selected = False

    def select_all(self) -> None:
        self.selected = bool(self.text)

    def key(self, key: str) -> bool:
        """Take a character or an editing key. Returns whether it was one."""
        end = len(self.text)
        moves = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": end}
        if len(key) == 1:
            self._replace(self.caret, self.caret, key)
        elif key == "backspace":
            self._replace(max(self.caret - 1, 0), self.caret)
        elif key == "delete":
            self._replace(self.caret, self.caret + 1)
        elif key == "ctrl+a":
            self.select_all()
        elif key in moves:
            self.caret, self.selected = min(max(moves[key], 0), end), False
        elif key == "enter" and self.submit:
            self.submit()
        else:
            return False
        return True

    def _replace(self, start: int, end: int, new: str = "") -> None:
        if self.selected:
            start, end = 0, len(self.text)
        text = self.text[:start] + new + self.text[end:]
        if len(text) <= self.most or not new:
            self.text, self.caret, self.selected = text, start + len(new), False
