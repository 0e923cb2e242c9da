"""The few actions worth a search, out of as many as 1,868."""

from operator import itemgetter

from rules.core.bits import each
from rules.games.phasic.actions import Enter, Move, PhasicAction
from rules.games.phasic.ai.forces import AROUND, FATAL, MIDDLE, VALUES, Forces
from rules.games.phasic.apply import advance
from rules.games.phasic.ending import is_checkmate
from rules.games.phasic.field import ALL_CELLS, RANGE, Cell, Cells, Kind, reach
from rules.games.phasic.legal import batches
from rules.games.phasic.objections import objection
from rules.games.phasic.phases import RING, SHIFTS, TOKENS, Phase
from rules.games.phasic.state import Piece, State

_ROOMY = sum(1 << cell for cell, around in enumerate(AROUND) if around.bit_count() >= 17)
_CHECK, _THREAT_CAP = 130, 220
_LAST_CHECK, _LAST_CAPTURE = -2, -6  # how far past the horizon each is followed


def _covers(kind: Kind, king: Cell) -> list[Cells]:
    """The cells from which `kind` covers 30%, 60% and 90% of the most it can round a king."""
    cover = [(cells & AROUND[king]).bit_count() for cells in RANGE[kind]]
    bars = (max(cover) * share for share in (0.3, 0.6, 0.9))
    return [sum(1 << cell for cell, n in enumerate(cover) if n >= bar) for bar in bars]


_COVERS = {kind: [_covers(kind, king) for king in each(ALL_CELLS)] for kind in Kind}


def ranked(state: State, mine: Forces, theirs: Forces, breadth: int = 1) -> list[PhasicAction]:
    """Every capture, and the best `breadth` cells for each piece in each phase, the best first."""
    judge = _CellRater(mine, theirs)
    rated: list[tuple[int, Kind | Piece, Cell, Phase]] = []
    for who, cells, phases in batches(state):
        for phase in phases if cells else ():
            left = cells
            for _ in range(breadth + (who is mine.king) + 2 * (who is mine.queen)):
                rating, cell = judge.best(who, left, phase)
                rated.append((rating, who, cell, phase))
                left ^= 1 << cell
                if not left:
                    break
    rated.sort(key=itemgetter(0), reverse=True)
    actions: list[PhasicAction] = [
        Move(who.cell, who.phase, cell, phase)
        if isinstance(who, Piece)
        else Enter(who, cell, phase)
        for _, who, cell, phase in rated
    ]
    for check in _deadly_checks(mine, theirs):
        if objection(state, check) is None:
            actions = [check, *(action for action in actions if action != check)]
    return actions


def forcing_moves(mine: Forces, theirs: Forces, depth: int) -> list[PhasicAction]:
    """The captures that gain, and the checks that may mate. Pins are not looked for."""
    if depth < _LAST_CAPTURE:
        return []
    captures = sorted(mine.captures(theirs), key=itemgetter(0), reverse=True)
    found = _deadly_checks(mine, theirs) if depth >= _LAST_CHECK else []
    beside_king = AROUND[theirs.king.cell] if theirs.king else 0
    for gain, piece, cell in captures:
        if gain > 0 or (piece is mine.queen and beside_king >> cell & 1):
            found.append(Move(piece.cell, piece.phase, cell, Phase(theirs.stacks[cell][0])))
    return found[:5]


def mates_at_once(state: State, mine: Forces, theirs: Forces) -> bool:
    """Whether a likely check mates. It may miss a mate by a capture or by discovery."""
    checks = (it for it in _deadly_checks(mine, theirs) if objection(state, it) is None)
    return any(is_checkmate(advance(state, check)) for check in checks)


def _deadly_checks(mine: Forces, theirs: Forces) -> list[PhasicAction]:
    """Checks that leave the king no empty cell to flee to."""
    king = theirs.king
    if king is None:
        return []
    left, right = theirs.escapes(mine)
    escapes, (left_phase, right_phase) = left | right, SHIFTS[king.phase]
    found: list[PhasicAction] = []
    for piece, cells in mine.reaches:
        if piece is mine.king or (piece is not mine.queen and escapes.bit_count() > 4):
            continue
        ranges = RANGE[piece.kind]
        for phase in SHIFTS[piece.phase]:
            if (
                phase & king.phase
                or (left and phase & left_phase)
                or (right and phase & right_phase)
            ):
                continue
            checking = cells & ranges[king.cell]
            shareable = mine.shareable(phase) if checking & mine.occupied else 0
            for cell in each(checking & (shareable | ~mine.occupied)):
                if escapes & ~ranges[cell] & ~(1 << cell):
                    continue
                is_safe = (shareable | ~AROUND[king.cell]) >> cell & 1
                if is_safe or mine.supports(piece, cell, phase):
                    found.append(Move(piece.cell, piece.phase, cell, phase))
    return found[:3]


class _CellRater:
    """Rates where a piece could go, a whole set of cells at a time."""

    def __init__(self, mine: Forces, theirs: Forces) -> None:
        self.mine, self.theirs = mine, theirs
        self.at_risk: dict[Cell, int] = {}
        for gain, _, cell in theirs.captures(mine):
            self.at_risk[cell] = max(gain, self.at_risk.get(cell, 0))
        # By the attacker's phase: each target's value, its cell, and whether it is defended.
        stacks = sorted(theirs.stacks.items(), key=lambda stack: -stack[1][1])
        self.targets = {
            phase: [
                (value, cell, theirs.attacks[mix] >> cell & 1)
                for cell, (mix, value) in stacks
                if not mix & phase
            ]
            for phase in RING
        }

    def best(self, who: Kind | Piece, cells: Cells, phase: Phase) -> tuple[int, Cell]:
        """The rating of the best of `cells`, and which it is."""
        mine, theirs = self.mine, self.theirs
        if isinstance(who, Piece):
            kind, rating = who.kind, self.at_risk.get(who.cell, 0)
            if prize := theirs.stacks.get(cells.bit_length() - 1):
                if prize[1] == FATAL:
                    return 3 * FATAL, cells.bit_length() - 1  # nothing can answer it
                rating += prize[1] + 100
        else:
            kind, rating = who, 20
        value = 0 if kind is Kind.KING else mine.worth(kind)
        # In a friend's cell, it is their tokens together that a captor must not clash with.
        mix = phase | mine.stacks[cells.bit_length() - 1][0] if cells & mine.cells else phase
        if safe := cells & ~theirs.attacks[mix]:
            cells = safe
        elif held := cells & mine.attacks[mix]:
            cells, rating = held, rating - value // 2
        else:
            rating -= value
        if kind is Kind.KING:
            bonuses = [(30, MIDDLE), (10, _ROOMY), (50 if phase in TOKENS else -50, ALL_CELLS)]
        else:
            bonuses = self._bonuses(kind, phase, value)
        for bonus, wanted in bonuses:
            if cells & wanted:
                cells &= wanted
                rating += bonus
        return rating, cells.bit_length() - 1

    def _bonuses(self, kind: Kind, phase: Phase, value: int) -> list[tuple[int, Cells]]:
        """Each bonus for a piece, with the cells that earn it, the most important first."""
        king, occupied = self.theirs.king, self.mine.occupied
        bonuses = []
        if king and not king.phase & phase:
            bonuses.append((_CHECK, reach(kind, king.cell, occupied)))
        for prize, cell, defended in self.targets[phase]:
            gain = prize - value if defended and prize != FATAL else prize
            if gain > 0:
                bonuses.append((min(gain // 4, _THREAT_CAP), reach(kind, cell, occupied)))
        bonuses.append((25, MIDDLE))
        if king:
            left, right = SHIFTS[king.phase]
            if barred := (not phase & left) + (not phase & right):
                bonus = barred * (4 + VALUES[kind] // 100)
                bonuses += [(bonus, net) for net in _COVERS[kind][king.cell]]
        bonuses.append((8, self.mine.attacks[phase]))
        return bonuses
