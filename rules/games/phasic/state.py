"""A position of Phasic Chess, as an immutable value."""

from typing import NamedTuple, TypeAlias

from rules.core import Seat
from rules.core.bits import each
from rules.games.phasic.field import ALL_CELLS, Cell, Cells, Kind
from rules.games.phasic.phases import RING, TOKENS, Phase

WHITE, BLACK = 1, 2
SIDES = {WHITE: "White", BLACK: "Black"}

ARMY = {Kind.KING: 1, Kind.QUEEN: 1, Kind.ROOK: 2, Kind.BISHOP: 2, Kind.KNIGHT: 2, Kind.UNICORN: 8}
MOST_CAPTURES = sum(ARMY.values()) - 1  # all but the king

PieceId: TypeAlias = int  # an index into BOX, which a piece keeps for the whole game
BOX = tuple((side, kind) for side in SIDES for kind, count in ARMY.items() for _ in range(count))
# A set of ids is a bit mask.
IDS = {
    side: {kind: sum(1 << i for i, it in enumerate(BOX) if it == (side, kind)) for kind in ARMY}
    for side in SIDES
}
_KING_ID = {side: BOX.index((side, Kind.KING)) for side in SIDES}


class Piece(NamedTuple):
    """A piece on the field."""

    id: PieceId
    side: Seat
    kind: Kind
    cell: Cell
    phase: Phase


# The field without ids, for in a repetition like pieces are interchangeable. It is sets of cells
# side by side: where each side's three tokens lie, then for each phase the digits of a kind.
Layout: TypeAlias = int

_PLANE, _DIGITS = ALL_CELLS.bit_length(), len(ARMY).bit_length()
_TOKENS_AT = {WHITE: 0, BLACK: len(TOKENS) * _PLANE}
_ONE_SIDE = (1 << len(TOKENS) * _PLANE) - 1


def _imprint(side: Seat, kind: Kind, phase: Phase) -> Layout:
    planes = phase << _TOKENS_AT[side] // _PLANE
    planes |= list(ARMY).index(kind) + 1 << len(SIDES) * len(TOKENS) + _DIGITS * RING.index(phase)
    return sum(1 << plane * _PLANE for plane in each(planes))


_IMPRINTS = [{phase: _imprint(side, kind, phase) for phase in RING} for side, kind in BOX]


def imprint(piece: Piece) -> Layout:
    """A piece's bits in the `Layout`. No two pieces' bits overlap."""
    return _IMPRINTS[piece.id][piece.phase] << piece.cell


class Race(NamedTuple):
    """The option `target`, and how many pieces each side has captured towards it."""

    target: int
    white: int = 0
    black: int = 0

    def captures(self, side: Seat) -> int:
        return self.white if side == WHITE else self.black

    def needs(self, side: Seat) -> int:
        """How many more pieces `side` must capture."""
        return self.target - self.captures(side)

    def plus(self, side: Seat, captures: int) -> "Race":
        target, white, black = self
        if side == WHITE:
            return Race(target, white + captures, black)
        return Race(target, white, black + captures)

    @property
    def winner(self) -> Seat | None:
        target, white, black = self
        return WHITE if white >= target else BLACK if black >= target else None


class State(NamedTuple):
    field: tuple[Piece, ...] = ()
    reserve: int = (1 << len(BOX)) - 1
    turn: Seat = WHITE
    # The layout before each action since the last entry or capture. Nothing older can come again.
    earlier: tuple[Layout, ...] = ()
    layout: Layout = 0  # the sum of every `imprint` on the field
    race: Race | None = None  # None if only checkmate wins

    def at(self, cell: Cell) -> tuple[Piece, ...]:
        return tuple([piece for piece in self.field if piece.cell == cell])

    def piece(self, cell: Cell, phase: Phase) -> Piece | None:
        """The piece in a cell and phase. Pieces that share a cell never share a phase."""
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

    def army_size(self, side: Seat) -> int:
        """How many pieces a side still has, on the field and in reserve."""
        standing = sum(piece.side == side for piece in self.field)
        return standing + sum(self.spare_count(side, kind) for kind in ARMY)

    def tokens(self, side: Seat) -> tuple[Cells, Cells, Cells]:
        """The cells where a side has a red token, a yellow one and a blue one."""
        planes = self.layout >> _TOKENS_AT[side] & _ONE_SIDE
        return planes & ALL_CELLS, planes >> _PLANE & ALL_CELLS, planes >> 2 * _PLANE

    def occupied(self) -> Cells:
        planes = (self.layout | self.layout >> _TOKENS_AT[BLACK]) & _ONE_SIDE
        return (planes | planes >> _PLANE | planes >> 2 * _PLANE) & ALL_CELLS


def opponent(side: Seat) -> Seat:
    return WHITE + BLACK - side
