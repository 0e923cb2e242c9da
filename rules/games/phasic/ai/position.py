"""A node of the search: a state, with who attacks what and its score."""

from collections.abc import Hashable, Iterator, Sequence

from rules.ai.alphabeta import WIN
from rules.core import Seat
from rules.games.phasic.actions import PhasicAction
from rules.games.phasic.ai import candidates
from rules.games.phasic.ai.ambition import DRAW, handicap
from rules.games.phasic.ai.evaluation import Evaluator
from rules.games.phasic.ai.forces import survey
from rules.games.phasic.apply import advance
from rules.games.phasic.ending import QUIET_LIMIT, race_is_won
from rules.games.phasic.legal import can_act, legal_actions
from rules.games.phasic.state import State

_FEW_PIECES = 3  # with more than these, stalemate is too rare to look for


class Position:
    __slots__ = ("bot_seat", "evaluator", "is_threatened", "mine", "state", "theirs")

    def __init__(self, state: State, bot_seat: Seat | None, evaluator: Evaluator) -> None:
        """With no `bot_seat`, the scores favour nobody."""
        self.evaluator = evaluator
        self.state = state
        self.bot_seat = bot_seat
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
        if self.bot_seat is None:
            return 0
        return self._bias() + (-DRAW if self.state.turn == self.bot_seat else DRAW)

    def evaluate(self) -> int:
        return int(self.evaluator.evaluate(self.state, self.mine, self.theirs)) + self._bias()

    def _bias(self) -> int:
        if self.bot_seat is None:
            return 0
        if self.state.turn == self.bot_seat:
            return -handicap(self.mine, self.theirs)
        return handicap(self.theirs, self.mine)

    def score_after_capture(self) -> int:
        """The score, plus the gain of the best capture available."""
        gains = [gain for gain, _, _ in self.mine.captures(self.theirs)]
        return self.evaluate() + max([0, *gains])

    def candidates(self, depth: int) -> Sequence[PhasicAction]:
        ranked = candidates.ranked(self.state, self.mine, self.theirs)
        return ranked[: 4 + 3 * depth + 4 * self.is_threatened]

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
        return Position(advance(self.state, action), self.bot_seat, self.evaluator)
