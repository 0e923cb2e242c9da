"""The legal actions, found a whole set of cells at a time.

This is the fast path. `_objections` judges one action the plain way, and the tests hold the two
to the same answers.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import TypeAlias

from rules._core.game import A
from rules.phasic._actions import Enter, Move, PhasicAction
from rules.phasic._field import ALL_CELLS, BETWEEN, RANGE, Cell, Cells, Kind, each, reach
from rules.phasic._phases import ALL_TOKENS, CLASHING, OPPOSED, RING, SHIFTS, Phase
from rules.phasic._state import IDS, Piece, State

_Phases: TypeAlias = tuple[Phase, ...]
# A reserve piece's kind, or a piece on the field, may go to any of the cells in any of the phases.
Batch: TypeAlias = tuple[Kind | Piece, Cells, _Phases]

_QUEEN = Kind.QUEEN
_LEVELS = [0xFFFF << shift for shift in range(0, 64, 16)]
# By a piece's phase and the tokens in a cell: the phases that it can land there in.
_MIXES = range(ALL_TOKENS + 1)
_CAPTURES = {p: [(Phase(mix),) if mix and not mix & p else () for mix in _MIXES] for p in RING}
_SHARES = {p: [tuple(s for s in SHIFTS[p] if not s & mix) for mix in _MIXES] for p in RING}


def legal_actions(state: State) -> list[PhasicAction]:
    """Actions are values, so they are made once, and handed out in runs that recur."""
    actions: list[PhasicAction] = []
    for who, cells, phases in batches(state):
        if isinstance(who, Piece):
            if who.kind is not _QUEEN:
                actions += _moves(who.cell, who.phase, cells, phases)
                continue
            for level in _LEVELS:  # her whole reach hardly ever recurs
                actions += _moves(who.cell, who.phase, cells & level, phases)
        else:
            for level in _LEVELS:
                actions += _entries(who, cells & level, phases)
    return actions


@lru_cache(maxsize=1 << 16)
def _moves(origin: Cell, before: Phase, cells: Cells, phases: _Phases) -> tuple[Move, ...]:
    return _select(_all_moves(origin, before, phases), cells)


@lru_cache(maxsize=1 << 13)
def _entries(kind: Kind, cells: Cells, phases: _Phases) -> tuple[Enter, ...]:
    return _select(_all_entries(kind, phases), cells)


def _select(by_cell: Sequence[tuple[A, ...]], cells: Cells) -> tuple[A, ...]:
    chosen: list[A] = []
    while cells:
        lowest = cells & -cells
        chosen += by_cell[lowest.bit_length() - 1]
        cells ^= lowest
    return tuple(chosen)


@cache
def _all_moves(origin: Cell, before: Phase, phases: _Phases) -> list[tuple[Move, ...]]:
    targets = RANGE[Kind.QUEEN][origin] | RANGE[Kind.KNIGHT][origin]
    return [
        tuple([Move(origin, before, cell, phase) for phase in phases])
        if targets >> cell & 1
        else ()
        for cell in each(ALL_CELLS)
    ]


@cache
def _all_entries(kind: Kind, phases: _Phases) -> list[tuple[Enter, ...]]:
    return [tuple([Enter(kind, cell, phase) for phase in phases]) for cell in each(ALL_CELLS)]


def count_legal(state: State) -> int:
    return sum([cells.bit_count() * len(phases) for _, cells, phases in batches(state)])


def can_act(state: State) -> bool:
    return any(cells for _, cells, _ in batches(state))


def batches(state: State) -> Iterator[Batch]:
    survey = _Survey(state)
    king = state.king(state.turn)
    if king is None:
        for phase in RING:
            yield Kind.KING, survey.empty & ~survey.danger(phase, survey.occupied), (phase,)
        return
    remedies, pins = survey.guard(king)
    yield from survey.entries(remedies)
    occupied, empty, tokens = survey.occupied, survey.empty, survey.tokens
    hostile, shelters = survey.hostile, occupied ^ survey.hostile ^ 1 << king.cell
    for piece in survey.friends:
        if piece is king:
            yield from survey.king_moves(king)
            continue
        _, _, kind, origin, before = piece
        cells = reach(kind, origin, occupied) & remedies & pins.get(origin, ALL_CELLS)
        yield piece, cells & empty, SHIFTS[before]
        met = cells & (hostile | shelters)
        while met:
            bit = met & -met
            met ^= bit
            landings = _CAPTURES if bit & hostile else _SHARES
            if phases := landings[before][tokens[bit.bit_length() - 1]]:
                yield piece, bit, phases


class _Survey:
    """One position as the side to act sees it."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.friends: list[Piece] = []
        self.enemies: list[Piece] = []
        self.tokens: dict[Cell, int] = {}
        tokens, turn = self.tokens, state.turn
        shared = occupied = hostile = 0
        for piece in state.field:
            _, side, _, cell, phase = piece
            bit = 1 << cell
            if occupied & bit:
                shared |= bit
                tokens[cell] |= phase
            else:
                occupied |= bit
                tokens[cell] = phase
            if side == turn:
                self.friends.append(piece)
            else:
                self.enemies.append(piece)
                hostile |= bit
        self.shared, self.occupied, self.hostile = shared, occupied, hostile
        self.empty = ALL_CELLS ^ occupied

    def danger(self, phase: Phase, occupied: Cells) -> Cells:
        """Where a king in `phase` would be in check."""
        cells = 0
        for _, _, kind, cell, tokens in self.enemies:
            if not tokens & phase:
                cells |= reach(kind, cell, occupied)
        return cells

    def guard(self, king: Piece) -> tuple[Cells, dict[Cell, Cells]]:
        """The cells that end every check, and the line that each pinned piece must keep to."""
        remedies, pins = ALL_CELLS, {}
        for enemy in self.enemies:
            if enemy.phase & king.phase or not RANGE[enemy.kind][enemy.cell] >> king.cell & 1:
                continue
            between = BETWEEN[king.cell][enemy.cell]
            line, blockers = between | 1 << enemy.cell, between & self.occupied
            if not blockers:
                remedies &= line
            elif blockers.bit_count() == 1 and not blockers & self.shared:
                pins[blockers.bit_length() - 1] = line
        return remedies, pins

    def entries(self, remedies: Cells) -> Iterator[Batch]:
        state, cells = self.state, self.empty & remedies
        their_king = next((enemy for enemy in self.enemies if enemy.kind is Kind.KING), None)
        for kind, ids in IDS[state.turn].items():
            if not state.reserve & ids:
                continue
            if their_king is None:
                yield kind, cells, RING
                continue
            # Every piece moves the same way back, so look outward from the king.
            checking = reach(kind, their_king.cell, self.occupied)
            yield kind, cells, CLASHING[their_king.phase]
            yield kind, cells & ~checking, OPPOSED[their_king.phase]

    def king_moves(self, king: Piece) -> Iterator[Batch]:
        cells = RANGE[Kind.KING][king.cell]
        vacated = self.occupied ^ 1 << king.cell  # a slide goes on through where the king stood
        for phase in SHIFTS[king.phase]:
            yield king, cells & self.empty & ~self.danger(phase, vacated), (phase,)
        for cell in each(cells & self.hostile):
            if phases := _CAPTURES[king.phase][self.tokens[cell]]:
                yield king, 1 << cell & ~self.danger(phases[0], vacated), phases
