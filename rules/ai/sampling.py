"""Choosing under uncertainty, by scoring each choice on the same random samples."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import TypeVar

from rules.ai.budget import Budget, BudgetSpent

T = TypeVar("T")
World = TypeVar("World")


def successive_halving(
    choices: Sequence[T],
    sample_world: Callable[[], World],
    trial: Callable[[T, World], float],
    budget: Budget,
    most_worlds: int | None = None,
) -> T:
    """The choice with the best average score. A tie goes to the earlier choice.

    `sample_world` guesses what the seat cannot know: hidden hands, or future rolls. Every choice
    is tried on the same samples, so luck cancels out, and the worst drop out as the budget runs
    down. A trial costs one unit of work, and may spend more or raise `BudgetSpent`.
    """
    left = list(range(len(choices)))
    totals = [0.0] * len(choices)
    for worlds in count():
        if len(left) == 1 or worlds == most_worlds:
            break
        world, scores = sample_world(), []
        with suppress(BudgetSpent):
            for index in left:
                budget.spend()
                scores.append(trial(choices[index], world))
        cut_short = len(scores) < len(left)
        if cut_short and (worlds or not scores):
            break  # a half-finished round would be unfair, so it counts only if it is the first
        left = left[: len(scores)]
        for index, score in zip(left, scores, strict=True):
            totals[index] += score
        left.sort(key=lambda index: (-totals[index], index))
        del left[max(2, round(len(choices) ** (1 - budget.used))) :]
    return choices[left[0]]
