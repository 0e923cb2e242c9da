"""Runs a lesson on a table: sets each step up, answers the learner's tries, and gives hints."""

from contextlib import suppress
from functools import partial
from importlib import import_module

from rules.core import Action, OddboardError, Pick, Picks
from rules.core.annotations import Annotation
from rules.lessons.attempt import Attempt, Verdict
from rules.lessons.carrying import carry_on
from rules.lessons.lesson import LessonStep
from rules.lessons.search import Response, advise, is_dead_end, respond
from rules.lessons.walkthrough import Opening, Walkthrough, read_pictures
from viewer.jobs import Jobs
from viewer.modes.lesson.hints import LessonHint
from viewer.modes.lesson.pending import PendingSearch
from viewer.modes.lesson.playback import Playback
from viewer.modes.lesson.session import LessonSession
from viewer.modes.lesson.status import EXCUSES, Status
from viewer.render.sound import Sound
from viewer.table.controller import Controller
from viewer.table.host import Host
from viewer.table.table import Table
from viewer.ui import Command

_LETTERS_A_SECOND = 12  # reading speed: a wrong move stays up while its answer is read
_LOOKING_SECONDS = 3


class LessonController(Controller):
    """Runs the steps that share one set-up. A new set-up gets a new controller."""

    session: LessonSession

    def __init__(
        self, host: Host, table: Table, walkthrough: Walkthrough, on_pass: Command, on_slip: Command
    ) -> None:
        super().__init__(host, table)
        self.walkthrough = walkthrough
        self.index = 0
        self.status = Status.WAITING
        self.answer = ""  # to the last try that missed
        self.hint_text = ""
        self.is_stuck = False  # whether the goal can no longer be forced in this attempt
        self._on_pass, self._on_slip = on_pass, on_slip
        self._carried: dict[int, Opening] = {}  # the steps that start from the learner's own line
        self._guides: tuple[Picks, ...] = ()
        self._playback = Playback(self.session)
        self._jobs = Jobs()
        self._jobs.submit(import_module, "rules.lessons.search")  # warm before the first try
        self._search: PendingSearch | None = None  # for a reply or a hint
        self._dead_end_search: PendingSearch | None = None  # nothing waits for it
        self.attempt: Attempt | None = None
        self._replaced_at: int | None = None  # the step at which the lesson's line took over
        self._last_hint = LessonHint()
        self._rested = 0.0

    def close(self) -> None:
        self._jobs.close()
        super().close()

    @property
    def guides(self) -> tuple[Picks, ...]:
        return self._guides

    @property
    def step(self) -> LessonStep:
        return self.walkthrough.lesson.steps[self.index]

    @property
    def is_busy(self) -> bool:
        return bool(self._search or self._dead_end_search or self._playback.is_busy)

    @property
    def has_begun(self) -> bool:
        """Whether the learner has acted in this step."""
        return bool(self.attempt and self.attempt.line)

    @property
    def story(self) -> str:
        """What the last decision did, and the rolls and deals after it."""
        view, step = self.session.view, self.match.step
        first = next((at for at in range(step, 0, -1) if isinstance(view.actor_at(at), int)), 1)
        return " ".join(filter(None, map(view.log_line_at, range(first, step + 1))))

    @property
    def replacement(self) -> str:
        """The solution's action, if it has replaced another right answer by the learner."""
        at = self._replaced_at
        return self.session.view.log_line_at(at) if at and at <= self.match.step else ""

    # Steps

    def open(self, index: int, *, acted_out: bool) -> None:
        follows = index == self.index + 1 and self.status in (Status.PASSED, Status.READING)
        self._carried = {at: it for at, it in self._carried.items() if at <= min(index, self.index)}
        self.index, self.answer, self._last_hint = index, "", LessonHint()
        task, table = self.step.task, self.table
        self.session.begin(self.step.seat, tuple(it.action for it in task.solution) if task else ())
        if orbit := table.scene.viewpoints.get(self.step.view):
            table.stage.camera.look(orbit)
        line, may_carry_on = tuple(self._playback.line), follows and self.step.carries_on
        if may_carry_on and line != self.walkthrough.line_to(index)[: len(line)]:
            self._stop()
            self._enter(Status.WAITING)
            job = self._jobs.submit(carry_on, self.walkthrough, index, line, self.match._state)
            self._search = PendingSearch(job, self._carry_on)
        else:
            self._set_up(acted_out)

    def try_again(self) -> None:
        self._set_up(acted_out=False)

    def _carry_on(self, opening: Opening | None) -> None:
        self._carried |= {self.index: opening} if opening else {}
        self._set_up(acted_out=True)

    def _set_up(self, acted_out: bool) -> None:
        self._stop()
        self._draw(Annotation())
        self._enter(Status.WAITING)
        opening = self._carried.get(self.index) or self.walkthrough.opening(self.index)
        replaced_at = self._playback.turn_to(opening.line, then=partial(self._begin, opening))
        self._replaced_at = replaced_at if acted_out else None
        if not acted_out or not self._playback.has_more:
            self.hurry()

    def _begin(self, opening: Opening) -> None:
        self.attempt = opening.attempt
        self._enter(Status.TRYING if self.attempt else Status.READING)
        self._guides = opening.routes
        self._draw(opening.annotation)
        if self.attempt is None:
            self._on_pass()

    def _draw(self, annotation: Annotation) -> None:
        if annotation.drawings or self.match.annotation.drawings:
            self.match.annotate(drawings=annotation.drawings)
        if annotation.camera:
            self.table.look_as(annotation.camera)

    def _enter(self, status: Status) -> None:
        self.status, self.hint_text, self._rested = status, "", 0.0
        self._guides = ()
        self.session.hold_learner(EXCUSES[status])

    # Tries

    def refuse(self, pick: Pick) -> None:
        if self.session.excuse:
            self.complain(self.session.excuse)
        else:
            super().refuse(pick)
        if self.status is Status.MISSED:
            self.try_again()  # picking a piece also means "Try again"

    def play(self, action: Action) -> None:
        """Play the learner's action, and start the search for the reply."""
        self._draw(Annotation())
        self._playback.play(action)
        assert self.attempt
        self._stop()
        self.answer, self._replaced_at = "", None
        self.attempt = self.attempt.after(action)
        self._enter(Status.WAITING)
        self._search = PendingSearch(self._jobs.submit(respond, self.attempt), self._reply)

    def _reply(self, response: Response) -> None:
        assert self.attempt
        replies = response.attempt.line[len(self.attempt.line) :]
        self.attempt = response.attempt
        self._playback.queue(replies, then=partial(self._conclude, response))
        if response.verdict is Verdict.OPEN and not replies:
            self._playback.finish()  # the turn goes on, and need not wait for its animation

    def _conclude(self, response: Response) -> None:
        attempt, speaker = response.attempt, self.table.stage.speaker
        if response.verdict is Verdict.OPEN:
            self._enter(Status.TRYING)
            self._dead_end_search = PendingSearch(
                self._jobs.submit(is_dead_end, attempt), self._warn
            )
        elif response.verdict is Verdict.MET:
            self._enter(Status.PASSED)
            if attempt.outcome is None:  # an ending has a fanfare of its own
                speaker.play(Sound.SUCCESS)
            self._reveal(attempt)
            self._on_pass()
        else:
            self._enter(Status.MISSED)
            self.answer = attempt.answer or "That is legal, but it is not what this step asks for."
            speaker.play(Sound.REFUSAL)
            self._on_slip()

    def _warn(self, is_stuck: bool) -> None:
        self.is_stuck = is_stuck
        if is_stuck:
            self._on_slip()

    def _reveal(self, attempt: Attempt) -> None:
        """The drawings were made for the solution, and might be untrue of another answer."""
        task = self.step.task
        if task and task.revealed and {*attempt.own} >= {it.action for it in task.solution}:
            with suppress(OddboardError):  # a square that only the lesson's own line has built
                self._draw(read_pictures(task.revealed, self.session.game, attempt.state))

    # Hints

    def ask_for_hint(self) -> None:
        if self.status is Status.MISSED or self.is_stuck:
            self.try_again()
        self.hurry()
        attempt = self.attempt
        if attempt is None or self.status is not Status.TRYING or self._search:
            return
        hint = self._last_hint = self._last_hint.following(attempt)
        self._on_slip()
        self.complaint = ""
        if hint.text is not None:
            self.hint_text = hint.text
        else:
            self._search = PendingSearch(self._jobs.submit(advise, attempt), self._draw_hint)

    def _draw_hint(self, action: Action | None) -> None:
        if action is None:
            self.try_again()
            self.hint_text = "No way on was found from there, so the step starts again."
            return
        picks = self.session.game.picks(self.session.view.state, action)
        route, self.hint_text = self._last_hint.pointing_at(picks, self.table.name_of(picks[0]))
        # A hint of the first pick must not take away the step's own marks, which show more.
        self._guides = (route,) if route == picks else (*self._guides, route)

    # Time

    def update(self, seconds: float) -> bool:
        before = self.hint_text, self.is_stuck
        self._run_lesson(seconds)
        return super().update(seconds) or before != (self.hint_text, self.is_stuck)

    def _run_lesson(self, seconds: float) -> None:
        table = self.table
        if (search := self._search) and search.is_done():
            self._search = None
            self._deliver(search)
        if (search := self._dead_end_search) and search.is_done():
            self._dead_end_search = None
            self._deliver(search)
        if not table.stage.animator.busy:
            self._rested += seconds
            self._playback.rest(seconds * min(self.speed, 4))
        reading_time = _LOOKING_SECONDS + len(self.answer) / _LETTERS_A_SECOND
        if self.status is Status.MISSED and self._rested >= reading_time:
            self.try_again()
        if self.is_busy:
            table.stage.keep_moving()

    def _deliver(self, search: PendingSearch) -> None:
        if search.answer.exception():
            self.try_again()
            self.complaint = "the search broke off, so the step starts again"
        else:
            search.then(search.answer.result())

    def hurry(self) -> None:
        """Skip to where the learner is wanted, so that input given early is not lost."""
        self._playback.finish()
        self.table.stage.animator.finish()

    def _stop(self) -> None:
        for search in filter(None, (self._search, self._dead_end_search)):
            search.answer.cancel()
        self._search, self._dead_end_search, self.is_stuck = None, None, False
        self._playback.stop()
