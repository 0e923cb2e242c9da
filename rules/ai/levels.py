"""Asking a level for its actions or a hint. Arguments and results can be pickled.

`state` is the view of the seat to act, and `seed` is the only source of randomness.
"""

from random import Random
from typing import Any

from rules.ai.bot import EASY, HARD, MEDIUM, RANDOM, SearchLimits
from rules.ai.budget import Budget
from rules.core import Action, AnyGame
from rules.core.options import one_of
from rules.registry import MANIFESTS

LEVELS = (RANDOM, EASY, MEDIUM, HARD)
SECONDS = 2.0  # for a turn of `hard`
_HINT_SECONDS = 0.8


def plan(
    game: AnyGame, state: Any, level: str, seed: int, seconds: float = SECONDS
) -> tuple[Action, ...]:
    """One or more actions for the seat to act, to play in order with no chance between them."""
    level = one_of(level, LEVELS)
    if level == RANDOM:
        actions = list(game.actions(state))
        return (actions[seed % len(actions)],)
    bot = MANIFESTS[game.key].bot()
    budget = Budget(seconds, timed=True) if level == HARD else Budget(bot.work[level])
    return bot.plan(state, SearchLimits(level, budget, Random(seed)))


def hint(game: AnyGame, state: Any, seed: int) -> tuple[Action, str]:
    """A good action, and a true reason for it in a few words."""
    actions = plan(game, state, HARD, seed, _HINT_SECONDS)
    return actions[0], MANIFESTS[game.key].bot().reason(state, actions)
