"""The computer player of Martian Coaster Chaturanga.

It lists whole turns, and then follows the best of them through every roll of the die.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from math import exp
from pathlib import Path
from typing import ClassVar, TypeAlias

from rules.ai.beam_search import Plan, best_plans
from rules.ai.bot import EASY, HARD, MEDIUM, Bot, SearchLimits
from rules.ai.budget import Budget, BudgetSpent
from rules.ai.weights import SCALE, Weights
from rules.core import Seat
from rules.games.coasters.actions import CoastersAction
from rules.games.coasters.advance import advance
from rules.games.coasters.ai.evaluation import scores
from rules.games.coasters.ai.greedy import best_capture, greedy_turn
from rules.games.coasters.ai.hint_reasons import reason
from rules.games.coasters.legal import ROLLS, legal_actions
from rules.games.coasters.state import State

_Plan: TypeAlias = Plan[State, CoastersAction]

_BEAM = {EASY: 2, MEDIUM: 8, HARD: 60}  # the first halves of a turn that are given a second
_RATED = {MEDIUM: 8, HARD: 80}  # the turns that are evaluated
_CANDIDATES = {MEDIUM: (3,), HARD: (24, 8, 5, 3)}  # those followed for one more turn, for two...
_TURN_WORK = 4  # the cost of a simulated turn; half of a real one costs 1
_NOISE = 0.6  # how far `easy` misjudges a turn, in pips


class CoastersBot(Bot[State, CoastersAction]):
    work: ClassVar[Mapping[str, int]] = {EASY: 200, MEDIUM: 500}

    def rule_set(self, state: State) -> str:
        return "captures" if state.scores_captures else "hand"

    def scores(self, state: State, weights: Weights) -> Mapping[Seat, float]:
        return scores(state, weights)

    def plan(self, state: State, limits: SearchLimits) -> tuple[CoastersAction, ...]:
        seat, level, budget = state.turn, limits.level, limits.budget

        def noise(after: State) -> float:
            return after.points(seat) + limits.rng.gauss(0, _NOISE)

        if level == EASY:
            plans = best_plans(state, lambda it: _parts(it, noise), _BEAM[EASY], budget.part(0.7))
            return plans[0].actions
        weights, plans = (
            self.weights_for(state),
            likely_turns(state, _BEAM[level], budget.part(0.7)),
        )
        plans = plans[: _RATED[level]]
        plans.sort(key=lambda plan: -outlook(plan.state, 0, seat, weights, budget))
        with suppress(BudgetSpent):
            for turns, count in enumerate(_CANDIDATES[level], start=1):
                plans = sorted(
                    plans[:count], key=lambda it: -outlook(it.state, turns, seat, weights, budget)
                )
        return plans[0].actions

    def reason(self, state: State, plan: tuple[CoastersAction, ...]) -> str:
        return reason(state, plan)


def likely_turns(state: State, beam: int, budget: Budget) -> list[_Plan]:
    """Whole turns, the best at a glance first."""
    judge = partial(_prospects, seat=state.turn)
    return best_plans(state, lambda it: _parts(it, judge), beam, budget)


def _parts(state: State, judge: Callable[[State], float]) -> Iterator[_Plan]:
    for action in legal_actions(state):
        after = advance(state, action)
        yield Plan((action,), after, judge(after), finished=state.half_done)


def _prospects(state: State, seat: Seat) -> float:
    """The lead that `seat` can expect, in pips, from its points and the captures available."""
    if state.out_of_rounds:
        return _lead(state, seat)
    lead, seats = _lead(state, seat), len(state.hands)
    if state.half_done and state.may_move:
        return lead + best_capture(state, seat)[0]
    if state.half_done:
        state = state._replace(moved=None)
    theirs, mine = (best_capture(state, taker)[0] for taker in (seat % seats + 1, seat))
    return lead - 0.6 / (seats - 1) * theirs + 0.2 * mine


def _lead(state: State, seat: Seat) -> float:
    """The margin over the best rival. The other rivals' points break ties."""
    rivals = [state.points(other) for other in state.seats if other != seat]
    return state.points(seat) - 0.9 * max(rivals) - 0.1 * sum(rivals) / len(rivals)


def outlook(state: State, turns: int, seat: Seat, weights: Weights, budget: Budget) -> float:
    """The seat's share of the win after greedy players have had these turns, over every roll."""
    if state.out_of_rounds:
        return _result(state, seat)
    if not turns:
        points = scores(state, weights)
        return 1 / sum(exp((it - points[seat]) / weights[SCALE]) for it in points.values())
    total = 0.0
    for roll in ROLLS:
        budget.spend(_TURN_WORK)
        after = greedy_turn(advance(state, roll))
        total += outlook(after, turns - 1, seat, weights, budget) if after else _result(state, seat)
    return total / len(ROLLS)


def _result(state: State, seat: Seat) -> float:
    margin = state.points(seat) - max(state.points(other) for other in state.seats if other != seat)
    return (margin > 0) + (margin == 0) / 2 + margin / 200


BOT = CoastersBot(Path(__file__).with_name("weights.json"))
