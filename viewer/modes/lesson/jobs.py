"""A search on a thread of its own, so that the window goes on drawing."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeVar

T = TypeVar("T")

_PATIENCE = 0.008  # most searches are over within this, and so within the frame that asked


class Errand(Generic[T]):
    def __init__(
        self, work: Callable[[Callable[[], bool]], T], then: Callable[[T], object]
    ) -> None:
        """`work` is given a function that says whether its answer is still wanted."""
        self._is_wanted = True
        self._then = then
        pool = ThreadPoolExecutor(1)
        self._future = pool.submit(work, lambda: self._is_wanted)
        pool.shutdown(wait=False)

    def is_done(self) -> bool:
        return bool(wait([self._future], _PATIENCE).done)

    def deliver(self) -> None:
        self._then(self._future.result())

    def cancel(self) -> None:
        self._is_wanted = False
