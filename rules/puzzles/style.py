"""What a game gives its bank of puzzles: the goals that they set, and the words for a solution."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple

from rules.core import Action, Event, Events, S
from rules.core.bus import E


@dataclass(frozen=True, kw_only=True)
class Aim:
    """One kind of puzzle. In `title`, `ask` and `goal`, `{n}` is the puzzle's number."""

    title: str
    ask: str
    goal: str  # a lesson's condition
    within: str = "1 turn"
    lasting: bool = False
    misses: tuple[str, ...]  # as a lesson's `miss` lines


class Idea(NamedTuple):
    """Something that a solution does."""

    name: str
    hint: str  # names no square
    story: str  # told once it has been played


@dataclass(frozen=True)
class FirstTurn(Generic[S]):
    """The learner's first turn, or as much of it as met the goal."""

    before: S
    after: S
    actions: tuple[Action, ...]
    events: Events

    def each(self, kind: type[E]) -> list[E]:
        events: Sequence[Event] = self.events
        return [event for event in events if isinstance(event, kind)]


@dataclass(frozen=True, kw_only=True)
class PuzzleStyle:
    bank: Path
    aims: Mapping[str, Aim]
    # What the learner must be told of a position and its fixed rolls. It never sees the solution.
    briefing: Callable[[Any, Sequence[Action]], str]
    # The ideas of a turn, the most striking first. There is always one.
    ideas: Callable[[FirstTurn[Any]], Iterable[Idea]]
