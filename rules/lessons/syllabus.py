"""What a game adds to the lesson format: its topics, conditions and search order."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rules.core import Action, Pick, Seat
from rules.lessons.attempt import Attempt
from rules.lessons.conditions import NamedTests


@dataclass(frozen=True)
class Syllabus(NamedTests):
    # Each rule that the course must teach: a word, and what it stands for.
    topics: Mapping[str, str] = field(default_factory=dict)
    # Each of its named tests as an author writes it, and when it holds.
    meanings: Mapping[str, str] = field(default_factory=dict)
    # What a lesson may point at in a state, besides the picks of the legal actions.
    pointable: Callable[[Any, Seat], Iterable[Pick]] = lambda state, seat: ()
    # The actions that a search tries, the likeliest first. A proof is only as good as this: it
    # may leave out an action only if another that it keeps serves the actor at least as well.
    worth_trying: Callable[[Attempt, list[Any]], Iterable[Action]] = lambda _, actions: actions
