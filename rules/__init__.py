"""The rules of Oddboard's games, with no window.

The names below are the project's whole public Python API. Every module with an underscore in its
path is private.
"""

from rules._api import dumps, games, load, loads, new_match, save
from rules._core.bus import EventBus
from rules._core.errors import (
    BadFile,
    BadRecord,
    BadSetup,
    IllegalAction,
    MalformedAction,
    OddboardError,
)
from rules._core.events import Acted, Ended, Event, Jumped
from rules._core.game import Action
from rules._core.match import Match
from rules._core.seats import CHANCE, Outcome

__all__ = [
    "CHANCE",
    "Acted",
    "Action",
    "BadFile",
    "BadRecord",
    "BadSetup",
    "Ended",
    "Event",
    "EventBus",
    "IllegalAction",
    "Jumped",
    "MalformedAction",
    "Match",
    "OddboardError",
    "Outcome",
    "dumps",
    "games",
    "load",
    "loads",
    "new_match",
    "save",
]
