"""The computer's opinion of the position on the board, which a worker deepens while it is there."""

from collections.abc import Hashable
from concurrent.futures import Future
from typing import NamedTuple

from rules.analysis.assessment import DEEPENING, Assessment, assess
from rules.core import View
from viewer.jobs import Jobs

_REMEMBERED = 500  # positions
_WORTH_WAITING = 1  # seconds. Stopping a job costs its process, so a shorter one runs out instead.


class Opinion(NamedTuple):
    assessment: Assessment | None  # None until there is one, or if the search has failed
    looks: int  # how many of `DEEPENING` it has had


class _Job(NamedTuple):
    position: Hashable
    look: int
    answer: Future[Assessment]


class Assessor:
    def __init__(self) -> None:
        self._jobs = Jobs()
        self._job: _Job | None = None
        self._opinions: dict[Hashable, Opinion] = {}

    def close(self) -> None:
        self._job = None
        self._jobs.close()

    def stop(self) -> None:
        if self._job and not self._job.answer.done() and DEEPENING[self._job.look] > _WORTH_WAITING:
            self._job.answer.cancel()
            self._job = None

    def opinion(self, position: Hashable) -> Opinion:
        return self._opinions.get(position, Opinion(None, 0))

    def update(self, position: Hashable, view: View, may_deepen: bool) -> bool:
        """Work on the position that `view` shows. Returns whether its opinion has changed."""
        before, job = self.opinion(position), self._job
        if job and job.answer.done():
            self._collect(job)
        elif job and job.position is not position:
            self.stop()
        look = self.opinion(position).looks
        if not self._job and look < (len(DEEPENING) if may_deepen else 1):
            answer = self._jobs.submit(assess, view.game, view.state, DEEPENING[look])
            self._job = _Job(position, look, answer)
        return self.opinion(position) != before

    def _collect(self, job: _Job) -> None:
        self._job, known = None, self._opinions.pop(job.position, Opinion(None, 0))
        if job.answer.exception():
            self._opinions[job.position] = known._replace(looks=len(DEEPENING))
        else:
            self._opinions[job.position] = Opinion(job.answer.result(), job.look + 1)
        if len(self._opinions) > _REMEMBERED:
            del self._opinions[next(iter(self._opinions))]
