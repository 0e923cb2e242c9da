"""A review's findings, as they come in from worker processes."""

import os
from collections import deque
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from threading import Thread

from rules.ai.chances import final_shares
from rules.analysis.assessment import Chances
from rules.analysis.examination import examine
from rules.analysis.review import SECONDS, Luck, Mistake, Report, question_on, turns_of
from rules.core import Eyes, View
from rules.formats.record_writer import write_line
from viewer.jobs import Jobs

_MOST_PROCESSES = 6
_MOST_KEPT = 8


class Review:
    """Examines the view's line as it is now, a turn at a time from the first.

    After `close`, the next `update` goes on from where it was.
    """

    def __init__(self, view: View, seconds: float = SECONDS) -> None:
        self.chances: dict[int, Chances] = {}  # by step, in order
        self.mistakes: list[Mistake] = []  # the humans' first, and then in the order of play
        self.luck: list[Luck] = []
        self.has_failed = False
        self._view, self._seconds = replace(view, match=view.match.copy()), seconds
        self._waiting = deque(turns_of(view))
        self.turns, self.turns_done = len(self._waiting), 0
        self._processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
        self._jobs = Jobs(self._processes)
        self._running: dict[Future[Report], range] = {}
        self._start()

    @property
    def is_busy(self) -> bool:
        return self.turns_done < self.turns

    @property
    def progress(self) -> float:
        return self.turns_done / self.turns

    def close(self) -> None:
        self._waiting.extendleft(reversed(self._running.values()))
        self._running.clear()
        self._jobs.close()

    def update(self, seconds: float | None = 0) -> bool:
        """Collect what is finished, after waiting this long for it. Returns whether any was."""
        self._start()
        done, _ = wait(self._running, seconds, FIRST_COMPLETED)
        for answer in done:
            del self._running[answer]
            self.turns_done += 1
            if answer.exception():
                self.has_failed = True
            else:
                self._take(answer.result())
        self._start()
        if done and not self._running:
            Thread(target=self._jobs.close).start()  # waiting for the workers would drop frames
        return bool(done)

    def _start(self) -> None:
        while self._waiting and len(self._running) < 2 * self._processes:
            turn = self._waiting.popleft()
            question = question_on(self._view, turn)
            self._running[self._jobs.submit(examine, question, self._seconds)] = turn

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


_kept: dict[tuple[str, Eyes], Review] = {}  # the latest last


def review_of(view: View, seconds: float) -> Review:
    """The review of a line. One that was begun a short while ago is not begun again."""
    key = write_line(view.match, view.match.length, variations=False), view.eyes
    review = _kept.pop(key, None)
    _kept[key] = review if review and not review.has_failed else Review(view, seconds)
    if len(_kept) > _MOST_KEPT:
        del _kept[next(iter(_kept))]
    return _kept[key]
