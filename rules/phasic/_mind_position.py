"""A position as the search sees it: who attacks what, and what that is worth."""

from collections.abc import Hashable, Sequence

from rules._computer.alphabeta import WIN
from rules.phasic import _mind_choices
from rules.phasic._actions import PhasicAction
from rules.phasic._apply import advance
from rules.phasic._ending import QUIET_LIMIT
from rules.phasic._legal import can_act
from rules.phasic._mind_forces import Forces, survey
from rules.phasic._mind_worth import worth
from rules.phasic._state import State

_FEW_PIECES = 3  # with more than these, stalemate is too rare to look for


class Position:
    __slots__ = ("mine", "pressed", "state", "theirs")

    def __init__(self, state: State) -> None:
        self.state = state
        self.mine: Forces
        self.theirs: Forces
        self.mine, self.theirs = survey(state)
        self.pressed = self.theirs.checks(self.mine)

    @property
    def key(self) -> Hashable:
        return hash((frozenset(self.state.field), self.state.reserve, self.state.turn))

    def verdict(self) -> int | None:
        state = self.state
        if self.mine.checks(self.theirs):
            return WIN  # `forcing` does not look for pins, and this is how one shows
        if (self.pressed or len(self.mine.reaches) <= _FEW_PIECES) and not can_act(state):
            return -WIN if self.pressed else 0
        # What is worth repeating once is worth repeating twice, so the first time is the draw.
        repeated = len(state.earlier) >= 4 and state.layout() in state.earlier[-2::-2]
        bare = not self.mine.material and not self.theirs.material
        return 0 if repeated or bare or len(state.earlier) >= QUIET_LIMIT else None

    def worth(self) -> int:
        return worth(self.state, self.mine, self.theirs)

    def promising(self, depth: int) -> Sequence[PhasicAction]:
        ranked = _mind_choices.ranked(self.state, self.mine, self.theirs)
        return ranked[: 4 + 3 * depth + 4 * self.pressed]

    def forcing(self, depth: int) -> Sequence[PhasicAction]:
        if self.pressed:
            return self.promising(0)
        return _mind_choices.blows(self.mine, self.theirs, depth)

    def after(self, action: PhasicAction) -> "Position":
        return Position(advance(self.state, action))
