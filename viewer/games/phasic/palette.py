"""Colours and materials. The set is neutral, so that hue can mean phase and nothing else."""

from dataclasses import replace

from models.chessmen import chessman
from rules.core import Seat
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase
from rules.games.phasic.state import BLACK, WHITE, opponent
from viewer.render import materials
from viewer.ui import Art, Colour, theme
from viewer.ui.portrait import portrait

HUES = {
    Phase.RED: Colour(240, 74, 74),
    Phase.ORANGE: Colour(255, 148, 48),
    Phase.YELLOW: Colour(252, 222, 70),
    Phase.GREEN: Colour(66, 196, 108),
    Phase.BLUE: Colour(72, 140, 255),
    Phase.PURPLE: Colour(182, 108, 244),
}
ENAMELS = {phase: materials.enamel(hue) for phase, hue in HUES.items()}
SIDE_MATERIALS = {WHITE: materials.IVORY, BLACK: materials.GUNMETAL}
SIDE_COLOURS = {WHITE: theme.CHALK, BLACK: theme.INK}
GLASS = replace(materials.FROSTED_GLASS, colour=Colour(204, 228, 248), opacity=0.47)
FELT = materials.FELT.coloured(Colour(128, 132, 138))

HORSES = (Kind.KNIGHT, Kind.UNICORN)
PROFILE = 80  # how far a horse turns from the camera, to show its outline


def ink_on(side: Seat) -> Colour:
    """What shows on a side's own colour."""
    return SIDE_COLOURS[opponent(side)]


def letter(phase: Phase) -> str:
    return phase.name[0]


def piece_picture(side: Seat, kind: Kind) -> Art:
    turn = PROFILE * (kind in HORSES)
    return portrait(chessman(kind), SIDE_MATERIALS[side].colour, ink_on(side), turn)
