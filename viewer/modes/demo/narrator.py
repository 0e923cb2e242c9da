"""A demo's captions and its pace. It follows the bus like any other subscriber."""

from rules.coach.remarks import Remark, remark_on
from rules.core import CHANCE, Acted, Event, Jumped, View

_OPENING, _CLOSING = 5.0, 7.0  # seconds
_GLANCE = 0.7  # extra seconds for a decision, which a roll or a deal does not get
_STORY_RATE, _REASON_RATE = 46, 29  # letters a second: a story is skimmed while it is acted out


class Narrator:
    def __init__(self, view: View) -> None:
        self._view = view
        self._explained: set[str] = set()
        self.remark = self._remark()
        self._seconds_left = _OPENING  # to read the caption in
        self.close = view.subscribe(Event, self._on_event)

    def read_for(self, seconds: float) -> bool:
        """Let time pass. Returns whether the caption has been up for long enough."""
        self._seconds_left -= seconds
        return self._seconds_left <= 0

    def _remark(self) -> Remark:
        view = self._view
        if view.match.step:
            return remark_on(view, view.match.step)
        staged = " This game starts from a set-up position." * view.has_custom_position
        return Remark(view.game.title, view.game.pitch + staged, ())

    def _on_event(self, event: Event) -> None:
        if not isinstance(event, Acted | Jumped):
            return
        self.remark = self._remark()
        story, reason, _ = self.remark
        is_chance = isinstance(event, Acted) and event.actor is CHANCE
        self._seconds_left = (0 if is_chance else _GLANCE) + len(story) / _STORY_RATE
        if reason not in self._explained:  # the second time, it needs no reading
            self._explained.add(reason)
            self._seconds_left += len(reason) / _REASON_RATE
        if self._view.match.outcome:
            self._seconds_left += _CLOSING
