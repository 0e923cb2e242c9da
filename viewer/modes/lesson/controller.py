"""Runs a lesson on a table: sets each step up, answers the learner's tries, and gives hints."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto
from functools import partial
from itertools import takewhile
from typing import Any

from rules import Action
from rules.core.game import Picks
from rules.core.text import capital
from rules.lessons.attempt import Attempt, Verdict
from rules.lessons.lesson import LessonStep
from rules.lessons.search import Response, advise, is_dead_end, respond
from rules.lessons.walkthrough import Walkthrough
from viewer.modes.lesson.jobs import Errand
from viewer.modes.lesson.session import LessonSession
from viewer.render.sound import Sound
from viewer.table.table import Table

_REPLY_PAUSE = 0.35  # so that the actions played for others can be told apart
_LETTERS_A_SECOND = 12  # a miss stands for as long as its answer takes to read, and a little more
_LOOKING_SECONDS = 3


class Status(Enum):
    READING = auto()  # a step with no goal
    TRYING = auto()
    WAITING = auto()  # for actions that are not the learner's
    PASSED = auto()
    MISSED = auto()


_EXCUSES = {
    Status.READING: "there is nothing to play in this step: go on with Next",
    Status.TRYING: "",
    Status.WAITING: "wait for the reply",
    Status.PASSED: "this step is done: go on with Next",
    Status.MISSED: "take that try back first",
}


class Tutor:
    """Serves the steps that go on from one set-up, whose match is on the table."""

    def __init__(
        self, table: Table, walkthrough: Walkthrough, index: int, on_pass: Callable[[], object]
    ) -> None:
        self.walkthrough = walkthrough
        self.index = index
        self.status = Status.WAITING
        self.answer = ""  # to the last try that missed
        self.hint = ""
        self.is_stuck = False  # whether the try goes on, but can no longer be sure of the goal
        self._table = table
        self._on_pass = on_pass
        self._base = table.match.step
        self._line: list[Action] = []  # on the table, since the set-up
        self._queue: deque[Action] = deque()
        self._after_queue: Callable[[], object] | None = None
        self._errand: Errand[Any] | None = None
        self._lookout: Errand[bool] | None = None  # for a dead end; nothing waits for it
        self._attempt: Attempt | None = None
        self._parted_at: int | None = None  # where the book's way just replaced the learner's
        self._hints_given = 0
        self._rested = 0.0
        table.session.close()
        table.session = self.session = LessonSession(table.match)
        table.may_play = self._take_over
        table.paused = True

    def close(self) -> None:
        self._stop()

    @property
    def step(self) -> LessonStep:
        return self.walkthrough.lesson.steps[self.index]

    @property
    def is_busy(self) -> bool:
        return bool(self._errand or self._lookout or self._after_queue)

    @property
    def has_begun(self) -> bool:
        """Whether the learner has acted in this step."""
        return bool(self._attempt and self._attempt.line)

    @property
    def story(self) -> str:
        """What the last decision did, and the rolls and deals after it."""
        view, step = self.session.view, self._table.match.step
        first = next((at for at in range(step, 0, -1) if isinstance(view.actor_at(at), int)), 1)
        return " ".join(filter(None, map(view.log_line_at, range(first, step + 1))))

    @property
    def replacement(self) -> str:
        """What the book played in place of a learner's other right answer, once it is played."""
        at = self._parted_at
        return self.session.view.log_line_at(at) if at and at <= self._table.match.step else ""

    def outline(self) -> Hashable:
        return self.index, self.status, self.answer, self.hint, self.is_busy, self.is_stuck

    # Steps

    def open(self, index: int, *, acted_out: bool) -> None:
        self.index, self.answer, self._hints_given = index, "", 0
        task, table = self.step.task, self._table
        self.session.begin(self.step.seat, tuple(it.action for it in task.solution) if task else ())
        if orbit := table.scene.viewpoints.get(self.step.view):
            table.stage.camera.look(orbit)
        self._set_up(acted_out)

    def try_again(self) -> None:
        self._set_up(acted_out=False)

    def _set_up(self, acted_out: bool) -> None:
        self._stop()
        self._enter(Status.WAITING)
        wanted = self.walkthrough.line_to(self.index)
        kept = len(list(takewhile(bool, map(lambda a, b: a == b, self._line, wanted))))
        self._parted_at = self._base + kept + 1 if acted_out and kept < len(self._line) else None
        if kept < len(self._line):
            del self._line[kept:]
            self.session.take_back_to(self._base + kept)
        self._play(wanted[kept:], then=self._begin)
        if not acted_out or not self._queue:
            self.hurry()

    def _begin(self) -> None:
        self._attempt = self.walkthrough.attempt(self.index)
        self._enter(Status.TRYING if self._attempt else Status.READING)
        self._table.pointed_out = self.walkthrough.routes(self.index)
        if self._attempt is None:
            self._on_pass()

    def _enter(self, status: Status) -> None:
        self.status, self.hint, self._rested = status, "", 0.0
        self.session.excuse = _EXCUSES[status]
        self._table.pointed_out = ()
        self._table.refresh()

    # Tries

    def _take_over(self, action: Action) -> bool:
        """The learner's actions are played here, so the table has none left to play."""
        self._table.match.play(action)
        self._judge(action)
        return False

    def _judge(self, action: Action) -> None:
        assert self._attempt
        self._stop()
        self._line.append(action)
        self.answer, self._parted_at = "", None
        self._attempt = self._attempt.after(action)
        self._enter(Status.WAITING)
        self._errand = Errand(partial(respond, self._attempt), self._reply)

    def _reply(self, response: Response) -> None:
        assert self._attempt
        replies = response.attempt.line[len(self._attempt.line) :]
        self._attempt = response.attempt
        self._play(replies, then=partial(self._conclude, response))
        if response.verdict is Verdict.OPEN and not replies:
            self._drain()  # the turn goes on, and need not wait for its animation

    def _conclude(self, response: Response) -> None:
        attempt, speaker = response.attempt, self._table.stage.speaker
        if response.verdict is Verdict.OPEN:
            self._enter(Status.TRYING)
            note = partial(setattr, self, "is_stuck")
            self._lookout = Errand(partial(is_dead_end, attempt), note)
        elif response.verdict is Verdict.MET:
            self._enter(Status.PASSED)
            if attempt.outcome is None:  # an ending has a fanfare of its own
                speaker.play(Sound.MAGIC)
            self._on_pass()
        else:
            fitting = (it.text for it in attempt.exercise.task.answers if it.when.holds(attempt))
            self._enter(Status.MISSED)
            self.answer = next(fitting, "That is legal, but it is not what this step asks for.")
            speaker.play(Sound.REFUSAL)

    # Hints

    def give_hint(self) -> None:
        """The step's own hints, then a ring round the first pick, and then the whole action."""
        if self.status is Status.MISSED or self.is_stuck:
            self.try_again()
        self.hurry()
        attempt = self._attempt
        if attempt is None or self.status is not Status.TRYING or self._errand:
            return
        task = attempt.exercise.task
        if attempt.turns_left < task.turns:  # the words were written for the first turn
            self._hints_given = max(self._hints_given, len(task.hints))
        self._hints_given += 1
        self._table.complaint = ""
        if self._hints_given <= len(task.hints):
            self.hint = task.hints[self._hints_given - 1]
        else:
            is_whole = self._hints_given > len(task.hints) + 1
            self._errand = Errand(partial(advise, attempt), partial(self._draw_hint, is_whole))

    def _draw_hint(self, is_whole: bool, action: Action | None) -> None:
        if action is None:
            self.try_again()
            self.hint = "No way on was found from there, so the step starts again."
            return
        route: Picks = self.session.game.picks(self.session.view.state, action)
        if len(route) == 1:
            self.hint = f"Pick what is circled: {route[0]}."
        elif is_whole:
            self.hint = capital(" → ".join(map(str, route))) + "."
        else:
            route, self.hint = route[:1], f"Begin with what is circled: {route[0]}."
        self._table.pointed_out = (route,)

    # Time

    def update(self, seconds: float) -> None:
        table = self._table
        if self._errand and self._errand.is_done():
            errand, self._errand = self._errand, None
            errand.deliver()
        if self._lookout and self._lookout.is_done():
            lookout, self._lookout = self._lookout, None
            lookout.deliver()
        if not table.stage.animator.busy:
            self._rested += seconds
            if self._queue and self._rested * min(table.speed, 4) >= _REPLY_PAUSE:
                self._play_next()
            elif not self._queue:
                self._drain()
        reading_time = _LOOKING_SECONDS + len(self.answer) / _LETTERS_A_SECOND
        if self.status is Status.MISSED and self._rested >= reading_time:
            self.try_again()
        table.stage.moving |= self.is_busy

    def hurry(self) -> None:
        """Skip to where the learner is wanted, so that input given early is not lost."""
        self._drain()
        self._table.stage.animator.finish()

    def _play(self, actions: Iterable[Action], then: Callable[[], object]) -> None:
        self._queue, self._after_queue, self._rested = deque(actions), then, 0.0

    def _play_next(self) -> None:
        self._line.append(self._queue.popleft())
        self._table.match.play(self._line[-1])
        self._rested = 0.0

    def _drain(self) -> None:
        while self._queue:
            self._play_next()
        then, self._after_queue = self._after_queue, None
        if then:
            then()

    def _stop(self) -> None:
        for errand in filter(None, (self._errand, self._lookout)):
            errand.cancel()
        self._errand, self._lookout, self._after_queue, self.is_stuck = None, None, None, False
        self._queue.clear()
