"""The rows of the log: one for each turn, and under an open turn one for each of its steps."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core import View


class Row(NamedTuple):
    turn: int
    step: int | None = None  # None for the turn's own line


class Rows:
    """Finds any row in a time that depends on how many turns are open, not on the game's length."""

    def __init__(self, view: View, last_step: int, open_turns: Iterable[int]) -> None:
        self._view = view
        self._last_step = last_step
        turns = view.turn_at(last_step).number
        self._first = 0 if view.annotation_at(0).note else 1  # the opening, for its note alone
        self._open = {it: self.steps(it) for it in sorted(open_turns) if self._first <= it <= turns}
        self.count = turns + 1 - self._first + sum(map(len, self._open.values()))

    def steps(self, turn: int) -> range:
        return self._view.steps_of_turn(turn, self._last_step)

    def is_open(self, turn: int) -> bool:
        return turn in self._open

    def at(self, index: int) -> Row:
        index += self._first
        for turn, steps in self._open.items():
            if index <= turn:
                break
            if index <= turn + len(steps):
                return Row(turn, steps[index - turn - 1])
            index -= len(steps)
        return Row(index)

    def index(self, row: Row) -> int:
        """Where a row is. A step of a closed turn is at that turn's line."""
        above = sum(len(steps) for turn, steps in self._open.items() if turn < row.turn)
        steps = self._open.get(row.turn, range(0))
        within = steps.index(row.step) + 1 if row.step is not None and row.step in steps else 0
        return row.turn - self._first + above + within
