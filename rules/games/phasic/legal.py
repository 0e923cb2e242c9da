"""The legal actions, found a whole set of cells and phases at a time.

This is the fast path. `objections` judges one action the plain way, and the tests hold the two
to the same answers.
"""

from collections.abc import Iterator
from functools import cache, partial
from itertools import compress
from typing import TypeAlias

from rules.core.bits import each
from rules.core.memo import Memo
from rules.games.phasic.actions import Enter, Move, PhasicAction
from rules.games.phasic.field import ALL_CELLS, BETWEEN, RANGE, Cell, Cells, Kind, reach
from rules.games.phasic.phases import RING, SHIFTS, Phase
from rules.games.phasic.spots import (
    ALL_SPOTS,
    IN_ANY_PHASE,
    IN_OPPOSED,
    IN_SHIFTS,
    OFFSET,
    PLACES,
    Spot,
    Spots,
    clashing,
    matching,
)
from rules.games.phasic.state import IDS, Piece, State, opponent

# A reserve piece's kind, or a piece on the field, and where it may end up: the empty cells that
# it may reach in both its shifts, and every other spot.
Option: TypeAlias = tuple[Kind | Piece, Cells, Spots]
# A part of an option: any of the cells in any of the phases. An occupied cell comes on its own.
Batch: TypeAlias = tuple[Kind | Piece, Cells, tuple[Phase, ...]]

_KING = Kind.KING
_ONLY = [1 << spot for spot in range(len(PLACES))]
_DIGITS = bytes.maketrans(b"01", b"\0\1")
_STEPS = RANGE[Kind.KING]
# For each phase, the spots of the mixes that it can take.
_PREY = {phase: ALL_CELLS * IN_OPPOSED[phase] for phase in RING}
_IN_LINE = [{kind: RANGE[kind][cell] for kind in Kind} for cell in each(ALL_CELLS)]


def legal_actions(state: State) -> list[PhasicAction]:
    actions: list[PhasicAction] = []
    for who, cells, spots in options(state):
        if not isinstance(who, Piece):  # entries are dense, and so are picked out all at once
            digits = f"{spots:0{len(PLACES)}b}".encode().translate(_DIGITS)
            actions += compress(_entries_of(who), digits)
            continue
        pairs, singles = _MOVES[who.cell][who.phase]
        while cells:
            cells ^= _ONLY[cell := cells.bit_length() - 1]
            actions += pairs[cell]
        while spots:
            spots ^= _ONLY[spot := spots.bit_length() - 1]
            actions.append(singles[spot])
    return actions


# Actions are immutable, so each is made once and shared.
@cache
def _entries_of(kind: Kind) -> list[Enter]:
    return [Enter(kind, cell, phase) for cell, phase in reversed(PLACES)]


# The moves from one cell and phase: the pair of moves to each cell, and the move to each spot.
_Moves: TypeAlias = tuple[list[tuple[Move, ...]], dict[Spot, Move]]


def _moves_from(origin: Cell, before: Phase) -> _Moves:
    targets = RANGE[Kind.QUEEN][origin] | RANGE[Kind.KNIGHT][origin]
    left, right = (OFFSET[phase] for phase in SHIFTS[before])
    singles = Memo[Spot, Move](lambda spot: Move(origin, before, *PLACES[spot]))
    pairs: list[tuple[Move, ...]] = [
        (singles[left + cell], singles[right + cell]) if targets >> cell & 1 else ()
        for cell in each(ALL_CELLS)
    ]
    return pairs, singles


_MOVES = [Memo(partial(_moves_from, cell)) for cell in each(ALL_CELLS)]


def count_legal(state: State) -> int:
    return sum([2 * cells.bit_count() + spots.bit_count() for _, cells, spots in options(state)])


def can_act(state: State) -> bool:
    return any(cells or spots for _, cells, spots in options(state))


def batches(state: State) -> Iterator[Batch]:
    occupied = state.occupied()
    for who, in_both, others in options(state):
        spots = others | in_both * IN_SHIFTS[who.phase] if isinstance(who, Piece) else others
        for phase, offset in OFFSET.items():
            if cells := spots >> offset & ALL_CELLS:
                yield who, cells & ~occupied, (phase,)
                if cells & occupied:
                    yield from ((who, 1 << cell, (phase,)) for cell in each(cells & occupied))


def options(state: State) -> list[Option]:
    turn = state.turn
    ours, theirs = state.tokens(turn), state.tokens(opponent(turn))
    hostile = theirs[0] | theirs[1] | theirs[2]
    occupied = hostile | ours[0] | ours[1] | ours[2]
    king = state.king(turn)
    if king is None:
        return [(_KING, 0, _first_entries(state, occupied))]
    berths = ~(clashing(*ours) | (hostile | 1 << king.cell) * IN_ANY_PHASE) & ALL_SPOTS
    prey = matching(*theirs)
    steps = _STEPS[king.cell] & ~(occupied ^ hostile)
    steps = steps * IN_SHIFTS[king.phase] & berths | steps * IN_OPPOSED[king.phase] & prey
    steps, remedies, pins = _guard(state, king, steps, occupied)
    found = _entries(state, occupied, remedies) if state.reserve else []
    for piece in state.field:
        if piece.side != turn:
            continue
        cell = piece.cell
        if piece is king:
            left, right = SHIFTS[king.phase]
            cells = steps >> OFFSET[left] & steps >> OFFSET[right] & ALL_CELLS
            found.append((king, cells, steps ^ cells * IN_SHIFTS[king.phase]))
        elif cells := reach(piece.kind, cell, occupied) & remedies:
            if cell in pins:
                cells &= pins[cell]
            met, phase = cells & occupied, piece.phase
            spots = met and met * IN_SHIFTS[phase] & berths | met * IN_OPPOSED[phase] & prey
            found.append((piece, cells ^ met, spots))
    return found


def _guard(
    state: State, king: Piece, steps: Spots, occupied: Cells
) -> tuple[Spots, Cells, dict[Cell, Cells]]:
    """The king's safe `steps`, the cells that end every check, and each pinned piece's line."""
    _, turn, _, home, tokens = king
    vacated = occupied ^ 1 << home  # a slide goes on through where the king stood
    remedies, pins = ALL_CELLS, {}
    in_line = _IN_LINE[home]
    for enemy in state.field:
        if enemy.side == turn:
            continue
        phase = enemy.phase
        if steps & _PREY[phase]:
            steps &= ~(reach(enemy.kind, enemy.cell, vacated) * IN_OPPOSED[phase])
        if phase & tokens or not in_line[enemy.kind] >> (cell := enemy.cell) & 1:
            continue
        between = BETWEEN[home][cell]
        line, blockers = between | 1 << cell, between & occupied
        if not blockers:
            remedies &= line
        elif blockers.bit_count() == 1 and len(state.at(shield := blockers.bit_length() - 1)) == 1:
            pins[shield] = line
    return steps, remedies, pins


def _first_entries(state: State, occupied: Cells) -> Spots:
    spots = (ALL_CELLS ^ occupied) * IN_ANY_PHASE
    for _, side, kind, cell, phase in state.field:
        if side != state.turn:
            spots &= ~(reach(kind, cell, occupied) * IN_OPPOSED[phase])
    return spots


def _entries(state: State, occupied: Cells, remedies: Cells) -> list[Option]:
    spots = (remedies & ~occupied) * IN_ANY_PHASE
    kinds = [kind for kind, ids in IDS[state.turn].items() if state.reserve & ids]
    king = state.king(opponent(state.turn)) if kinds else None
    if king is None:
        return [(kind, 0, spots) for kind in kinds]
    # An entry may not give check. Every piece moves the same way back, so look out from the king.
    opposed = IN_OPPOSED[king.phase]
    return [(kind, 0, spots & ~(reach(kind, king.cell, occupied) * opposed)) for kind in kinds]
