"""What the other seats could do on their next turn, from public facts alone."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeAlias

from rules.core import Names, Pick, Picks, Seat


class Danger(Enum):
    CAPTURE = auto()  # a piece of the seat could be taken
    WATCHED = auto()  # a place that a rival sees or attacks
    TRAP = auto()  # a place from which a rival could make a threat that costs a piece
    ESCAPE = auto()  # a place where the seat's king would be safe
    CLOSED = auto()  # a place next to a king where it would not be
    NOTE = auto()  # a fact with no place on the board, such as a rival's next mana


@dataclass(frozen=True, slots=True)
class Threat:
    kind: Danger
    place: Pick | None  # what is marked
    seat: Seat  # who could do it; for an escape, whose king it is
    words: str  # one short sentence: who could do what, and how
    route: tuple[Picks, ...] = ()  # lines through places. A wrap or a jump starts a new one.


Threats: TypeAlias = tuple[Threat, ...]

# Takes a state that has been through a `View`, and the seat that is in danger.
FindThreats: TypeAlias = Callable[[Any, Seat, Names], Threats]


def pieces_at_risk(threats: Threats) -> set[Pick]:
    return {it.place for it in threats if it.place and it.kind is Danger.CAPTURE}
