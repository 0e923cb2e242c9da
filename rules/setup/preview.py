"""What a table shows a draft through."""

from typing import Any

from rules.core import Action, Jumped, Match
from rules.core.state_cache import StateCache
from rules.core.tree import Node, Turn
from rules.setup.draft import Draft


class Preview(Match):
    """A match in which nobody is to act, so that no rule is ever applied to its state."""

    def __init__(self, draft: Draft[Any]) -> None:
        super().__init__(draft.game, draft.setup)
        self.show(draft)

    def copy(self) -> "Preview":
        copy = Preview(self._draft)
        copy._root.annotation = self.annotation
        return copy

    def show(self, draft: Draft[Any]) -> None:
        """Change the position. What has been drawn on it stays."""
        turn = Turn(0, draft.game.turn(draft.state), 0)
        self._draft, self._setup = draft, draft.written
        self._root = Node(Action(), None, (), None, None, 0, turn, self.annotation)
        self._states = StateCache(draft.state, lambda state, step: state)
        self.bus.publish(Jumped(0))
