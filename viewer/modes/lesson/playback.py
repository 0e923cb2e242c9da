"""The actions that a lesson plays for others, one at a time so that each can be followed."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import takewhile

from rules.core import Action
from viewer.table.session import Session
from viewer.ui import Command

_PAUSE = 0.35


class Playback:
    def __init__(self, session: Session) -> None:
        self.line: list[Action] = []  # on the table, since the set-up
        self._session = session
        self._base = session.match.step
        self._queue: deque[Action] = deque()
        self._then: Command | None = None
        self._rested = 0.0

    @property
    def is_busy(self) -> bool:
        return self._then is not None

    def play(self, action: Action) -> None:
        self._session.match.play(action)
        self.line.append(action)
        self._rested = 0.0

    def queue(self, actions: Iterable[Action], then: Command) -> None:
        self._queue, self._then, self._rested = deque(actions), then, 0.0

    def turn_to(self, wanted: Sequence[Action], then: Command) -> int | None:
        """Queue another line. Returns the step at which it replaces this one, if it does."""
        kept = len(list(takewhile(bool, map(lambda a, b: a == b, self.line, wanted))))
        is_replaced = kept < len(self.line)
        if is_replaced:
            del self.line[kept:]
            self._session.take_back_to(self._base + kept)
        self.queue(wanted[kept:], then)
        return self._base + kept + 1 if is_replaced else None

    def rest(self, seconds: float) -> None:
        """Let time pass in which nothing moves."""
        self._rested += seconds
        if not self._queue:
            self.finish()
        elif self._rested >= _PAUSE:
            self.play(self._queue.popleft())

    def finish(self) -> None:
        while self._queue:
            self.play(self._queue.popleft())
        then, self._then = self._then, None
        if then:
            then()

    def stop(self) -> None:
        self._queue.clear()
        self._then = None

    @property
    def has_more(self) -> bool:
        return bool(self._queue)
