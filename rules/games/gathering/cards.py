"""The eight cards, and hands and decks of them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias

from rules.core.text import a

OPENING_HAND = 5
PILE_LIMIT = 500


class Card(StrEnum):
    """The first four are also the kinds of piece."""

    TWIN = "twin"
    FISH = "fish"
    SNAKE = "snake"
    EAGLE = "eagle"
    RICOCHET = "ricochet"
    WRAP = "wrap"
    SWAMP = "swamp"
    WALL = "wall"

    @property
    def label(self) -> str:
        """The name printed on the card."""
        return "Wrap Around" if self is Card.WRAP else self.capitalize()

    @property
    def phrase(self) -> str:
        """The card within a sentence: 'an eagle', 'a Wrap Around'."""
        return a(self.label if self in BEARERS else self)


class Pile(StrEnum):
    DECK = "deck"
    TWIN = "twin"

    @property
    def label(self) -> str:
        return "deck" if self is Pile.DECK else "twin pile"


PIECES = (Card.TWIN, Card.FISH, Card.SNAKE, Card.EAGLE)
SPELLS = (Card.RICOCHET, Card.WRAP, Card.SWAMP, Card.WALL)
# The spells that are cast on a piece, and the pieces that can bear each.
BEARERS = {Card.RICOCHET: (Card.FISH, Card.EAGLE), Card.WRAP: (Card.SNAKE, Card.EAGLE)}

MOVEMENT = {
    Card.TWIN: "takes one step in any direction",
    Card.FISH: "slides diagonally",
    Card.SNAKE: "slides along rows and columns",
    Card.EAGLE: "slides along rows, columns and diagonals",
}

# A hand or a deck, in the order of `Card`, with None for each card that the onlooker may not see.
Cards: TypeAlias = tuple[Card | None, ...]

_CARDS = tuple(Card)
_RANK: dict[Card | None, int] = {card: rank for rank, card in enumerate((*Card, None))}


def in_order(cards: Iterable[Card | None]) -> Cards:
    return tuple(sorted(cards, key=_RANK.__getitem__))


def without(cards: Cards, card: Card) -> Cards:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def kinds(cards: Cards) -> list[Card]:
    """Each visible card once."""
    return [card for card in _CARDS if card in cards]


def face_down(card: Card | None) -> Card | None:
    """What a card's back gives away: twin cards have a back of their own."""
    return card if card is Card.TWIN else None
