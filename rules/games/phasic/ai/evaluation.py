"""How the computer rates a quiet position for the side to act, on the scale of `VALUES`.

A queen on one of the eight middle cells covers every escape of a king in that eighth of the
field, and one colour attacks a mixed king and both its shifts. So a hunt shuts the king out of
the middle, and gets those cells ready for the queen.
"""

from functools import cache

from rules.ai.weights import Weights
from rules.core.bits import each
from rules.games.phasic.ai.forces import AROUND, BOUNTIES, MIDDLE, Forces
from rules.games.phasic.field import ALL_CELLS, Cells, Kind, reach
from rules.games.phasic.phases import ALL_TOKENS, RING, SHIFTS, TOKENS, Phase
from rules.games.phasic.state import BOX, Piece, State

# How cramped a king is by the number of its safe escapes, counted by cell and phase.
_CRAMP = [0.87**escapes for escapes in range(53)]
_REGIONS = {26: "middle", 17: "face", 11: "edge", 7: "corner"}  # by the number of neighbours
# What a side has paid in bounties, in thousands, by how many more pieces it may lose. 0 is no race.
_PAID = [0, *(sum(BOUNTIES[lives + 1 :]) / 1000 for lives in range(1, len(BOUNTIES)))]
# By the queen's phase and the king's: whether her next shift can check it.
_IS_POISED = {
    queen: {king: any(not shift & king for shift in SHIFTS[queen]) for king in RING}
    for queen in RING
}
_PREY = [(colour, Phase(ALL_TOKENS ^ colour)) for colour in TOKENS]
_CORNERS = [corner for corner, around in enumerate(AROUND) if around.bit_count() == 7]
# Each middle cell, and the seven outer cells of its eighth.
_EIGHTHS = [(AROUND[c] & MIDDLE, (AROUND[c] | 1 << c) & ~MIDDLE) for c in _CORNERS]


class Evaluator:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        # By piece id: the points for standing on the field in each phase, and for a cell in reach.
        self._pieces = [self._piece_points(kind) for _, kind in BOX]
        self._exposure = [
            weights[f"king_on_{_REGIONS[AROUND[cell].bit_count()]}"] for cell in each(ALL_CELLS)
        ]
        self._spare_points = cache(
            lambda spares: sum(weights.get(BOX[it][1], 0) for it in each(spares))
        )

    def _piece_points(self, kind: Kind) -> tuple[dict[Phase, float], float]:
        if kind is Kind.KING:
            return dict.fromkeys(RING, 0), 0
        standing = self._weights[kind] + self._weights[f"entered_{kind}"]
        mixed = self._weights[f"mixed_{kind}"]
        by_phase = {phase: standing + mixed * (phase not in TOKENS) for phase in RING}
        return by_phase, self._weights[f"reach_of_{kind}"]

    def evaluate(self, state: State, mine: Forces, theirs: Forces) -> float:
        weights = self._weights
        score = self._side(mine, theirs) - self._side(theirs, mine) + weights["tempo"]
        if losses := _losses(mine, theirs):
            # The side to act can save one piece, but seldom two.
            second = losses[-2] if len(losses) > 1 else 0
            score += weights["threatened"] + weights["forked"] * second / 100
        score += weights["fork_with_check"] * mine.fork_with_check(theirs) / 100
        # A lead that makes no progress fades towards the draw.
        return score * (500 - len(state.earlier)) / 500

    def _side(self, side: Forces, other: Forces) -> float:
        weights, pieces = self._weights, self._pieces
        score = self._spare_points(side.spares)
        for piece, cells in side.reaches:
            by_phase, each_cell = pieces[piece.id]
            score += by_phase[piece.phase] + each_cell * cells.bit_count()
        ours, theirs = side.attacks, other.attacks
        loose = attacked = 0
        for cell, (mix, _) in side.stacks.items():
            loose += mix != ALL_TOKENS and not ours[mix] >> cell & 1
            attacked += theirs[mix] >> cell & 1
        _, red, yellow, orange, blue, purple, green, _ = ours
        return (
            score
            + weights["undefended"] * loose
            + weights["attacked"] * attacked
            + weights["sharing_a_cell"] * (len(side.reaches) - len(side.stacks))
            + weights["cover"] * (red.bit_count() + yellow.bit_count() + blue.bit_count())
            + weights["cover_of_mixes"]
            * (orange.bit_count() + green.bit_count() + purple.bit_count())
            + weights["bounties_paid"] * _PAID[side.lives]
            + self._king(side, other)
        )

    def _king(self, hunted: Forces, hunter: Forces) -> float:
        king, weights = hunted.king, self._weights
        if king is None:
            return 0
        score = self._exposure[king.cell] + weights["mixed_king"] * (king.phase not in TOKENS)
        escapes = dict(zip(SHIFTS[king.phase], hunted.escapes(hunter), strict=True))
        if hunter.has_queen:
            score += self._net(hunter, king, escapes)
        score += weights["cramped_king"] * _CRAMP[sum(map(int.bit_count, escapes.values()))]
        return score * 2 if hunter.material > 2 * hunted.material else score

    def _net(self, hunter: Forces, king: Piece, escapes: dict[Phase, Cells]) -> float:
        """Score how the king is shut out of the middle. Drops the `escapes` that run into mate."""
        queen, backing, weights = hunter.queen, hunter.backing, self._weights
        friends = {
            1 << cell: mix
            for cell, (mix, _) in hunter.stacks.items()
            if MIDDLE >> cell & 1 and not (queen and queen.cell == cell)
        }
        held = sum(friends) | (1 << hunter.king.cell if hunter.king else 0)
        closed = posts = 0
        for colour, prey in _PREY:
            ready = MIDDLE & backing[colour] & ~held
            for bit, mix in friends.items():
                if not mix & colour:
                    ready |= bit
            closed += (MIDDLE & (held | backing[prey])).bit_count()
            posts += ready.bit_count()
            if queen and prey in escapes and colour in SHIFTS[queen.phase]:
                escapes[prey] &= ~eighths(ready & reach(queen.kind, queen.cell, hunter.occupied))
        score = weights["middle_closed"] * closed + weights["enemy_queen_posts"] * posts
        if queen:
            score += weights["enemy_queen_poised"] * _IS_POISED[queen.phase][king.phase]
            score += weights["enemy_queen_in_middle"] * (MIDDLE >> queen.cell & 1)
        return score


@cache
def eighths(middle: Cells) -> Cells:
    """The outer cells whose every escape a queen covers from one of these middle cells."""
    return sum(outer for cell, outer in _EIGHTHS if cell & middle)


def _losses(mine: Forces, theirs: Forces) -> list[int]:
    """What the side to act stands to lose in each cell, the least first."""
    losses: dict[int, int] = {}
    for gain, _, cell in theirs.captures(mine):
        if gain > losses.get(cell, 0):
            losses[cell] = gain
    return sorted(losses.values())
