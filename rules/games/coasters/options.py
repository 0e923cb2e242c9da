"""The options and the presets."""

from itertools import permutations, product

from rules.core import BadSetup
from rules.core.options import Option, Preset, choice, flag, number, one_of
from rules.core.text import series, words
from rules.games.coasters.board import CORNERS, OPENING_COLOURS
from rules.games.coasters.pieces import Colour

LEFT, RIGHT = "left", "right"
HAND, CAPTURES = "hand", "captures"


def _by_corner(text: str, what: str, choices: tuple[str, ...]) -> tuple[str, ...]:
    items = tuple(one_of(word, choices) for word in words(text))
    if len(items) != len(CORNERS):
        raise BadSetup(f"it takes four {what}, for {series(CORNERS)}, not {len(items)}")
    return items


def _at_home(trios: tuple[Colour, ...]) -> list[Colour]:
    return [trio for trio, coaster in zip(trios, OPENING_COLOURS, strict=True) if trio is coaster]


def _read_trios(text: str) -> tuple[Colour, ...]:
    trios = tuple(map(Colour, _by_corner(text, "colours", OPENING_COLOURS)))
    for colour in trios:
        if trios.count(colour) > 1:
            raise BadSetup(f"there is only one {colour} trio")
    if at_home := _at_home(trios):
        raise BadSetup(f"the {at_home[0]} trio cannot start on its own coaster")
    return trios


TRIOS: Option[tuple[Colour, ...]] = Option(
    "trios",
    "Trios",
    "The colour of the pieces that start on the red, yellow, green and blue coasters.",
    "green blue red yellow",
    _read_trios,
    " ".join,
    tuple(" ".join(trios) for trios in permutations(OPENING_COLOURS) if not _at_home(trios)),
)
DRONES: Option[tuple[str, ...]] = Option(
    "drones",
    "Drones",
    "The side of its queen that the drone starts on, for the red, yellow, green and blue coasters.",
    "left left left left",
    lambda text: _by_corner(text, "sides", (LEFT, RIGHT)),
    " ".join,
    tuple(" ".join(sides) for sides in product((LEFT, RIGHT), repeat=len(CORNERS))),
)
ROUNDS = number("rounds", "Rounds", "How many turns each player gets. 0 sets no limit.", 0)
SCORING = choice(
    "scoring",
    "Scoring",
    "Your points are the pips now in your hand, or those of all the captures that you have made.",
    HAND,
    CAPTURES,
)
BLACK = flag("black", "Black trio", "Three black pieces wait in the box for anyone to DIG.")

OPTIONS = (TRIOS, DRONES, ROUNDS, SCORING, BLACK)
PRESETS = (
    Preset(
        "Short game",
        "As designed, but it ends after 16 rounds, and every capture scores for good.",
        {"rounds": "16", "scoring": CAPTURES},
    ),
    Preset(
        "As designed", "Play on until someone has nothing legal to do. The pips in your hand score."
    ),
)
