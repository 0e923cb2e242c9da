"""Changed copies of the seats' hands, and of the box."""

from rules.core import Seat
from rules.core.tuples import replaced
from rules.games.coasters.pieces import Pyramid
from rules.games.coasters.state import Hand


def add_to_hand(hands: tuple[Hand, ...], pyramid: Pyramid, seat: Seat) -> tuple[Hand, ...]:
    return replaced(hands, seat - 1, tuple(sorted((*hands[seat - 1], pyramid))))


def remove_from_hands(hands: tuple[Hand, ...], pyramid: Pyramid) -> tuple[Hand, ...]:
    return tuple([remove_from(hand, pyramid) for hand in hands])


def remove_from(hand: Hand, pyramid: Pyramid) -> Hand:
    return tuple([other for other in hand if other != pyramid]) if pyramid in hand else hand
