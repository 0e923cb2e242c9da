"""The net that one side's pieces make for a lone king, and every way to change it.

A net leaves the king itself out, so one list of moves serves wherever the king may run.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, TypeAlias

from rules.ai.budget import Budget
from rules.core.bits import each
from rules.games.phasic.ai.evaluation import eighths
from rules.games.phasic.ai.forces import MIDDLE
from rules.games.phasic.field import ALL_CELLS, BETWEEN, Cell, Cells, Kind, reach
from rules.games.phasic.phases import ALL_TOKENS, RING, SHIFTS, TOKENS, Phase
from rules.games.phasic.spots import IN_ANY_PHASE, IN_OPPOSED, OFFSET, PLACES, Spots, spread
from rules.games.phasic.state import MOST_CAPTURES

Hunter: TypeAlias = tuple[Kind, Cell, Phase]

_MOVES_PER_WORK = 5  # listing this many moves costs one unit of the budget
# A king in a mixed phase is safe from the queen only in the middle.
_REFUGES = MIDDLE * (IN_ANY_PHASE ^ spread(TOKENS))
# What each count does to the slack, roughly as it divides the wins in a `QueenTable`.
_BY_REFUGES = [1.9**count**0.5 for count in range(_REFUGES.bit_count() + 1)]
_BY_ROOM = [1.018**count for count in range(len(PLACES) + 1)]
_BY_LOOSE = [1.2**count for count in range(MOST_CAPTURES + 2)]
_KING, _QUEEN = Kind.KING, Kind.QUEEN
# By the queen's phase: the offset of each colour that she can turn, and of the mix that it mates.
_QUEEN_MATES = {
    phase: [(OFFSET[c], OFFSET[Phase(ALL_TOKENS ^ c)]) for c in SHIFTS[phase] if c in TOKENS]
    for phase in RING
}


class HuntMove(NamedTuple):
    """One action of the hunters, and what it leaves to the king."""

    free: Spots  # empty and not attacked
    calm: Spots  # free, and with no sign of a mate by the queen to follow
    slack: float  # grows with the refuges, the spots that no helper attacks, and loose pieces
    loose: Spots  # where the king could capture and not be taken
    barred: Spots  # a king on one of these makes the action illegal
    before: Hunter | None  # None for an entry
    after: Hunter


class Net:
    def __init__(self, hunters: frozenset[Hunter], budget: Budget) -> None:
        self.hunters = hunters
        self.queen = next((it for it in hunters if it[0] is _QUEEN), None)
        self._budget = budget

    @cached_property
    def moves(self) -> list[HuntMove]:
        options: list[HuntMove] = []
        in_order = sorted(self.hunters)
        for mover in in_order:
            options += _moves(mover, Bystanders([it for it in in_order if it is not mover]))
        self._budget.charge(len(options) / _MOVES_PER_WORK)
        return options

    def entries(self, kinds: list[Kind]) -> list[HuntMove]:
        """The entries in primary phases. A primary attacks all that its mixes do."""
        others = Bystanders(sorted(self.hunters))
        options: list[HuntMove] = []
        for kind in kinds:
            for cell in each(ALL_CELLS ^ others.occupied):
                options += others.joined_by(kind, cell, TOKENS, None)
        self._budget.charge(len(options) / _MOVES_PER_WORK)
        return options


def _moves(mover: Hunter, others: "Bystanders") -> Iterator[HuntMove]:
    kind, origin, phase = mover
    closed = others.occupied if kind is _KING else others.king
    for cell in each(reach(kind, origin, others.occupied) & ~closed):
        yield from others.joined_by(kind, cell, SHIFTS[phase], mover)


class Bystanders:
    """The hunters that stay where they are."""

    def __init__(self, hunters: list[Hunter]) -> None:
        self._hunters = hunters
        self._mixes: dict[Cell, int] = {}
        self.occupied: Cells = 0
        self.king: Cells = 0
        self._shareable: Spots = 0  # where the queen could share a cell
        for kind, cell, phase in hunters:
            self._mixes[cell] = self._mixes.get(cell, 0) | phase
            self.occupied |= 1 << cell
            self.king |= (kind is _KING) << cell
            if kind not in (_KING, _QUEEN):
                self._shareable |= IN_OPPOSED[phase] << cell
        self._prey = sum(_as_prey(cell, mix) for cell, mix in self._mixes.items())

    def berths(self, kind: Kind) -> Spots:
        """Where a piece of this kind could land."""
        empty = (ALL_CELLS ^ self.occupied) * IN_ANY_PHASE
        if kind is _KING:
            return empty
        shared = (IN_OPPOSED[Phase(mix)] << at for at, mix in self._mixes.items() if mix in RING)
        return empty | sum(shared) & ~(self.king * IN_ANY_PHASE)

    def joined_by(
        self, kind: Kind, cell: Cell, phases: tuple[Phase, ...], before: Hunter | None
    ) -> Iterator[HuntMove]:
        """The moves in which a piece comes to `cell`, in each of `phases` that can land there."""
        occupied, mix = self.occupied | 1 << cell, self._mixes.get(cell, 0)
        backed = attacked = queen_reach = 0  # `backed` is what all but the queen attack
        mates: list[tuple[int, int]] = []
        for other, home, phase in self._hunters:
            cells = reach(other, home, occupied)
            if other is _QUEEN:
                attacked, queen_reach, mates = cells * IN_OPPOSED[phase], cells, _QUEEN_MATES[phase]
            else:
                backed |= cells * IN_OPPOSED[phase]
        attacked |= backed
        empty = (ALL_CELLS ^ occupied) * IN_ANY_PHASE
        prey, cells = self._prey ^ _as_prey(cell, mix), reach(kind, cell, occupied)
        crossed = (1 << cell | (BETWEEN[before[1]][cell] if before else 0)) * IN_ANY_PHASE
        may_check = before and kind is not _KING
        for phase in phases:
            if not phase & mix:
                attack = cells * IN_OPPOSED[phase]
                safe = ~(attacked | attack)
                free, loose = empty & safe, (prey | _as_prey(cell, mix | phase)) & safe
                if kind is _QUEEN:
                    cover, havens = backed, backed & empty | self._shareable
                    traps = _traps(_QUEEN_MATES[phase], cells, havens)
                else:
                    cover = backed | attack
                    shared = (kind is not _KING) * IN_OPPOSED[phase] << cell
                    havens = cover & empty | self._shareable | shared
                    traps = _traps(mates, queen_reach, havens)
                open_spots = empty & ~cover
                slack = _BY_REFUGES[(open_spots & _REFUGES).bit_count()]
                slack *= _BY_ROOM[open_spots.bit_count()] * _BY_LOOSE[loose.bit_count()]
                barred = crossed if may_check else crossed | attack
                yield HuntMove(
                    free, free & ~traps, slack, loose, barred, before, (kind, cell, phase)
                )


def _traps(mates: list[tuple[int, int]], queen_reach: Cells, havens: Spots) -> Spots:
    """Where the queen would mate, from a middle cell on which the king could not take her."""
    traps = 0
    for colour, mix in mates:
        traps |= eighths(havens >> colour & queen_reach & MIDDLE) << mix
    return traps


_PREY = [1 << OFFSET[Phase(mix)] if 0 < mix < ALL_TOKENS else 0 for mix in range(ALL_TOKENS + 1)]


def _as_prey(cell: Cell, mix: int) -> Spots:
    """Where a captor of this cell would end up, if anything can take it."""
    return _PREY[mix] << cell
