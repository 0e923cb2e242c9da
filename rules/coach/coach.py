"""What a game must know to be coached, narrated and reviewed."""

from abc import ABC, abstractmethod
from typing import Generic

from rules.core import A, Event, Events, Names, Picks, S


class Coach(ABC, Generic[S, A]):
    """One game's knowledge. Every state and event that it is given has been through a `View`."""

    @abstractmethod
    def explain(self, before: S, events: Events) -> str:
        """A sentence on the rule behind one action; empty if the action is obvious."""

    @abstractmethod
    def places(self, event: Event) -> Picks:
        """Where on the board an event happens."""

    def is_set_up(self, event: Event) -> bool:
        """Whether an event only gets the game ready, so that a story may pass over it."""
        return False

    @abstractmethod
    def warning(self, state: S, action: A, names: Names) -> str | None:
        """A sentence on how a legal action of the seat on turn loses at once, if it does."""

    def caution(self, state: S, action: A, names: Names) -> str | None:
        """A sentence on a blow that the action invites, such as a fork. It may take a second."""
        return None

    def verdict(self, state: S, action: A, names: Names) -> str | None:
        return self.warning(state, action, names) or self.caution(state, action, names)
