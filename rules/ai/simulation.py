"""Whole games between computers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from rules.ai.levels import LEVELS, SECONDS, interrupt, plan
from rules.core import CHANCE, Action, AnyGame, Match, Seat, View
from rules.core.chance import stable_hash

Planner: TypeAlias = Callable[[AnyGame, Any, int], tuple[Action, ...]]  # game, view, luck


@dataclass(frozen=True)
class Computer:
    """A computer player of one level, as a `Planner`."""

    level: str
    seconds: float = SECONDS

    def __call__(self, game: AnyGame, state: Any, seed: int) -> tuple[Action, ...]:
        return plan(game, state, self.level, seed, self.seconds)


def bot_seed(match: Match) -> int:
    """The random seed for the next decision. The match's own seed cannot be derived from it."""
    return stable_hash("computer", match._setup.seed, match.step)


def interruption(match: Match, levels: Mapping[Seat, str]) -> Action | None:
    """The first action that a built-in level wants to take in another's turn."""
    public = View(match)
    if next(iter(public.game.interrupts(public.state)), None) is None:
        return None
    for seat in public.seats:
        if levels.get(seat) in LEVELS and seat != match.to_act:
            view = View(match, frozenset({seat}))
            if action := interrupt(view.game, view.state, seat, levels[seat]):
                return action
    return None


def play_out(match: Match, planners: Mapping[Seat, Planner], most_actions: int) -> None:
    """Play until the game ends, or has `most_actions`. Every action is checked.

    A planner with a `level`, as a `Computer` has, also acts out of turn as that level does.
    """
    levels = {seat: getattr(planner, "level", "") for seat, planner in planners.items()}
    while match.step < most_actions and (seat := match.to_act) is not None:
        if seat is CHANCE:
            match.play_chance()
            continue
        if out_of_turn := interruption(match, levels):
            match.play(out_of_turn)
            continue
        view = View(match, frozenset({seat}))
        actions = planners[seat](view.game, view.state, bot_seed(match))
        for action in actions[: most_actions - match.step]:
            match.play(action)
