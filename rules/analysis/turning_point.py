"""Where a game was decided, which no single mistake need show."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from rules.analysis.assessment import Chances
from rules.core import Names, Seat

_AS_GOOD_AS_WON = 0.9


class TurningPoint(NamedTuple):
    step: int
    seat: Seat  # the winner
    words: str


def turning_point(
    chances: Mapping[int, Chances], winner: Seat, names: Names
) -> TurningPoint | None:
    """Where the win stopped being in doubt. `chances` are by step, to the game's end."""

    def is_won(step: int) -> bool:
        return chances[step].shares.get(winner, 0) >= _AS_GOOD_AS_WON

    step = min(takewhile(is_won, sorted(chances, reverse=True)), default=0)
    words = f"From here, {names(winner)}’s chances never fall below {_AS_GOOD_AS_WON:.0%}."
    return TurningPoint(step, winner, words) if step else None
