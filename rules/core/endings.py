"""The endings that any game for two seats has, whatever its own rules say."""

from dataclasses import dataclass
from typing import ClassVar

from rules.core.briefs import Brief, Weight
from rules.core.events import Event
from rules.core.game import Action
from rules.core.notation import Words
from rules.core.seats import Names, Outcome, Seat
from rules.core.text import capital, whole_number


@dataclass(frozen=True, slots=True)
class Ending(Action):
    """A step of a match, but never one of its legal `actions`. It leaves the state alone."""

    seat: Seat | None  # the loser; None for a draw

    reason: ClassVar[str]
    story: ClassVar[str]  # what the loser does, for the log

    @property
    def outcome(self) -> Outcome:
        return Outcome((3 - self.seat,) if self.seat else (), self.reason)


@dataclass(frozen=True, slots=True)
class Resign(Ending):
    reason, story = "resignation", "resigns"

    def __str__(self) -> str:
        return f"resign {self.seat}"


@dataclass(frozen=True, slots=True)
class Flag(Ending):
    reason, story = "time", "runs out of time"

    def __str__(self) -> str:
        return f"flag {self.seat}"


@dataclass(frozen=True, slots=True)
class Agree(Ending):
    seat: None = None

    reason = "agreement"

    def __str__(self) -> str:
        return "agree"


@dataclass(frozen=True, slots=True)
class Conceded(Event):
    """A seat has resigned, or run out of time. `Ended` follows."""

    seat: Seat
    story: str

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} {self.story}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ASIDE, capital(self.story))


def read_ending(text: str) -> Ending | None:
    """None if the text does not begin with an ending's word. Raises `MalformedAction`."""
    words = Words(text)
    ending: Ending
    if words.skip("agree"):
        ending = Agree()
    elif words.peek() in ("resign", "flag"):
        kind = Resign if words.take("an ending", str) == "resign" else Flag
        ending = kind(words.take("a seat’s number", whole_number))
    else:
        return None
    words.finish()
    return ending
