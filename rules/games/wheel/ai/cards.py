"""The cards that are played without a search: the Urn, Sand, the Cat, and any to spare.

Records and Grins do the work on the boards, so the Urn and Sand are ways to get those.
"""

from collections.abc import Iterator

from rules.core import Seat
from rules.games.wheel.actions import Buy, Place, Play, PlayGrin, WheelAction
from rules.games.wheel.ai.position import supply
from rules.games.wheel.ai.records import should_aim, should_turn_away, victims
from rules.games.wheel.apply import apply_unchecked
from rules.games.wheel.cards import CARDS, URN_DEALS, Card
from rules.games.wheel.shop import Goods
from rules.games.wheel.squares import Square
from rules.games.wheel.state import State

_ENOUGH = 3  # Records or Grins for one turn
_MOST_URNS, _MOST_DOUBLED = 5, 12  # with more, the deals would take all day
_GRINS_KEPT = 4
_AT_HEEL = 2  # steps from the king


def restock(state: State, seat: Seat) -> Buy | Play | None:
    """Open an Urn, or stake a hand on Sand if it has more to win than to lose."""
    inventory, by = state.inventory(seat), None if seat == state.turn else seat
    held, price = inventory.held, state.settings.prices[Card.SAND]
    if not inventory.room:  # a full hand can buy nothing
        is_stuck = held[Card.SAND] and held[Card.RECORD] < _ENOUGH
        return Play(Card.SAND, by) if is_stuck else None
    if 0 < held[Card.URN] <= _MOST_URNS:
        return Play(Card.URN, by)
    if held[Card.SAND]:
        return Play(Card.SAND, by) if _sand_gain(state, seat) > 0 else None
    return Buy(Card.SAND, by) if inventory.cc >= price < _sand_gain(state, seat) else None


def is_short(state: State) -> bool:
    """Whether the seat on turn could run out of Records or Grins in this turn."""
    return any(supply(state, state.turn, card) < _ENOUGH for card in (Card.RECORD, Card.GRIN))


def _sand_gain(state: State, seat: Seat) -> float:
    """What Sand wins on average, in Card Counters. Cats and more Sand count for nothing."""
    held, prices = state.inventory(seat).held, state.settings.prices
    staked = held.card_total - bool(held[Card.SAND])
    drawn = (prices[Card.RECORD] + prices[Card.GRIN]) / (len(CARDS) - URN_DEALS)  # one card's worth
    worth = sum(held[card] * prices[card] for card in (Card.RECORD, Card.GRIN))
    worth_of_urns = held[Card.URN] * URN_DEALS * drawn
    return (staked * drawn - worth - worth_of_urns) / 2 if staked <= _MOST_DOUBLED else 0


def wants_cat(state: State) -> bool:
    """Whether to leave no squares behind a hunted king, which has Grins to build its own way."""
    seat, inventory = state.turn, state.inventory(state.turn)
    if inventory.cat_turns or state.vanishing or state.moved or not supply(state, seat, Card.CAT):
        return False
    kings = [king.square for king in state.wheel.kings() if king.owner == seat]
    rivals = (piece.square for piece in state.wheel.pieces() if piece.owner != seat)
    cost = 0 if inventory.held[Card.CAT] else state.settings.prices[Card.CAT]
    is_hunted = any(_is_within(_AT_HEEL, piece, king) for piece in rivals for king in kings)
    return is_hunted and supply(state, seat, Card.GRIN, -cost) >= _ENOUGH


def spare_card(state: State) -> Play | PlayGrin | None:
    """A use for Card Counters that are left over as a turn ends."""
    if should_turn_away(state) or should_aim(state):
        return Play(Card.RECORD)
    # Without `rest`, a new square is one more from which the king could be taken at once.
    if state.settings.rest and supply(state, state.turn, Card.GRIN) > _GRINS_KEPT:
        return next(map(PlayGrin, _room_for_king(state)), None)
    return None


def _room_for_king(state: State) -> Iterator[Square]:
    """The places beside the king where a new square would open no line to it."""
    wheel = state.wheel
    for king in (it for it in wheel.kings() if it.owner == state.turn):
        for site in wheel.fringe():
            if _is_within(1, site, king.square) and not wheel.was_built(site):
                wider = wheel.with_square(site)
                if not any(king in victims(wider, piece) for piece in wheel.pieces()):
                    yield site


def _is_within(most: int, one: Square, other: Square) -> bool:
    steps = max(abs(one.rank - other.rank), abs(one.file - other.file))
    return one.board == other.board and steps <= most


def with_purchases(
    state: State, intended: tuple[WheelAction, ...]
) -> tuple[tuple[WheelAction, ...], State]:
    """The actions and the purchases that they need, up to a roll or a win; and where they lead."""
    actions: list[WheelAction] = []
    for action in intended:
        goods = _goods(action)
        lacking = goods and not state.inventory(state.turn).held[goods]
        for step in (Buy(goods), action) if goods and lacking else (action,):
            state, _ = apply_unchecked(state, step)
            actions.append(step)
        if state.due or state.winner:
            break
    return tuple(actions), state


def _goods(action: WheelAction) -> Goods | None:
    match action:
        case Place(kind):
            return kind
        case Play(card):
            return card
        case PlayGrin():
            return Card.GRIN
    return None
