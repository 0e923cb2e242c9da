"""The per-seat filter. Scenes, logs, pictures and computer players see a match only through it."""

from bisect import bisect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from rules.core.annotations import Annotation
from rules.core.briefs import Brief, Weight
from rules.core.bus import E, Unsubscribe
from rules.core.endings import Ending
from rules.core.game import Action, AnyGame, Events
from rules.core.match import Match
from rules.core.seats import CHANCE, PUBLIC, Actor, Eyes, Names, Outcome, Seat
from rules.core.setup import HUMAN, Player
from rules.core.text import counted
from rules.core.time_control import TimeControl
from rules.core.tree import Node, Turn
from rules.core.you import YOU, addressed, verbatim


@dataclass(frozen=True)
class View:
    """A match as some seats may see it. By default it shows nobody's secrets."""

    match: Match
    eyes: Eyes = PUBLIC
    you: Seat | None = None  # the seat that its sentences speak to

    @classmethod
    def unfiltered(cls, match: Match) -> "View":
        """A view with every seat's secrets."""
        return cls(match, cls(match).all_eyes)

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
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if self.player(seat).kind == HUMAN]

    @property
    def lone_human(self) -> Seat | None:
        """The only human, unless they have a name. Sentences on screen call that seat "you"."""
        humans = self.humans
        return humans[0] if len(humans) == 1 and not self.player(humans[0]).name else None

    @property
    def all_eyes(self) -> Eyes:
        return frozenset(self.seats)

    @property
    def has_custom_position(self) -> bool:
        """Whether the game began from a set-up position, and not from its opening."""
        return bool(self.match._setup.position)

    @property
    def is_finished(self) -> bool:
        """Whether the game ends here. A variation's end is not the game's, and opens no hand."""
        return bool(self.match.outcome) and not self.ends_in_variation

    @property
    def ends_in_variation(self) -> bool:
        """Whether the current line comes to an end of the game that the main line has not."""
        match = self.match
        forks = (
            match._node_at(at - 1).children[0] is not match._node_at(at) for at in match._forks
        )
        return bool(self.outcome_at(match.length)) and any(forks)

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

    def name(self, seat: Seat) -> str:
        """A seat's name in a sentence, which must go through `addressed` before it is read."""
        if self.you is None:
            return self.match.name(seat)
        return YOU if seat == self.you else verbatim(self.match.name(seat))

    @property
    def names(self) -> Names:
        """Like `name`, but it holds no match, so it can be sent to a worker process."""
        return {seat: self.name(seat) for seat in self.seats}.__getitem__

    def state_at(self, step: int) -> Any:
        return self.game.seen_by(self.match._state_at(step), self.eyes)

    def actor_at(self, step: int) -> Actor | None:
        """Who took the action that led to `step`."""
        return self.match._line[step - 1].actor

    def action_at(self, step: int) -> Action:
        """The action that led to `step`. It may name a card, so mind whose it was."""
        return self.match._line[step - 1].action

    def events_at(self, step: int) -> Events:
        """What happened on the way to `step`."""
        return tuple(event.seen_by(self.eyes) for event in self.match._node_at(step).events)

    def events_in(self, steps: Iterable[int]) -> Events:
        return tuple(event for step in steps for event in self.events_at(step))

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
        sentences = (event.tell(self.name) for event in self.events_at(step))
        return addressed(" ".join(filter(None, sentences)))

    def marked_line_at(self, step: int) -> str:
        """The log's line, with the action's mark and how many variations it has."""
        others = self.variations_at(step)
        aside = f"({counted(others, 'variation')})" if others else ""
        return " ".join(
            filter(None, (self.log_line_at(step), self.annotation_at(step).mark, aside))
        )

    def turn_at(self, step: int) -> Turn:
        """The turn of the action that led to `step`."""
        return self.match._node_at(step).turn

    def steps_of_turn(self, number: int, until: int) -> range:
        """The steps of a turn that has begun by the step `until`, as far as that step."""
        last = bisect(self.match._line, number, hi=until, key=lambda node: node.turn.number)
        return range(self.turn_at(last).first_step, last + 1)

    def briefs(self, steps: range) -> list[Brief]:
        """What happened in some steps of one turn. Whoever acts out of turn is only named."""
        return self.briefs_of(map(self.match._node_at, steps))

    def briefs_of(self, nodes: Iterable[Node]) -> list[Brief]:
        """The same, for steps on any line of the tree."""
        briefs, others, is_own = list[Brief](), [], True
        for node in nodes:
            actor, events = node.actor, (event.seen_by(self.eyes) for event in node.events)
            if actor is not CHANCE:  # a roll belongs to whoever acted before it
                is_own = actor in (None, node.turn.seat)
            if is_own:
                briefs += [brief for event in events if (brief := event.brief(self.name))]
            elif isinstance(actor, int):
                others.append(Brief(Weight.ASIDE, f"{self.name(actor)} steps in"))
        if others and not any(it.weight for it in briefs):  # the turn is still its seat's
            briefs = [it._replace(weight=Weight.ASIDE) for it in briefs[-1:]]
        return briefs + others

    def last_turn(self, most: int) -> range:
        """The steps of the turn that holds the last decision, or the `most` latest of them."""
        last = self.match.step
        while last and self.actor_at(last) is CHANCE:
            last -= 1
        return range(max(self.turn_at(last).first_step, last - most + 1, 1), last + 1)

    def own_steps(self, seat: Seat) -> range:
        """The steps so far of the turn in progress, if it is the seat's."""
        now, turn = self.match.step, self.turn_at(self.match.step)
        is_own = turn.seat == seat == self.game.turn(self.match._state) and turn.number
        is_over = any(event.begins_turn for event in self.events_at(now))
        return range(turn.first_step if is_own and not is_over else now + 1, now + 1)

    def steps_of_others(self, seat: Seat, most: int) -> range:
        """The steps between the seat's last turn and its present one, or the `most` latest."""
        first = stop = self.own_steps(seat).start
        while first > max(1, stop - most) and self.turn_at(first - 1).seat != seat:
            first -= 1
        return range(first, stop)

    def holds_secret(self, step: int) -> bool:
        """Whether the action that led to `step` showed this view something secret."""
        return self.events_at(step) != View(self.match).events_at(step)

    def subscribe(self, kind: type[E], handler: Callable[[E], object]) -> Unsubscribe:
        return self.match.bus.subscribe(kind, handler, self.eyes)
