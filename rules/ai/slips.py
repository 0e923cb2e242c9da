"""What makes a beginner: it has the right idea, and often puts the piece on the wrong square."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

from rules.coach.coach import Coach
from rules.core import Action, AnyGame

_SLIP = 0.5  # the chance for each action
_TRIES = 3


def with_a_slip(
    game: AnyGame, coach: Coach[Any, Any], state: Any, plan: tuple[Action, ...], rng: Random
) -> tuple[Action, ...]:
    """The plan up to its first slip, if it has one. A slip may miss a win, but is no blunder."""
    for done, action in enumerate(plan):
        if rng.random() < _SLIP:
            for slip in islice(_alike(game, state, action, rng), _TRIES):
                if coach.warning(state, slip, game.seat_name) is None:
                    return (*plan[:done], slip)
        state, _ = game.apply_unchecked(state, action)
    return plan


def _alike(game: AnyGame, state: Any, action: Action, rng: Random) -> Iterator[Action]:
    """The other actions that begin with the same piece or card, in a random order."""
    first = game.picks(state, action)[0]
    others = [it for it in game.actions(state) if type(it) is type(action) and it != action]
    rng.shuffle(others)
    return (it for it in others if game.picks(state, it)[0] == first and not game.is_typed_only(it))
