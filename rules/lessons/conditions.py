"""Conditions on what a learner did and what came of it: `did move * red and not lost`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from fnmatch import fnmatchcase
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from rules.core import Action, AnyGame, Event, Events, MalformedAction, Outcome, S, Seat, Words
from rules.core.text import quote, series, words

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Change(Generic[S]):
    """The states before and after an attempt, which a condition on the position tests."""

    before: S  # as the step began
    after: S
    seat: Seat  # the learner


StateTest: TypeAlias = Callable[[Change[Any]], bool]
EventTest: TypeAlias = Callable[[Event], bool]


@dataclass(frozen=True, kw_only=True)
class NamedTests:
    """The tests that one game adds to the language. Each reads the words that follow its name."""

    state_tests: Mapping[str, Callable[[Words], StateTest]]
    event_tests: Mapping[str, Callable[[Words], EventTest]] = field(default_factory=dict)


def plain(test: T) -> Callable[[Words], T]:
    """The reader for a test that takes no words after its name."""
    return lambda words: test


class AttemptSoFar(Protocol):
    """What a condition needs to know of an attempt."""

    @property
    def own(self) -> tuple[Action, ...]: ...
    @property
    def events(self) -> Events: ...
    @property
    def change(self) -> Change[Any]: ...
    @property
    def outcome(self) -> Outcome | None: ...


_Count: TypeAlias = Callable[[AttemptSoFar], int]

MOST_CHARACTERS = 500  # compiling a pattern can take the square of its length

_ENDINGS: dict[str, Callable[[Outcome, Seat], bool]] = {
    "won": lambda outcome, seat: seat in outcome.winners,
    "lost": lambda outcome, seat: bool(outcome.winners) and seat not in outcome.winners,
    "drawn": lambda outcome, seat: not outcome.winners,
    "over": lambda outcome, seat: True,
}


@dataclass(frozen=True)
class Test:
    game: AnyGame
    text: str
    count: _Count
    times: int
    negated: bool

    def holds(self, attempt: AttemptSoFar) -> bool:
        return (self.count(attempt) >= self.times) != self.negated


@dataclass(frozen=True)
class Condition:
    clauses: tuple[tuple[Test, ...], ...] = ()  # in every clause, some test must hold

    def holds(self, attempt: AttemptSoFar) -> bool:
        return all(any(test.holds(attempt) for test in clause) for clause in self.clauses)

    def progress(self, attempt: AttemptSoFar) -> tuple[int, ...]:
        """A key for the past: attempts with the same key and state have the same result."""
        return tuple(min(t.count(attempt), t.times) for clause in self.clauses for t in clause)

    @property
    def only_test(self) -> str:
        """The text of its test, if it has just one."""
        texts = [test.text for clause in self.clauses for test in clause]
        return texts[0] if len(texts) == 1 else ""

    def __and__(self, other: "Condition") -> "Condition":
        return Condition(self.clauses + other.clauses)


def read_condition(text: str, game: AnyGame, tests: NamedTests) -> Condition:
    """Raises `MalformedAction`."""
    if len(text) > MOST_CHARACTERS:
        raise MalformedAction(f"the condition is past the limit of {MOST_CHARACTERS} characters")
    return Condition(
        tuple(
            tuple(read_test(" ".join(test), game, tests) for test in _cut(clause, "or"))
            for clause in _cut(words(text), "and")
        )
    )


def _cut(items: Sequence[str], joint: str) -> list[list[str]]:
    runs: list[list[str]] = [[]]
    for item in items:
        if item == joint:
            runs.append([])
        else:
            runs[-1].append(item)
    return runs


def read_test(text: str, game: AnyGame, tests: NamedTests) -> Test:
    left = Words(text)
    negated = left.skip("not")
    times = 1 if (given := left.count()) is None else given
    names = ("did", "event", *_ENDINGS, *tests.state_tests, *tests.event_tests)
    name = left.choose("a test", {name: name for name in names})
    count = _read_count(name, left, game, tests)
    left.finish()
    return Test(game, text, count, times, negated)


def _read_count(name: str, left: Words, game: AnyGame, tests: NamedTests) -> _Count:
    if name == "did":
        pattern = [left.take("an action's words", str), *_rest(left)]
        return lambda attempt: sum(_spells(action, pattern) for action in attempt.own)
    if ending := _ENDINGS.get(name):
        return lambda attempt: bool(
            attempt.outcome and ending(attempt.outcome, attempt.change.seat)
        )
    if name in tests.state_tests:
        fact = tests.state_tests[name](left)
        return lambda attempt: fact(attempt.change)
    test = _read_event(left, game) if name == "event" else tests.event_tests[name](left)
    return lambda attempt: sum(map(test, attempt.events))


def _rest(left: Words) -> Iterator[str]:
    while left:
        yield left.take("a word", str)


def _fits(word: str, pattern: str) -> bool:
    return any(fnmatchcase(word, choice) for choice in pattern.split("|"))


def _spells(action: Action, pattern: Sequence[str]) -> bool:
    spelt = words(str(action))
    return len(spelt) >= len(pattern) and all(map(_fits, spelt, pattern))


def event_kinds(game: AnyGame) -> dict[str, type[Event]]:
    return {
        kind.__name__.lower(): kind
        for kind in _descendants(Event)
        if kind.__module__.startswith(type(game).__module__.rpartition(".")[0])
    }


def _read_event(left: Words, game: AnyGame) -> EventTest:
    kinds = event_kinds(game)
    name = left.choose("an event", {name: name for name in kinds})
    known = [it.name for it in fields(kinds[name])]
    terms = [word.partition("=") for word in _rest(left)]
    for path, _, _ in terms:
        if path.partition(".")[0] not in known:
            raise MalformedAction(f"{name} has no field {quote(path)}; it has {series(known)}")

    def test(event: Event) -> bool:
        # By name, since `dataclass(slots=True)` leaves a first draft of each class behind.
        return any(kind.__name__.lower() == name for kind in type(event).__mro__) and all(
            _fits(str(_field(event, path)).lower(), pattern) if sign else _field(event, path)
            for path, sign, pattern in terms
        )

    return test


def _descendants(kind: type[Event]) -> Iterator[type[Event]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


def _field(value: object, path: str) -> object:
    """Read an event's field. Only declared fields are allowed, so a lesson can run no code."""
    for name in path.split("."):
        declared = getattr(value, "_fields", None) or getattr(value, "__dataclass_fields__", ())
        value = getattr(value, name) if declared and name in declared else None
    return value
