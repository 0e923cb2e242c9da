"""The options, the presets, and the settings that they give one game."""

import re
from decimal import Decimal
from typing import NamedTuple

from rules.core import BadSetup, Setup
from rules.core.options import Option, Preset, choice, flag, read_counts, write_counts
from rules.core.text import quote
from rules.games.wheel.shop import GOODS, USUAL_PRICES, Tally

_SECONDS = {"s": 1, "m": 60, "h": 3600}
_CLOCK = re.compile(r"([0-9]{1,12}(?:\.[0-9]{1,6})?) ?([smh])")


class Clock(NamedTuple):
    """How long a turn lasts before the table offers `timeout`."""

    amount: Decimal
    unit: str

    def __str__(self) -> str:
        return f"{self.amount.normalize():f}{self.unit}"

    @property
    def seconds(self) -> float:
        return float(self.amount * _SECONDS[self.unit])


def _read_clock(text: str) -> Clock:
    if found := _CLOCK.fullmatch(text.lower()):
        return Clock(Decimal(found[1]), found[2])
    raise BadSetup(f"{quote(text)} is not a time: give a number with s, m or h, as in 90s or 24h")


def _read_prices(text: str) -> Tally:
    given = read_counts(text, GOODS, least=1)
    return Tally(tuple(given.get(goods, USUAL_PRICES[goods]) for goods in GOODS))


def _write_prices(prices: Tally) -> str:
    return write_counts({goods: prices[goods] for goods in GOODS})


START = choice(
    "start",
    "Start",
    "Boards start empty, or each with its owner’s king and a pawn.",
    "empty",
    "kings",
)
REST = flag(
    "rest",
    "New pieces rest",
    "In the turn it is placed, a piece cannot move, and gives no foothold for placing others.",
)
PRICES = Option(
    "prices",
    "Prices",
    "Pieces cost Piece Counters (PC), and cards cost Card Counters (CC).",
    _write_prices(_read_prices("")),
    _read_prices,
    _write_prices,
)
CLOCK = Option(
    "clock",
    "Clock",
    "After this long, a player who has not moved can be timed out: 90s, 5m, 24h.",
    "24h",
    _read_clock,
)
OPTIONS = (START, REST, PRICES, CLOCK)

_QUICK_PRICES = _write_prices(_read_prices("rook:7 bishop:5 knight:5"))

PRESETS = (
    Preset(
        "Quick game",
        "You start with a king. New pieces rest for a turn, and the big ones cost 2 more.",
        # At the usual prices, the first seat wins two games in three.
        {START.key: "kings", REST.key: "true", PRICES.key: _QUICK_PRICES},
    ),
    Preset(
        "As Wotton wrote it",
        "Empty boards. A king takes 25 turns to save for, and the game may never end.",
        {START.key: "empty", REST.key: "false"},
    ),
)


class Settings(NamedTuple):
    """The options of one game, read once."""

    prices: Tally
    clock: Clock
    starts_with_kings: bool
    rest: bool


def read_settings(setup: Setup) -> Settings:
    return Settings(setup[PRICES], setup[CLOCK], setup[START] == "kings", setup[REST])
