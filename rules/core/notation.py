"""Reading a line word by word, so that every game gives the same kind of error."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from rules.core.errors import MalformedAction
from rules.core.seats import Seat
from rules.core.text import quote, series, whole_number, words

T = TypeVar("T")


def by_name(things: Iterable[T]) -> dict[str, T]:
    """A lookup from each thing's lower-case name to the thing."""
    return {str(thing).lower(): thing for thing in things}


class Words:
    """The unread words of an action or a position. Every error is a `MalformedAction`."""

    def __init__(self, text: str) -> None:
        self._left = deque(words(text))

    def __bool__(self) -> bool:
        return bool(self._left)

    def peek(self) -> str:
        return self._left[0] if self._left else ""

    def skip(self, word: str) -> bool:
        """Step over `word` if it comes next."""
        found = self.peek() == word
        if found:
            self._left.popleft()
        return found

    def take(self, what: str, read: Callable[[str], T | None]) -> T:
        """The next word as `read` understands it. `what` is like 'a cell, Aa1 to Dd4'."""
        if not self._left:
            raise MalformedAction(f"the line ends where it needs {what}")
        value = read(self._left[0])
        if value is None:
            raise MalformedAction(f"{quote(self._left[0])} is not {what}")
        self._left.popleft()
        return value

    def choose(self, what: str, vocabulary: Mapping[str, T]) -> T:
        """Like `take`, for a vocabulary short enough to list in the error."""
        return self.take(f"{what} ({series(vocabulary, 'or')})", vocabulary.get)

    def count(self) -> int | None:
        """Take a count if one comes next."""
        return self.take("a count", whole_number) if self.peek().isdigit() else None

    def amount(self, what: str) -> int:
        """A whole number, 0 or more."""
        return self.take(what, lambda word: whole_number(word) if word.isdigit() else None)

    def seat(self, players: int) -> Seat:
        seat = self.take("a seat’s number", whole_number)
        if not 1 <= seat <= players:
            raise MalformedAction(f"there is no seat {seat} with players = {players}")
        return seat

    def finish(self) -> None:
        if self._left:
            raise MalformedAction(f"{quote(' '.join(self._left))} is left over at the line's end")
