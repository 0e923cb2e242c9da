"""The option and the presets."""

from rules.core.options import Preset, number
from rules.games.phasic.state import MOST_CAPTURES

TARGET = number(
    "target",
    "Target",
    f"The first to capture this many pieces (1 to {MOST_CAPTURES}) wins. With 0, only mate wins.",
    0,
    MOST_CAPTURES,
)

OPTIONS = (TARGET,)
PRESETS = (
    Preset(
        "Quick game", "As designed, but the first to capture six pieces wins too.", {"target": "6"}
    ),
    Preset("As designed", "Only checkmate wins. Between equals it is long, and often drawn."),
)
