"""Asking a level for its actions or a hint. Arguments and results can be pickled.

`state` is the view of the seat to act, and `seed` is the only source of randomness.
"""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from rules.ai.bot import BEGINNER, EASY, HARD, MEDIUM, RANDOM, SearchLimits
from rules.ai.budget import Budget
from rules.ai.slips import with_a_slip
from rules.core import Action, AnyGame, Seat
from rules.core.chance import stable_hash
from rules.core.options import one_of
from rules.registry import MANIFESTS

LEVELS = (RANDOM, BEGINNER, EASY, MEDIUM, HARD)
SECONDS = 2.0  # for a turn of `hard`
_HINT_SECONDS = 0.8


def next_level(kinds: Iterable[str]) -> str | None:
    """The level above the strongest of some players, if all are built-in levels."""
    ranks = [LEVELS.index(kind) if kind in LEVELS else len(LEVELS) for kind in kinds]
    return next(iter(LEVELS[max(ranks, default=len(LEVELS)) + 1 :]), None)


def plan(
    game: AnyGame, state: Any, level: str, seed: int, seconds: float = SECONDS
) -> tuple[Action, ...]:
    """One or more actions for the seat to act, to play in order with no chance between them."""
    level = one_of(level, LEVELS)
    if level == RANDOM:
        actions = list(game.actions(state))
        return (actions[seed % len(actions)],)
    if level == BEGINNER:
        coach, rng = MANIFESTS[game.key].coach(), Random(stable_hash(BEGINNER, seed))
        return with_a_slip(game, coach, state, plan(game, state, EASY, seed), rng)
    bot = MANIFESTS[game.key].bot()
    budget = Budget(seconds, timed=True) if level == HARD else Budget(bot.work[level])
    with _no_garbage_collection():
        return bot.plan(state, SearchLimits(level, budget, Random(seed)))


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """One full collection can eat a short budget, and leave a turn with no search at all."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def interrupt(game: AnyGame, state: Any, seat: Seat, level: str) -> Action | None:
    """What a level does for `seat` out of turn, if anything. `state` is that seat's view."""
    if level == RANDOM:
        return None
    bot = MANIFESTS[game.key].bot()
    action: Action | None = bot.interrupt(state, seat, EASY if level == BEGINNER else level)
    return action


def hint(game: AnyGame, state: Any, seed: int) -> tuple[Action, str]:
    """A good action, and a true reason for it in a few words."""
    limits = SearchLimits(HARD, Budget(_HINT_SECONDS, timed=True), Random(seed), is_hint=True)
    with _no_garbage_collection():
        actions = MANIFESTS[game.key].bot().plan(state, limits)
    return actions[0], reason_for(game, state, actions)


def advise(
    game: AnyGame, state: Any, level: str, seed: int, seconds: float = SECONDS
) -> tuple[tuple[Action, ...], str]:
    """A level's actions up to the end of the turn or the next roll or deal, and its reason."""
    seat, after, actions = game.to_act(state), state, list[Action]()
    is_new_turn = False
    while game.to_act(after) == seat and not is_new_turn:
        luck = stable_hash(seed, len(actions)) if actions else seed
        for action in plan(game, after, level, luck, seconds):
            after, events = game.apply(after, action)
            actions.append(action)
            is_new_turn = any(event.begins_turn for event in events)
    turn = tuple(actions)
    return turn, "is chosen at random" if level == RANDOM else reason_for(game, state, turn)


def reason_for(game: AnyGame, state: Any, actions: tuple[Action, ...]) -> str:
    """It never praises an action that the coach would warn against."""
    manifest = MANIFESTS[game.key]
    if manifest.coach().warning(state, actions[0], game.seat_name):
        return "is the best that was found, but may lose at once"
    return manifest.bot().reason(state, actions)
