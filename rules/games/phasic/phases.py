"""The six phases, and the tokens that they are made of."""

from collections.abc import Iterable
from enum import IntEnum


class Phase(IntEnum):
    """A set of tokens, one bit a colour, so `a & b` is what two phases clash over.

    The members stand in the order of the ring.
    """

    RED = 0b001
    ORANGE = 0b011
    YELLOW = 0b010
    GREEN = 0b110
    BLUE = 0b100
    PURPLE = 0b101

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


RING = tuple(Phase)
TOKENS = (Phase.RED, Phase.YELLOW, Phase.BLUE)
ALL_TOKENS = 0b111

SHIFTS = {phase: (RING[i - 1], RING[(i + 1) % len(RING)]) for i, phase in enumerate(RING)}
# The relation is mutual: these are the phases that it captures, and those that capture it.
OPPOSED = {phase: tuple(other for other in RING if not other & phase) for phase in RING}


def tokens(mix: int) -> tuple[Phase, ...]:
    return tuple(token for token in TOKENS if token & mix)


def together(phases: Iterable[Phase]) -> int:
    mix = 0
    for phase in phases:
        mix |= phase
    return mix
