"""The computer player of Martian Coaster Chaturanga.

It lists whole turns, and then plays the best of them out against random rolls of the die.
"""

from collections.abc import Callable, Iterator, Mapping
from math import sqrt, tanh
from random import Random
from typing import ClassVar, TypeAlias

from rules.ai.beam_search import Plan, best_plans
from rules.ai.bot import EASY, HARD, MEDIUM, Bot, SearchLimits
from rules.ai.budget import Budget
from rules.ai.sampling import successive_halving
from rules.core import Seat
from rules.games.coasters.actions import CoastersAction, Roll
from rules.games.coasters.advance import advance
from rules.games.coasters.ai.greedy import best_capture, greedy_turn
from rules.games.coasters.ai.hint_reasons import reason
from rules.games.coasters.legal import ROLLS, legal_actions
from rules.games.coasters.state import State

_Plan: TypeAlias = Plan[State, CoastersAction]

_BEAM = {
    EASY: 2,
    MEDIUM: 8,
    HARD: 60,
}  # how many first halves of a turn are extended with a second half
_CANDIDATES = {MEDIUM: 4, HARD: 32}
_HORIZON = {MEDIUM: 1, HARD: 4}  # turns
_TURN_WORK = 4  # the cost of a simulated turn; half of a real one costs 1
_NOISE = 0.6  # how far `easy` misjudges a turn, in pips


class CoastersBot(Bot[State, CoastersAction]):
    work: ClassVar[Mapping[str, int]] = {EASY: 200, MEDIUM: 500}

    def plan(self, state: State, limits: SearchLimits) -> tuple[CoastersAction, ...]:
        seat, level, budget = state.turn, limits.level, limits.budget

        def noise(after: State) -> float:
            return after.points(seat) + limits.rng.gauss(0, _NOISE)

        judge = noise if level == EASY else lambda after: _prospects(after, seat)
        plans = best_plans(state, lambda it: _parts(it, judge), _BEAM[level], budget.part(0.7))
        if level == EASY:
            return plans[0].actions
        horizon = _HORIZON[level]
        best = successive_halving(
            plans[: _CANDIDATES[level]],
            _sample_rolls(horizon, limits.rng).__next__,
            lambda plan, rolls: _trial(plan, rolls, seat, budget),
            budget,
            most_worlds=len(ROLLS) ** min(horizon, _turns_left(state) - 1),
        )
        return best.actions

    def reason(self, state: State, plan: tuple[CoastersAction, ...]) -> str:
        return reason(state, plan)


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


def _sample_rolls(turns: int, rng: Random) -> Iterator[tuple[Roll, ...]]:
    """Rolls for the coming turns. In every six samples, each turn gets each face once."""
    while True:
        yield from zip(*(rng.sample(ROLLS, len(ROLLS)) for _ in range(turns)), strict=True)


def _trial(plan: _Plan, rolls: tuple[Roll, ...], seat: Seat, budget: Budget) -> float:
    """The seat's score, from -1 to 1, after greedy players have played these rolls."""
    state = plan.state
    for roll in rolls:
        if state.out_of_rounds:
            break
        budget.spend(_TURN_WORK)
        after = greedy_turn(advance(state, roll))
        if after is None:
            return _result(state, seat)
        state = after
    if state.out_of_rounds:
        return _result(state, seat)
    return tanh(_lead(state, seat) / (2 * sqrt(_turns_left(state)))) + 0.02 * plan.score


def _result(state: State, seat: Seat) -> float:
    margin = state.points(seat) - max(state.points(other) for other in state.seats if other != seat)
    return (margin > 0) - (margin < 0) + margin / 100


def _turns_left(state: State) -> int:
    """The turns left in the game, counting this one, and capped at 12."""
    left = (state.last_round - state.round + 1) * len(state.hands) - state.turn + 1
    return min(left, 12) if state.last_round else 12


BOT = CoastersBot()
