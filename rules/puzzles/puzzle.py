"""A mined puzzle, and how hard it measured."""

from bisect import bisect
from dataclasses import dataclass
from functools import cached_property
from math import log2
from typing import NamedTuple

from rules.core import Seat
from rules.core.chance import stable_hash
from rules.lessons.lesson import GRADES

TRIES = 2  # for each computer level
_GRADES_FROM = (3.5, 5.5)  # medium, and hard


class Measures(NamedTuple):
    """What makes a solution hard to find. `docs/contributors/teaching.md` explains each."""

    easy: int  # of its `TRIES`, how many `easy` got right
    medium: int
    depth: int  # the decisions of the first turn
    replies: int  # the turns of the other side that must be foreseen
    quiet: int  # 1 if the first action captures nothing
    answers: int  # the actions that work at the narrowest decision,
    choices: int  # and all those that are legal there
    pieces: int  # on the board

    @property
    def difficulty(self) -> float:
        misses = 2 - (self.easy + self.medium) / TRIES
        rarity = log2(self.choices / self.answers) / 3
        length = 1.5 * self.replies + 0.5 * (self.depth - 1 + self.quiet)
        return 1.5 * misses + length + rarity + (self.pieces - 12) / 40


@dataclass(frozen=True)
class Puzzle:
    game: str
    aim: str  # the name of one of the game's `Aim`s
    number: int  # the one in that aim's goal, if it has any
    seat: Seat
    headers: tuple[str, ...]  # of a record, as in 'rest = true'
    chance: str  # the rolls and deals that are fixed, with '/' between actions
    solution: str  # the learner's first turn
    defence: str  # a computer's answer to it
    measures: Measures

    @cached_property
    def key(self) -> str:
        """Its name in a learner's progress, which does not depend on its place in the bank."""
        return f"{stable_hash(self.aim, self.number, *self.headers) % 16**8:08x}"

    @property
    def difficulty(self) -> float:
        return self.measures.difficulty

    @property
    def grade(self) -> str:
        return GRADES[bisect(_GRADES_FROM, self.difficulty)]
