"""Planning a turn of several actions, when there are too many ways to try them all."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Generic

from rules.ai.budget import Budget
from rules.core import A, S


@dataclass(frozen=True, slots=True)
class Plan(Generic[S, A]):
    """Some actions, the state that they lead to, and its worth to the planner."""

    actions: tuple[A, ...]
    state: S
    worth: float
    finished: bool = True  # the turn is over, or chance acts next


def best_plans(
    state: S,
    steps: Callable[[S], Iterable[Plan[S, A]]],
    width: int,
    budget: Budget,
    key: Callable[[S], Hashable] = lambda state: state,
) -> list[Plan[S, A]]:
    """Finished plans, the best first, and one for each `key`: a beam search.

    `steps` offers the ways on from a state, each of one action or a few, and must lead to a
    finished plan in the end. Only the `width` best unfinished plans go on. Each step costs one
    unit of work, and once the budget is spent only the best plan goes on, so an answer comes.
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
                    longer = Plan(plan.actions + step.actions, step.state, step.worth, mark[1])
                    (finished if step.finished else unfinished).append(longer)
            if budget.spent and (finished or unfinished):
                break
        beam = _best_first(unfinished)[:width]
    return _best_first(finished)


def _best_first(plans: list[Plan[S, A]]) -> list[Plan[S, A]]:
    return sorted(plans, key=lambda plan: -plan.worth)
