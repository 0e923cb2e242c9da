"""What needs no input in a live game: chance, computers, the clock, and the hand-over curtain."""

from rules.core import CHANCE, Acted, Event, Jumped, Seat
from viewer.table.computers import Computers
from viewer.table.events import SeatChanged
from viewer.table.host import Host
from viewer.table.table import Table

_COMPUTER_PAUSE = 0.35  # so that a computer's actions can be told apart
_CHANCE_PAUSE = 0.05
_HAND_OVER_PAUSE = 0.9  # time to read the card just drawn before the curtain falls
_UNHURRIED, _MOST_HASTE = 5, 4  # actions of a turn; times the usual speed


class Autoplay:
    """The game pauses while `update` is not called."""

    def __init__(self, host: Host, table: Table) -> None:
        self.computers = Computers(host, table.session)
        self._session = table.session
        self._match = table.match
        self._animator = table.stage.animator
        self._waited = 0.0  # since the last animation ended
        self._has_asked = False  # whether the computers have had their chance to interrupt
        self._unsubscribe = table.match.bus.subscribe(Event, self._on_event)

    def close(self) -> None:
        self._unsubscribe()
        self.computers.close()

    @property
    def haste(self) -> float:
        """How many times faster to act. A computer's long turn gathers speed as it goes on."""
        session, step = self._session, self._match.step
        turn = session.view.turn_at(step)
        if not step or self._match.outcome or session.is_human(turn.seat):
            return 1
        return min(max((step + 1 - turn.first_step) / _UNHURRIED, 1), _MOST_HASTE)

    def update(self, seconds: float, speed: float) -> None:
        session, match = self._session, self._match
        session.count_time(seconds, self._animator.busy)
        self._offer_interruption()
        to_act = match.to_act
        self._waited += seconds * min(speed, 4) * (not self._animator.busy)
        if not session.is_automatic:
            self._hand_over()
        elif not isinstance(to_act, int):
            if self._waited >= _CHANCE_PAUSE:
                match.play_chance()
        elif not self._can_repeat(to_act):  # a computer thinks during animations, and acts after
            self.computers.act(to_act, may_play=self._waited >= _COMPUTER_PAUSE)
        elif self._waited >= _COMPUTER_PAUSE:  # after an undo, a computer repeats its action
            match.redo()

    def _offer_interruption(self) -> None:
        """At once, so that it comes before a human begins to pick, and never over undone steps."""
        if self._match.step == self._match.length and not self._session.is_interrupting:
            while not self._has_asked:
                self._has_asked = True
                self.computers.interrupt()

    def _can_repeat(self, seat: Seat) -> bool:
        """Whether the next undone action is this computer's own, and not the end of the game."""
        view, step = self._session.view, self._match.step + 1
        is_undone = step <= self._match.length
        return is_undone and view.actor_at(step) == seat and not view.is_ending_at(step)

    def _hand_over(self) -> None:
        """When the turn has passed to another human, hide the last one's cards."""
        if self._session.behind_curtain and self._session.eyes and self._waited >= _HAND_OVER_PAUSE:
            self._session.lower_curtain()

    def skip_chance(self) -> None:
        """Roll and deal whatever is due, with no animation."""
        self._animator.finish()
        while self._session.is_automatic and self._match.to_act is CHANCE:
            self._match.play_chance()
            self._animator.finish()

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Acted | Jumped):
            self._waited = 0.0
        if isinstance(event, Acted | Jumped | SeatChanged):
            self._has_asked = False
            self.computers.cancel()
