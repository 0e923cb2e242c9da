"""Placing the helpers so that the queen can mate a lone king alone.

A helper needs up to four moves to reach a given cell in a given phase, and the moves on the way
gain nothing. So the hunt rates where a helper could end up, and takes the first step.

The queen and the king both change between a primary and a mixed phase with every move. Nearly all
her mates need the two *in step*: both primary or both mixed, when it is her turn. A helper's move
changes that, so sometimes one helper must be left in a mixed phase.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from heapq import nsmallest
from itertools import groupby
from math import inf, log
from random import Random
from typing import NamedTuple

from rules.ai.budget import Budget, BudgetSpent
from rules.core.bits import each
from rules.games.phasic.ai.forces import MIDDLE
from rules.games.phasic.ai.mating_net import Bystanders, Hunter, HuntMove, Net
from rules.games.phasic.ai.queen_table import TABLE_WORK, queen_table
from rules.games.phasic.field import Cell, Kind, reach
from rules.games.phasic.phases import TOKENS, Phase
from rules.games.phasic.spots import IN_SHIFTS, OFFSET, PLACES, Spot

_FURTHEST = 4  # moves by one helper
_ENTRIES = 60  # the best are rated
_TABLES, _BEAM = 50, 8  # plans solved at a time, and how many are followed by a second helper
_PLANS_PER_WORK = 8
# Costs, as logarithms: 0.7 is as bad as winning half as many positions.
_MOVE, _MIXED, _OUT_OF_STEP = 0.06, 0.3, 2.5
_SLACK = 0.8  # how much the quick rating still counts beside a table
_NOISE = 1.0  # so that each turn tries other plans
_NO_WINS = 1e-4


class _Plan(NamedTuple):
    helpers: frozenset[Hunter]  # where they end up
    slack: float
    is_in_step: bool
    first: HuntMove | None = None
    moves: int = 0

    def overhead(self) -> float:
        mixed = sum(phase not in TOKENS for _, _, phase in self.helpers)
        # A plan may go on with a mixed helper's move, which puts the queen back in step.
        out_of_step = _MIXED if mixed and self.first else _OUT_OF_STEP
        return _MOVE * self.moves + _MIXED * mixed + out_of_step * (not self.is_in_step)

    def cost(self) -> float:
        return self.overhead() + _SLACK * log(self.slack) - log(_share_won(self.helpers))


@lru_cache(maxsize=1 << 12)  # while the queen waits, each turn rates many of the same plans
def _share_won(helpers: frozenset[Hunter]) -> float:
    return queen_table(helpers).share_won + _NO_WINS


def mating(
    net: Net, options: list[HuntMove], king: Spot, moves_left: int, budget: Budget
) -> HuntMove | None:
    """A move after which the queen alone forces mate. Her own moves all share one table."""

    def moves_to_mate(move: HuntMove) -> float:
        hunters = net.hunters - {move.before} | {move.after}
        queen = next(it for it in hunters if it[0] is Kind.QUEEN)
        moves = queen_table(hunters - {queen}).moves_to_mate(queen, *PLACES[king])
        return inf if moves is None else moves

    hers = min((it for it in options if it.before == net.queen), key=moves_to_mate, default=None)
    if hers and moves_to_mate(hers) <= moves_left:
        return hers
    others = (move for move in options if move.before != net.queen)
    with suppress(BudgetSpent):
        for move in sorted(others, key=lambda it: it.slack):
            budget.spend(TABLE_WORK)
            if moves_to_mate(move) <= moves_left:
                return move
    return None


def regroup(
    net: Net, options: list[HuntMove], king: Spot, budget: Budget, rng: Random
) -> HuntMove | None:
    """The one of `options` that starts towards a better formation, if one is found."""
    assert net.queen
    helpers = net.hunters - {net.queen}
    is_in_step = (net.queen[2] in TOKENS) == (PLACES[king][1] in TOKENS)
    now = _Plan(helpers, _slack(helpers), is_in_step)
    costs, noise = {now: now.cost()}, _NOISE * rng.random()

    def explore(plan: _Plan, firsts: list[HuntMove]) -> None:
        plans = [it for it in _next_plans(plan, firsts) if it.helpers != helpers]
        budget.charge(len(plans) / _PLANS_PER_WORK)
        for it in nsmallest(_TABLES, plans, key=guess):
            budget.spend(TABLE_WORK)
            costs[it] = it.cost()

    def guess(plan: _Plan) -> float:
        return plan.overhead() + log(plan.slack) + noise * rng.random()

    with suppress(BudgetSpent):
        explore(now, [move for move in options if move.after[0] is not Kind.QUEEN])
        for plan in nsmallest(_BEAM, (it for it in costs if it.first), key=costs.__getitem__):
            budget.spend()
            explore(plan, Net(plan.helpers, budget).moves)
    return min(costs, key=costs.__getitem__).first


def _slack(helpers: frozenset[Hunter]) -> float:
    (kind, cell, phase), *others = sorted(helpers)
    return next(Bystanders(others).joined_by(kind, cell, (phase,), None)).slack


def _next_plans(plan: _Plan, firsts: list[HuntMove]) -> Iterator[_Plan]:
    """The plan, followed by each entry or journey that begins with one of `firsts`."""
    for mover, moves in groupby(firsts, key=lambda move: move.before):
        staying, best_first = plan.helpers - {mover}, sorted(moves, key=lambda move: move.slack)
        entries = ((entry, entry, 1) for entry in best_first[:_ENTRIES])
        for first, last, count in _journeys(mover, best_first, staying) if mover else entries:
            is_in_step = plan.is_in_step ^ (count % 2 == 1)
            helpers = staying | {last.after}
            yield _Plan(helpers, last.slack, is_in_step, plan.first or first, plan.moves + count)


def _journeys(
    mover: Hunter, firsts: list[HuntMove], staying: frozenset[Hunter]
) -> Iterator[tuple[HuntMove, HuntMove, int]]:
    """The first move, the last and the length of a shortest way to each spot worth going to."""
    kind, others = mover[0], Bystanders(sorted(staying))
    frontier = [(OFFSET[move.after[2]] + move.after[1], move) for move in firsts]
    unseen = others.berths(kind) & ~(1 << OFFSET[mover[2]] + mover[1])
    unseen &= ~sum(1 << spot for spot, _ in frontier)
    ways: dict[Cell, dict[Phase, tuple[HuntMove, int]]] = {}
    for count in range(1, _FURTHEST + 1):
        for spot, first in frontier:
            cell, phase = PLACES[spot]
            if count == 1 or (phase in TOKENS and (count == 2 or MIDDLE >> cell & 1)):
                ways.setdefault(cell, {})[phase] = first, count
        reached, frontier = frontier if count < _FURTHEST else [], []
        for spot, first in reached:
            cell, phase = PLACES[spot]
            if new := reach(kind, cell, others.occupied) * IN_SHIFTS[phase] & unseen:
                unseen ^= new
                frontier += [(it, first) for it in each(new)]
    for cell, by_phase in ways.items():
        for last in others.joined_by(kind, cell, tuple(by_phase), None):
            first, count = by_phase[last.after[2]]
            yield first, last, count
