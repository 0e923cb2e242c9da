"""Changes at the table that are not part of the game. They travel on the match's bus too."""

from dataclasses import dataclass

from rules.core import Event, Eyes, Picks
from rules.core.narrowing import Narrowing


@dataclass(frozen=True, slots=True)
class SeatChanged(Event):
    """Who may act, or what they may do, has changed without an action being played."""


@dataclass(frozen=True, slots=True)
class ViewChanged(Event):
    """The screen may now show the secrets of other seats."""

    eyes: Eyes


@dataclass(frozen=True, slots=True)
class ModeChanged(Event):
    """A controller has taken charge of the table."""

    offers_picks: bool  # False shows the position alone, with no handles or targets


@dataclass(frozen=True, slots=True)
class DraftShown(Event):
    """The position is being edited, so the editor says what is in hand, and not the rules."""

    narrowing: Narrowing
    flaws: Picks  # the places that keep it from being played
