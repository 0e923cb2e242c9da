"""The options, the presets, and the settings that they give one game."""

from collections import Counter
from typing import Any, NamedTuple

from rules.core import Seat, Setup
from rules.core.options import Option, Preset, choice, flag, number, read_counts, write_counts
from rules.games.gathering.cards import PILE_LIMIT, Card, Cards, in_order
from rules.games.gathering.decks.built_in import STANDARD_DECK
from rules.games.gathering.decks.deck import Deck, read_deck
from rules.games.gathering.decks.files import fetch_deck
from rules.games.gathering.maps.built_in import BUILT_IN
from rules.games.gathering.maps.files import fetch_map, read_map
from rules.games.gathering.maps.random_dungeon import generate_map

_CARD_NAMES = tuple(map(str, Card))
_COSTS = "fish:3 snake:4 eagle:7 twin:4 ricochet:2 wrap:2 swamp:1 wall:2"


def _read_costs(text: str) -> dict[str, int]:
    return read_counts(_COSTS, _CARD_NAMES) | read_counts(text, _CARD_NAMES)


def _seat_deck(seat: Seat) -> Option[Deck]:
    return Option(
        f"deck{seat}",
        f"Deck {seat}",
        f"The cards in seat {seat}’s own deck. Left blank, it has the same deck as the others.",
        "",
        lambda text: read_deck(text) if text else {},
        write_counts,
        fetch=fetch_deck,
        follows=DECK.key,
    )


MAP = Option(
    "map",
    "Map",
    "The dungeon.",
    "room",
    read_map,
    choices=tuple(BUILT_IN),
    fetch=fetch_map,
    generate=generate_map,
)
EDITION = choice(
    "edition",
    "Edition",
    "In 6.0 every piece gives mana, and there are no twin cards.",
    "current",
    "6.0",
)
COSTS = Option(
    "costs", "Costs", "The mana that each card costs.", _COSTS, _read_costs, write_counts
)
DECK = Option(
    "deck",
    "Deck",
    "The cards in each player’s deck.",
    write_counts(STANDARD_DECK),
    read_deck,
    write_counts,
    fetch=fetch_deck,
)
SEAT_DECKS = tuple(map(_seat_deck, range(1, 5)))
TWINS = number("twins", "Twin cards", "The cards in each player’s twin pile.", 4, PILE_LIMIT)
RESHUFFLE = flag("reshuffle", "Reshuffle", "Once a game, used spells may refill an empty deck.")
ORDER = choice(
    "order",
    "Turn order",
    "Whether you cast after your move or before it.",
    "move-first",
    "cast-first",
)
OPTIONS: tuple[Option[Any], ...] = (MAP, EDITION, COSTS, DECK, *SEAT_DECKS, TWINS, RESHUFFLE, ORDER)

PRESETS = (
    Preset("Gatehouse", "Two keeps, and a hall to fight across.", {"map": "gatehouse"}),
    Preset("Duel", "The quickest game: two players in one room."),
    Preset("Three rivals", "Three keeps round one hall.", {"players": "3", "map": "trefoil"}),
    Preset("Citadel", "Four towers round a courtyard.", {"players": "4", "map": "citadel"}),
    Preset(
        "Catacombs",
        "A long game for four, in which used spells come round again.",
        {"players": "4", "map": "catacombs", "reshuffle": "true"},
    ),
    Preset("Edition 6.0", "The older, faster rules: every piece gives mana.", {"edition": "6.0"}),
)


class Settings(NamedTuple):
    """What the options settle, apart from the map."""

    costs: tuple[int, ...]  # in the order of `Card`
    decks: tuple[Cards, ...]  # what each seat's deck starts with
    twin_cards: int  # what each twin pile starts with
    old_edition: bool
    reshuffle: bool
    cast_first: bool

    def cost(self, card: Card) -> int:
        return self.costs[_CARD_NAMES.index(card)]

    def deck(self, seat: Seat) -> Cards:
        return self.decks[seat - 1]


def read_settings(setup: Setup) -> Settings:
    costs, old_edition = setup[COSTS], setup[EDITION] == "6.0"
    decks = (Counter(setup[deck]).elements() for deck in SEAT_DECKS[: setup.players])
    return Settings(
        costs=tuple(costs[card] for card in Card),
        decks=tuple(in_order(map(Card, deck)) for deck in decks),
        twin_cards=0 if old_edition else setup[TWINS],
        old_edition=old_edition,
        reshuffle=setup[RESHUFFLE],
        cast_first=setup[ORDER] == "cast-first",
    )
