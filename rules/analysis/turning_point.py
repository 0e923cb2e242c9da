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
    """Where the win became forced or, failing a proof, where it stopped being in doubt.

    `chances` are by step, in order, and end with the winner's win.
    """

    def last_steps(least: float) -> list[int]:
        run = takewhile(lambda it: chances[it].shares.get(winner, 0) >= least, [*chances][::-1])
        return [*run][::-1]

    proved = (step for step in last_steps(1) if chances[step].victor == winner)
    if step := next(proved, None):
        words = f"From here, the win for {names(winner)} is forced: {chances[step].forced}."
    elif step := next(iter(last_steps(_AS_GOOD_AS_WON)), None):
        words = f"From here, {names(winner)}’s chances never fall below {_AS_GOOD_AS_WON:.0%}."
    else:
        return None
    return TurningPoint(step, winner, words)
