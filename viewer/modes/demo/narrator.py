"""Tells a story at a table: which beat and which page is up, and how long it needs."""

from rules.coach.captions import Caption, reading_seconds
from rules.coach.story import Beat, Kind, Story
from rules.core import CHANCE, Acted, Event, Jumped
from viewer.table.camera_line import RecordCamera
from viewer.table.table import Table

# In seconds
_OPENING, _CLOSING = 5.0, 7.0
_GLANCE = 0.7  # extra for a decision, which a roll or a deal does not get
_ASIDE = 2.0  # to find one's feet, on going into a variation or out of it
_DRAWINGS, _SKIPPED, _PASSING = 2.0, 1.0, 0.15
_STORY_RATE, _REASON_RATE = 46, 29  # letters a second: a story is skimmed while it is acted out
_MOST_PASSED = 4  # a longer run of routine steps is skipped
_HASTE = 3  # of the animations, through actions that a note has summed up
_FAST_FORWARD = "Fast forward"


class Narrator:
    """It follows the bus, so the match may also be moved by the log or by a computer's play."""

    def __init__(self, table: Table) -> None:
        self._match, self._view = table.match, table.session.view
        self.story = Story(self._view)
        self.cameras = RecordCamera(table)
        self.index = 0  # of the beat
        self.is_passing = False  # whether it is on a routine step, on the way to the next beat
        self._explained: set[str] = set()
        self._is_moving = False
        self._arrive(self.story.find() or 0)
        self.close = self._match.bus.subscribe(Event, self._on_event)

    @property
    def beat(self) -> Beat:
        return self.story.beats[self.index]

    @property
    def caption(self) -> Caption:
        return self._captions[self._page]

    @property
    def is_in_variation(self) -> bool:
        return self.beat.line.parent is not None

    @property
    def last_index(self) -> int:
        return len(self.story.beats) - 1

    @property
    def is_at_start(self) -> bool:
        return not (self.index or self._page)

    @property
    def is_at_end(self) -> bool:
        return self.index == self.last_index and self._is_on_last_page

    @property
    def haste(self) -> float:
        """How many times faster than usual the present action should be acted out."""
        return _HASTE if self.is_passing and self.story.is_summed_up(self.beat) else 1

    def read_for(self, seconds: float) -> bool:
        """Let time pass. Returns whether the caption has been up for long enough."""
        self._seconds_left -= seconds
        return self._seconds_left <= 0

    def go_to(self, index: int, page: int = 0) -> None:
        self._show(index)
        self._arrive(index, page)

    def go_on(self, hurries: bool = False) -> bool:
        """The next page or beat, if there is one. If it `hurries`, routine steps get no caption."""
        if self.is_at_end:
            return False
        if not self._is_on_last_page:
            self._turn_to(self._page + 1)
        elif hurries and self._can_run_through(self.index + 1):
            self._captions[-1] = self.caption._replace(heading=_FAST_FORWARD)
            self._pass_to(self.index + 1, _PASSING)
            self.cameras.follow()
        elif (stop := self._next_stop(1) if hurries else self.index + 1) == self.index + 1:
            self.go_to(stop)
        elif stop - self.index - 1 > _MOST_PASSED:
            self._pass_to(stop - 1, _SKIPPED)
        else:
            self._pass_to(self.index + 1, _PASSING)
        return True

    def go_back(self, hurries: bool = False) -> None:
        if self._page and not self.is_passing:
            self._turn_to(self._page - 1)
        elif self.index:
            self.go_to(self._next_stop(-1) if hurries else self.index - 1, page=-1)

    @property
    def _is_on_last_page(self) -> bool:
        return self._page == len(self._captions) - 1

    def _can_run_through(self, index: int) -> bool:
        return index < self.last_index and self.story.is_summed_up(self.story.beats[index])

    def _next_stop(self, way: int) -> int:
        story, at = self.story, self.index + way
        while 0 < at < self.last_index and (
            self._can_run_through(at) or story.is_routine(story.beats[at])
        ):
            at += way
        return at

    def _pass_to(self, index: int, seconds: float) -> None:
        self.index, self.is_passing, self._seconds_left = index, True, seconds
        self._show(index)

    def _show(self, index: int) -> None:
        self._is_moving = True
        self.story.show(self.story.beats[index])
        self._is_moving = False

    def _arrive(self, index: int, page: int = 0) -> None:
        self.index, self.is_passing = index, False
        self._captions = self.story.captions(self.beat)
        self._turn_to(page % len(self._captions))
        self.cameras.follow()

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._seconds_left = self._seconds() + _CLOSING * bool(
            self.is_at_end and self._match.outcome
        )

    def _seconds(self) -> float:
        (text, heading, reason), (_, step, kind) = self.caption, self.beat
        if kind is not Kind.ACTION:
            return _ASIDE
        looking = _DRAWINGS * bool(self._match.annotation.drawings and not self._page)
        if heading:
            return looking + reading_seconds(text)
        if not step:
            return _OPENING
        is_new = reason not in self._explained  # the second time, it needs no reading
        self._explained.add(reason)
        glance = _GLANCE * (self._view.actor_at(step) is not CHANCE)
        return looking + glance + len(text) / _STORY_RATE + is_new * len(reason) / _REASON_RATE

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Acted | Jumped) and not self._is_moving:
            if self.story.find() is None:  # a computer has played on
                self.story = Story(self._view)
            self._arrive(self.story.find() or 0)
