"""What each side has and attacks, as sets of cells."""

from functools import lru_cache

from rules.core.bits import each
from rules.games.phasic.field import ALL_CELLS, RANGE, Cell, Cells, Kind, reach
from rules.games.phasic.phases import ALL_TOKENS, SHIFTS, Phase
from rules.games.phasic.state import BOX, IDS, MOST_CAPTURES, Piece, State, opponent

VALUES = {
    Kind.KING: 0,
    Kind.QUEEN: 1300,
    Kind.ROOK: 380,
    Kind.BISHOP: 400,
    Kind.KNIGHT: 420,
    Kind.UNICORN: 170,
}
# In a race, what each piece is worth on top of that, by how many more its side may lose.
BOUNTIES = [0, *(3000 // lives for lives in range(1, MOST_CAPTURES + 1))]
FATAL = 6000  # the worth of a cell whose capture ends the race
AROUND = RANGE[Kind.KING]
# A queen beside a king covers all its escapes, unless the king is on one of these eight cells.
MIDDLE = sum(1 << cell for cell, around in enumerate(AROUND) if around.bit_count() == 26)

_KING, _QUEEN = Kind.KING, Kind.QUEEN
_ARMIES = {side: sum(by_kind.values()) for side, by_kind in IDS.items()}
_QUEEN_IDS = sum(by_kind[Kind.QUEEN] for by_kind in IDS.values())


class Forces:
    """One side of a position."""

    __slots__ = (
        "attacks",
        "backing",
        "bounty",
        "cells",
        "has_queen",
        "king",
        "lives",
        "material",
        "occupied",
        "queen",
        "reaches",
        "spares",
        "stacks",
    )

    def __init__(
        self, pieces: list[Piece], reserve: int, occupied: Cells, their_king: Cells, lives: int
    ) -> None:
        # How many more losses would lose the race. 0 if there is none, or too few pieces for that.
        self.lives = lives if 0 < lives < len(pieces) + reserve.bit_count() else 0
        self.bounty = BOUNTIES[self.lives]
        self.spares = reserve
        self.occupied = occupied  # by either side
        self.king: Piece | None = None
        self.queen: Piece | None = None
        self.reaches: list[tuple[Piece, Cells]] = []
        self.stacks: dict[Cell, tuple[int, int]] = {}  # the tokens in each cell, and the value
        by_phase = [0] * ALL_TOKENS
        stacks, material, queen_reach, held = self.stacks, _spare_value(reserve), 0, 0
        seen_through = occupied ^ their_king  # a slide attacks the cells behind a king too
        for piece in pieces:
            _, _, kind, cell, phase = piece
            cells, value = reach(kind, cell, seen_through), VALUES[kind]
            self.reaches.append((piece, cells))
            if kind is _QUEEN:
                self.queen, queen_reach = piece, cells
            else:
                by_phase[phase] |= cells
            material += value
            if cell in stacks:
                stacks[cell] = stacks[cell][0] | phase, stacks[cell][1] + value
            elif kind is _KING:
                self.king = piece
            else:
                stacks[cell] = phase, value
                held |= 1 << cell
        if self.lives:
            self._add_bounties(pieces)
        self.material, self.cells = material, held  # the cells of all but its king
        self.has_queen = bool(self.queen or reserve & _QUEEN_IDS)
        self.backing = self.attacks = _attacks(by_phase)  # what all but the queen attack
        if self.queen:
            by_phase[self.queen.phase] |= queen_reach
            self.attacks = _attacks(by_phase)

    def _add_bounties(self, pieces: list[Piece]) -> None:
        cells = [piece.cell for piece in pieces]
        for cell, (mix, value) in self.stacks.items():
            count = cells.count(cell)
            self.stacks[cell] = mix, FATAL if count >= self.lives else value + count * self.bounty

    def worth(self, kind: Kind) -> int:
        """What it would cost to lose one such piece."""
        return FATAL if self.lives == 1 else VALUES[kind] + self.bounty

    def checks(self, other: "Forces") -> bool:
        king = other.king
        return king is not None and bool(self.attacks[king.phase] >> king.cell & 1)

    def escapes(self, other: "Forces") -> tuple[Cells, Cells]:
        """The empty cells that this side's king could flee to, in each of its two shifts."""
        assert self.king
        free = AROUND[self.king.cell] & ~self.occupied
        left, right = SHIFTS[self.king.phase]
        return free & ~other.attacks[left], free & ~other.attacks[right]

    def shareable(self, phase: Phase) -> Cells:
        """The friendly cells that a piece in `phase` could share."""
        return sum([1 << cell for cell, (mix, _) in self.stacks.items() if not mix & phase])

    def supports(self, mover: Piece, cell: Cell, phase: Phase) -> bool:
        """Whether another piece would defend `mover`, were it in `phase` on `cell`."""
        return any(
            cells >> cell & 1 and not piece.phase & phase and piece is not mover
            for piece, cells in self.reaches
        )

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
                            cost = 0 if value == FATAL else self.worth(piece.kind)
                            found.append((value - cost, piece, cell))
        return found

    def fork_with_check(self, other: "Forces", cells: Cells = ALL_CELLS) -> int:
        """The most that a safe check could also attack among `cells`, and so take next.

        A fork that would gain nothing counts 1.
        """
        king, occupied, defended, best = other.king, self.occupied, other.attacks, 0
        if king is None:
            return 0
        for piece, reached in self.reaches:
            kind = piece.kind
            if not (checking := reached & RANGE[kind][king.cell] & ~occupied) or kind is _KING:
                continue
            for phase in SHIFTS[piece.phase]:
                if phase & king.phase or not (safe := checking & ~defended[phase]):
                    continue
                safe &= reach(kind, king.cell, occupied)
                for cell, (mix, value) in other.stacks.items():
                    if cells >> cell & 1 and not mix & phase and safe & reach(kind, cell, occupied):
                        cost = self.worth(kind) if defended[mix] >> cell & 1 else 0
                        best = max(best, value - cost, 1)
        return best


def _attacks(by_phase: list[Cells]) -> list[Cells]:
    """For each mix of tokens, the cells where it could be taken, given what each phase reaches.

    A captor takes on that mix, so they are also the cells where the same side defends it.
    """
    _, red, yellow, orange, blue, purple, green = by_phase
    return [
        0,
        yellow | blue | green,
        red | blue | purple,
        blue,
        red | yellow | orange,
        yellow,
        red,
        0,
    ]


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
    reserve, race = state.reserve, state.race
    my_lives, their_lives = (race.needs(them), race.needs(me)) if race else (0, 0)
    return (
        Forces(pieces[me], reserve & _ARMIES[me], occupied, kings[them], my_lives),
        Forces(pieces[them], reserve & _ARMIES[them], occupied, kings[me], their_lives),
    )


@lru_cache(maxsize=1 << 12)
def _spare_value(reserve: int) -> int:
    return sum(VALUES[BOX[spare][1]] for spare in each(reserve))
