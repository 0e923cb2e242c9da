"""What a legal action does, told as events."""

from rules.core import Events
from rules.games.coasters import actions
from rules.games.coasters.actions import CoastersAction
from rules.games.coasters.advance import Rearrangement, advance, carries
from rules.games.coasters.events import (
    Aimed,
    Dug,
    Entered,
    Hopped,
    Journey,
    Moved,
    Recoloured,
    Rider,
    Rolled,
    Stopped,
    Swapped,
    Tipped,
    TurnBegan,
)
from rules.games.coasters.state import State


def apply_unchecked(state: State, action: CoastersAction) -> tuple[State, Events]:
    after = advance(state, action)
    events = _events(state, action, after)
    if after.face is None and not after.out_of_rounds:
        events += (TurnBegan(after.turn, after.round),)
    return after, events


def _events(state: State, action: CoastersAction, after: State) -> Events:
    seat = state.turn
    match action:
        case actions.Roll():
            return (Rolled(seat, action.face),)
        case actions.Move():
            pyramid, path = state.board[action.origin], state.path(action.origin, action.target)
            assert pyramid and path
            return (Moved(seat, pyramid, path, state.board[action.target]),)
        case actions.End():
            return (Stopped(seat),)
        case actions.Enter(entrant):
            return (Entered(seat, entrant, state.portal(seat)),)
        case actions.Dig(dug):
            return (Dug(seat, dug, state.holder(dug)),)
        case actions.Hop(_, portal):
            hopper = after.board[portal]
            assert hopper
            return (Hopped(seat, hopper, state.square_of(hopper), portal),)
        case actions.Aim(quarters):
            return Aimed(seat, _journeys(state, action), quarters), _recoloured(state, after)
        case actions.Tip(quarters):
            return (Tipped(seat, _journeys(state, action), quarters),)
        case actions.Swap():
            swapped, recoloured = Swapped(seat, _journeys(state, action)), _recoloured(state, after)
            # With two players, both corners may be nobody's.
            return (swapped, recoloured) if recoloured.colours else (swapped,)


def _journeys(state: State, action: Rearrangement) -> tuple[Journey, ...]:
    journeys = []
    for start, end, quarters in carries(action, state.tipped):
        before = state.coaster(start)
        after = before.carried(end, quarters)
        riders = [
            Rider(pyramid, origin, target)
            for origin, target in zip(before.squares, after.squares, strict=True)
            if (pyramid := state.board[origin])
        ]
        journeys.append(Journey(before, after, quarters, tuple(riders)))
    return tuple(journeys)


def _recoloured(before: State, after: State) -> Recoloured:
    changed = (seat for seat in after.seats if after.colour(seat) is not before.colour(seat))
    return Recoloured(tuple((seat, after.colour(seat)) for seat in changed))
