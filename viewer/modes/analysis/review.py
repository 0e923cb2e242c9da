"""A review's findings, as they come in from a process of their own."""

from concurrent.futures import Future
from typing import Any

from rules.ai.chances import final_shares
from rules.coach import review
from rules.coach.review import Graph, Turn, TurningPoint
from rules.core import View
from viewer.jobs import Jobs

_MOST_POINTS = 5


class Review:
    """Computes the graph first, and then examines one suspect turn at a time."""

    def __init__(self, view: View) -> None:
        self.graph: Graph = {}
        self.points: list[TurningPoint] = []  # in the order of play
        self.has_failed = False
        self._view = view
        self._turns = review.turns_of(view)
        self._suspects: list[Turn] = []
        self._jobs = Jobs()
        states = review.samples(view, self._turns)
        self._answer: Future[Any] | None = self._jobs.submit(review.graph, view.game, states)

    @property
    def is_busy(self) -> bool:
        return self._answer is not None

    def close(self) -> None:
        self._jobs.close()

    def update(self) -> bool:
        """Collect any finished job, and start the next. Returns whether anything is new."""
        if self._answer is None or not self._answer.done():
            return False
        if self._answer.exception():
            self.has_failed = True
        elif not self.graph:
            self._take_graph(self._answer.result())
        elif point := self._answer.result():
            self.points = sorted([*self.points, point], key=lambda it: it.step)
        self._ask_next()
        return True

    def _take_graph(self, graph: Graph) -> None:
        view, self.graph = self._view, graph
        if outcome := view.outcome_at(last := view.match.length):
            self.graph = {**graph, last: final_shares(outcome, len(view.seats))}
        # A better action for a seat whose hand is still secret could give a card away.
        seats = view.eyes if view.game.has_secrets else {turn.seat for turn in self._turns}
        self._suspects = review.suspects(self._turns, graph, seats)

    def _ask_next(self) -> None:
        if not self._suspects or len(self.points) == _MOST_POINTS:
            self._answer = None
            self.close()
            return
        view, turn = self._view, self._suspects.pop(0)
        made, after = review.decisions(view, turn)
        self._answer = self._jobs.submit(review.turning_point, view.game, turn.seat, made, after)
