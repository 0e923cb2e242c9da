"""The session of a lesson: one learner, who may act only while a step waits for it."""

from rules.core import Action, Actor, Match, Seat, View
from viewer.table.session import Session


class LessonSession(Session):
    def __init__(self, match: Match, untaught: frozenset[str] = frozenset()) -> None:
        self.untaught = untaught
        self._learner: Seat = 1
        self._expected: tuple[Action, ...] = ()
        super().__init__(match)

    def begin(self, learner: Seat, expected: tuple[Action, ...]) -> None:
        self._learner, self._expected = learner, expected
        self._spectator = frozenset({learner})

    def hold_learner(self, excuse: str) -> None:
        """Keep the learner from acting, for this reason. An empty one lets them act."""
        self.excuse = excuse
        self._announce_seat()

    @property
    def you(self) -> None:
        return None  # a lesson's words use the seats' names, and its learner may change seats

    @property
    def is_automatic(self) -> bool:
        return False  # the lesson rolls, deals and replies

    def may_step_in(self, seat: Seat) -> bool:
        return False

    @property
    def seconds_left(self) -> float | None:
        """A frozen clock: run out if the step is about a timeout, and otherwise full."""
        deadline = self.game.deadline(View(self.match).state)
        if deadline is None:
            return None
        return 0 if deadline.action in self._expected and not self.excuse else deadline.seconds

    def human_due(self) -> Seat | None:
        return None if self.excuse else self._learner

    def is_human(self, actor: Actor | None) -> bool:
        return actor in (None, self._learner)
