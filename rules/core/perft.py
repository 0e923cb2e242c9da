"""Counting the lines of play, to compare one program's rules with another's."""

from collections.abc import Iterator
from typing import Any

from rules.core.game import Action, AnyGame
from rules.core.match import Match


def divide(match: Match, depth: int) -> Iterator[tuple[Action, int]]:
    """For each legal action, how many sequences of `depth` actions begin with it."""
    game, state = match._game, match._state
    for action in match.actions():
        yield action, _count(game, game.apply_unchecked(state, action)[0], depth - 1)


def _count(game: AnyGame, state: Any, depth: int) -> int:
    if depth == 0:
        return 1
    if depth == 1:
        return game.count_actions(state)
    return sum(
        _count(game, game.apply_unchecked(state, action)[0], depth - 1)
        for action in game.actions(state)
    )
