"""What a scene, its panels and a diagram are drawn from. It needs no engine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.coach.danger import Threats
from rules.core import Action, Events, Eyes, Names, Pick, Picks, Seat
from viewer.table.drawings import Drawn
from viewer.ui import Point

S = TypeVar("S")

LONGEST_TURN = 60  # the most steps that are marked as the last turn


@dataclass(frozen=True)
class SceneContext(Generic[S]):
    """All that a scene knows of the game, already filtered for whoever is looking."""

    state: S
    names: Names
    eyes: Eyes
    last: Events  # of the last turn, as far as its last decision
    seat: Seat | None  # the human who may pick; None while nobody may
    focus_seat: Seat | None  # that human, or else the only one at the table
    chosen: Picks
    offered: Mapping[Pick, Sequence[Action]]  # each next pick, and the actions that it leads to
    hover: Pick | None  # under the pointer or the keyboard's cursor, offered or not
    seconds_left: int | None  # in this turn, if the game has a deadline
    is_bare: bool  # whether the board is shown alone, as for a picture
    guides: tuple[Picks, ...]  # what a hint or a lesson points at; the table marks it
    threats: Threats  # while danger is shown; the table marks them too
    pointer: Point | None = None  # on the screen; None while the keyboard leads
    drawings: tuple[Drawn, ...] = ()  # the position's own; the table marks them
    centre: Pick | None = None  # the square on which a record's camera is held
    is_draft: bool = False  # whether it is being edited, so that the view should stay as it is put
    flaws: Picks = ()  # the places that make a draft invalid; the table marks them
    untaught: frozenset[str] = frozenset()  # topics of later lessons, whose panels can wait
