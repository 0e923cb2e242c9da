"""The turn list: how turns begin and end, and how players come and go."""

from itertools import islice

from rules.core import Events, Seat, Transition
from rules.games.wheel.actions import End, Join, Leave, ListAction, Rejoin, Timeout
from rules.games.wheel.events import Armed, Exit, Joined, Overflowed, Rejoined, TurnBegan, TurnEnded
from rules.games.wheel.options import Settings
from rules.games.wheel.pieces import Bearing, Kind, Piece
from rules.games.wheel.shop import CC_A_TURN, PC_A_TURN
from rules.games.wheel.squares import square_at
from rules.games.wheel.state import DealsDue, Inventory, State
from rules.games.wheel.wheel import Wheel

# With `start = kings`: each piece's kind, rank and file.
_FIRST_PIECES = ((Kind.KING, 1, 5), (Kind.PAWN, 2, 5))


def opening(settings: Settings, players: int) -> State:
    state = State(settings, Wheel())
    for _ in range(players):
        state, _events = _join(state)
    return begin_turn(state)[0]


def change_list(state: State, action: ListAction) -> Transition[State]:
    match action:
        case End():
            return _end_turn(state, Exit.END)
        case Leave():
            return _end_turn(state, Exit.LEAVE)
        case Timeout():
            return _end_turn(state, Exit.TIMEOUT)
        case Rejoin(seat):
            return state._replace(turn_list=(*state.turn_list, seat)), (Rejoined(seat),)
        case Join():
            return _join(state)


def owe_cards(state: State, seat: Seat, cards: int) -> Transition[State]:
    """Make chance deal as many of `cards` as the seat has room for."""
    dealt = min(cards, state.inventory(seat).room)
    after = state._replace(due=DealsDue(seat, dealt) if dealt else None)
    return after, (Overflowed(seat, cards - dealt),) if dealt < cards else ()


def add_piece(state: State, piece: Piece) -> Transition[State]:
    """Put a new piece on the wheel. It must have the state's next id."""
    wheel = state.wheel.with_piece(piece)
    is_second_king = piece.kind is Kind.KING and len([*islice(wheel.kings(), 3)]) == 2
    return state._replace(wheel=wheel, next_id=piece.id + 1), (Armed(),) if is_second_king else ()


def _end_turn(state: State, how: Exit) -> Transition[State]:
    turn_list = state.turn_list[1:] + ((state.turn,) if how is Exit.END else ())
    after, events = begin_turn(state._replace(turn_list=turn_list))
    return after, (TurnEnded(state.turn, how, turn_list), *events)


def begin_turn(state: State) -> Transition[State]:
    seat, number = state.turn, state.turn_number + 1
    pc, cc, held, cat_turns = state.inventory(seat)
    vanishing, to_come = cat_turns > 0, max(cat_turns - 1, 0)
    state = state.with_inventory(seat, Inventory(pc + PC_A_TURN, cc + CC_A_TURN, held, to_come))
    state = state._replace(turn_number=number, moved=False, vanishing=vanishing)
    state, events = owe_cards(state, seat, 1)
    return state, (TurnBegan(seat, number, PC_A_TURN, CC_A_TURN, vanishing, to_come), *events)


def _join(state: State) -> Transition[State]:
    seat = len(state.seats) + 1
    state = state._replace(
        wheel=state.wheel.with_board(),
        inventories=(*state.inventories, Inventory()),
        turn_list=(*state.turn_list, seat),
    )
    pieces: list[Piece] = []
    armed: Events = ()
    for kind, rank, file in _FIRST_PIECES if state.settings.starts_with_kings else ():
        pieces.append(Piece(state.next_id, seat, kind, square_at(seat, rank, file), Bearing.IN))
        state, events = add_piece(state, pieces[-1])
        armed += events
    return state, (Joined(seat, tuple(pieces)), *armed)
