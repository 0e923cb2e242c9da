"""Seeing a draw by repetition one action before the other side can bring it about."""

from collections import Counter

from rules.games.phasic.actions import PhasicAction
from rules.games.phasic.apply import advance
from rules.games.phasic.state import State, imprint


class Repetitions:
    """The earlier positions that matter to the side to act."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._seen = set(state.earlier[-1::-2])
        counts = Counter(state.earlier[-2::-2])
        self._seen_twice = [layout for layout, count in counts.items() if count > 1]
        self._enemies = {imprint(piece) for piece in state.field if piece.side != state.turn}

    def risked_by(self, action: PhasicAction) -> bool:
        """Whether it repeats a position, or leaves one enemy piece to move for a third time.

        It does not ask whether that piece can make the move.
        """
        after = advance(self._state, action)
        return bool(after.earlier) and (
            after.layout in self._seen
            or any(after.layout & ~layout in self._enemies for layout in self._seen_twice)
        )
