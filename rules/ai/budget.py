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

    Each bot has its own unit of work: about one position looked at.
    """

    def __init__(self, allowance: float, *, timed: bool = False) -> None:
        self._allowance = allowance
        self._timed = timed
        self._tally = _Tally()
        self._start = self._reading()

    @property
    def used(self) -> float:
        """The share of the budget that has been used, from 0 to 1."""
        gone = self._reading() - self._start
        return gone / self._allowance if gone < self._allowance else 1.0

    @property
    def spent(self) -> bool:
        return self._reading() - self._start >= self._allowance

    def charge(self, work: float = 1) -> None:
        """Count work that must be done even if the budget is spent."""
        self._tally.work += work

    def spend(self, work: float = 1) -> None:
        """Count optional work. Raises `BudgetSpent` if there is no budget left for it."""
        if self.spent:
            raise BudgetSpent
        self._tally.work += work

    def part(self, share: float) -> "Budget":
        """A budget for a share of what is left. Its spending counts against this one too."""
        part = Budget(self._allowance * (1 - self.used) * share, timed=self._timed)
        part._tally = self._tally
        part._start = part._reading()
        return part

    def _reading(self) -> float:
        return time.monotonic() if self._timed else self._tally.work
