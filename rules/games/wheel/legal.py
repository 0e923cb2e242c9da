"""The legal actions, listed lazily.

`objections` judges one action without listing any, and the tests hold the two to the same answers.
"""

from collections.abc import Iterator
from functools import cache

from rules.core import Seat
from rules.games.wheel import actions
from rules.games.wheel.actions import SeatedAction, WheelAction
from rules.games.wheel.cards import ANY_TIME, CARDS, ROLLS, Card
from rules.games.wheel.movement import destinations, neighbours
from rules.games.wheel.pieces import BEARINGS, KINDS, Kind, Piece
from rules.games.wheel.shop import ITEMS, Goods, price
from rules.games.wheel.squares import AXLE, MOST_BOARDS, Square
from rules.games.wheel.state import DealsDue, Due, PickDue, RollDue, State


def legal_actions(state: State) -> Iterator[WheelAction]:
    if state.winner:
        return
    if state.due:
        yield from _answers(state, state.due)
        return
    yield from _all_but_placements(state)
    kinds = _spare_kinds(state)
    for square in placing_squares(state) if kinds else ():
        for kind in kinds:
            yield from _placements(kind, square)


def count_legal(state: State) -> int:
    if state.winner or state.due or not (kinds := _spare_kinds(state)):
        return sum(1 for _ in legal_actions(state))
    placements = len(kinds) * len(placing_squares(state)) * len(BEARINGS)
    return placements + sum(1 for _ in _all_but_placements(state))


def interrupts(state: State) -> Iterator[WheelAction]:
    if state.winner or state.due:
        return
    for seat in state.seats:
        if seat != state.turn:
            yield from _buys_and_plays(state, seat)
        if seat not in state.turn_list:
            yield actions.Rejoin(seat)
    if len(state.seats) < MOST_BOARDS:
        yield actions.Join()
    if len(state.turn_list) > 1 and not state.moved:
        yield actions.Timeout()


def placing_squares(state: State) -> list[Square]:
    """Where the player on turn may place a piece."""
    wheel = state.wheel
    squares = dict.fromkeys(wheel.present(state.turn, AXLE))
    for piece in ready_pieces(state):
        if piece.square.board != state.turn:
            squares |= dict.fromkeys(filter(wheel.is_present, neighbours(wheel, piece.square)))
    return [square for square in squares if not wheel.at(square)]


def can_get(state: State, goods: Goods) -> bool:
    """Whether the player on turn holds something, or can pay for it."""
    inventory = state.inventory(state.turn)
    return inventory.held[goods] > 0 or inventory.funds(goods) >= state.settings.prices[goods]


@cache
def _placements(kind: Kind, square: Square) -> tuple[actions.Place, ...]:
    """Cached, because building actions is most of the cost of listing them."""
    return tuple(actions.Place(kind, square, bearing) for bearing in BEARINGS)


def _answers(state: State, due: Due) -> Iterator[WheelAction]:
    match due:
        case DealsDue():
            return map(actions.Deal, CARDS)
        case RollDue(_, card):
            return map(actions.Roll, ROLLS[card])
        case PickDue():
            return (actions.Turn(piece.square) for piece in state.wheel.pieces())


def _all_but_placements(state: State) -> Iterator[WheelAction]:
    yield actions.End()
    if len(state.turn_list) > 1:
        yield actions.Leave()
    for piece in () if state.moved else ready_pieces(state):
        yield from (
            actions.Move(piece.square, target) for target in destinations(state.wheel, piece)
        )
    yield from _buys_and_plays(state, state.turn)


def _buys_and_plays(state: State, seat: Seat) -> Iterator[SeatedAction]:
    inventory, by = state.inventory(seat), None if seat == state.turn else seat
    has_room = inventory.room > 0
    for item in ITEMS:
        fits = has_room or isinstance(item, Kind)
        if fits and price(state.settings.prices, item) <= inventory.funds(item):
            yield actions.Buy(item, by)
    for card in CARDS:
        if not inventory.held[card] or (by and card not in ANY_TIME):
            continue
        if card is Card.GRIN:
            yield from (actions.PlayGrin(square, by) for square in state.wheel.fringe())
        elif card is not Card.RECORD or any(state.wheel.pieces()):
            yield actions.Play(card, by)


def _spare_kinds(state: State) -> list[Kind]:
    return [kind for kind in KINDS if state.inventory(state.turn).held[kind]]


def ready_pieces(state: State) -> Iterator[Piece]:
    """The pieces of the player on turn that are not resting."""
    return (p for p in state.wheel.pieces() if p.owner == state.turn and not state.is_resting(p))
