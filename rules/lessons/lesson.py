"""A lesson or a puzzle, as an immutable value."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from rules.core import Action, AnyGame, Seat
from rules.lessons.conditions import Condition

GRADES = ("easy", "medium", "hard")


class Written(NamedTuple):
    """An action, and the line of the file that it stands on."""

    action: Action
    line: int


Script: TypeAlias = tuple[Written, ...]


class Pointer(NamedTuple):
    """The names of picks to ring, with an arrow from each to the next."""

    names: tuple[str, ...]
    line: int


class Picture(NamedTuple):
    """An arrow, a ring or a camera, as a record spells it."""

    text: str
    line: int


class Mistake(NamedTuple):
    """A try that is answered at once, and the line that punishes it."""

    own: tuple[Action, ...]
    sequel: tuple[Action, ...]
    text: str
    line: int


class Answer(NamedTuple):
    """The message for a failed attempt that matches `when`."""

    when: Condition
    text: str


@dataclass(frozen=True)
class Task:
    """What a step asks of the learner."""

    line: int
    goal: Condition
    turns: float  # how many the learner may use; either this or `actions` may be infinite
    actions: float
    lasting: bool  # whether the goal is tested only once the others have replied
    solution: Script
    replies: Script  # of chance and of the other seats
    defence: Script  # what the other seats prefer where nothing else does better
    hints: tuple[str, ...]
    answers: tuple[Answer, ...]
    mistakes: tuple[Mistake, ...]
    praise: str
    revealed: tuple[Picture, ...]  # once the solution has been played
    other_solutions: tuple[Script, ...]  # tries that must pass too
    wrong_tries: tuple[Script, ...]  # tries that must miss
    work: int  # how many positions one search may look at


@dataclass(frozen=True)
class LessonStep:
    line: int
    setup: str | None  # the record that it starts from; None if it goes on from the step before
    seat: Seat  # the learner's
    before: Script
    text: str
    pointers: tuple[Pointer, ...]
    pictures: tuple[Picture, ...]
    carries_on: bool  # whether its words hold however the step before was passed
    view: str
    view_line: int
    task: Task | None


@dataclass(frozen=True)
class Lesson:
    key: str
    source: str  # the file, for messages
    game: AnyGame
    title: str
    topics: tuple[str, ...]
    grade: str  # one of `GRADES` makes it a puzzle
    steps: tuple[LessonStep, ...]

    @property
    def is_puzzle(self) -> bool:
        return bool(self.grade)
