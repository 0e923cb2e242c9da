"""The legal actions, found a whole set of cells at a time.

This is the fast path. `_objections` judges one action the plain way, and the tests hold the two
to the same answers.
"""

from collections.abc import Iterator
from typing import TypeAlias

from rules.phasic._actions import Enter, Move, PhasicAction
from rules.phasic._field import ALL_CELLS, BETWEEN, RANGE, Cell, Cells, Kind, each, reach
from rules.phasic._phases import CLASHING, OPPOSED, RING, SHIFTS, Phase
from rules.phasic._state import IDS, Piece, State

# A reserve piece's kind, or a piece on the field, may go to any of the cells in any of the phases.
Batch: TypeAlias = tuple[Kind | Piece, Cells, tuple[Phase, ...]]


def legal_actions(state: State) -> Iterator[PhasicAction]:
    for who, cells, phases in batches(state):
        for cell in each(cells):
            for phase in phases:
                if isinstance(who, Piece):
                    yield Move(who.cell, who.phase, cell, phase)
                else:
                    yield Enter(who, cell, phase)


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
    for piece in survey.friends:
        if piece is king:
            yield from survey.king_moves(king)
        else:
            yield from survey.moves(piece, remedies & pins.get(piece.cell, ALL_CELLS))


class _Survey:
    """One position as the side to act sees it."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.friends: list[Piece] = []
        self.enemies: list[Piece] = []
        self.tokens: dict[Cell, int] = {}
        self.shared = self.occupied = self.hostile = 0
        for piece in state.field:
            bit = 1 << piece.cell
            self.shared |= self.occupied & bit
            self.occupied |= bit
            self.tokens[piece.cell] = self.tokens.get(piece.cell, 0) | piece.phase
            if piece.side == state.turn:
                self.friends.append(piece)
            else:
                self.enemies.append(piece)
                self.hostile |= bit
        self.empty = ALL_CELLS ^ self.occupied

    def danger(self, phase: Phase, occupied: Cells) -> Cells:
        """Where a king in `phase` would be in check."""
        cells = 0
        for enemy in self.enemies:
            if not enemy.phase & phase:
                cells |= reach(enemy.kind, enemy.cell, occupied)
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

    def moves(self, piece: Piece, allowed: Cells) -> Iterator[Batch]:
        cells = reach(piece.kind, piece.cell, self.occupied) & allowed
        yield piece, cells & self.empty, SHIFTS[piece.phase]
        yield from self._captures(piece, cells)
        for friend in self.friends:
            if cells >> friend.cell & 1 and friend.kind is not Kind.KING:
                cells ^= 1 << friend.cell  # once a cell, however many stand in it
                for phase in SHIFTS[piece.phase]:
                    if not phase & self.tokens[friend.cell]:
                        yield piece, 1 << friend.cell, (phase,)

    def king_moves(self, king: Piece) -> Iterator[Batch]:
        cells = RANGE[Kind.KING][king.cell]
        vacated = self.occupied ^ 1 << king.cell  # a slide goes on through where the king stood
        for phase in SHIFTS[king.phase]:
            yield king, cells & self.empty & ~self.danger(phase, vacated), (phase,)
        for _, cell, phases in self._captures(king, cells):
            yield king, cell & ~self.danger(phases[0], vacated), phases

    def _captures(self, piece: Piece, cells: Cells) -> Iterator[Batch]:
        for cell in each(cells & self.hostile):
            if not piece.phase & self.tokens[cell]:
                yield piece, 1 << cell, (Phase(self.tokens[cell]),)
