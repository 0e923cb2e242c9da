"""Each seat's expected share of the win, by the evaluation that the computers play with."""

import math
from collections.abc import Mapping
from typing import Any, TypeAlias

from rules.ai.weights import SCALE, SURE
from rules.core import AnyGame, Outcome, Seat
from rules.registry import MANIFESTS

Shares: TypeAlias = Mapping[Seat, float]  # they sum to 1, and leave out a seat that is out


def shares(game: AnyGame, state: Any) -> Shares:
    if outcome := game.outcome(state):
        return final_shares(outcome, game.seat_count(state))
    bot = MANIFESTS[game.key].bot()
    weights = bot.weights_for(state)
    return shares_of(bot.scores(state, weights), weights[SCALE])


def shares_of(scores: Mapping[Seat, float], scale: float) -> Shares:
    best = max(scores.values())
    odds = {seat: math.exp(max((it - best) / scale, -SURE)) for seat, it in scores.items()}
    return {seat: each / sum(odds.values()) for seat, each in odds.items()}


def final_shares(outcome: Outcome, seats: int) -> Shares:
    winners = outcome.winners or range(1, seats + 1)
    return dict.fromkeys(winners, 1 / len(winners))
