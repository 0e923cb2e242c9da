"""What the coach has to say about the position on the table."""

from functools import cached_property

from rules.coach.remarks import Remark, latest_remark
from rules.core import Action, Seat, View
from rules.registry import MANIFESTS


class Advice:
    """The coach's advice on one position, for one seat. Each part is computed on first use."""

    def __init__(self, view: View, seat: Seat | None) -> None:
        self.view = view
        self.seat = seat

    @cached_property
    def remark(self) -> Remark | None:
        return latest_remark(self.view)

    def warning(self, action: Action) -> str | None:
        """How a legal action of the seat on turn loses at once, if it does."""
        game, state = self.view.game, self.view.state
        if not self.seat == game.turn(state) == game.actor(state, action):
            return None
        return MANIFESTS[game.key].coach().warning(state, action, self.view.name)
