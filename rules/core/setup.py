"""Everything that is settled before the first action."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from rules.core import limits
from rules.core.errors import BadSetup
from rules.core.options import Option
from rules.core.seats import Seat
from rules.core.text import printable, quote, tidy
from rules.core.time_control import TimeControl

T = TypeVar("T")

HUMAN = "human"
SEAT_KINDS = (HUMAN, "random", "beginner", "easy", "medium", "hard")


@dataclass(frozen=True)
class Player:
    name: str = ""  # with none, the game's own name for the seat stands in
    kind: str = HUMAN  # one of `SEAT_KINDS`, or the name of a bot's file
    # Where that file is. No record holds this, so opening one can never run a bot.
    bot: Path | None = None


@dataclass(frozen=True)
class Setup:
    players: int
    seed: int
    position: str  # empty for the usual opening
    options: Mapping[str, str]  # every option, in its canonical spelling
    seated: Mapping[Seat, Player]
    title: str = ""
    date: str = ""  # as its writer typed it
    time: TimeControl | None = None

    def __getitem__(self, option: Option[T]) -> T:
        return option.read(self.options[option.key])

    def player(self, seat: Seat) -> Player:
        return self.seated.get(seat) or Player()

    def with_player(self, seat: Seat, player: Player) -> "Setup":
        return replace(self, seated={**self.seated, seat: player})


def read_name(text: str) -> str:
    name = printable(tidy(text))
    if len(name) > limits.NAME_LENGTH:
        raise BadSetup(f"the name is past the limit of {limits.NAME_LENGTH} characters")
    return name


def is_bot(kind: str) -> bool:
    return kind.lower().endswith(".py")


def read_kind(text: str) -> str:
    if is_bot(text):
        return read_name(text)
    if text.lower() not in SEAT_KINDS:
        raise BadSetup(f"{quote(text)} is not {', '.join(SEAT_KINDS)} or a bot’s .py file")
    return text.lower()
