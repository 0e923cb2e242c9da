"""What a computer plays, and what it advises. Arguments and answers can cross between processes.

`state` is the view of the seat to act, and `seed` is the only source of randomness.
"""

from random import Random
from typing import Any

from rules.ai.bot import EASY, HARD, MEDIUM, RANDOM, SearchLimits
from rules.ai.budget import Budget
from rules.core.game import Action, AnyGame
from rules.core.options import one_of
from rules.registry import bot_of

LEVELS = (RANDOM, EASY, MEDIUM, HARD)
SECONDS = 2.0  # for a turn of `hard`
_HINT_SECONDS = 0.8


def plan(
    game: AnyGame, state: Any, level: str, seed: int, seconds: float = SECONDS
) -> tuple[Action, ...]:
    """One or more actions for the seat to act, to play in order with no chance between them."""
    level = one_of(level, LEVELS)
    bot = None if level == RANDOM else bot_of(game)
    if bot is None:
        actions = list(game.actions(state))
        return (actions[seed % len(actions)],)
    budget = Budget(seconds, timed=True) if level == HARD else Budget(bot.work[level])
    return bot.plan(state, SearchLimits(level, budget, Random(seed)))


def hint(game: AnyGame, state: Any, seed: int) -> tuple[Action, str]:
    """A good action, and a true reason for it in a few words."""
    actions = plan(game, state, HARD, seed, _HINT_SECONDS)
    bot = bot_of(game)
    return actions[0], bot.reason(state, actions) if bot else "is legal"
