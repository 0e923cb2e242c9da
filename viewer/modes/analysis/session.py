"""The session of the analysis board: whoever is looking plays every seat, and no clock runs."""

from rules.core import CHANCE, Acted, Actor, Event, Eyes, Jumped, Match, Seat
from rules.core.secrecy import analysts_eyes
from rules.core.variations import Variations
from viewer.table.clocks import Clocks
from viewer.table.session import Session


class _NoClocks(Clocks):
    @property
    def time_left(self) -> tuple[float, ...]:
        return ()


class AnalysisSession(Session):
    """It leaves the match's bookmark alone. What it may see never changes with the position."""

    def __init__(self, match: Match, eyes: Eyes | None = None) -> None:
        self.tree = Variations(match)
        self._eyes = analysts_eyes(match) if eyes is None else eyes
        super().__init__(match, is_replay=True)
        self.clocks = _NoClocks(match)
        self.latest = match.length

    @property
    def eyes(self) -> Eyes:
        return self._eyes

    @property
    def keeps_secrets(self) -> bool:
        return self.game.has_secrets and self._eyes != self.view.all_eyes

    def is_blind_to(self, actor: Actor | None) -> bool:
        return self.game.has_secrets and isinstance(actor, int) and actor not in self._eyes

    @property
    def is_looking_back(self) -> bool:
        return False

    @property
    def is_automatic(self) -> bool:
        return False

    @property
    def behind_curtain(self) -> None:
        return None

    @property
    def seconds_left(self) -> float | None:
        deadline = self.game.deadline(self.view.state)
        return deadline.seconds if deadline else None

    def human_due(self) -> Seat | None:
        to_act = self.match.to_act
        return (self._interrupter or to_act) if isinstance(to_act, int) else None

    def is_human(self, actor: Actor | None) -> bool:
        return actor is not CHANCE

    def look_at(self, step: int) -> None:
        self.tree.go_along(step)

    def return_to_play(self) -> None:
        if self.tree.is_in_variation or self.match.step != self.tree.game_length:
            self.tree.go_to_game(self.tree.game_length)

    def _on_event(self, event: Event) -> None:
        self.latest = self.match.length
        if isinstance(event, Jumped) or (
            isinstance(event, Acted) and event.actor not in (self._interrupter, CHANCE)
        ):
            self._interrupter = None
