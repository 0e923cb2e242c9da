"""A review's findings, as they come in from worker processes."""

import os
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from threading import Thread

from rules.ai.chances import final_shares
from rules.analysis.assessment import Chances
from rules.analysis.examination import examine
from rules.analysis.review import SECONDS, Luck, Mistake, Report, question_on, turns_of
from rules.core import View
from viewer.jobs import Jobs

_MOST_PROCESSES = 6


class Review:
    """Examines the view's line as it is now, a turn at a time from the first."""

    def __init__(self, view: View, seconds: float = SECONDS) -> None:
        self.chances: dict[int, Chances] = {}  # by step, in order
        self.mistakes: list[Mistake] = []  # the humans' first, and then in the order of play
        self.luck: list[Luck] = []
        self.has_failed = False
        self._view, self._seconds = View(view.match.copy(), view.eyes), seconds
        turns, processes = turns_of(view), min(os.cpu_count() or 1, _MOST_PROCESSES)
        self.turns, self.turns_done = len(turns), 0
        self._waiting, self._jobs = iter(turns), Jobs(processes)
        self._running: set[Future[Report]] = set()
        self._start(2 * processes)

    @property
    def is_busy(self) -> bool:
        return bool(self._running)

    @property
    def progress(self) -> float:
        return self.turns_done / self.turns

    def close(self) -> None:
        self._running.clear()
        self._jobs.close()

    def update(self, seconds: float | None = 0) -> bool:
        """Collect what is finished, after waiting this long for it. Returns whether any was."""
        done, self._running = wait(self._running, seconds, FIRST_COMPLETED)
        for answer in done:
            self.turns_done += 1
            if answer.exception():
                self.has_failed = True
            else:
                self._take(answer.result())
        self._start(len(done))
        if done and not self._running:
            Thread(target=self._jobs.close).start()  # waiting for the workers would drop frames
        return bool(done)

    def _start(self, count: int) -> None:
        for turn in islice(self._waiting, count):
            question = question_on(self._view, turn)
            self._running.add(self._jobs.submit(examine, question, self._seconds))

    def _take(self, report: Report) -> None:
        view, chances, end = self._view, self.chances, max(report.chances)
        for step, found in report.chances.items():
            # Two turns meet at a step. The later one has looked further, but a proof always holds.
            old = chances.get(step)
            if old is None or (bool(found.forced), step < end) > (bool(old.forced), step == end):
                chances[step] = found
        last = view.match.length
        if end >= last - 1 and (outcome := view.outcome_at(last)):
            chances[last] = Chances(
                final_shares(outcome, view.game.seat_count(view.state_at(last)))
            )
        self.chances = dict(sorted(chances.items()))
        if report.mistake:
            self.mistakes = sorted(
                [*self.mistakes, report.mistake],
                key=lambda it: (it.seat not in view.humans, it.step),
            )
        if report.luck:
            self.luck = sorted([*self.luck, report.luck])
