"""What is for sale, and for how much."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, TypeAlias

from rules.core.text import a
from rules.games.wheel.cards import CARDS, Card, a_card
from rules.games.wheel.pieces import KINDS, Kind

PC_A_TURN = 2
CC_A_TURN = 10


class RandomCard(StrEnum):
    RANDOM = "random"


RANDOM: Final = RandomCard.RANDOM

Goods: TypeAlias = Kind | Card  # what an inventory can hold
Item: TypeAlias = Goods | RandomCard  # what the shop sells
GOODS: tuple[Goods, ...] = (*KINDS, *CARDS)
ITEMS: tuple[Item, ...] = (*GOODS, RANDOM)

USUAL_PRICES: Mapping[Goods, int] = {
    Kind.KING: 50,
    Kind.ROOK: 5,
    Kind.BISHOP: 3,
    Kind.KNIGHT: 3,
    Kind.PAWN: 1,
    Card.URN: 10,
    Card.RECORD: 3,
    Card.CAT: 5,
    Card.GRIN: 5,
    Card.SAND: 5,
}

_INDEX: Mapping[Goods, int] = {goods: index for index, goods in enumerate(GOODS)}


@dataclass(frozen=True, slots=True)
class Tally:
    """A number for each kind of piece and each card: how many are held, or what each costs."""

    numbers: tuple[int, ...] = (0,) * len(GOODS)

    def __getitem__(self, goods: Goods) -> int:
        return self.numbers[_INDEX[goods]]

    @property
    def card_total(self) -> int:
        return sum(self.numbers[len(KINDS) :])

    def plus(self, goods: Goods, number: int) -> "Tally":
        numbers = list(self.numbers)
        numbers[_INDEX[goods]] += number
        return Tally(tuple(numbers))

    def without_cards(self) -> "Tally":
        return Tally(self.numbers[: len(KINDS)] + (0,) * len(CARDS))


def price(prices: Tally, item: Item) -> int:
    if item is RANDOM:
        return -(-prices.card_total // (2 * len(CARDS)))  # half the mean, rounded up
    return prices[item]


def currency(item: Item) -> str:
    """Piece Counters buy pieces, and Card Counters buy cards."""
    return "PC" if isinstance(item, Kind) else "CC"


def an_item(item: Item) -> str:
    """The item's name as it stands in a sentence."""
    if item is RANDOM:
        return "a random card"
    return a_card(item) if isinstance(item, Card) else a(item)
