"""Asking a worker process for a computer's action, or for a hint."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple

from rules.ai import levels
from rules.ai.bot import RANDOM
from rules.ai.simulation import bot_seed
from rules.core import Action, Match, OddboardError, Picks, Seat, View
from viewer.jobs import Jobs
from viewer.table.host import Host

_TRIES = 2


class Hint(NamedTuple):
    action: Action
    reason: str
    route: Picks


class Computers:
    """Call a method every frame until it has an answer, or call `cancel`."""

    def __init__(self, host: Host, match: Match) -> None:
        self.jobs = Jobs()
        self._host = host
        self._match = match
        self._answer: Future[Any] | None = None
        self._tries = 0
        self._plan: tuple[Action, ...] = ()  # the rest of a turn

    def act(self, seat: Seat, may_play: bool) -> None:
        """Start the computer's search for `seat`, and play its next action once that is ready."""
        plan = self._plan = self._plan or self._new_plan(seat)
        if plan and may_play:
            self._match.branch(plan[0], promote=True)
            self._plan = plan[1:]  # after the action's event has cancelled everything

    def hint(self, seat: Seat) -> Hint | None:
        """A hint, or None while the search runs. Raises `OddboardError` if the search fails."""
        view = View(self._match, frozenset({seat}))
        answer = self._ask(view, levels.hint, bot_seed(self._match))
        if not answer.done():
            return None
        if answer.exception():
            raise OddboardError("no hint could be worked out")
        action, reason = answer.result()
        return Hint(action, reason, view.game.picks(view.state, action))

    def cancel(self) -> None:
        if self._answer and not self._answer.done():
            self.jobs.close()
        self._answer, self._tries, self._plan = None, 0, ()

    def _new_plan(self, seat: Seat) -> tuple[Action, ...]:
        view, seed = View(self._match, frozenset({seat})), bot_seed(self._match)
        if (level := view.player(seat).kind) != RANDOM:
            answer = self._ask(view, levels.plan, level, seed, self._host.preferences.thinking)
            if not answer.done():
                return ()
            if not answer.exception():
                return tuple(answer.result())
            warning = f"{self._match.name(seat)}’s thinking broke off, so it acts at random once"
            self._host.shell.notify(warning, is_trouble=True)
        return levels.plan(view.game, view.state, RANDOM, seed)

    def _ask(self, view: View, function: Callable[..., Any], *more: object) -> Future[Any]:
        """Poll a job that gets only what the seat may see. A job that fails is retried once."""
        answer = self._answer
        if answer is None or (answer.done() and answer.exception() and self._tries < _TRIES):
            self._tries += 1
            answer = self._answer = self.jobs.submit(function, view.game, view.state, *more)
        return answer
