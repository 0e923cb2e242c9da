"""What a game must know to be coached, narrated and reviewed."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, TypeAlias

from rules.core.events import Event
from rules.core.game import A, AnyGame, Events, Picks, S
from rules.core.seats import Names, Seat


class Coach(ABC, Generic[S, A]):
    """One game's knowledge. Every state and event that it is given has been through a `View`."""

    @abstractmethod
    def threatened(self, state: S, seat: Seat) -> Picks:
        """The seat's pieces that a rival could take, were it that rival's move."""

    @abstractmethod
    def explain(self, before: S, events: Events) -> str:
        """A sentence on the rule behind one action; empty if the action speaks for itself."""

    @abstractmethod
    def places(self, event: Event) -> Picks:
        """Where on the board an event happens."""

    @abstractmethod
    def warning(self, state: S, action: A, names: Names) -> str | None:
        """A sentence on how a legal action of the seat on turn loses at once, if it does."""

    @abstractmethod
    def strengths(self, state: S) -> Mapping[Seat, float]:
        """How each seat still in a running game stands. A lead of 1 is odds of e to 1."""


AnyCoach: TypeAlias = Coach[Any, Any]


class _Silent(Coach[Any, Any]):
    """For a game that has no coach of its own, so that it can still be watched and reviewed."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def threatened(self, state: Any, seat: Seat) -> Picks:
        return ()

    def explain(self, before: Any, events: Events) -> str:
        return ""

    def places(self, event: Event) -> Picks:
        return ()

    def warning(self, state: Any, action: Any, names: Names) -> str | None:
        return None

    def strengths(self, state: Any) -> Mapping[Seat, float]:
        return dict.fromkeys(range(1, self._game.seat_count(state) + 1), 0)


def coach_of(game: AnyGame) -> AnyCoach:
    """The `COACH` of `_coach.py` in the game's folder. It loads on first use."""
    module = f"rules.games.{game.key}.teaching.coach"
    return import_module(module).COACH if find_spec(module) else _Silent(game)
