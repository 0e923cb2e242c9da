"""A dialog that stays up while a worker reads or proves lessons."""

from collections.abc import Callable
from typing import Generic, TypeVar

from rules.core import OddboardError
from viewer.jobs import Jobs
from viewer.ui import Panel, Rect, Shell
from viewer.ui.dialog import Dialog
from viewer.ui.widgets import button

T = TypeVar("T")


class Waiting(Dialog, Generic[T]):
    """Closing it stops the work. A fault is a notice, unless `on_fault` takes it."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        work: Callable[[], T],
        then: Callable[[T], object],
        on_fault: Callable[[OddboardError], object] | None = None,
    ) -> None:
        super().__init__(shell, title, 360, 36)
        self._jobs = Jobs()
        self._future = self._jobs.submit(work)
        self._then, self._on_fault = then, on_fault

    def fill(self, panel: Panel, rect: Rect) -> None:
        cell, rect = rect.cut_right(96)
        panel.text(rect, "One moment.")
        button(panel, cell, "Cancel", self.dismiss)

    def update(self, seconds: float) -> bool:
        if not self._future.done():
            return False
        self.shell.pop()
        self.shell.attempt(self._deliver)
        return True

    def close(self) -> None:
        self._jobs.close()

    def _deliver(self) -> None:
        error = self._future.exception()
        if error is None:
            self._then(self._future.result())
        elif not isinstance(error, OddboardError):
            raise OddboardError("the worker process broke off, so try again")
        elif self._on_fault:
            self._on_fault(error)
        else:
            raise error
