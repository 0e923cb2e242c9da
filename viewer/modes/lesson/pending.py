"""A search that a worker is running for a lesson, and what to do with its answer."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, NamedTuple

_PATIENCE = 0.008  # most searches end within this, and so within the frame that asked


class PendingSearch(NamedTuple):
    answer: Future[Any]
    then: Callable[[Any], object]

    def is_done(self) -> bool:
        return bool(wait([self.answer], _PATIENCE).done)
