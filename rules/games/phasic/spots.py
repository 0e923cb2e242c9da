"""A spot is a cell and a phase together: where an action leaves its piece.

A set of spots is six sets of cells side by side in one integer, in the order of the ring. To put
some cells into several phases at once, multiply them by the `spread` of those phases.
"""

from collections.abc import Iterable
from typing import TypeAlias

from rules.games.phasic.field import ALL_CELLS, CELL_NAMES, Cell, Cells
from rules.games.phasic.phases import OPPOSED, RING, SHIFTS, TOKENS, Phase

Spot: TypeAlias = int
Spots: TypeAlias = int

PLANE = len(CELL_NAMES)  # the spots of one phase
OFFSET = {phase: PLANE * index for index, phase in enumerate(RING)}
PLACES: list[tuple[Cell, Phase]] = [(cell, phase) for phase in RING for cell in range(PLANE)]


def spread(phases: Iterable[Phase]) -> int:
    return sum(1 << OFFSET[phase] for phase in phases)


IN_ANY_PHASE = spread(RING)
IN_OPPOSED = {phase: spread(OPPOSED[phase]) for phase in RING}
IN_SHIFTS = {phase: spread(SHIFTS[phase]) for phase in RING}
ALL_SPOTS: Spots = ALL_CELLS * IN_ANY_PHASE

_RED, _YELLOW, _BLUE = (spread(phase for phase in RING if phase & token) for token in TOKENS)


def clashing(red: Cells, yellow: Cells, blue: Cells) -> Spots:
    """The spots whose phase has one of the tokens that lie in their cell."""
    return red * _RED | yellow * _YELLOW | blue * _BLUE


def matching(red: Cells, yellow: Cells, blue: Cells) -> Spots:
    """The spots whose phase is exactly the tokens that lie in their cell."""
    return ALL_SPOTS ^ (
        (red * IN_ANY_PHASE ^ _ALL_RED)
        | (yellow * IN_ANY_PHASE ^ _ALL_YELLOW)
        | (blue * IN_ANY_PHASE ^ _ALL_BLUE)
    )


_ALL_RED, _ALL_YELLOW, _ALL_BLUE = (ALL_CELLS * token for token in (_RED, _YELLOW, _BLUE))
