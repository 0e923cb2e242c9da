"""The base of each mode's controller, where a pick becomes an action and goes to the match."""

from collections.abc import Collection
from functools import partial

from rules.coach.danger import Danger, Threats
from rules.core import Acted, Action, Event, IllegalAction, Jumped, Pick, Picks
from viewer.render.sound import Sound
from viewer.storage.preferences import SPEEDS
from viewer.table import offers
from viewer.table.computers import Hint
from viewer.table.events import ModeChanged, SeatChanged
from viewer.table.host import Host
from viewer.table.recap import Recap
from viewer.table.table import Table
from viewer.table.threat_finder import ThreatFinder
from viewer.ui.dialog import Question

_DEALT = "A card that was dealt has been seen. After going back, the same card will come again."


class Controller:
    """Plays what humans choose, and nothing else. `shot` and `clip` use it directly.

    A mode overrides `play`, `tick`, `on_change` and `guides`.
    """

    def __init__(self, host: Host, table: Table, offers_picks: bool = True) -> None:
        self.host = host
        self.table = table
        self.session = table.session
        self.match = table.match
        self.complaint = ""  # why the last input was refused
        self.hint: Hint | None = None
        self.wants_hint = False
        self.recap: Recap | None = None  # in the modes that have one
        self.is_finding_threats = False
        self.threat_finder = ThreatFinder(self.session)
        self._unsubscribe = self.match.bus.subscribe(Event, self._on_event)
        self.announce_mode(offers_picks)

    def announce_mode(self, offers_picks: bool = True) -> None:
        self.match.bus.publish(ModeChanged(offers_picks))

    def close(self) -> None:
        self._unsubscribe()
        self.threat_finder.close()

    # From a pick to the match

    def choose(self, pick: Pick) -> None:
        """Add a pick to those so far. If that completes an action, submit it."""
        self.complaint = ""
        if not self.table.picker.accepts(pick):
            self.refuse(pick)
        elif action := self.table.picker.choose(pick):
            try:
                self.submit(action)
            except IllegalAction as error:
                self.complain(str(error))
        else:
            self.table.stage.speaker.play(Sound.PICK)

    def submit(self, action: Action) -> None:
        """Check and play a human's action, clicked or typed. Raises `IllegalAction`."""
        offers.check(self.session, action)
        self.play(action)

    def play(self, action: Action) -> None:
        """Play an action that the session allows. A mode may confirm or judge it first."""
        self.session.play(action)

    def back(self) -> None:
        """Drop the last pick. With none left, a player who stepped in gives up the controls."""
        self.complaint = ""
        if self.table.picker.chosen:
            self.table.picker.back()
        elif self.session.is_interrupting:
            self.session.step_in(None)

    def refuse(self, pick: Pick) -> None:
        self.complain(offers.why_not(self.session, (*self.table.picker.chosen, pick)))

    def complain(self, text: str) -> None:
        self.complaint = text
        self.table.stage.speaker.play(Sound.REFUSAL)

    # Commands

    def ask_for_hint(self) -> None:
        """Show a hint, in the modes that have them."""

    @property
    def followed_hint(self) -> Hint | None:
        """The hint, unless the picks so far lead elsewhere."""
        chosen = self.table.picker.chosen
        return self.hint if self.hint and self.hint.route[: len(chosen)] == chosen else None

    def play_hint(self) -> None:
        if hint := self.hint:
            self.table.picker.clear()
            self.submit(hint.action)

    def open_review(self) -> None:
        """Open the review, in the modes that lead to one."""

    def play_from_here(self) -> None:
        self.take_back_to(self.match.step)

    def take_back_to(self, step: int) -> None:
        shell, take_back = self.host.shell, partial(self.session.take_back_to, step)
        if self.session.should_ask_before_undo(step):
            shell.push(Question(shell, "Undo past a deal?", _DEALT, {"Go back anyway": take_back}))
        else:
            take_back()

    # Time

    @property
    def speed(self) -> float:
        """The speed of the animations; infinite when they are off."""
        return SPEEDS[self.host.preferences.animation]

    @property
    def is_flat(self) -> bool:
        return self.host.preferences.flat

    @property
    def guides(self) -> tuple[Picks, ...]:
        """The routes that this mode points out on the board, apart from a hint's."""
        return ()

    @property
    def dangers(self) -> Collection[Danger]:
        """The kinds of danger that are marked."""
        return list(Danger) if self.host.preferences.danger else ()

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is anything new to draw."""
        table, clocks = self.table, self._clock_faces()
        moved = table.animate(seconds, self.speed)
        has_news = self.tick(seconds)
        if moved := moved or table.stage.animator.busy:
            table.stage.keep_moving()
        has_news |= table.show_flat(self.is_flat)
        guides = (*self.guides, self.hint.route) if self.hint else self.guides
        was_finding, threats = self.is_finding_threats, self._threats()
        has_news |= table.mark(guides, threats) or was_finding != self.is_finding_threats
        return moved or has_news or clocks != self._clock_faces()

    def tick(self, seconds: float) -> bool:
        """Do this mode's work for one frame. Returns whether its panels have changed."""
        return False

    def skip_ahead(self) -> None:
        """Skip whatever the player would have to wait for, so that early input is not lost."""
        self.table.stage.animator.finish()

    def on_change(self, event: Acted | Jumped | SeatChanged) -> None:
        """Called when the position has changed, or who may act in it."""
        self.complaint, self.hint, self.wants_hint = "", None, False

    def _threats(self) -> Threats:
        kinds = self.dangers
        found = self.threat_finder.poll() if kinds else ()
        self.is_finding_threats = found is None
        return tuple(it for it in found or () if it.kind in kinds)

    def _clock_faces(self) -> object:
        return self.table.seconds_left, self.session.clocks.faces

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Acted | Jumped | SeatChanged):
            self.on_change(event)
