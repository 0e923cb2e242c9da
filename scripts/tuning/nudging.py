"""Tuning by matches: one seat plays with each weight nudged at random, and its rival the other way.

Regression finds what goes with winning, and this finds what causes it. It needs more games, but
every game tells about every weight.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

import rules
from rules.ai.chances import shares
from rules.ai.simulation import play_out
from rules.ai.weights import SCALE, Weights
from scripts.tuning.self_play import Player, Table


class Trial(NamedTuple):
    table: Table
    nudges: Weights


def try_nudges(trial: Trial) -> list[float]:
    """For each weight, how much better the seat did that had more of it."""
    table, nudges = trial
    weights, rng = table.weights, Random(table.seed)
    signs = {name: rng.choice((-1, 1)) for name in nudges}

    def player(way: int) -> Player:
        nudged = {name: weights[name] + way * signs[name] * by for name, by in nudges.items()}
        return Player(table.levels[0], table.work, {SCALE: weights[SCALE], **nudged})

    match = rules.new_match(table.game, seed=table.seed, **table.headers | {"players": "2"})
    play_out(match, {1: player(1), 2: player(-1)}, table.most_actions)
    lead = shares(match._game, match._state).get(1, 0) - 0.5
    return [lead * sign for sign in signs.values()]


def nudged(weights: Weights, nudges: Weights, gains: Sequence[list[float]]) -> Weights:
    """Each weight moves by up to its nudge, and hardly at all if its gain may be luck."""
    errors = np.mean(gains, axis=0) / np.std(gains, axis=0) * len(gains) ** 0.5
    steps = dict(zip(nudges, (np.sign(errors) * errors**2 / (errors**2 + 5)).tolist(), strict=True))
    return {**weights, **{it: round(weights[it] + steps[it] * nudges[it], 1) for it in nudges}}
