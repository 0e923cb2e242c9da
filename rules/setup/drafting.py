"""What a game gives the position editor: how things are put down, and taken away."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from rules.core import Pick, S, Seat

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class HandPick(Pick):
    """A seat's tray, in the games that have one on the table."""

    seat: Seat

    def __str__(self) -> str:
        return "the tray"


class Drafting(ABC, Generic[S, T]):
    """Edits of a state that need not be valid, though its scene must be able to show it.

    A thing, `T`, is a value with no place: a piece with its owner and its looks, or a swamp.
    An edit that could not be shown raises `BadSetup`. Any other fault is for `Game.start` to find.
    """

    @abstractmethod
    def emptied(self, opening: S) -> S:
        """The table with no piece on it, at the start of an ordinary turn."""

    @abstractmethod
    def floor(self, state: S) -> Iterable[Pick]:
        """The places of the board."""

    @abstractmethod
    def thing_at(self, state: S, pick: Pick) -> T | None:
        """What a player would pick up there."""

    @abstractmethod
    def put(self, state: S, thing: T, place: Pick) -> tuple[S, Pick]:
        """Put a thing down, in place of any that is in its way. The pick is the thing's own."""

    @abstractmethod
    def without(self, state: S, pick: Pick) -> S:
        """Take away the topmost thing there, if there is any."""

    @abstractmethod
    def with_turn(self, state: S, seat: Seat) -> S: ...

    def changed(self, state: S, pick: Pick, thing: T) -> tuple[S, Pick]:
        """Give the piece that stands there other looks."""
        return self.put(state, thing, pick)

    def settled(self, before: S, after: S) -> S:
        """After any edit, drop whatever was true only of the position before it."""
        return after

    def dealt_afresh(self, seen: S, rng: Random) -> S:
        """A state that has been through a `View`, with guesses in place of its secrets."""
        return seen
