"""The controller of a retry. It plays in a copy of the game, which nothing keeps."""

from concurrent.futures import Future
from dataclasses import replace
from enum import Enum, auto

from rules.analysis.retry import Judgement, judge_retry
from rules.analysis.review import Mistake
from rules.core import Action, IllegalAction, Picks, Seat, View
from viewer.jobs import Jobs
from viewer.modes.analysis.session import AnalysisSession
from viewer.modes.analysis.suggestion import Suggestion
from viewer.table.controller import Controller
from viewer.table.host import Host
from viewer.table.table import Table

_REPLY_PAUSE = 0.5


class RetryStage(Enum):
    ANSWERING = auto()
    JUDGING = auto()
    RIGHT = auto()
    WRONG = auto()
    SHOWN = auto()  # the better turn has been given away


class RetrySession(AnalysisSession):
    """Only the seat that erred may act, and it sees no more than it did in the game."""

    learner: Seat | None = None

    def seat_learner(self, seat: Seat, may_act: bool) -> None:
        self.learner = seat if may_act else None
        if self.game.has_secrets:
            self._eyes = frozenset({seat})
        self._announce_seat()

    def human_due(self) -> Seat | None:
        return self.learner

    def may_step_in(self, seat: Seat) -> bool:
        return False


class RetryController(Controller):
    session: RetrySession

    def __init__(self, host: Host, table: Table, game: View, mistakes: list[Mistake]) -> None:
        super().__init__(host, table)
        self.game = game  # as it was played
        self.mistakes = mistakes
        self.index = 0
        self.solved: dict[int, bool] = {}  # by index, once it is either solved or given up
        self.stage, self.words = RetryStage.ANSWERING, ""
        self._jobs = Jobs()
        self._answer: tuple[Action, ...] = ()
        self._verdict: Future[Judgement] | None = None
        self._reply: tuple[Action, ...] = ()
        self._waited = 0.0
        self._guides: tuple[Picks, ...] = ()
        self.begin()

    def close(self) -> None:
        self._jobs.close()
        super().close()

    @property
    def mistake(self) -> Mistake:
        return self.mistakes[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.mistakes) - 1

    @property
    def guides(self) -> tuple[Picks, ...]:
        return self._guides

    def begin(self) -> None:
        """Go back to the position before the mistake."""
        self._answer = self._reply = self._guides = ()
        self._verdict = None
        self.session.tree.go_to_game(self.mistake.step - 1)
        self.match.annotate(drawings=())  # they might give the answer away
        self._enter(RetryStage.ANSWERING)

    def go_on(self) -> None:
        self.solved.setdefault(self.index, False)
        self.index += 1
        self.begin()

    def ask_for_hint(self) -> None:
        """Point at the first thing to pick."""
        if self.stage is RetryStage.ANSWERING:
            self.begin()
            self._guides = tuple(route[:1] for route in self.better.routes(self.table)[:1])
            if self._guides:  # a ring alone is lost in a crowded tray
                name = self.table.name_of(self._guides[0][0])
                self.words = f"Begin with what is circled: {name}."

    def give_up(self) -> None:
        self.begin()
        self.solved.setdefault(self.index, False)
        self._guides = self.better.routes(self.table)
        self._enter(RetryStage.SHOWN, self.mistake.reason)

    def submit(self, action: Action) -> None:
        session, seat = self.session, self.mistake.seat
        if self.stage is not RetryStage.ANSWERING:
            raise IllegalAction("this answer is finished")
        if session.game.actor(session.view.state, action) != seat:
            raise IllegalAction(f"this is a turn for {self.match.name(seat)} alone")
        self.play(action)

    def play(self, action: Action) -> None:
        match, seat = self.match, self.mistake.seat
        self.session.tree.play([action])
        self._answer, self._guides = (*self._answer, action), ()
        begins_turn = any(it.begins_turn for it in self.session.view.events_at(match.step))
        if match.to_act != seat or begins_turn:
            game = self.game
            question = game.game, game.state_at(self.mistake.step - 1), self.mistake, self._answer
            self._verdict = self._jobs.submit(judge_retry, *question, game.names)
            self._enter(RetryStage.JUDGING)

    def tick(self, seconds: float) -> bool:
        self._waited += seconds * (not self.table.stage.animator.busy)
        if self._verdict and self._verdict.done():
            self._take_verdict(self._verdict)
            return True
        if self._reply and self._waited >= _REPLY_PAUSE:
            reply, self._reply = self._reply, ()
            self.session.tree.play(reply)
            return True
        return False

    def _take_verdict(self, verdict: Future[Judgement]) -> None:
        self._verdict, self._waited = None, 0
        if verdict.exception():
            self._enter(RetryStage.WRONG, "The search broke off, so this answer was not judged.")
            return
        is_good, words, reply = verdict.result()
        if is_good:
            self.solved.setdefault(self.index, True)
        else:
            view = replace(self.game, match=self.match)
            shown = Suggestion(view, self.match.step, reply).as_far_as_the_answer(self.mistake.seat)
            self._reply = shown.actions
        self._enter(RetryStage.RIGHT if is_good else RetryStage.WRONG, words)

    @property
    def better(self) -> Suggestion:
        return Suggestion(self.game, self.mistake.step - 1, self.mistake.better)

    def _enter(self, stage: RetryStage, words: str = "") -> None:
        self.stage, self.words = stage, words
        self.session.seat_learner(self.mistake.seat, may_act=stage is RetryStage.ANSWERING)
