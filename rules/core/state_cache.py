"""The states along a line of play.

A crowded state can take many kilobytes, and a line can be 200,000 actions long. So only the
checkpoints and the latest states are kept, and any other is replayed from its checkpoint.
"""

from collections.abc import Callable
from typing import Generic

from rules.core.game import S

CHECKPOINT = 128  # steps from one to the next
_LATEST = 2 * CHECKPOINT  # a walk back through the line then plays each action only once


class StateCache(Generic[S]):
    def __init__(self, first: S, advance: Callable[[S, int], S]) -> None:
        """`advance(state, step)` is the state that follows the one at `step`."""
        self._advance = advance
        self._checkpoints = [first]
        self._latest: dict[int, S] = {}  # by step, in the order that they were made

    def at(self, step: int) -> S:
        checkpoint = min(step // CHECKPOINT, len(self._checkpoints) - 1)
        known = step
        while known > checkpoint * CHECKPOINT and known not in self._latest:
            known -= 1
        state = self._latest[known] if known % CHECKPOINT else self._checkpoints[checkpoint]
        for earlier in range(known, step):
            state = self._advance(state, earlier)
            self.add(earlier + 1, state)
        return state

    def add(self, step: int, state: S) -> None:
        """Store the state at `step`. The one before it must have been stored at some time."""
        if step % CHECKPOINT:
            self._remember(step, state)
        else:
            self._checkpoints.append(state)

    def copy(self, advance: Callable[[S, int], S]) -> "StateCache[S]":
        copy = StateCache(self._checkpoints[0], advance)
        copy._checkpoints, copy._latest = [*self._checkpoints], {**self._latest}
        return copy

    def forget_after(self, step: int) -> None:
        del self._checkpoints[step // CHECKPOINT + 1 :]
        self._latest = {at: state for at, state in self._latest.items() if at <= step}

    def _remember(self, step: int, state: S) -> None:
        self._latest[step] = state
        if len(self._latest) > _LATEST:
            del self._latest[next(iter(self._latest))]
