"""The computers at the table, and the hints. An answer to a position that has passed is dropped."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple

from rules import Action, Match
from rules.ai import levels
from rules.ai.bot import RANDOM
from rules.ai.simulation import bot_seed
from rules.ai.worker import Worker
from rules.core.seats import Seat
from rules.core.view import View

_HINT = "hint"
_TRIES = 2


class Hint(NamedTuple):
    action: Action
    reason: str


class _Question(NamedTuple):
    step: int
    state: Any  # as the seat sees it, which is all that the worker is given
    level: str


class Computers:
    def __init__(self, match: Match, warn: Callable[[str], object]) -> None:
        self.seconds = levels.SECONDS
        self._match = match
        self._warn = warn
        self._worker = Worker()
        self._asked: _Question | None = None
        self._answer: Future[Any] | None = None
        self._tries = 0
        self._plan: list[Action] = []  # the rest of a turn
        self._plan_step = -1

    @property
    def pid(self) -> int | None:
        return self._worker.pid

    def action(self, seat: Seat) -> Action | None:
        """What the computer in `seat` plays now; None while it is thinking."""
        if self._plan and self._plan_step == self._match.step:
            return self._plan[0]
        view, seed = View(self._match, frozenset({seat})), bot_seed(self._match)
        level = view.player(seat).kind
        if level != RANDOM:
            answer = self._ask(seat, level, levels.plan, level, seed, self.seconds)
            if not answer.done():
                return None
            if not answer.exception():
                return self._adopt(answer.result())
            self._warn(f"{self._match.name(seat)}’s thinking broke off, so it acts at random once")
        return self._adopt(levels.plan(view.game, view.state, RANDOM, seed))

    def played(self, action: Action) -> None:
        """Any action but the planned one, such as an interruption, ends the plan."""
        if self._plan[:1] == [action]:
            self._plan, self._plan_step = self._plan[1:], self._match.step
        else:
            self.cancel()

    def hint(self, seat: Seat) -> Hint | None:
        """None while it is thinking. Raises `WorkerLost`."""
        answer = self._ask(seat, _HINT, levels.hint, bot_seed(self._match))
        return Hint(*answer.result()) if answer.done() else None

    def cancel(self) -> None:
        self._worker.cancel()
        self._asked, self._answer, self._plan = None, None, []

    def close(self) -> None:
        self._worker.close()

    def _adopt(self, plan: tuple[Action, ...]) -> Action:
        self._plan, self._plan_step = list(plan), self._match.step
        return plan[0]

    def _ask(
        self, seat: Seat, level: str, function: Callable[..., Any], *more: object
    ) -> Future[Any]:
        view = View(self._match, frozenset({seat}))
        question, answer = _Question(self._match.step, view.state, level), self._answer
        if answer is None or question != self._asked:
            self._asked, self._tries = question, 0
        elif not (answer.done() and answer.exception() and self._tries < _TRIES):
            return answer
        self._tries += 1
        self._answer = self._worker.ask(function, view.game, question.state, *more)
        return self._answer
