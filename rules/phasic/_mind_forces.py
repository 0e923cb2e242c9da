"""What each side has and attacks, as sets of cells."""

from functools import lru_cache

from rules.phasic._field import RANGE, Cell, Cells, Kind, reach
from rules.phasic._phases import ALL_TOKENS, SHIFTS, Phase
from rules.phasic._state import IDS, Piece, State, opponent

VALUES = {
    Kind.KING: 0,
    Kind.QUEEN: 1100,
    Kind.ROOK: 380,
    Kind.BISHOP: 400,
    Kind.KNIGHT: 420,
    Kind.UNICORN: 170,
}
AROUND = RANGE[Kind.KING]

_RED, _ORANGE, _YELLOW, _GREEN, _BLUE, _PURPLE = Phase
_KING, _QUEEN = Kind.KING, Kind.QUEEN
_RESERVE_VALUES = {
    side: [(ids, VALUES[kind]) for kind, ids in by_kind.items()] for side, by_kind in IDS.items()
}


class Forces:
    """One side of a position."""

    __slots__ = ("attacks", "king", "material", "occupied", "queen", "reaches", "stacks")

    def __init__(self, pieces: list[Piece], spare: int, occupied: Cells, their_king: Cells) -> None:
        self.occupied = occupied  # by either side
        self.king: Piece | None = None
        self.queen: Piece | None = None
        self.reaches: list[tuple[Piece, Cells]] = []
        self.stacks: dict[Cell, tuple[int, int]] = {}  # the tokens in each cell, and the value
        by_phase = [0] * ALL_TOKENS
        stacks, material = self.stacks, spare
        seen_through = occupied ^ their_king  # a king cannot hide in its own shadow
        for piece in pieces:
            _, _, kind, cell, phase = piece
            cells, value = reach(kind, cell, seen_through), VALUES[kind]
            self.reaches.append((piece, cells))
            by_phase[phase] |= cells
            material += value
            if cell in stacks:
                stacks[cell] = stacks[cell][0] | phase, stacks[cell][1] + value
            elif kind is _KING:
                self.king = piece
            else:
                stacks[cell] = phase, value
            if kind is _QUEEN:
                self.queen = piece
        self.material = material
        # By a mix of tokens, the cells where this side could take it. A captor takes on that
        # mix, so they are also the cells where this side defends it.
        red, yellow, blue = by_phase[_RED], by_phase[_YELLOW], by_phase[_BLUE]
        self.attacks = attacks = [0] * (ALL_TOKENS + 1)
        attacks[_GREEN], attacks[_PURPLE], attacks[_ORANGE] = red, yellow, blue
        attacks[_RED] = yellow | blue | by_phase[_GREEN]
        attacks[_YELLOW] = red | blue | by_phase[_PURPLE]
        attacks[_BLUE] = red | yellow | by_phase[_ORANGE]

    def checks(self, other: "Forces") -> bool:
        king = other.king
        return king is not None and bool(self.attacks[king.phase] >> king.cell & 1)

    def flights(self, other: "Forces") -> tuple[Cells, Cells]:
        """The empty cells that this side's king could flee to, in each of its two shifts."""
        assert self.king
        free = AROUND[self.king.cell] & ~self.occupied
        left, right = SHIFTS[self.king.phase]
        return free & ~other.attacks[left], free & ~other.attacks[right]

    def captures(self, other: "Forces") -> list[tuple[int, Piece, Cell]]:
        """What each capture would gain once it is answered, with its captor and its cell."""
        found = []
        for cell, (mix, value) in other.stacks.items():
            if self.attacks[mix] >> cell & 1:
                defended = other.attacks[mix] >> cell & 1
                for piece, cells in self.reaches:
                    if cells >> cell & 1 and not piece.phase & mix:
                        if not defended:
                            found.append((value, piece, cell))
                        elif piece is not self.king:
                            found.append((value - VALUES[piece.kind], piece, cell))
        return found


def survey(state: State) -> tuple[Forces, Forces]:
    """The forces of the side to act, and those of the other."""
    sides = state.turn, opponent(state.turn)
    pieces: dict[int, list[Piece]] = {sides[0]: [], sides[1]: []}
    kings, occupied = dict.fromkeys(sides, 0), 0
    for piece in state.field:
        pieces[piece.side].append(piece)
        occupied |= 1 << piece.cell
        if piece.kind is _KING:
            kings[piece.side] = 1 << piece.cell
    me, them = sides
    return (
        Forces(pieces[me], _spare_value(me, state.reserve), occupied, kings[them]),
        Forces(pieces[them], _spare_value(them, state.reserve), occupied, kings[me]),
    )


@lru_cache(maxsize=1 << 12)
def _spare_value(side: int, reserve: int) -> int:
    return sum((reserve & ids).bit_count() * value for ids, value in _RESERVE_VALUES[side])
