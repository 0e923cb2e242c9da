"""Every ending of a queen against a lone king while her helpers stand still, solved backwards.

A table for a king against a queen and two free pieces would be no use: with so few, the king keeps
a refuge in the middle. It takes seven or more helpers to shut it out, and once they have, only the
queen needs to move. That leaves 384 x 384 positions, which numpy solves in milliseconds.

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
from rules.games.phasic.phases import ALL_TOKENS, RING, TOKENS, Phase

Sets: TypeAlias = NDArray[np.uint64]

TABLE_WORK = 20  # the cost of a table, in a budget

_CELLS = list(each(ALL_CELLS))
_BITS = np.array([1 << cell for cell in _CELLS], np.uint64)
_BETWEEN = np.array(BETWEEN, np.uint64)
_IN_LINE = np.array(RANGE[Kind.QUEEN], np.uint64)[:, None] & _BITS != 0
# By a piece's cell and the queen's: the cells that she does not hide from it.
_UNHIDDEN = ~np.bitwise_or.reduce((_BETWEEN[..., None] & _BITS != 0) * _BITS[:, None], axis=1)
_PHASES = np.array(RING)
_OPPOSED = _PHASES[:, None] & _PHASES == 0
_UNLIKE = np.isin(_PHASES, TOKENS)[:, None] != np.isin(_PHASES, TOKENS)
# A column for each cell: those in line with it, and after them others that are never open.
_TARGETS = np.argsort(~_IN_LINE, axis=0, kind="stable")[: _IN_LINE.sum(axis=0).max()]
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

        # Where the king may stand for each of her moves to be open.
        passable = (~_BETWEEN * is_open)[_CELLS, _TARGETS].repeat(len(RING) ** 2)
        passable = passable.reshape(-1, *free.shape)
        self._lost: list[Sets] = []  # the king is to move, and is mated now, in one, in two...
        won = np.zeros_like(free)  # the queen is to move
        while True:
            self._lost.append(lost := at_bay & ~_steps_to(free & ~won))
            reachable = np.bitwise_or.reduce(lost.take(_TARGETS, axis=0) & passable)
            before, won = won, (reachable[:, _BEFORE] | reachable[:, _AFTER]) & free
            if np.array_equal(won, before):
                break

    @property
    def share_won(self) -> float:
        """The share of wins among the positions with the queen in step, as `formation` explains."""
        sets = self._lost[-1][:, _UNLIKE].ravel()
        return float(np.count_nonzero(np.unpackbits(sets.view(np.uint8))) / sets.size / len(_CELLS))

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
        past_queen = np.uint64(reach(kind, cell, occupied)) & _UNHIDDEN[cell]
        by_helpers |= past_queen[:, None] * _OPPOSED[RING.index(phase)]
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
