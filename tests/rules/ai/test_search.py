"""The shared searches, on games small enough to solve by eye."""

from itertools import count
from typing import NamedTuple

import pytest

from rules.ai.alphabeta import DECISIVE, WIN, Search
from rules.ai.beam_search import Plan, best_plans
from rules.ai.budget import Budget, BudgetSpent
from rules.ai.sampling import successive_halving
from rules.ai.tally import interval


class Heap(NamedTuple):
    """Take one to three stones; whoever takes the last wins. Only taking one looks promising."""

    key: int
    is_threatened: bool = False

    def final_score(self):
        return None if self.key else -WIN

    def evaluate(self):
        return 0

    def candidates(self, depth):
        return [1]

    def forcing(self, depth):
        return []

    def last_resorts(self):
        return range(1, min(self.key, 3) + 1)

    def after(self, action):
        return Heap(self.key - action)


@pytest.mark.parametrize("stones", range(3, 12))
def test_alpha_beta_proves_who_wins(stones):
    action, score = Search(Budget(50_000), margin=10).best(Heap(stones), [1, 2, 3])
    if stones % 4:
        assert (action, score > DECISIVE) == (stones % 4, True)
    else:
        assert score < -DECISIVE


def test_a_part_of_a_budget_draws_on_the_whole():
    whole = Budget(10)
    part = whole.part(0.5)
    part.spend(5)
    with pytest.raises(BudgetSpent):
        part.spend()
    assert whole.used == 0.5


@pytest.mark.parametrize(("width", "work", "best"), [(1, 99, "aa"), (2, 99, "bb"), (2, 0, "aa")])
def test_a_wider_beam_finds_what_greed_misses(width, work, best):
    worths = {"a": 2, "b": 1, "aa": 3, "ab": 2, "ba": 1, "bb": 9}

    def steps(text):
        return [Plan((it,), text + it, worths[text + it], finished=bool(text)) for it in "ab"]

    assert best_plans("", steps, width, Budget(work))[0].actions == tuple(best)


def test_a_race_goes_to_the_best_average():
    payoffs = {"flashy": (5, -9), "poor": (0, 0), "steady": (1, 1)}
    winner = successive_halving(
        list(payoffs), count().__next__, lambda it, n: payoffs[it][n % 2], Budget(60)
    )
    assert winner == "steady"


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
