"""A node of the search: a state, with who attacks what and its score."""

from collections.abc import Hashable, Iterator, Sequence

from rules.ai.alphabeta import WIN
from rules.games.phasic.actions import PhasicAction
from rules.games.phasic.ai import candidates
from rules.games.phasic.ai.ambition import DRAW, Ambition
from rules.games.phasic.ai.evaluation import Evaluator
from rules.games.phasic.ai.forces import survey
from rules.games.phasic.apply import advance
from rules.games.phasic.ending import QUIET_LIMIT, race_is_won
from rules.games.phasic.legal import can_act, legal_actions
from rules.games.phasic.state import State

_PLIES_KEPT = 3  # each deeper search comes this way again
_FEW_PIECES = 3  # with more than these, stalemate is too rare to look for


class Position:
    def __init__(
        self, state: State, ambition: Ambition | None, evaluator: Evaluator, ply: int = 0
    ) -> None:
        """With no `ambition`, the scores favour nobody."""
        self._ply = ply
        self._children: dict[PhasicAction, Position] = {}
        self._score: int | None = None
        self._ranked: list[PhasicAction] | None = None
        self.evaluator = evaluator
        self.state = state
        self.ambition = ambition
        self.mine, self.theirs = survey(state)
        self.is_threatened = self.theirs.checks(self.mine)

    @property
    def key(self) -> Hashable:
        return self.state.layout, self.state.reserve, self.state.turn

    def final_score(self) -> int | None:
        state = self.state
        if self.mine.checks(self.theirs):
            return WIN  # `forcing` does not look for pins, so a pinned piece's move ends up here
        if race_is_won(state):
            return -WIN
        if (self.is_threatened or len(self.mine.reaches) <= _FEW_PIECES) and not can_act(state):
            return -WIN if self.is_threatened else self.draw_score()
        # Whoever repeats a position once would repeat it again, so score the first as a draw.
        repeated = len(state.earlier) >= 4 and state.layout in state.earlier[-2::-2]
        bare = not self.mine.material and not self.theirs.material
        return self.draw_score() if repeated or bare or len(state.earlier) >= QUIET_LIMIT else None

    def draw_score(self) -> int:
        if self.ambition is None:
            return 0
        return self._bias() + (-DRAW if self.state.turn == self.ambition.seat else DRAW)

    def evaluate(self) -> int:
        if self._score is None:
            fair = self.evaluator.evaluate(self.state, self.mine, self.theirs)
            self._score = int(fair) + self._bias()
        return self._score

    def _bias(self) -> int:
        if self.ambition is None:
            return 0
        if self.state.turn == self.ambition.seat:
            return -self.ambition.handicap(self.mine, self.theirs, is_to_act=True)
        return self.ambition.handicap(self.theirs, self.mine, is_to_act=False)

    def score_after_capture(self) -> int:
        """The score, plus the gain of the best capture available; or a win, for a plain mate."""
        if candidates.mates_at_once(self.state, self.mine, self.theirs):
            return WIN
        gains = [gain for gain, _, _ in self.mine.captures(self.theirs)]
        return self.evaluate() + max([0, *gains])

    def candidates(self, depth: int) -> Sequence[PhasicAction]:
        if self._ranked is None:
            self._ranked = candidates.ranked(self.state, self.mine, self.theirs)
        return self._ranked[: 4 + 3 * depth + 4 * self.is_threatened]

    def forcing(self, depth: int) -> Sequence[PhasicAction]:
        if self.is_threatened:
            return self.candidates(0)
        return candidates.forcing_moves(self.mine, self.theirs, depth)

    def last_resorts(self) -> Iterator[PhasicAction]:
        likely = candidates.ranked(self.state, self.mine, self.theirs, breadth=3)
        yield from likely
        tried = set(likely)
        yield from (action for action in legal_actions(self.state) if action not in tried)

    def after(self, action: PhasicAction) -> "Position":
        child = self._children.get(action)
        if child is None:
            state = advance(self.state, action)
            child = Position(state, self.ambition, self.evaluator, self._ply + 1)
            if self._ply < _PLIES_KEPT:
                self._children[action] = child
        return child
