"""The five cards: their names, when they are played, and what they roll."""

from enum import StrEnum

from rules.core.text import a

HAND_LIMIT = 100
URN_DEALS = 2


class Card(StrEnum):
    URN = "urn"
    RECORD = "record"
    CAT = "cat"
    GRIN = "grin"
    SAND = "sand"


CARDS = tuple(Card)
ANY_TIME = frozenset({Card.URN, Card.GRIN, Card.SAND})
ROLLS = {Card.RECORD: range(1, 5), Card.CAT: range(5, 21), Card.SAND: range(1, 3)}
SAND_LOSES = 1

CARD_NAMES = {
    Card.URN: "Urn of Rapacity",
    Card.RECORD: "Record",
    Card.CAT: "A Cat Without a Grin",
    Card.GRIN: "A Grin Without a Cat",
    Card.SAND: "Magical Sand",
}
CARD_EFFECTS = {
    Card.URN: "Draw two random cards.",
    Card.RECORD: "Roll 1 to 4, then turn any piece that many quarters: in, right, out, left.",
    Card.CAT: "Roll 5 to 20. For that many of your turns, starting with the next, "
    "a square vanishes when your piece moves off it.",
    Card.GRIN: "Add a square beside another, or bring back one that has vanished.",
    Card.SAND: "Roll 1 or 2. On 1 you lose all your cards; on 2 you draw as many as you hold.",
}


def a_card(card: Card) -> str:
    """The card's name as it stands in a sentence."""
    return a(CARD_NAMES[card]) if card in (Card.URN, Card.RECORD) else CARD_NAMES[card]
