"""What a computer plays, and what it advises. Arguments and answers can cross between processes.

`state` is the view of the seat to act, and `luck` is the only source of randomness.
"""

from random import Random
from typing import Any

from rules.ai.bot import EASY, HARD, MEDIUM, RANDOM, Thought
from rules.ai.budget import Budget
from rules.core.game import Action, AnyGame
from rules.core.options import one_of
from rules.registry import mind_of

LEVELS = (RANDOM, EASY, MEDIUM, HARD)
SECONDS = 2.0  # for a turn of `hard`
_HINT_SECONDS = 0.8


def plan(
    game: AnyGame, state: Any, level: str, luck: int, seconds: float = SECONDS
) -> tuple[Action, ...]:
    """One or more actions for the seat to act, to play in order with no chance between them."""
    level = one_of(level, LEVELS)
    mind = None if level == RANDOM else mind_of(game)
    if mind is None:
        actions = list(game.actions(state))
        return (actions[luck % len(actions)],)
    budget = Budget(seconds, timed=True) if level == HARD else Budget(mind.work[level])
    return mind.plan(state, Thought(level, budget, Random(luck)))


def hint(game: AnyGame, state: Any, luck: int) -> tuple[Action, str]:
    """A good action, and a true reason for it in a few words."""
    actions = plan(game, state, HARD, luck, _HINT_SECONDS)
    mind = mind_of(game)
    return actions[0], mind.reason(state, actions) if mind else "is legal"
