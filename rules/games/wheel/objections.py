"""Why an action is illegal, in the game's words. Nothing here lists the legal actions."""

from rules.core import Seat
from rules.core.text import counted
from rules.games.wheel import actions
from rules.games.wheel.actions import ListAction, SeatedAction, WheelAction
from rules.games.wheel.cards import ANY_TIME, HAND_LIMIT, ROLLS, Card, a_card
from rules.games.wheel.movement import ahead, neighbours, path
from rules.games.wheel.pieces import MOVEMENT, Bearing, Kind, Piece
from rules.games.wheel.shop import Item, an_item, currency, price
from rules.games.wheel.squares import AXLE, MOST_BOARDS, SIDES, Square, one_step
from rules.games.wheel.state import DealsDue, Due, PickDue, RollDue, State, player
from rules.games.wheel.wheel import Wheel


def objection(state: State, action: WheelAction) -> str | None:
    if state.due:
        return _answer(state, state.due, action)
    match action:
        case actions.Deal():
            return "no card is due to be dealt"
        case actions.Roll():
            return "no roll is due"
        case actions.Turn():
            return "only a Record turns a piece: play one and roll first"
        case actions.Place(kind, square):
            return cannot_place(state, kind) or _placing(state, square)
        case actions.Move(origin, target):
            return cannot_move_from(state, origin) or _moving(state.wheel, origin, target)
        case actions.Buy() | actions.Play() | actions.PlayGrin():
            return _wrong_seat(state, action.by) or _seated(state, action)
    return _list_change(state, action)


def awaited(state: State, due: Due) -> str:
    """What everyone is waiting for."""
    match due:
        case DealsDue(seat, cards):
            return f"{player(seat)} must first be dealt {counted(cards, 'card')}"
        case RollDue(seat, card):
            return f"{player(seat)}’s {card.title()} must first be rolled for"
        case PickDue():
            return f"{player(state.turn)} must first pick the piece that the Record turns"


def _answer(state: State, due: Due, action: WheelAction) -> str | None:
    match due, action:
        case DealsDue(), actions.Deal():
            return None
        case RollDue(_, card), actions.Roll(number):
            faces = ROLLS[card]
            fault = f"the {card.title()} rolls {faces[0]} to {faces[-1]}, not {number}"
            return None if number in faces else fault
        case PickDue(), actions.Turn(square):
            return _no_piece(state.wheel, square)
    return awaited(state, due)


# Squares


def _no_board(wheel: Wheel, square: Square) -> str | None:
    if square.board > wheel.boards:
        return f"there is no board {square.board}: the wheel has {wheel.boards}"
    return None


def _no_square(wheel: Wheel, square: Square) -> str | None:
    if fault := _no_board(wheel, square):
        return fault
    if wheel.is_present(square):
        return None
    return f"{square} has vanished" if wheel.was_built(square) else f"{square} is not built"


def _no_piece(wheel: Wheel, square: Square) -> str | None:
    empty = f"there is no piece on {square}"
    return _no_board(wheel, square) or (None if wheel.at(square) else empty)


# Placing and moving


def cannot_place(state: State, kind: Kind) -> str | None:
    if not state.inventory(state.turn).held[kind]:
        return f"{player(state.turn)} has no {kind} to place, and must buy one first"
    return None


def _placing(state: State, square: Square) -> str | None:
    wheel, seat = state.wheel, state.turn
    if fault := _no_square(wheel, square):
        return fault
    if other := wheel.at(square):
        return f"a piece is placed only on an empty square, and {square} holds a {other.kind}"
    if square.board in (AXLE, seat):
        return None
    friends = [p for p in map(wheel.at, neighbours(wheel, square)) if p and p.owner == seat]
    if not friends:
        return f"{square} is on another player’s board, and next to no piece of {player(seat)}’s"
    if all(map(state.is_resting, friends)):
        friend = f"the {friends[0].kind} on {friends[0].square}"
        return f"{friend} is resting, so it gives no foothold on another board until next turn"
    return None


def cannot_move_from(state: State, origin: Square) -> str | None:
    if fault := _no_piece(state.wheel, origin):
        return fault
    piece, mover = state.wheel.at(origin), player(state.turn)
    assert piece is not None
    if piece.owner != state.turn:
        return f"the {piece.kind} on {origin} is {player(piece.owner)}’s, and it is {mover}’s turn"
    if state.moved:
        return f"{mover} has already moved a piece this turn"
    if state.is_resting(piece):
        return f"the {piece.kind} on {origin} was placed this turn, and rests until the next"
    if (piece.kind, origin.board, piece.bearing) == (Kind.PAWN, AXLE, Bearing.IN):
        return f"the pawn on {origin} bears in on the axle, and is stuck until a Record turns it"
    return None


def _moving(wheel: Wheel, origin: Square, target: Square) -> str | None:
    piece = wheel.at(origin)
    assert piece is not None
    if fault := _no_square(wheel, target):
        return fault
    if origin.board != target.board and AXLE not in (origin.board, target.board):
        return f"a move stays within one board: to reach board {target.board}, stop on the axle"
    route = path(wheel, piece, target)
    if not route:
        who = f"pawn that bears {piece.bearing}" if piece.kind is Kind.PAWN else piece.kind
        return f"a {who} cannot go from {origin} to {target}: it {MOVEMENT[piece.kind]}"
    for place in route[1:-1]:
        if not wheel.was_built(place):
            return f"the slide ends at {place}, where no square has ever been"
        if blocker := wheel.at(place):
            return f"the {blocker.kind} on {place} is in the way"
    return _landing(wheel, piece, target)


def _landing(wheel: Wheel, piece: Piece, target: Square) -> str | None:
    other = wheel.at(target)
    if other and other.owner == piece.owner:
        return f"{player(piece.owner)}’s own {other.kind} stands on {target}"
    if piece.kind is Kind.PAWN:
        straight = target in ahead(wheel, piece)
        if straight and other:
            return f"a pawn captures only diagonally, so the {other.kind} on {target} blocks it"
        if not straight and not other:
            return f"a pawn goes diagonally only to capture, and {target} is empty"
    return None


# Buying and playing


def _no_seat(state: State, seat: Seat) -> str | None:
    if seat not in state.seats:
        return f"there is no seat {seat}: the game has {len(state.seats)}"
    return None


def _wrong_seat(state: State, by: Seat | None) -> str | None:
    if by == state.turn:
        return f"{player(state.turn)} is on turn, and so acts with no @{by}"
    return None if by is None else _no_seat(state, by)


def _seated(state: State, action: SeatedAction) -> str | None:
    seat = action.by or state.turn
    match action:
        case actions.Buy(item):
            return _buying(state, seat, item)
        case actions.PlayGrin(square):
            return cannot_play(state, seat, Card.GRIN) or _building(state.wheel, square)
        case actions.Play(card):
            aimless = "a Grin needs the square that it adds" if card is Card.GRIN else None
            return cannot_play(state, seat, card) or aimless


def _buying(state: State, seat: Seat, item: Item) -> str | None:
    buyer, cost = state.inventory(seat), price(state.settings.prices, item)
    if not isinstance(item, Kind) and not buyer.room:
        return f"{player(seat)} holds {HAND_LIMIT} cards, the most that a hand can"
    if cost > buyer.funds(item):
        has = f"{player(seat)} has {buyer.funds(item)}"
        return f"{an_item(item)} costs {cost} {currency(item)}, and {has}"
    return None


def cannot_play(state: State, seat: Seat, card: Card) -> str | None:
    if not state.inventory(seat).held[card]:
        return f"{player(seat)} does not hold {a_card(card)}"
    if seat != state.turn and card not in ANY_TIME:
        return f"{a_card(card)} is played only in its holder’s own turn"
    if card is Card.RECORD and not any(state.wheel.pieces()):
        return "a Record needs a piece to turn, and the boards are empty"
    return None


def _building(wheel: Wheel, square: Square) -> str | None:
    if fault := _no_board(wheel, square):
        return fault
    if wheel.is_present(square):
        return f"there is already a square at {square}"
    if not any(map(wheel.is_present, one_step(square, SIDES, wheel.boards))):
        return f"a Grin builds beside a square, and {square} has none at any of its four sides"
    return None


# The turn list


def _list_change(state: State, action: ListAction) -> str | None:
    mover, alone = player(state.turn), len(state.turn_list) == 1
    match action:
        case actions.Leave() if alone:
            return f"{mover} is the only player on the turn list, and cannot leave it"
        case actions.Timeout() if alone:
            return f"{mover} is the only player on the turn list, and cannot be timed out"
        case actions.Timeout() if state.moved:
            return f"{mover} has moved a piece this turn, and cannot be timed out"
        case actions.Join() if len(state.seats) == MOST_BOARDS:
            return f"the wheel is full: it has room for {MOST_BOARDS} boards"
        case actions.Rejoin(seat) if seat in state.turn_list:
            return f"{player(seat)} is already on the turn list"
        case actions.Rejoin(seat):
            return _no_seat(state, seat)
    return None
