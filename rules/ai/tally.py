"""The totals of a series of games."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from rules.core import Seat

_Z = 1.96  # for 95% confidence


class Result(NamedTuple):
    winners: tuple[Seat, ...] | None  # None if the game was cut short
    actions: int


@dataclass(frozen=True)
class Tally:
    results: tuple[Result, ...]

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def draws(self) -> int:
        return sum(result.winners == () for result in self.results)

    @property
    def unfinished(self) -> int:
        return sum(result.winners is None for result in self.results)

    def wins(self, seat: Seat) -> int:
        """How many games a seat won, counting shared wins."""
        return sum(seat in (result.winners or ()) for result in self.results)


def interval(points: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of games. With half points for draws, it errs wide."""
    if not games:
        return 0.0, 1.0
    centre = (points + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * sqrt(points * (games - points) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)
