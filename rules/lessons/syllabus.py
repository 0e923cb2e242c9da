"""What a game may add to the lesson format, as the `SYLLABUS` of a `_goals.py` in its folder."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeAlias, TypeVar

from rules.core.events import Event
from rules.core.game import Action, AnyGame, Pick, S
from rules.core.notation import Words
from rules.core.seats import Seat

if TYPE_CHECKING:
    from rules.lessons.attempt import Trial

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Change(Generic[S]):
    """All that a fact may know."""

    before: S  # as the step began
    after: S
    seat: Seat  # the learner


Fact: TypeAlias = Callable[[Change[Any]], bool]
Deed: TypeAlias = Callable[[Event], bool]


class Pruning(Protocol):
    def __call__(self, trial: "Trial", actions: list[Any], /) -> Iterable[Action]: ...


def plain(test: T) -> Callable[[Words], T]:
    """The reader of a fact or a deed whose name is all there is to it."""
    return lambda words: test


@dataclass(frozen=True)
class Syllabus:
    # Each rule that the course must teach: a word, and what it stands for.
    topics: Mapping[str, str] = field(default_factory=dict)
    # Named tests, of a position or of one event. Each reads the words that follow its name.
    facts: Mapping[str, Callable[[Words], Fact]] = field(default_factory=dict)
    deeds: Mapping[str, Callable[[Words], Deed]] = field(default_factory=dict)
    # What a lesson may point at in a state, besides the picks of the legal actions.
    landmarks: Callable[[Any, Seat], Iterable[Pick]] = lambda state, seat: ()
    # The actions that a search tries, the likeliest first. A proof is only as good as this: it
    # may leave out an action only if another that it keeps serves the actor at least as well.
    worth_trying: Pruning = lambda trial, actions: actions


def syllabus_of(game: AnyGame) -> Syllabus:
    module = f"rules.games.{game.key}.teaching.syllabus"
    return import_module(module).SYLLABUS if find_spec(module) else Syllabus()
