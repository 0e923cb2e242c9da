"""A quick estimate of how open a side's twins are to a fork or a skewer."""

from typing import NamedTuple

from rules.ai.bitboards import Bitboard
from rules.games.gathering.ai.geometry import Unit
from rules.games.gathering.ai.hands import Hand
from rules.games.gathering.cards import Card

_MOST_COUNTED = 6  # tiles: more make no difference
_FISH, _SNAKE = Card.FISH, Card.SNAKE


class Army:
    """One side's pieces, as the sets of tiles that they reach and see."""

    __slots__ = ("checks", "cover", "forks", "reach", "sight", "twin_tiles", "twins")

    def __init__(self) -> None:
        self.twins: list[Unit] = []
        self.twin_tiles = self.cover = 0
        self.reach = [0, 0, 0]  # of its fish, its snakes and its eagles

    def add(self, unit: Unit, reach: Bitboard) -> None:
        self.cover |= reach
        if unit.is_twin:
            self.twins.append(unit)
            self.twin_tiles |= unit.at
        else:
            self.reach[0 if unit.kind is _FISH else 1 if unit.kind is _SNAKE else 2] |= reach

    def lines_into(self, home: Bitboard) -> int:
        """How many tiles of a home its creatures could move to."""
        fish, snakes, eagles = self.reach
        return min(((fish | snakes | eagles) & home).bit_count(), 2 * _MOST_COUNTED)

    def look_out(self, blocked: Bitboard) -> None:
        """Slides run both ways, so look out from each twin, and through the other twins."""
        blocked ^= self.twin_tiles
        diagonal = straight = fish = snake = eagle = sight = 0
        for twin in self.twins:
            diagonals, straights = twin.sight
            across, along = diagonals.reach(blocked), straights.reach(blocked)
            fish |= diagonal & across
            snake |= straight & along
            eagle |= (diagonal | straight) & (across | along)
            diagonal |= across
            straight |= along
            sight |= (across | along) ^ twin.rays.first
        # Where a fish, a snake and an eagle would attack one twin, and where two.
        self.checks = diagonal, straight, diagonal | straight
        self.forks = fish, snake, eagle
        self.sight = sight


class Risk(NamedTuple):
    tiles: int  # from which a fish or a snake would fork, whether or not one can get there
    checks: int  # moves that attack a twin
    blocked: float  # the chance of a fork next turn, with a blocker ready
    unblocked: float  # and with none


def fork_risk(prey: Army, prey_hand: Hand, hunter: Army, hand: Hand, blocked: Bitboard) -> Risk:
    fish, snakes, eagles = hunter.reach
    # A twin takes what lands beside it only if nothing guards that.
    safe = ~(prey.reach[0] | prey.reach[1] | prey.reach[2] | prey.cover & ~hunter.cover)
    by_fish, by_snake, by_eagle = prey.forks
    if (fish & by_fish | snakes & by_snake | eagles & by_eagle) & safe:
        chance = 1.0
    else:
        seen = hunter.sight & safe & ~blocked
        chance = max(
            hand.fish if seen & by_fish else 0,
            hand.snake if seen & by_snake else 0,
            hand.eagle if seen & by_eagle else 0,
        )
    diagonal, straight, either = prey.checks
    checks = (fish & diagonal | snakes & straight | eagles & either) & safe
    return Risk(
        min(((by_fish | by_snake) & safe).bit_count(), _MOST_COUNTED),
        min(checks.bit_count(), _MOST_COUNTED),
        chance * prey_hand.blocker,
        chance * (1 - prey_hand.blocker),
    )
