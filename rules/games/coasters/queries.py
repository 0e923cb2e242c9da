"""What the table tells a player about a position, so that no scene needs to know a rule.

`State` itself gives each seat's `colour` and `points`, the `coasters`, and the `path` of a move.
"""

from enum import Flag, StrEnum, auto

from rules.core import Event, Seat
from rules.core.bits import each
from rules.core.text import series
from rules.games.coasters.actions import CoastersAction
from rules.games.coasters.apply import apply_unchecked
from rules.games.coasters.board import ARROWS, CORNER_OF, Direction, Square, neighbour
from rules.games.coasters.legal import die_actions, legal_actions, moves
from rules.games.coasters.paths import reach
from rules.games.coasters.pieces import Colour, Face, Pyramid
from rules.games.coasters.state import State

FACE_HELP = {
    Face.AIM: "Turn the whole board a quarter. Everyone changes colour.",
    Face.DIG: "Take a piece of your colour from another player’s hand.",
    Face.HOP: "Put a piece that you control or hold on any empty portal.",
    Face.SWAP: "Exchange two coasters, pieces and all. Those corners change colour.",
    Face.TIP: "Spin all four coasters in place by the same angle.",
    Face.WILD: "Take any action of the die, or move a second piece.",
}


class Control(Flag):
    """Why a seat controls a piece. Both reasons may hold."""

    COLOUR = auto()
    COASTER = auto()


class Part(StrEnum):
    """A part of a turn."""

    ROLL = "roll"
    MOVE = "move"
    DIE = "die"  # with WILD, this may be spent on a second move


def control(state: State, seat: Seat) -> dict[Pyramid, Control]:
    """The pieces on the board that a seat controls now, each with its reasons."""
    reasons = {}
    for square, pyramid in state.controlled(seat).items():
        reasons[pyramid] = Control(0)
        if pyramid.colour is state.colour(seat):
            reasons[pyramid] |= Control.COLOUR
        if CORNER_OF[square] is state.corner(seat):
            reasons[pyramid] |= Control.COASTER
    return reasons


def explain_control(reasons: Control) -> str:
    """'it is your colour and it stands on your coaster'."""
    phrases = {Control.COLOUR: "it is your colour", Control.COASTER: "it stands on your coaster"}
    return series(phrases[reason] for reason in reasons)


def parts_left(state: State) -> tuple[Part, ...]:
    """What the player on turn has not yet done, whether or not it can be done."""
    if state.face is None:
        return () if state.out_of_rounds else tuple(Part)
    if state.half_done:
        return (Part.MOVE,) if state.acted else (Part.DIE,)
    return Part.MOVE, Part.DIE


def is_possible(state: State, part: Part) -> bool:
    """Whether some legal action would do that part of the turn right now."""
    if part not in parts_left(state):
        return False
    return part is Part.ROLL or any(moves(state) if part is Part.MOVE else die_actions(state))


def destinations(state: State, pyramid: Pyramid) -> tuple[Square, ...]:
    """Where a piece on the board could move, whoever controls it and whoever's turn it is."""
    origin = state.square_of(pyramid)
    if origin is None:
        return ()
    own = sum(1 << at for at, other in state.standing().items() if other.colour is pyramid.colour)
    return tuple(each(reach(state.tipped, origin, pyramid.size, state.occupied()) & ~own))


def preview(state: State, action: CoastersAction) -> Event:
    """The event that would show a legal action, for a ghost of its result."""
    return apply_unchecked(state, action)[1][0]


def colours_after(state: State, action: CoastersAction) -> dict[Seat, Colour]:
    """Each seat's colour once a legal action is taken."""
    after = apply_unchecked(state, action)[0]
    return {seat: after.colour(seat) for seat in after.seats}


def is_over(state: State) -> bool:
    return not any(legal_actions(state))


def exits(state: State, square: Square) -> dict[Direction, Square | None]:
    """Each arrow on a square and where it leads, which is None off the board."""
    return {way: neighbour(square, way) for way in ARROWS[state.tipped][square]}
