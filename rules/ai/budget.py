"""How much thinking a decision may take: a count of work, which repeats exactly, or a time."""

import time
from dataclasses import dataclass


class BudgetSpent(Exception):
    """The budget ran out. A search catches this, and answers with the best that it has."""


@dataclass(slots=True)
class _Tally:
    work: float = 0


class Budget:
    """An allowance of work, or of seconds if it is `timed`.

    Each mind has its own unit of work: about one position looked at.
    """

    def __init__(self, allowance: float, *, timed: bool = False) -> None:
        self._allowance = allowance
        self._timed = timed
        self._tally = _Tally()
        self._start = self._reading()

    @property
    def used(self) -> float:
        """The share that is gone, from 0 to 1."""
        gone = self._reading() - self._start
        return gone / self._allowance if gone < self._allowance else 1.0

    @property
    def spent(self) -> bool:
        return self._reading() - self._start >= self._allowance

    def charge(self, work: float = 1) -> None:
        """Count work that has to be done whatever is left."""
        self._tally.work += work

    def spend(self, work: float = 1) -> None:
        """Count work that can be given up. Raises `BudgetSpent` if nothing is left for it."""
        if self.spent:
            raise BudgetSpent
        self._tally.work += work

    def part(self, share: float) -> "Budget":
        """A share of what is left. Whatever the part uses, the whole has used too."""
        part = Budget(self._allowance * (1 - self.used) * share, timed=self._timed)
        part._tally = self._tally
        part._start = part._reading()
        return part

    def _reading(self) -> float:
        return time.monotonic() if self._timed else self._tally.work
