"""What a hand and its mana are worth, and what they could do on the next turn."""

from collections.abc import Collection
from typing import NamedTuple

from rules.ai.weights import Weights
from rules.games.gathering.ai.position import Resources
from rules.games.gathering.cards import Card
from rules.games.gathering.decks.deck import DECK_CARDS
from rules.games.gathering.options import Settings
from rules.games.gathering.state import MANA_CAP, STARTING_TWINS

CREATURES = {Card.FISH: 300, Card.SNAKE: 400, Card.EAGLE: 750}
BLOCKERS = (Card.SWAMP, Card.WALL)

_USUAL_COST = 100  # the points of creature that one mana buys


class Hand(NamedTuple):
    """Apart from the score, each field is the chance of being able to cast that next turn."""

    score: float
    fish: float
    snake: float
    eagle: float
    blocker: float


def read_hand(resources: Resources, settings: Settings, weights: Weights) -> Hand:
    cards, mana = resources

    def chance_of(wanted: Collection[Card]) -> float:
        ready = [card for card in wanted if settings.cost(card) <= mana + STARTING_TWINS]
        if any(card in cards for card in ready):
            return 1
        return 1 - (1 - len(ready) / len(DECK_CARDS)) ** cards.count(None)

    fish, snake, eagle = (chance_of([kind]) for kind in CREATURES)
    blocker = chance_of(BLOCKERS)
    # Mana is worth less where creatures cost more, or casting one might not seem to gain.
    buys = min(worth / max(settings.cost(kind), 1) for kind, worth in CREATURES.items())
    score = weights["mana"] * min(1, buys / _USUAL_COST) * min(mana, MANA_CAP - STARTING_TWINS)
    score += sum(card_worth(card, weights) for card in cards)
    score += weights["blocker_ready"] * blocker + weights["creature_ready"] * max(
        fish, snake, eagle
    )
    return Hand(score, fish, snake, eagle, blocker)


def card_worth(card: Card | None, weights: Weights) -> float:
    if card is None:
        return sum(card_worth(it, weights) for it in DECK_CARDS) / len(DECK_CARDS)
    return weights[f"{card}_in_hand"]
