"""A deck as a count of each card, and the sizes that can be played."""

from collections.abc import Mapping
from math import comb
from typing import TypeAlias

from rules.core import BadSetup
from rules.core.options import read_counts
from rules.core.text import counted
from rules.games.gathering.cards import OPENING_HAND, PILE_LIMIT, Card

Deck: TypeAlias = Mapping[str, int]  # by the card's name, in the order of `Card`, with no zeros

DECK_CARDS: tuple[Card, ...] = tuple(card for card in Card if card is not Card.TWIN)
NO_TWINS = "twin cards are never in the deck; the key 'twins' sets their own pile"


def deck_of(counts: Mapping[str, int]) -> Deck:
    return {str(card): counts[card] for card in DECK_CARDS if counts.get(card)}


def read_deck(text: str) -> Deck:
    """The playable deck that a record's header spells out. Raises `BadSetup`."""
    counts = read_counts(text, [*map(str, Card)])
    if Card.TWIN in counts:
        raise BadSetup(NO_TWINS)
    if fault := size_fault(counts):
        raise BadSetup(fault)
    return deck_of(counts)


def size_fault(deck: Deck) -> str | None:
    size = sum(deck.values())
    if size < OPENING_HAND:
        return f"it has {counted(size, 'card')}, and needs at least {OPENING_HAND}"
    if size > PILE_LIMIT:
        return f"it has {counted(size, 'card')}, past the limit of {PILE_LIMIT}"
    return None


def opening_odds(deck: Deck, *cards: Card) -> float:
    """The chance that a playable deck's first hand holds at least one of these cards."""
    size, wanted = sum(deck.values()), sum(deck.get(card, 0) for card in cards)
    return 1 - comb(size - wanted, OPENING_HAND) / comb(size, OPENING_HAND)
