"""Every ending of a queen against a lone king while her helpers stand still, solved backwards.

A table for a king against a queen and two free pieces would be no use: with so few, the king keeps
a refuge in the middle. It takes about five helpers to close the middle, and once they have, only
the queen needs to move. That leaves 384 x 384 positions, which numpy solves in milliseconds.

An array here is indexed by the queen's cell, her phase and the king's phase, and holds the set of
the king's cells for which something is true. Phases are in the order of the ring.
"""

from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from rules.core.bits import each
from rules.games.phasic.ai.mating_net import Hunter
from rules.games.phasic.field import ALL_CELLS, BETWEEN, RANGE, SIZE, Cell, Kind, reach
from rules.games.phasic.phases import ALL_TOKENS, RING, Phase

Sets: TypeAlias = NDArray[np.uint64]

_CELLS = list(each(ALL_CELLS))
_BITS = np.array([1 << cell for cell in _CELLS], np.uint64)
_BETWEEN = np.array(BETWEEN, np.uint64)
_IN_LINE = np.array(RANGE[Kind.QUEEN], np.uint64)[:, None] & _BITS != 0
_PHASES = np.array(RING)
_OPPOSED = _PHASES[:, None] & _PHASES == 0
_BEFORE, _AFTER = (np.roll(np.arange(len(RING)), by) for by in (1, -1))
# For each axis: the length of a step along it, and the cells that have room for one.
_AXES = [
    (np.uint64(step), np.uint64(sum(1 << it for it in _CELLS if it // step % SIZE < SIZE - 1)))
    for step in (1, SIZE, SIZE**2)
]


class QueenTable:
    def __init__(self, helpers: frozenset[Hunter]) -> None:
        """`helpers` are all the hunters but the queen, their king included."""
        mixes = np.zeros(len(_CELLS), int)
        for _, cell, phase in helpers:
            mixes[cell] |= phase
        occupied = sum({1 << cell for _, cell, _ in helpers})
        is_open = _IN_LINE & (_BETWEEN & np.uint64(occupied) == 0)  # by origin and target
        attacked = _attacked(helpers, occupied, is_open)
        empty = ~(np.uint64(occupied) | _BITS)[:, None, None]
        free: Sets = empty & ~attacked

        # With the king to move, these are the positions that are legal, in which it can take
        # nothing, and that are not stalemate.
        at_bay = empty & ~_captors(helpers, mixes, attacked) & (_steps_to(free) | attacked)
        at_bay[mixes[:, None] & _PHASES != 0] = 0
        for kind, cell, phase in helpers:
            if kind is Kind.KING:
                at_bay[cell] = 0
                at_bay[..., _OPPOSED[RING.index(phase)]] &= ~np.uint64(RANGE[kind][cell])

        passable = np.where(is_open, ~_BETWEEN, np.uint64(0))[..., None, None]
        self._lost: list[Sets] = []  # the king is to move, and is mated now, in one, in two...
        won = np.zeros_like(free)  # the queen is to move
        while True:
            self._lost.append(lost := at_bay & ~_steps_to(free & ~won))
            reachable = np.bitwise_or.reduce(lost & passable, axis=1)
            before, won = won, (reachable[:, _BEFORE] | reachable[:, _AFTER]) & free
            if np.array_equal(won, before):
                break

    def moves_to_mate(self, queen: Hunter, cell: Cell, phase: Phase) -> int | None:
        """How many more moves the queen needs when the king is to move, if she can force mate."""
        at = queen[1], RING.index(queen[2]), RING.index(phase)
        if not int(self._lost[-1][at]) >> cell & 1:
            return None
        return next(moves for moves, lost in enumerate(self._lost) if int(lost[at]) >> cell & 1)


queen_table = lru_cache(maxsize=64)(QueenTable)


def _attacked(helpers: frozenset[Hunter], occupied: int, is_open: NDArray[np.bool_]) -> Sets:
    by_helpers = np.zeros((len(_CELLS), len(RING)), np.uint64)
    for kind, cell, phase in helpers:
        whole = reach(kind, cell, occupied)
        past_queen = np.full(len(_CELLS), whole, np.uint64)
        for queen in each(whole):
            past_queen[queen] = reach(kind, cell, occupied | 1 << queen)
        by_helpers[:, _OPPOSED[RING.index(phase)]] |= past_queen[:, None]
    by_queen = np.bitwise_or.reduce(is_open * _BITS, axis=1)
    attacked: Sets = by_helpers[:, None] | by_queen[:, None, None] * _OPPOSED
    return attacked


def _captors(helpers: frozenset[Hunter], mixes: NDArray[np.int_], attacked: Sets) -> Sets:
    """Where the king could take something that is not defended."""
    prey = np.zeros_like(attacked)  # by the phase that the king would take on
    for kind, cell, _ in helpers:
        if kind is not Kind.KING and mixes[cell] != ALL_TOKENS:
            prey[..., RING.index(mixes[cell])] |= _BITS[cell]
    with_queen = (mixes[:, None] | _PHASES)[..., None] == _PHASES
    prey = prey & ~_BITS[:, None, None] | with_queen * _BITS[:, None, None]
    beside = _around(prey & ~attacked)
    captors: Sets = np.bitwise_or.reduce(beside[..., None, :] * _OPPOSED, axis=-1)
    return captors


def _steps_to(spots: Sets) -> Sets:
    """Where the king is one move from any of `spots`."""
    beside = _around(spots)
    return beside[..., _BEFORE] | beside[..., _AFTER]


def _around(cells: Sets) -> Sets:
    beside = np.zeros_like(cells)
    for step, has_room in _AXES:
        wide = cells | beside
        beside |= (wide & has_room) << step | wide >> step & has_room
    return beside
