"""All background work: in other processes, so that it can be stopped and never holds up a frame."""

import atexit
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from rules.core import OddboardError
from viewer.console import fill_missing_streams

if TYPE_CHECKING:
    from pebble import ProcessPool

T = TypeVar("T")

_LONGEST_WAIT = 0.2  # seconds. On Windows, Ctrl-C does not break into a wait.

# After a kill, Python's helper process frees the pool's locks. It need not warn that it did.
sys.warnoptions.append("ignore::UserWarning:multiprocessing.resource_tracker")
if sys.platform == "win32":
    atexit.register(gc.collect)  # Python complains of a closed pool's pipes if they are freed later


class Jobs:
    """A pool of worker processes, which starts with the first job and restarts after `close`."""

    def __init__(self, processes: int = 1) -> None:
        self._processes = processes
        self.pool: ProcessPool | None = None

    def submit(
        self, function: Callable[..., T], *arguments: object, seconds: float | None = None
    ) -> Future[T]:
        """Start a job. Cancelling its future stops it.

        The future fails if the process dies, or with `TimeoutError` if the job outlasts `seconds`.
        """
        if self.pool is None or not self.pool.active:
            self.close()
            self.pool = self._start()
        return self.pool.schedule(function, arguments, timeout=seconds)

    def map(self, function: Callable[[Any], T], items: Iterable[Any]) -> Iterator[T]:
        """Run `function` on each item, and yield the results in the order that they finish."""
        waiting = iter(items)
        running = {self.submit(function, it) for it in islice(waiting, 2 * self._processes)}
        while running:
            done, running = wait(running, _LONGEST_WAIT, FIRST_COMPLETED)
            for future in done:
                if isinstance(future.exception(), OSError | BrokenExecutor):
                    raise OddboardError("a worker process was stopped from outside")
                running |= {self.submit(function, it) for it in islice(waiting, 1)}
                yield future.result()

    def close(self) -> None:
        """End every job and process before returning."""
        pool, self.pool = self.pool, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()

    def _start(self) -> "ProcessPool":
        import multiprocessing  # both are slow to import, and most commands never need them

        from pebble import ProcessPool

        context: Any = multiprocessing.get_context("spawn")  # Pebble's types omit Windows's pipes
        pool = ProcessPool(self._processes, 0, _prepare, (), context)
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # for the workers to inherit
        try:
            pool.schedule(os.getpid)
        finally:
            signal.signal(signal.SIGINT, handler)
        return pool


def _prepare() -> None:
    """Run in each new worker: lower its priority, and make it exit when its parent does."""
    import multiprocessing

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    def end_with_children(number: int, _: object) -> None:
        for child in multiprocessing.active_children():  # a simulation's worker runs the bots
            child.kill()
        os._exit(number)

    fill_missing_streams()
    signal.signal(signal.SIGTERM, end_with_children)
    threading.Thread(target=end_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(5)
