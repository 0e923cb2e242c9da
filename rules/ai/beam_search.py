"""Planning a turn of several actions, when there are too many ways to try them all."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Generic

from rules.ai.budget import Budget
from rules.core import A, S


@dataclass(frozen=True, slots=True)
class Plan(Generic[S, A]):
    """Some actions, the state that they lead to, and the score of that state for the planner."""

    actions: tuple[A, ...]
    state: S
    score: float
    finished: bool = True  # the turn is over, or chance acts next


def best_plans(
    state: S,
    steps: Callable[[S], Iterable[Plan[S, A]]],
    width: int,
    budget: Budget,
    key: Callable[[S], Hashable] = lambda state: state,
) -> list[Plan[S, A]]:
    """Beam search. Returns finished plans, the best first, and at most one for each `key`.

    `steps` lists the ways to go on from a state, and must reach a finished plan in the end. Only
    the `width` best unfinished plans are extended, and only the best once the budget is spent.
    """
    finished: list[Plan[S, A]] = []
    beam: list[Plan[S, A]] = [Plan((), state, 0, finished=False)]
    seen: set[tuple[Hashable, bool]] = set()
    while beam:
        unfinished: list[Plan[S, A]] = []
        for plan in beam:
            for step in steps(plan.state):
                budget.charge()
                if (mark := (key(step.state), step.finished)) not in seen:
                    seen.add(mark)
                    longer = Plan(plan.actions + step.actions, step.state, step.score, mark[1])
                    (finished if step.finished else unfinished).append(longer)
            if budget.spent and (finished or unfinished):
                break
        beam = _best_first(unfinished)[:width]
    return _best_first(finished)


def _best_first(plans: list[Plan[S, A]]) -> list[Plan[S, A]]:
    return sorted(plans, key=lambda plan: -plan.score)
