"""The per-seat filter. Scenes, logs, pictures and computer players see a match only through it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rules.core.annotations import Annotation
from rules.core.bus import E, Unsubscribe
from rules.core.endings import Ending
from rules.core.game import AnyGame, Events
from rules.core.match import Match
from rules.core.seats import CHANCE, PUBLIC, Actor, Eyes, Outcome, Seat
from rules.core.setup import Player
from rules.core.text import counted
from rules.core.time_control import TimeControl


@dataclass(frozen=True)
class View:
    """A match as some seats may see it. By default it shows nobody's secrets."""

    match: Match
    eyes: Eyes = PUBLIC

    @property
    def game(self) -> AnyGame:
        return self.match._game

    @property
    def state(self) -> Any:
        return self.state_at(self.match.step)

    @property
    def seats(self) -> range:
        return range(1, self.game.seat_count(self.match._state) + 1)

    @property
    def has_custom_position(self) -> bool:
        """Whether the game began from a set-up position, and not from its opening."""
        return bool(self.match._setup.position)

    @property
    def title(self) -> str:
        return self.match._setup.title

    @property
    def date(self) -> str:
        return self.match._setup.date

    @property
    def time(self) -> TimeControl | None:
        return self.match._setup.time

    def player(self, seat: Seat) -> Player:
        return self.match._setup.player(seat)

    def state_at(self, step: int) -> Any:
        return self.game.seen_by(self.match._state_at(step), self.eyes)

    def actor_at(self, step: int) -> Actor | None:
        """Who took the action that led to `step`."""
        return self.match._line[step - 1].actor

    def events_at(self, step: int) -> Events:
        """What happened on the way to `step`."""
        return tuple(event.seen_by(self.eyes) for event in self.match._node_at(step).events)

    def outcome_at(self, step: int) -> Outcome | None:
        """Unlike the state, this knows of a resignation, a fallen flag and an agreed draw."""
        return self.match._node_at(step).outcome

    def is_ending_at(self, step: int) -> bool:
        return isinstance(self.match._node_at(step).action, Ending)

    def annotation_at(self, step: int) -> Annotation:
        return self.match._node_at(step).annotation

    def variations_at(self, step: int) -> int:
        """How many alternatives the tree holds to the action that led to `step`."""
        return len(self.match._node_at(step - 1).children) - 1 if step else 0

    def log_line_at(self, step: int) -> str:
        """The log's line for `step`."""
        sentences = (event.tell(self.match.name) for event in self.events_at(step))
        return " ".join(filter(None, sentences))

    def marked_line_at(self, step: int) -> str:
        """The log's line, with the action's mark and how many variations it has."""
        others = self.variations_at(step)
        aside = f"({counted(others, 'variation')})" if others else ""
        return " ".join(
            filter(None, (self.log_line_at(step), self.annotation_at(step).mark, aside))
        )

    def last_turn(self, most: int) -> range:
        """The steps of the turn that holds the last decision, or the `most` latest of them."""
        last = self.match.step
        while last and self.actor_at(last) is CHANCE:
            last -= 1
        if not last:
            return range(0)
        seat, first = self.game.turn(self.match._state_at(last - 1)), last
        while first > max(1, last - most + 1):
            if self.game.turn(self.match._state_at(first - 2)) != seat:
                break
            first -= 1
        return range(first, last + 1)

    def holds_secret(self, step: int) -> bool:
        """Whether the action that led to `step` showed this view something secret."""
        return self.events_at(step) != View(self.match).events_at(step)

    def subscribe(self, kind: type[E], handler: Callable[[E], object]) -> Unsubscribe:
        return self.match.bus.subscribe(kind, handler, self.eyes)
