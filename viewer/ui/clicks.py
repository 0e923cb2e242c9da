"""Telling a double or a triple click from a single one."""

import math
from typing import NamedTuple

from viewer.ui.geometry import Point

_SECONDS, _REACH = 0.4, 4  # how soon and how near a press must be to repeat the last


class Clicks(NamedTuple):
    """The latest press, and how many came in a row."""

    at: Point = (0, 0)
    time: float = -math.inf
    in_a_row: int = 0  # 2 for a double click

    def then(self, at: Point, time: float) -> "Clicks":
        is_repeat = math.dist(at, self.at) <= _REACH and time - self.time <= _SECONDS
        return Clicks(at, time, self.in_a_row + 1 if is_repeat else 1)
