"""How the computer rates a quiet position for the side to act, on the scale of `VALUES`.

A queen on one of the eight middle cells covers every escape of a king in that eighth of the
field, and one colour attacks a mixed king and both its shifts. So a hunt shuts the king out of
the middle, and gets those cells ready for the queen.
"""

from functools import cache

from rules.core.bits import each
from rules.games.phasic.ai.forces import AROUND, BOUNTIES, MIDDLE, Forces
from rules.games.phasic.field import ALL_CELLS, Cells, reach
from rules.games.phasic.phases import ALL_TOKENS, RING, SHIFTS, TOKENS, Phase
from rules.games.phasic.state import Piece, State

_DEPLOYED = 22  # a piece in reserve is safe, but it cannot hunt
_TEMPO = 15
# What a king suffers for having only so many safe escapes, counted by cell and phase.
_CRAMP = [round(360 * 0.87**escapes) for escapes in range(53)]
_EXPOSURE = [{26: 0, 17: 45, 11: 70, 7: 95}[AROUND[cell].bit_count()] for cell in each(ALL_CELLS)]
_MIXED_KING = 45
# What a side has paid in bounties, by how many more pieces it may lose. 0 stands for no race.
_PAID = [0, *(sum(BOUNTIES[lives + 1 :]) for lives in range(1, len(BOUNTIES)))]
_CLOSED, _READY, _CENTRED = 12, 5, 30
# By the queen's phase and the king's: whether her next shift can check it.
_POISE = {
    queen: {king: 40 * any(not shift & king for shift in SHIFTS[queen]) for king in RING}
    for queen in RING
}
_PREY = [(colour, Phase(ALL_TOKENS ^ colour)) for colour in TOKENS]
_CORNERS = [corner for corner, around in enumerate(AROUND) if around.bit_count() == 7]
# Each middle cell, and the seven outer cells of its eighth.
_EIGHTHS = [(AROUND[c] & MIDDLE, (AROUND[c] | 1 << c) & ~MIDDLE) for c in _CORNERS]


def evaluate(state: State, mine: Forces, theirs: Forces) -> int:
    score = mine.material - theirs.material + _PAID[theirs.lives] - _PAID[mine.lives]
    score += _DEPLOYED * (len(mine.reaches) - len(theirs.reaches)) + _TEMPO
    score += _king_danger(theirs, mine) - _king_danger(mine, theirs) - _forked(mine, theirs)
    # A lead that makes no progress fades towards the draw.
    return score * (500 - len(state.earlier)) // 500


def _king_danger(hunted: Forces, hunter: Forces) -> int:
    king = hunted.king
    if king is None:
        return 0
    peril = _EXPOSURE[king.cell] + _MIXED_KING * (king.phase not in TOKENS)
    escapes = dict(zip(SHIFTS[king.phase], hunted.escapes(hunter), strict=True))
    if hunter.has_queen:
        peril += _net(hunter, king, escapes)
    peril += _CRAMP[sum(map(int.bit_count, escapes.values()))]
    return peril * 2 if hunter.material > 2 * hunted.material else peril


def _net(hunter: Forces, king: Piece, escapes: dict[Phase, Cells]) -> int:
    """Score how well the king is shut out of the middle. Drops the `escapes` that run into mate."""
    queen, backing = hunter.queen, hunter.backing
    friends = {
        1 << cell: mix
        for cell, (mix, _) in hunter.stacks.items()
        if MIDDLE >> cell & 1 and not (queen and queen.cell == cell)
    }
    held = sum(friends) | (1 << hunter.king.cell if hunter.king else 0)
    net = _POISE[queen.phase][king.phase] + _CENTRED * (MIDDLE >> queen.cell & 1) if queen else 0
    for colour, prey in _PREY:
        ready = MIDDLE & backing[colour] & ~held
        for bit, mix in friends.items():
            if not mix & colour:
                ready |= bit
        net += _CLOSED * (MIDDLE & (held | backing[prey])).bit_count() + _READY * ready.bit_count()
        if queen and prey in escapes and colour in SHIFTS[queen.phase]:
            escapes[prey] &= ~eighths(ready & reach(queen.kind, queen.cell, hunter.occupied))
    return net


@cache
def eighths(middle: Cells) -> Cells:
    """The outer cells whose every escape a queen covers from one of these middle cells."""
    return sum(outer for cell, outer in _EIGHTHS if cell & middle)


def _forked(mine: Forces, theirs: Forces) -> int:
    """The expected loss from a fork: the side to act can save one piece, but seldom two."""
    losses: dict[int, int] = {}
    for gain, _, cell in theirs.captures(mine):
        if gain > losses.get(cell, 0):
            losses[cell] = gain
    if not losses:
        return 0
    *lesser, _ = sorted(losses.values())
    return 20 + (lesser[-1] * 2 // 3 if lesser else 0)
