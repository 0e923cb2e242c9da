"""A position of Phasic Chess, as an immutable value."""

from typing import NamedTuple, TypeAlias

from rules._core.seats import Seat
from rules.phasic._field import Cell, Kind
from rules.phasic._phases import Phase

WHITE, BLACK = 1, 2
SIDES = {WHITE: "White", BLACK: "Black"}

ARMY = {Kind.KING: 1, Kind.QUEEN: 1, Kind.ROOK: 2, Kind.BISHOP: 2, Kind.KNIGHT: 2, Kind.UNICORN: 8}

PieceId: TypeAlias = int  # an index into BOX, which a piece keeps for the whole game
BOX = tuple((side, kind) for side in SIDES for kind, count in ARMY.items() for _ in range(count))
# A set of ids is a bit mask.
IDS = {
    side: {kind: sum(1 << i for i, it in enumerate(BOX) if it == (side, kind)) for kind in ARMY}
    for side in SIDES
}
KING_IDS = IDS[WHITE][Kind.KING] | IDS[BLACK][Kind.KING]
_KING_ID = {side: BOX.index((side, Kind.KING)) for side in SIDES}


class Piece(NamedTuple):
    """A piece on the field."""

    id: PieceId
    side: Seat
    kind: Kind
    cell: Cell
    phase: Phase


Layout: TypeAlias = frozenset[tuple[Seat, Kind, Cell, Phase]]


class State(NamedTuple):
    field: tuple[Piece, ...] = ()
    reserve: int = (1 << len(BOX)) - 1
    turn: Seat = WHITE
    # The layout before each action since the last entry or capture. Nothing older can come again.
    earlier: tuple[Layout, ...] = ()

    def at(self, cell: Cell) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.field if piece.cell == cell)

    def piece(self, cell: Cell, phase: Phase) -> Piece | None:
        """Pieces that share a cell never clash, so a phase names one of them."""
        for piece in self.field:
            if piece.cell == cell and piece.phase == phase:
                return piece
        return None

    def king(self, side: Seat) -> Piece | None:
        king = _KING_ID[side]
        for piece in self.field:
            if piece.id == king:
                return piece
        return None

    def spare(self, side: Seat, kind: Kind) -> PieceId | None:
        """The piece of this kind that would enter next."""
        ids = self.reserve & IDS[side][kind]
        return ids.bit_length() - 1 if ids else None

    def spare_count(self, side: Seat, kind: Kind) -> int:
        return (self.reserve & IDS[side][kind]).bit_count()

    def occupied(self) -> int:
        cells = 0
        for piece in self.field:
            cells |= 1 << piece.cell
        return cells

    def layout(self) -> Layout:
        """The field without ids: for repetition, like pieces are interchangeable."""
        return frozenset([piece[1:] for piece in self.field])


def opponent(side: Seat) -> Seat:
    return WHITE + BLACK - side
