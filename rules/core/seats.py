"""Who acts, who watches, and who has won."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Final, TypeAlias

from rules.core.text import series


class Chance(Enum):
    """The actor that rolls dice and deals cards."""

    CHANCE = "chance"

    def __str__(self) -> str:
        return self.value


CHANCE: Final = Chance.CHANCE

Seat: TypeAlias = int  # from 1
Actor: TypeAlias = Seat | Chance
Names: TypeAlias = Callable[[Seat], str]

# The seats whose secrets an onlooker may see: one for a player, all for a finished game's review.
Eyes: TypeAlias = frozenset[Seat]
PUBLIC: Final[Eyes] = frozenset()


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A draw has no winners."""

    winners: tuple[Seat, ...]
    reason: str

    def headline(self, names: Names) -> str:
        if not self.winners:
            return "Drawn"
        verb = "wins" if len(self.winners) == 1 else "share the win"
        return f"{series(map(names, self.winners))} {verb}"

    def describe(self, names: Names) -> str:
        """Such as 'White wins: checkmate'."""
        return f"{self.headline(names)}: {self.reason}"
