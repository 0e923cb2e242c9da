"""A learner's level in one game's puzzles, and which puzzle suits it next."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

from rules.puzzles.puzzle import Puzzle

LOWEST, HIGHEST = 1.0, 8.0
_EASE = 0.85  # a learner is expected to solve seven in ten at their own level
_FIRST_STRIDE, _STRIDE, _FIRST_FEW = 1.6, 0.7, 10
_REACH = 1.5  # how far from the level a puzzle still suits it
_REST = 10  # puzzles between a miss and its return
_SAMENESS = 0.5  # how much further off it counts a puzzle with the last one's aim


@dataclass(frozen=True)
class Standing:
    level: float = 2.0  # on the scale of a puzzle's difficulty
    seen: tuple[str, ...] = ()  # keys, the latest last
    missed: tuple[str, ...] = ()  # those that were not solved unaided when last seen

    def after(self, puzzle: Puzzle, is_solved: bool) -> "Standing":
        """The level moves as an Elo rating does, and quickly at first."""
        expected = 1 / (1 + exp(puzzle.difficulty - self.level - _EASE))
        stride = _FIRST_STRIDE if len(self.seen) < _FIRST_FEW else _STRIDE
        level = min(max(self.level + stride * (is_solved - expected), LOWEST), HIGHEST)
        seen, missed = (
            (*(it for it in keys if it != puzzle.key),) for keys in (self.seen, self.missed)
        )
        return Standing(
            round(level, 2), (*seen, puzzle.key), missed + (puzzle.key,) * (not is_solved)
        )

    def solved(self, bank: Sequence[Puzzle]) -> int:
        return len({it.key for it in bank} & {*self.seen} - {*self.missed})


def next_puzzle(bank: Sequence[Puzzle], standing: Standing) -> Puzzle:
    """New ones come first, then those that were missed, and then those seen longest ago."""
    by_key = {it.key: it for it in bank}
    seen = [by_key[key] for key in standing.seen if key in by_key]
    new = [it for it in bank if it.key not in standing.seen]
    missed = [it for it in seen[:-_REST] if it.key in standing.missed]

    def distance(puzzle: Puzzle) -> float:
        is_same = bool(seen) and puzzle.aim == seen[-1].aim
        return abs(puzzle.difficulty - standing.level) + _SAMENESS * is_same

    near = ([it for it in pool if distance(it) <= _REACH] for pool in (new, missed))
    pool = next(filter(None, (*near, new, missed, seen[: len(seen) // 2 + 1])))
    return min(pool, key=distance)
