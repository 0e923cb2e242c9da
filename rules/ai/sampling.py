"""Choosing under uncertainty, by trying each choice in the same imagined worlds."""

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
    """The choice that does best on average. Give them best first: a tie goes to the earlier.

    `sample_world` makes up what the seat cannot know: hidden hands, or rolls to come. Every runner
    meets the same worlds, so luck cancels out, and the laggards drop out as the budget goes,
    until two are left. A trial costs one unit of work, and may spend more or raise `BudgetSpent`.
    """
    runners = list(range(len(choices)))
    totals = [0.0] * len(choices)
    for worlds in count():
        if len(runners) == 1 or worlds == most_worlds:
            break
        world, scores = sample_world(), []
        with suppress(BudgetSpent):
            for runner in runners:
                budget.spend()
                scores.append(trial(choices[runner], world))
        cut_short = len(scores) < len(runners)
        if cut_short and (worlds or not scores):
            break  # a world that only some have met is unfair, unless it is all there is
        runners = runners[: len(scores)]
        for runner, score in zip(runners, scores, strict=True):
            totals[runner] += score
        runners.sort(key=lambda runner: (-totals[runner], runner))
        del runners[max(2, round(len(choices) ** (1 - budget.used))) :]
    return choices[runners[0]]
