"""One game of self-play, as the terms of the evaluation at the start of each turn."""

from collections.abc import Iterator
from copy import copy
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import rules
from rules.ai.bot import Bot, SearchLimits
from rules.ai.budget import Budget
from rules.ai.chances import final_shares
from rules.ai.simulation import play_out
from rules.ai.weights import SCALE, Weights
from rules.core import CHANCE, Action, AnyGame, Outcome, View
from rules.registry import MANIFESTS
from scripts.tuning.linear import Linear

_QUICK_WHEEL = {"start": "kings", "rest": "true"}
# For each game and each of its sets of weights, the set-ups that take turns.
TABLES: dict[str, dict[str, list[dict[str, str]]]] = {
    "phasic": {"target": [{"target": "6"}], "checkmate": [{}]},
    "coasters": {
        scoring: [{"rounds": "16", "scoring": scoring, "players": players} for players in "24"]
        for scoring in ("captures", "hand")
    },
    "gathering": {"homes": [{"map": "gatehouse"}], "no_homes": [{}]},
    "wheel": {
        "rest": [_QUICK_WHEEL],
        "no_rest": [_QUICK_WHEEL | {"rest": "false"}],
        "no_kings": [{}],
    },
}


class Table(NamedTuple):
    game: str
    headers: dict[str, str]
    levels: tuple[str, ...]  # each seat draws one
    work: int | None  # for a turn, in place of the level's own budget
    most_actions: int
    seed: int
    weights: Weights


class Game(NamedTuple):
    # By turn, seat and term. The first term is the points that no weight multiplies.
    terms: NDArray[np.float64]
    result: NDArray[np.float64] | None  # each seat's share of the win; None if it was cut short


class Player(NamedTuple):
    """A `Planner` with a budget of work, so that a seed repeats even the games of `hard`."""

    level: str
    work: int | None
    weights: Weights

    def __call__(self, game: AnyGame, state: Any, seed: int) -> tuple[Action, ...]:
        bot = copy(MANIFESTS[game.key].bot())
        bot.weights = dict.fromkeys(bot.weights, self.weights)
        work = bot.work[self.level] if self.work is None else self.work
        return bot.plan(state, SearchLimits(self.level, Budget(work), Random(seed)))


def played(table: Table) -> rules.Match:
    match, rng = rules.new_match(table.game, seed=table.seed, **table.headers), Random(table.seed)
    players = {
        seat: Player(rng.choice(table.levels), table.work, table.weights)
        for seat in View(match).seats
    }
    play_out(match, players, table.most_actions)
    return match


def turn_starts(match: rules.Match) -> Iterator[Any]:
    """The whole state, secrets included, as each turn begins."""
    game, last = match._game, None
    for step in range(match.step):
        state = match._state_at(step)
        if game.turn(state) != last and (game.to_act(state) is not CHANCE or last):
            last = game.turn(state)
            yield state


def result_of(match: rules.Match) -> list[float]:
    seats = View(match).seats
    shares = final_shares(match.outcome or Outcome((), "too long"), len(seats))
    return [shares.get(seat, 0) for seat in seats]


def play(table: Table) -> Game:
    match, bot = played(table), MANIFESTS[table.game].bot()
    rule_set = bot.rule_set(match._state_at(0))
    terms = [
        terms_of(bot, state) for state in turn_starts(match) if bot.rule_set(state) == rule_set
    ]
    return Game(np.array(terms), np.array(result_of(match)) if match.outcome else None)


def terms_of(bot: Bot[Any, Any], state: Any) -> NDArray[np.float64]:
    names = [name for name in bot.weights_for(state) if name != SCALE]
    units = np.eye(1 + len(names))
    weights: Any = dict(zip(names, map(Linear, units[1:]), strict=True))
    zero = Linear(0 * units[0])
    return np.array(
        [(zero + score).terms for _, score in sorted(bot.scores(state, weights).items())]
    )
