"""The rules of Oddboard's games, with no window. `docs/reference.md` lists what is public."""

# The first import of the `games` folder binds that name, so it must come before `games()` does.
import rules.games as _  # noqa: F401
from rules.ai.turn import Turn, computer
from rules.api import dumps, games, load, loads, new_match, save
from rules.core.bus import EventBus
from rules.core.errors import (
    BadFile,
    BadRecord,
    BadSetup,
    IllegalAction,
    MalformedAction,
    OddboardError,
)
from rules.core.events import Acted, Annotated, Ended, Event, Jumped, LineChanged
from rules.core.game import Action
from rules.core.match import Match
from rules.core.seats import CHANCE, Outcome

__all__ = [
    "CHANCE",
    "Acted",
    "Action",
    "Annotated",
    "BadFile",
    "BadRecord",
    "BadSetup",
    "Ended",
    "Event",
    "EventBus",
    "IllegalAction",
    "Jumped",
    "LineChanged",
    "MalformedAction",
    "Match",
    "OddboardError",
    "Outcome",
    "Turn",
    "computer",
    "dumps",
    "games",
    "load",
    "loads",
    "new_match",
    "save",
]
