"""What the coach has to say about the position on the table."""

import os
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cached_property

from rules.coach.remarks import Remark, latest_remark
from rules.core import Action, Seat, View
from rules.registry import MANIFESTS
from viewer.jobs import Jobs


class Advice:
    """The coach's advice on one position, for one seat. Its remark is computed on first use."""

    def __init__(self, view: View, seat: Seat | None) -> None:
        self.view = view
        self.seat = seat

    @cached_property
    def remark(self) -> Remark | None:
        return latest_remark(self.view)

    def covers(self, action: Action) -> bool:
        """The coach judges only a seat's own actions in its own turn."""
        game, state = self.view.game, self.view.state
        return self.seat == game.turn(state) == game.actor(state, action)


@dataclass(frozen=True)
class HeldAction:
    """An action that waits for the coach's verdict and, after a warning, for its player."""

    action: Action
    verdict: Future[str | None]
    warning: str = ""
    waited: float = 0  # seconds, for the verdict


class Judge:
    """Asks a worker process what is wrong with an action, so that no frame waits for it."""

    def __init__(self) -> None:
        self._jobs = Jobs()

    def warm_up(self) -> None:
        if self._jobs.pool is None:
            self._jobs.submit(os.getpid)

    def hold(self, view: View, action: Action) -> HeldAction:
        verdict = MANIFESTS[view.game.key].coach().verdict
        return HeldAction(action, self._jobs.submit(verdict, view.state, action, view.names))

    def close(self) -> None:
        self._jobs.close()
