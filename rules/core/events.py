"""What happened, as frozen plain data. Each game adds its own kinds to these."""

from dataclasses import dataclass
from typing import ClassVar, Self

from rules.core.briefs import Brief, Weight
from rules.core.seats import Actor, Eyes, Names, Outcome


@dataclass(frozen=True, slots=True)
class Event:
    begins_turn: ClassVar[bool] = False  # needed only where a seat can have two turns in a row

    def seen_by(self, eyes: Eyes) -> Self:
        """This event with whatever `eyes` may not see blanked out."""
        return self

    def tell(self, names: Names) -> str:
        """A sentence for the log, or nothing if the event is not worth one."""
        return ""

    def brief(self, names: Names) -> Brief | None:
        """A few words for the turn's line in the log, if the event is worth any."""
        return None


@dataclass(frozen=True, slots=True)
class Ended(Event):
    """The game is over."""

    outcome: Outcome

    def tell(self, names: Names) -> str:
        return f"{self.outcome.describe(names)}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ENDING, self.outcome.headline(names), "Game over")


@dataclass(frozen=True, slots=True)
class Acted(Event):
    """The last event of every action. It leaves the action out, which may be a secret."""

    step: int
    actor: Actor | None


@dataclass(frozen=True, slots=True)
class Jumped(Event):
    """The match went to another step, with no events between: start again from its state."""

    step: int


@dataclass(frozen=True, slots=True)
class Annotated(Event):
    """The note, mark, drawings or camera of a step have changed."""

    step: int


@dataclass(frozen=True, slots=True)
class LineChanged(Event):
    """A variation was promoted or deleted. The position stays as it was."""
