"""What the bot adds to a fair score, so as to keep its ways of winning.

Mate needs a queen and about eight helpers that can close the middle, against a king with nothing
left to move.
"""

from typing import NamedTuple

from rules.core import Seat
from rules.core.bits import each
from rules.games.phasic.ai.forces import Forces
from rules.games.phasic.field import ALL_CELLS, Kind, coordinates
from rules.games.phasic.phases import SHIFTS
from rules.games.phasic.state import MOST_CAPTURES, State, opponent

DRAW = 300  # how much worse a draw is than an even game
_QUEENLESS, _HELPER = 2500, 300
# With this many more pieces, it can win the rest without giving any for them. It tries that
# for a number of quiet actions.
_AHEAD, _WHEN_AHEAD, _PATIENCE = 2, 450, 50
# It keeps a few in reserve: those are safe, can go anywhere in the hunt, and put off the draw.
_KEPT_BACK, _RESERVE = 170, 5
# A unicorn never leaves its quarter of the cells, only two of which are in the middle.
_QUARTERS = [(x + y) % 2 * 2 + (x + z) % 2 for x, y, z in map(coordinates, each(ALL_CELLS))]
_THIRD_IN_A_QUARTER = 200
# The rival's last few pieces must be caught, so each costs more the more room it has.
_LAST_FEW, _ALIVE, _AT_LARGE = 3, 60, 250
# In a race it needs no mate, and every trade brings the end nearer.
_HASTE = 60
_UNICORN = Kind.UNICORN


class Ambition(NamedTuple):
    seat: Seat
    helper: int  # the cost of losing any piece, on top of its value

    @classmethod
    def of(cls, state: State) -> "Ambition":
        """That of the side to act."""
        ours, theirs = (state.army_size(side) for side in (state.turn, opponent(state.turn)))
        patience = max(0, 1 - len(state.earlier) / _PATIENCE) if ours - theirs >= _AHEAD else 0
        return cls(state.turn, _HELPER + round(_WHEN_AHEAD * patience))

    def handicap(self, bot: Forces, rival: Forces, is_to_act: bool) -> int:
        if rival.lives:
            return _HASTE * rival.lives
        lost = MOST_CAPTURES + 1 - len(bot.reaches) - bot.spares.bit_count()
        cost = self.helper * lost + _unreadiness(bot) + _still_to_catch(bot, rival)
        # Most queens fall to a check that attacks them too, and even a trade of them is a loss.
        if bot.queen and rival.fork_with_check(bot, 1 << bot.queen.cell):
            cost += _QUEENLESS // (16 if is_to_act else 3)
        return cost


def _unreadiness(bot: Forces) -> int:
    unicorns = [0, 0, 0, 0]
    for piece, _ in bot.reaches:
        if piece.kind is _UNICORN:
            unicorns[_QUARTERS[piece.cell]] += 1
    return (
        _QUEENLESS * (not bot.has_queen)
        + _THIRD_IN_A_QUARTER * sum([count - 2 for count in unicorns if count > 2])
        - _KEPT_BACK * min(bot.spares.bit_count(), _RESERVE)
    )


def _still_to_catch(bot: Forces, rival: Forces) -> int:
    if rival.spares or len(rival.reaches) > _LAST_FEW + 1:
        return _LAST_FEW * (_ALIVE + _AT_LARGE)
    cost = 0.0
    for piece, cells in rival.reaches:
        if piece is not rival.king:
            empty = cells & ~rival.occupied
            room = sum([(empty & ~bot.attacks[phase]).bit_count() for phase in SHIFTS[piece.phase]])
            cost += _ALIVE + _AT_LARGE * (1 - 0.8**room)
    return int(cost)
