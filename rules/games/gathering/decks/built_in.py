"""The built-in decks. A record holds a deck's counts and never its name, so these may be tuned."""

from typing import NamedTuple

from rules.games.gathering.decks.deck import Deck, read_deck

STANDARD = "standard"
# The default of the option `deck`, so unlike the others it never changes.
STANDARD_DECK = read_deck("fish:7 snake:6 eagle:3 ricochet:4 wrap:3 swamp:3 wall:4")


class BuiltIn(NamedTuple):
    title: str
    pitch: str
    deck: Deck


BUILT_IN = {
    STANDARD: BuiltIn("Standard", "Some of everything.", STANDARD_DECK),
    "shoal": BuiltIn(
        "Shoal",
        "Cheap fish that strike round corners.",
        read_deck("fish:14 snake:3 ricochet:8 swamp:5"),
    ),
    "serpents": BuiltIn(
        "Serpents",
        "Snakes that come in through the far wall.",
        read_deck("fish:3 snake:14 wrap:7 swamp:4 wall:2"),
    ),
    "eyrie": BuiltIn(
        "Eyrie",
        "Stall with swamps, then win with eagles.",
        read_deck("fish:3 eagle:12 ricochet:2 wrap:2 swamp:9 wall:2"),
    ),
    "bulwark": BuiltIn(
        "Bulwark",
        "Hold the doors, and wall their twins in.",
        read_deck("fish:4 snake:6 eagle:2 swamp:7 wall:11"),
    ),
}
