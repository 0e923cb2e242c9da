"""Asking a worker process what the other seats could do, so that no frame waits for it."""

from concurrent.futures import Future
from typing import Any

from rules.coach.danger import Threats
from rules.core import Seat, View
from rules.registry import MANIFESTS
from viewer.jobs import Jobs
from viewer.table.session import Session


class ThreatFinder:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._jobs = Jobs()
        self._asked: tuple[Any, Seat] | None = None  # the state and seat that `_answer` is for
        self._answer: Future[Threats] | None = None

    def close(self) -> None:
        self._jobs.close()

    @property
    def seat(self) -> Seat:
        """Whose danger is shown: the human's or, with none, that of the seat on turn."""
        session = self._session
        return session.focus_seat or session.game.turn(session.view.state)

    @property
    def has_failed(self) -> bool:
        """Whether the last search died, which must not pass for there being no danger."""
        answer = self._answer
        return answer is not None and answer.done() and answer.exception() is not None

    def poll(self) -> Threats | None:
        """The threats in the position on the board, or None until they are known."""
        match, seat, answer = self._session.match, self.seat, self._answer
        view = View(match, self._session.eyes & {seat})
        if answer and not answer.done():
            return None  # even a stale job may finish: stopping it would cost its process
        if answer and self._asked == (view.state, seat):
            return () if self.has_failed else answer.result()
        find = MANIFESTS[match.game].danger()
        self._asked = view.state, seat
        self._answer = self._jobs.submit(find, view.state, seat, self._session.view.names)
        return None
