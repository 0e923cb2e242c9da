"""What a legal action does."""

from itertools import islice

from rules.core import Events, Seat, Transition
from rules.games.wheel import actions, events
from rules.games.wheel.actions import WheelAction
from rules.games.wheel.cards import SAND_LOSES, URN_DEALS, Card
from rules.games.wheel.movement import path
from rules.games.wheel.pieces import Kind, Piece
from rules.games.wheel.shop import RANDOM, Item, price
from rules.games.wheel.squares import Square
from rules.games.wheel.state import DealsDue, PickDue, RollDue, State
from rules.games.wheel.turns import add_piece, change_list, owe_cards


def apply_unchecked(state: State, action: WheelAction) -> Transition[State]:
    match action:
        case actions.Deal(card):
            return _deal(state, card)
        case actions.Roll(number):
            return _roll(state, number)
        case actions.Buy(item, by):
            return _buy(state, by or state.turn, item)
        case actions.Place():
            return _place(state, action)
        case actions.Move(origin, target):
            return _move(state, origin, target)
        case actions.Play(card, by):
            return _play(state, by or state.turn, card)
        case actions.PlayGrin(square, by):
            return _grin(state, by or state.turn, square)
        case actions.Turn(square):
            return _turn(state, square)
    return change_list(state, action)


def _buy(state: State, seat: Seat, item: Item) -> Transition[State]:
    cost, buyer = price(state.settings.prices, item), state.inventory(seat)
    left = buyer.funds(item) - cost
    buyer = buyer._replace(pc=left) if isinstance(item, Kind) else buyer._replace(cc=left)
    if item is RANDOM:
        state = state._replace(due=DealsDue(seat, 1))
    else:
        buyer = buyer.plus(item)
    return state.with_inventory(seat, buyer), (events.Bought(seat, item, cost),)


def _place(state: State, place: actions.Place) -> Transition[State]:
    seat = state.turn
    piece = Piece(state.next_id, seat, place.kind, place.square, place.bearing, state.turn_number)
    state = state.with_inventory(seat, state.inventory(seat).plus(place.kind, -1))
    state, armed = add_piece(state, piece)
    return state, (events.Placed(piece, state.is_resting(piece)), *armed)


def _move(state: State, origin: Square, target: Square) -> Transition[State]:
    piece, captive = state.wheel.at(origin), state.wheel.at(target)
    assert piece is not None
    moved = piece._replace(square=target)
    route, board = path(state.wheel, piece, target), origin.board or target.board
    happened: Events = (events.Moved(piece, moved, route, board, captive),)
    wheel = state.wheel.without_piece(piece).with_piece(moved)
    if state.vanishing:
        wheel = wheel.without_square(origin)
        happened += (events.Vanished(origin),)
    # Kings go one at a time, so one king after a king's capture means that two stood before it.
    kings = [*islice(wheel.kings(), 2)] if captive and captive.kind is Kind.KING else []
    winner = kings[0].owner if len(kings) == 1 else None
    return state._replace(wheel=wheel, moved=True, winner=winner), happened


def _discard(state: State, seat: Seat, card: Card) -> State:
    return state.with_inventory(seat, state.inventory(seat).plus(card, -1))


def _play(state: State, seat: Seat, card: Card) -> Transition[State]:
    state, played = _discard(state, seat, card), events.Played(seat, card)
    if card is Card.URN:
        state, overflow = owe_cards(state, seat, URN_DEALS)
        return state, (played, *overflow)
    return state._replace(due=RollDue(seat, card)), (played,)


def _grin(state: State, seat: Seat, square: Square) -> Transition[State]:
    added = events.Added(square, restored=state.wheel.was_built(square))
    after = _discard(state, seat, Card.GRIN)._replace(wheel=state.wheel.with_square(square))
    return after, (events.Played(seat, Card.GRIN), added)


def _deal(state: State, card: Card) -> Transition[State]:
    assert isinstance(state.due, DealsDue)
    seat, left = state.due.seat, state.due.cards - 1
    state = state.with_inventory(seat, state.inventory(seat).plus(card))
    return state._replace(due=DealsDue(seat, left) if left else None), (events.Dealt(seat, card),)


def _roll(state: State, number: int) -> Transition[State]:
    assert isinstance(state.due, RollDue)
    seat, card = state.due.seat, state.due.card
    rolled = events.Rolled(seat, card, number)
    if card is Card.RECORD:
        return state._replace(due=PickDue(number)), (rolled,)
    effect = _cat if card is Card.CAT else _sand
    state, happened = effect(state._replace(due=None), seat, number)
    return state, (rolled, *happened)


def _cat(state: State, seat: Seat, number: int) -> Transition[State]:
    owner = state.inventory(seat)
    turns = max(owner.cat_turns, number)
    after = state.with_inventory(seat, owner._replace(cat_turns=turns))
    return after, (events.CatCounted(seat, turns),)


def _sand(state: State, seat: Seat, number: int) -> Transition[State]:
    owner = state.inventory(seat)
    if number == SAND_LOSES:
        after = state.with_inventory(seat, owner._replace(held=owner.held.without_cards()))
        return after, (events.HandLost(seat, owner.hand),)
    after, overflow = owe_cards(state, seat, owner.held.card_total)
    return after, (events.HandDoubled(seat, owner.held.card_total), *overflow)


def _turn(state: State, square: Square) -> Transition[State]:
    piece = state.wheel.at(square)
    assert piece is not None and isinstance(state.due, PickDue)
    turned = piece._replace(bearing=piece.bearing.turned(state.due.quarters))
    after = state._replace(wheel=state.wheel.with_piece(turned), due=None)
    return after, (events.Turned(state.turn, piece, turned, state.due.quarters),)
