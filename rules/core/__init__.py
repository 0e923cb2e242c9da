"""What every game shares, with the most used names gathered here. Nothing here names a game."""

from rules.core.briefs import Brief, Weight
from rules.core.bus import EventBus
from rules.core.errors import (
    BadFile,
    BadRecord,
    BadSetup,
    IllegalAction,
    MalformedAction,
    OddboardError,
)
from rules.core.events import Acted, Annotated, Ended, Event, Jumped
from rules.core.game import A, Action, AnyGame, Deadline, Events, Game, Pick, Picks, S, Transition
from rules.core.match import Match
from rules.core.notation import Words, by_name
from rules.core.seats import CHANCE, PUBLIC, Actor, Eyes, Names, Outcome, Seat
from rules.core.setup import HUMAN, Setup
from rules.core.view import View
