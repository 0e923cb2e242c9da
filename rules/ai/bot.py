"""What a game must know to have computer players."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import ClassVar, Generic

from rules.ai.budget import Budget
from rules.ai.weights import Weights, read_weights
from rules.core import A, S, Seat

RANDOM, BEGINNER, EASY, MEDIUM, HARD = "random", "beginner", "easy", "medium", "hard"


@dataclass(frozen=True, slots=True)
class SearchLimits:
    """How hard a bot may think about one decision."""

    level: str  # EASY, MEDIUM or HARD
    budget: Budget  # for a whole turn: a bot asked twice in one turn uses `Budget.part`
    rng: Random  # the only randomness allowed. It tells nothing of the dice or the deck.
    is_hint: bool = False  # a person must click out every action, so leave out what gains little


class Bot(ABC, Generic[S, A]):
    """One game's knowledge. It sees one seat's view, and keeps nothing between decisions.

    It must not depend on the order of a set of strings or enums, which differs between processes.
    """

    work: ClassVar[Mapping[str, int]]  # the budgets of EASY and MEDIUM

    def __init__(self, weights_file: Path) -> None:
        self.weights_file = weights_file
        self.weights = read_weights(weights_file)

    @abstractmethod
    def rule_set(self, state: S) -> str:
        """Which weights apply: rules that change how a game is won have their own."""

    def weights_for(self, state: S) -> Weights:
        return self.weights[self.rule_set(state)]

    @abstractmethod
    def scores(self, state: S, weights: Weights) -> Mapping[Seat, float]:
        """The points of each seat still in a running game. Only their differences matter.

        They must be linear in the weights, or the weights cannot be fitted.
        """

    @abstractmethod
    def plan(self, state: S, limits: SearchLimits) -> tuple[A, ...]:
        """One or more actions for the seat to act, with no chance outcome between them."""

    def interrupt(self, state: S, seat: Seat, level: str) -> A | None:
        """What `seat` does in another's turn, if anything. It must not search: a window waits."""
        return None

    @abstractmethod
    def reason(self, state: S, plan: tuple[A, ...]) -> str:
        """A short, true reason for a plan's first action, such as "saves your king"."""
