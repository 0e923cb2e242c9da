"""Asking a worker process for a computer's action, its answer to a draw, or a hint."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple

from rules.ai import levels
from rules.ai.bot import HARD, MEDIUM, RANDOM
from rules.ai.simulation import bot_seed, interruption
from rules.coach import sportsmanship
from rules.core import Action, OddboardError, Picks, Seat, View
from rules.core.endings import Resign
from rules.core.setup import is_bot
from viewer.jobs import Jobs
from viewer.table.bot_seats import BotSeats
from viewer.table.host import Host
from viewer.table.session import Session

_TRIES = 2
_TURNS_TO_ALLOW_FOR = 30  # on a clock, a turn takes at most this share of the time left


class Hint(NamedTuple):
    action: Action
    reason: str
    route: Picks


class Computers:
    """Call a method every frame until it has an answer, or call `cancel`."""

    def __init__(self, host: Host, session: Session) -> None:
        self.jobs = Jobs()
        self._bots = BotSeats(host.shell, session)
        self._host = host
        self._session = session
        self._match = session.match
        self._answer: Future[Any] | None = None
        self._question: Callable[..., Any] | None = None  # the function that `_answer` is for
        self._chances: dict[int, float] = {}  # a computer's, by the step at which its turn began
        self._tries = 0
        self._plan: tuple[Action, ...] = ()  # the rest of a turn

    def act(self, seat: Seat, may_play: bool) -> None:
        """Start the computer's search for `seat`, and play its next action once that is ready."""
        plan = self._plan = self._plan or self._new_plan(seat)
        if plan and may_play:
            self._session.play(plan[0])
            self._plan = plan[1:]  # after the action's event has cancelled everything

    def interrupt(self) -> None:
        """Let a computer act in another's turn, if one wants to."""
        view = View(self._match)
        kinds = {seat: view.player(seat).kind for seat in view.seats}
        if action := interruption(self._match, kinds):
            self._session.play(action)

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

    def accepts_draw(self, seat: Seat) -> bool | None:
        """The computer's answer to an offer, or None while it thinks."""
        chance = self._chance(seat)
        return None if chance is None else sportsmanship.accepts_draw(chance, self._match.step)

    def close(self) -> None:
        self.jobs.close()
        self._bots.close()

    def cancel(self) -> None:
        self._bots.cancel()
        if self._answer and not self._answer.done():
            self.jobs.close()
        self._answer, self._tries, self._plan = None, 0, ()

    def _new_plan(self, seat: Seat) -> tuple[Action, ...]:
        view, seed = View(self._match, frozenset({seat})), bot_seed(self._match)
        if is_bot(level := view.player(seat).kind):
            action = self._bots.poll(seat)
            return () if action is None else (action,)
        if level != RANDOM:
            if self._might_resign(view, seat):
                return self._consider_resigning(seat)
            answer = self._ask(view, levels.plan, level, seed, self._thinking_time(seat))
            if not answer.done():
                return ()
            if not answer.exception():
                return tuple(answer.result())
            warning = f"{self._match.name(seat)}’s thinking broke off, so it acts at random once"
            self._host.shell.notify(warning, is_trouble=True)
        return levels.plan(view.game, view.state, RANDOM, seed)

    def _thinking_time(self, seat: Seat) -> float:
        time_left, usual = self._session.clocks.time_left, self._host.preferences.thinking
        return min(usual, time_left[seat - 1] / _TURNS_TO_ALLOW_FOR) if time_left else usual

    def _might_resign(self, view: View, seat: Seat) -> bool:
        """Whether a turn is starting for a computer that might resign: a strong one, to a human."""
        step = self._match.step
        if len(view.seats) != 2 or not self._session.humans or step in self._chances:
            return False
        turn = view.last_turn(1)
        is_new_turn = bool(turn) and view.game.turn(view.state_at(turn.start - 1)) != seat
        return is_new_turn and view.player(seat).kind in (MEDIUM, HARD)

    def _consider_resigning(self, seat: Seat) -> tuple[Action, ...]:
        step = self._match.step
        if (chance := self._chance(seat)) is None:
            return ()
        self._chances = {at: it for at, it in self._chances.items() if at < step} | {step: chance}
        return (Resign(seat),) if sportsmanship.resigns([*self._chances.values()]) else ()

    def _chance(self, seat: Seat) -> float | None:
        answer = self._ask(View(self._match, frozenset({seat})), sportsmanship.chance_of, seat)
        if not answer.done():
            return None
        return 1.0 if answer.exception() else float(answer.result())  # if in doubt, play on

    def _ask(self, view: View, function: Callable[..., Any], *more: object) -> Future[Any]:
        """Poll a job that gets only what the seat may see. A job that fails is retried once."""
        if function is not self._question:
            self.cancel()
            self._question = function
        answer = self._answer
        if answer is None or (answer.done() and answer.exception() and self._tries < _TRIES):
            self._tries += 1
            answer = self._answer = self.jobs.submit(function, view.game, view.state, *more)
        return answer
