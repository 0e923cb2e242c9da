"""Colours. The set is neutral, so that hue can mean phase and nothing else."""

from rules.core import Seat
from rules.games.phasic.phases import Phase
from rules.games.phasic.state import BLACK, WHITE, opponent
from viewer.ui import Colour, theme

HUES = {
    Phase.RED: Colour(240, 74, 74),
    Phase.ORANGE: Colour(255, 148, 48),
    Phase.YELLOW: Colour(252, 222, 70),
    Phase.GREEN: Colour(66, 196, 108),
    Phase.BLUE: Colour(72, 140, 255),
    Phase.PURPLE: Colour(182, 108, 244),
}
SIDE_COLOURS = {WHITE: theme.CHALK, BLACK: theme.INK}
EMBLEM_GROUND = Colour(128, 132, 138)  # on which both kings show


def ink_on(side: Seat) -> Colour:
    """What shows on a side's own colour."""
    return SIDE_COLOURS[opponent(side)]


def letter(phase: Phase) -> str:
    return phase.name[0]
