"""What a legal action does, told as events."""

from rules.core import Events, Transition
from rules.games.coasters import actions, events
from rules.games.coasters.actions import CoastersAction
from rules.games.coasters.advance import Rearrangement, advance, carries
from rules.games.coasters.state import State


def apply_unchecked(state: State, action: CoastersAction) -> Transition[State]:
    after = advance(state, action)
    happened = _events(state, action, after)
    if after.face is None and not after.out_of_rounds:
        happened += (events.TurnBegan(after.turn, after.round),)
    return after, happened


def _events(state: State, action: CoastersAction, after: State) -> Events:
    seat = state.turn
    match action:
        case actions.Roll():
            return (events.Rolled(seat, action.face),)
        case actions.Move():
            pyramid, path = state.board[action.origin], state.path(action.origin, action.target)
            assert pyramid and path
            banked = after.points(seat) if after.scores_captures else None
            return (events.Moved(seat, pyramid, path, state.board[action.target], banked),)
        case actions.End():
            return (events.Stopped(seat),)
        case actions.Enter(entrant):
            return (events.Entered(seat, entrant, state.portal(seat)),)
        case actions.Dig(dug):
            return (events.Dug(seat, dug, state.holder(dug)),)
        case actions.Hop(_, portal):
            hopper = after.board[portal]
            assert hopper
            return (events.Hopped(seat, hopper, state.square_of(hopper), portal),)
        case actions.Aim(quarters):
            return events.Aimed(seat, _journeys(state, action), quarters), _recoloured(state, after)
        case actions.Tip(quarters):
            return (events.Tipped(seat, _journeys(state, action), quarters),)
        case actions.Swap():
            swapped = events.Swapped(seat, _journeys(state, action))
            recoloured = _recoloured(state, after)
            # With two players, both corners may be nobody's.
            return (swapped, recoloured) if recoloured.colours else (swapped,)


def _journeys(state: State, action: Rearrangement) -> tuple[events.Journey, ...]:
    journeys = []
    for start, end, quarters in carries(action, state.tipped):
        before = state.coaster(start)
        after = before.carried(end, quarters)
        riders = [
            events.Rider(pyramid, origin, target)
            for origin, target in zip(before.squares, after.squares, strict=True)
            if (pyramid := state.board[origin])
        ]
        journeys.append(events.Journey(before, after, quarters, tuple(riders)))
    return tuple(journeys)


def _recoloured(before: State, after: State) -> events.Recoloured:
    changed = (seat for seat in after.seats if after.colour(seat) is not before.colour(seat))
    return events.Recoloured(tuple((seat, after.colour(seat)) for seat in changed))
