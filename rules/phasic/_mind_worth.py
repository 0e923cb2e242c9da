"""What a quiet position is worth to the side to act, on the scale of the pieces’ `VALUES`."""

from rules.phasic._field import ALL_CELLS, each
from rules.phasic._mind_forces import AROUND, Forces
from rules.phasic._phases import TOKENS
from rules.phasic._state import State

_DEPLOYED = 22  # a piece in reserve is safe, but it cannot hunt
_TEMPO = 15
# What a king suffers for having only so many escapes, counted by cell and phase.
_CRAMP = [round(330 * 0.87**escapes) for escapes in range(53)]
# A queen beside a king covers all its cells, unless the king is in the middle of the field.
_EXPOSURE = [{26: 0, 17: 45, 11: 60, 7: 75}[AROUND[cell].bit_count()] for cell in each(ALL_CELLS)]
_MIXED_KING = 45  # one colour attacks such a king and both its shifts


def worth(state: State, mine: Forces, theirs: Forces) -> int:
    lead = mine.material - theirs.material
    # The same lead counts for more as the field empties, so the leader trades.
    score = lead + lead * 1500 // (mine.material + theirs.material + 1500)
    score += _DEPLOYED * (len(mine.reaches) - len(theirs.reaches)) + _TEMPO
    score += _peril(theirs, mine) - _peril(mine, theirs) - _forked(mine, theirs)
    # A lead that makes no progress fades towards the draw.
    return score * (250 - len(state.earlier)) // 250


def _peril(hunted: Forces, hunter: Forces) -> int:
    king = hunted.king
    if king is None:
        return 0
    left, right = hunted.flights(hunter)
    peril = _CRAMP[left.bit_count() + right.bit_count()] + _EXPOSURE[king.cell]
    if king.phase not in TOKENS:
        peril += _MIXED_KING
    return peril * 2 if hunter.material > 2 * hunted.material else peril


def _forked(mine: Forces, theirs: Forces) -> int:
    """The side to act can save one piece, but seldom two."""
    losses: dict[int, int] = {}
    for gain, _, cell in theirs.captures(mine):
        if gain > losses.get(cell, 0):
            losses[cell] = gain
    if not losses:
        return 0
    *lesser, _ = sorted(losses.values())
    return 20 + (lesser[-1] * 2 // 3 if lesser else 0)
