"""The legal actions, listed lazily.

`objections` judges one action without listing any, and the tests hold the two to the same answers.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, repeat
from typing import TypeAlias

from rules.core import Seat
from rules.games.wheel import actions
from rules.games.wheel.actions import WheelAction
from rules.games.wheel.cards import ANY_TIME, CARDS, ROLLS, Card
from rules.games.wheel.movement import destinations, neighbours
from rules.games.wheel.pieces import BEARINGS, KINDS, Kind, Piece
from rules.games.wheel.shop import ITEMS, Goods, Tally, price
from rules.games.wheel.squares import AXLE, MOST_BOARDS, Square
from rules.games.wheel.state import DealsDue, Due, PickDue, RollDue, State

# Actions come in groups, since a generator's step for each would cost more than the action.
_Groups: TypeAlias = Iterator[Iterable[WheelAction]]

_EXITS = actions.End(), actions.Leave()


def legal_actions(state: State) -> Iterator[WheelAction]:
    if state.winner:
        return iter(())
    if state.due:
        return _answers(state, state.due)
    return chain.from_iterable(chain(_all_but_placements(state), _all_placements(state)))


def count_legal(state: State) -> int:
    if state.winner or state.due or not (kinds := _spare_kinds(state)):
        return sum(1 for _ in legal_actions(state))
    placements = len(kinds) * len(placing_squares(state)) * len(BEARINGS)
    return placements + sum(1 for group in _all_but_placements(state) for _ in group)


def interrupts(state: State) -> Iterator[WheelAction]:
    if state.winner or state.due:
        return
    for seat in state.seats:
        if seat != state.turn:
            yield from chain.from_iterable(_buys_and_plays(state, seat))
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


# Cached, because building actions is most of the cost of listing them.
_move = lru_cache(maxsize=1 << 13)(actions.Move)
_grin, _play = cache(actions.PlayGrin), cache(actions.Play)


@cache
def _placements(kind: Kind, square: Square) -> tuple[actions.Place, ...]:
    return tuple(actions.Place(kind, square, bearing) for bearing in BEARINGS)


@lru_cache(maxsize=64)
def _purchases(prices: Tally, by: Seat | None) -> tuple[tuple[actions.Buy, int, bool], ...]:
    """Each purchase, its price, and whether it is of a piece."""
    return tuple((actions.Buy(it, by), price(prices, it), isinstance(it, Kind)) for it in ITEMS)


def _answers(state: State, due: Due) -> Iterator[WheelAction]:
    match due:
        case DealsDue():
            return map(actions.Deal, CARDS)
        case RollDue(_, card):
            return map(actions.Roll, ROLLS[card])
        case PickDue():
            return (actions.Turn(piece.square) for piece in state.wheel.pieces())


def _all_placements(state: State) -> _Groups:
    kinds = _spare_kinds(state)
    for square in placing_squares(state) if kinds else ():
        for kind in kinds:
            yield _placements(kind, square)


def _all_but_placements(state: State) -> _Groups:
    yield _EXITS if len(state.turn_list) > 1 else _EXITS[:1]
    for piece in () if state.moved else ready_pieces(state):
        yield map(_move, repeat(piece.square), destinations(state.wheel, piece))
    yield from _buys_and_plays(state, state.turn)


def _buys_and_plays(state: State, seat: Seat) -> _Groups:
    inventory, by = state.inventory(seat), None if seat == state.turn else seat
    cc = inventory.cc if inventory.room > 0 else 0  # nothing is free
    purchases = _purchases(state.settings.prices, by)
    yield [buy for buy, cost, is_piece in purchases if cost <= (inventory.pc if is_piece else cc)]
    held = inventory.held
    for card in CARDS:
        if not held[card] or (by and card not in ANY_TIME):
            continue
        if card is Card.GRIN:
            yield map(_grin, state.wheel.fringe(), repeat(by))
        elif card is not Card.RECORD or any(state.wheel.pieces()):
            yield (_play(card, by),)


def _spare_kinds(state: State) -> list[Kind]:
    held = state.inventory(state.turn).held
    return [kind for kind in KINDS if held[kind]]


def ready_pieces(state: State) -> Iterator[Piece]:
    """The pieces of the player on turn that are not resting."""
    seat = state.turn
    return (p for p in state.wheel.pieces() if p.owner == seat and not state.is_resting(p))
