"""Whole games between computers, and what they add up to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import Any, TypeAlias

from rules._computer.levels import SECONDS, plan
from rules._core.chance import lot
from rules._core.game import Action, AnyGame
from rules._core.match import Match
from rules._core.seats import CHANCE, Seat
from rules._core.view import View

Planner: TypeAlias = Callable[[AnyGame, Any, int], tuple[Action, ...]]  # game, view, luck

_Z = 1.96  # for 95% confidence


@dataclass(frozen=True)
class Computer:
    """The planner of one level."""

    level: str
    seconds: float = SECONDS

    def __call__(self, game: AnyGame, state: Any, luck: int) -> tuple[Action, ...]:
        return plan(game, state, self.level, luck, self.seconds)


def luck_of(match: Match) -> int:
    """A number for the next decision to be random with. The seed cannot be read from it."""
    return lot("computer", match._setup.seed, match.step)


def play_out(match: Match, planners: Mapping[Seat, Planner], most_actions: int) -> None:
    """Play until the game ends, or has `most_actions`. Every action is checked."""
    while match.step < most_actions and (seat := match.to_act) is not None:
        if seat is CHANCE:
            match.play_chance()
            continue
        view = View(match, frozenset({seat}))
        actions = planners[seat](view.game, view.state, luck_of(match))
        for action in actions[: most_actions - match.step]:
            match.play(action)


def interval(points: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of games. With half points for draws, it errs wide."""
    if not games:
        return 0.0, 1.0
    centre = (points + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * sqrt(points * (games - points) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)
