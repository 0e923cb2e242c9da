"""What a legal action does."""

from rules._core.game import Events
from rules._core.seats import Seat
from rules.coasters._actions import (
    Aim,
    CoastersAction,
    DieAction,
    Dig,
    End,
    Enter,
    Hop,
    Move,
    Roll,
    Swap,
    Tip,
)
from rules.coasters._board import CORNERS, Coaster, Corner, Square, turns_at
from rules.coasters._box import Pyramid
from rules.coasters._events import (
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
from rules.coasters._state import Board, Hand, State


def apply_unchecked(state: State, action: CoastersAction) -> tuple[State, Events]:
    match action:
        case Roll(face):
            return state._replace(face=face), (Rolled(state.turn, face),)
        case End():
            return _next_turn(state, (Stopped(state.turn),))
        case Move():
            after, events = _move(state, action)
        case Enter(pyramid):
            after, events = _enter(state, pyramid)
        case _:
            after, events = _use_die(state._replace(acted=True), action)
    return _next_turn(after, events) if state.half_done else (after, events)


def _next_turn(state: State, events: Events) -> tuple[State, Events]:
    seat = state.turn % len(state.hands) + 1
    after = state._replace(
        round=state.round + (seat == 1), turn=seat, face=None, moved=None, acted=False
    )
    return after, events if after.out_of_rounds else (*events, TurnBegan(seat, after.round))


def _use_die(state: State, action: DieAction) -> tuple[State, Events]:
    match action:
        case Aim(quarters):
            after, journeys = _carry(state, [(c, c.turned(quarters), quarters) for c in CORNERS])
            return after, (Aimed(state.turn, journeys, quarters), _recoloured(state, after))
        case Dig(pyramid):
            return _dig(state, pyramid)
        case Hop():
            return _hop(state, action)
        case Swap(first, second):
            return _swap(state, first, second)
        case Tip(quarters):
            after, journeys = _carry(state, [(c, c, quarters) for c in CORNERS])
            after = after._replace(tipped=(state.tipped + quarters) % 4)
            return after, (Tipped(state.turn, journeys, quarters),)


# Pieces


def _move(state: State, move: Move) -> tuple[State, Events]:
    pyramid, captive = state.board[move.origin], state.board[move.target]
    path = state.path(move.origin, move.target)
    assert pyramid and path
    after = state._replace(
        board=_placed(state, pyramid, move.target),
        hands=_handed(state, captive, state.turn) if captive else state.hands,
        moved=pyramid,
    )
    return after, (Moved(state.turn, pyramid, path, captive),)


def _enter(state: State, pyramid: Pyramid) -> tuple[State, Events]:
    portal = state.portal(state.turn)
    after = state._replace(
        board=_placed(state, pyramid, portal), hands=_handed(state, pyramid, None), moved=pyramid
    )
    return after, (Entered(state.turn, pyramid, portal),)


def _hop(state: State, hop: Hop) -> tuple[State, Events]:
    pyramid = hop.source if isinstance(hop.source, Pyramid) else state.board[hop.source]
    assert pyramid is not None
    after = state._replace(
        board=_placed(state, pyramid, hop.portal), hands=_handed(state, pyramid, None)
    )
    return after, (Hopped(state.turn, pyramid, state.square_of(pyramid), hop.portal),)


def _dig(state: State, pyramid: Pyramid) -> tuple[State, Events]:
    after = state._replace(
        hands=_handed(state, pyramid, state.turn), box=_without(state.box, pyramid)
    )
    return after, (Dug(state.turn, pyramid, state.holder(pyramid)),)


def _placed(state: State, pyramid: Pyramid, square: Square) -> Board:
    """The board with `pyramid` on `square` and nowhere else."""
    board = list(state.board)
    if (origin := state.square_of(pyramid)) is not None:
        board[origin] = None
    board[square] = pyramid
    return tuple(board)


def _handed(state: State, pyramid: Pyramid, seat: Seat | None) -> tuple[Hand, ...]:
    """The hands with `pyramid` in that of `seat`, if any, and in no other."""
    hands = [_without(hand, pyramid) for hand in state.hands]
    if seat:
        hands[seat - 1] = tuple(sorted((*hands[seat - 1], pyramid)))
    return tuple(hands)


def _without(hand: Hand, pyramid: Pyramid) -> Hand:
    return tuple(other for other in hand if other != pyramid) if pyramid in hand else hand


# Coasters


def _swap(state: State, first: Corner, second: Corner) -> tuple[State, Events]:
    gap = turns_at(second, state.tipped) - turns_at(first, state.tipped)
    quarters = (gap + 1) % 4 - 1  # the short way round
    after, journeys = _carry(state, [(first, second, quarters), (second, first, -quarters)])
    swapped, recoloured = Swapped(state.turn, journeys), _recoloured(state, after)
    # With two players, both corners may be nobody's.
    return after, (swapped, recoloured) if recoloured.colours else (swapped,)


def _carry(
    state: State, plans: list[tuple[Corner, Corner, int]]
) -> tuple[State, tuple[Journey, ...]]:
    """Take coasters from one corner to another, pieces and all, spinning each by some quarters."""
    board, colours, journeys = list(state.board), list(state.colours), []
    for start, end, quarters in plans:
        before = state.coaster(start)
        after = Coaster(before.colour, end, (before.turns + quarters) % 4)
        colours[end] = before.colour
        riders = []
        for origin, target in zip(before.squares, after.squares, strict=True):
            board[target] = pyramid = state.board[origin]
            if pyramid:
                riders.append(Rider(pyramid, origin, target))
        journeys.append(Journey(before, after, quarters, tuple(riders)))
    return state._replace(board=tuple(board), colours=tuple(colours)), tuple(journeys)


def _recoloured(before: State, after: State) -> Recoloured:
    changed = (seat for seat in after.seats if after.colour(seat) is not before.colour(seat))
    return Recoloured(tuple((seat, after.colour(seat)) for seat in changed))
