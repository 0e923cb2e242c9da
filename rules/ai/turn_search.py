"""Looking ahead by whole turns, as a duel between one seat and its most dangerous rival.

Other seats never move, though their threats count. Only the best few turns are searched.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Protocol

from rules.ai.alphabeta import WIN
from rules.ai.beam_search import Plan, best_plans
from rules.ai.budget import Budget
from rules.core import A, Action, S, Seat

FATAL = 100_000  # added for a turn that wins; subtracted for each way to lose right after it
MATE = 10_000  # the score of a threat that seems to have no answer

_BYSTANDER = -0.6  # the weight of a third seat's score; the main rival's is -1
_REPLIES = 4
_ALIKE = 3  # at most this many of the first turns may begin with the same action
_FIRST_WORK = 4_000  # for listing the first turns, which is never skipped


class Tactics(Protocol[S, A]):
    """What the search needs from a game. A plan's score is for the side that plays it."""

    beam: int  # how many unfinished turns to follow, when looking ahead

    def steps(self, position: S) -> Iterable[Plan[S, A]]: ...

    def key(self, position: S) -> Hashable: ...

    def next_turn(self, position: S) -> S:
        """The start of the other side's turn."""

    def is_threatened(self, position: S) -> bool:
        """Whether the side to act would lose by doing nothing."""


def seat_weights(seats: Iterable[Seat], me: Seat, foe: Seat) -> dict[Seat, float]:
    """The weight of each seat's own score in the total for `me`."""
    return dict.fromkeys(seats, _BYSTANDER) | {me: 1.0, foe: -1.0}


def scores_from_duels(seat: Seat, leads: Mapping[Seat, float]) -> dict[Seat, float]:
    """Each seat's score, from the rivals' leads over the seat on turn.

    Among several rivals, a lead over one counts for less, and to knock it out beats no other.
    """
    most, rivals = max(leads.values(), default=0), len(leads)
    if rivals < 2 or most < MATE / 2:
        return {seat: 0, **{it: lead / rivals for it, lead in leads.items()}}
    return {seat: -most, **{it: lead / rivals * (lead < MATE / 2) for it, lead in leads.items()}}


def first_turns(
    tactics: Tactics[S, A], position: S, beam: int, count: int, budget: Budget | None = None
) -> list[Plan[S, A]]:
    """The best turns by evaluation alone, with some variety in how they begin."""
    begun: Counter[tuple[A, ...]] = Counter()
    chosen = []
    budget = budget or Budget(_FIRST_WORK)
    for plan in best_plans(position, tactics.steps, beam, budget, tactics.key):
        begun[plan.actions[:1]] += 1
        if begun[plan.actions[:1]] <= _ALIKE:
            chosen.append(plan)
            if len(chosen) == count:
                break
    return chosen


@dataclass(frozen=True, slots=True)
class WholeTurn(Action, Generic[S, A]):
    """A plan as one action of the search."""

    actions: tuple[A, ...]
    result: "TurnNode[S, A]" = field(compare=False)


class TurnNode(Generic[S, A]):
    """The position that a plan leads to, as a node of the search."""

    def __init__(self, tactics: Tactics[S, A], plan: Plan[S, A], budget: Budget) -> None:
        self._tactics = tactics
        self._plan = plan
        self._budget = budget

    @property
    def key(self) -> Hashable:
        return self._tactics.key(self._position)

    @cached_property
    def is_threatened(self) -> bool:
        return self._tactics.is_threatened(self._position)

    def final_score(self) -> int | None:
        if abs(self._plan.score) < FATAL / 2:
            return None
        return -WIN if self._plan.score > 0 else WIN

    def evaluate(self) -> int:
        return -round(self._plan.score)

    def candidates(self, depth: int) -> Sequence[WholeTurn[S, A]]:
        return self._turns

    def forcing(self, depth: int) -> Sequence[WholeTurn[S, A]]:
        return self._turns[: 2 if depth > -2 else 1] if self.is_threatened else ()

    def last_resorts(self) -> Sequence[WholeTurn[S, A]]:
        return ()  # there are too many turns to try

    def after(self, action: WholeTurn[S, A]) -> "TurnNode[S, A]":
        return action.result

    @cached_property
    def _position(self) -> S:
        return self._tactics.next_turn(self._plan.state)

    @cached_property
    def _turns(self) -> list[WholeTurn[S, A]]:
        tactics = self._tactics
        plans = best_plans(self._position, tactics.steps, tactics.beam, self._budget, tactics.key)
        return whole_turns(tactics, plans[:_REPLIES], self._budget)


def whole_turns(
    tactics: Tactics[S, A], plans: Iterable[Plan[S, A]], budget: Budget
) -> list[WholeTurn[S, A]]:
    return [WholeTurn(plan.actions, TurnNode(tactics, plan, budget)) for plan in plans]
