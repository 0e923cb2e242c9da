"""When a computer accepts a draw, and when it resigns."""

from collections.abc import Sequence
from typing import Any

from rules.ai.chances import shares
from rules.core import AnyGame, Seat

_HOPELESS = 0.02
_HOPELESS_TURNS = 3  # in a row, so that a short win is played out and one bad guess costs nothing
_BEHIND, _NOT_AHEAD = 0.35, 0.55
_LONG_GAME = 60  # actions


def chance_of(game: AnyGame, state: Any, seat: Seat) -> float:
    """The seat's expected share of the win. `state` is that seat's view."""
    return shares(game, state).get(seat, 0)


def accepts_draw(chance: float, actions_played: int) -> bool:
    """Accept when clearly behind, or when about level in a game that has gone on for long."""
    return chance <= (_NOT_AHEAD if actions_played >= _LONG_GAME else _BEHIND)


def resigns(chances: Sequence[float]) -> bool:
    """`chances` are the seat's at the start of each of its turns so far."""
    latest = chances[-_HOPELESS_TURNS:]
    return len(latest) == _HOPELESS_TURNS and max(latest) < _HOPELESS
