"""Colours and materials. The set is neutral, so that hue can mean phase and nothing else."""

from dataclasses import replace

from models.chessmen import chessman
from rules.core import Seat
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase
from rules.games.phasic.state import BLACK, WHITE, opponent
from viewer.render import materials
from viewer.render.materials import Material
from viewer.render.portrait import portrait
from viewer.ui import Art, Colour, theme

HUES = {
    Phase.RED: Colour(240, 74, 74),
    Phase.ORANGE: Colour(255, 148, 48),
    Phase.YELLOW: Colour(252, 222, 70),
    Phase.GREEN: Colour(66, 196, 108),
    Phase.BLUE: Colour(72, 140, 255),
    Phase.PURPLE: Colour(182, 108, 244),
}
# The light adds grey to a glossy thing, so the enamel itself is deeper than the colour it shows.
ENAMELS = {
    phase: replace(materials.enamel(colour), gloss=0.8, glow=0.16, coat=1)
    for phase, colour in {
        Phase.RED: Colour(240, 52, 52),
        Phase.ORANGE: Colour(255, 136, 24),
        Phase.YELLOW: Colour(252, 216, 44),
        Phase.GREEN: Colour(40, 190, 94),
        Phase.BLUE: Colour(60, 132, 255),
        Phase.PURPLE: Colour(178, 94, 244),
    }.items()
}
# A piece may stand in the shade of the one above, and against the dark room.
SIDE_MATERIALS = {
    WHITE: replace(materials.IVORY, colour=Colour(242, 229, 202), glow=0.2),
    BLACK: replace(materials.GUNMETAL, colour=Colour(52, 54, 62), rim=2.6),
}
SIDE_COLOURS = {WHITE: theme.CHALK, BLACK: theme.INK}
FROSTED = Material(Colour(216, 240, 255), gloss=0.3, glow=0.55, rim=0, opacity=0.56).polished()
CLEAR = Material(Colour(130, 186, 190), gloss=0.4, glow=0.3, rim=0, opacity=0.18).polished()
GLASS_EDGE = Material(Colour(104, 222, 190), gloss=0.95, glow=0.5, rim=0, coat=0.6)
SATIN_BRASS = Material(Colour(232, 194, 120), gloss=0.42, metal=0.55, glow=0.7, rim=0)
SILVER = replace(SATIN_BRASS, colour=Colour(240, 244, 250))
PLINTH = materials.BLACK_MARBLE.coloured(Colour(66, 70, 74))
TRAY_WOOD = materials.WALNUT.coloured(Colour(72, 42, 28))
FELT = materials.FELT.coloured(Colour(50, 102, 80))
EMBLEM_GROUND = Colour(128, 132, 138)  # on which both kings show

HORSES = (Kind.KNIGHT, Kind.UNICORN)
PROFILE = 80  # how far a horse turns from the camera, to show its outline


def ink_on(side: Seat) -> Colour:
    """What shows on a side's own colour."""
    return SIDE_COLOURS[opponent(side)]


def letter(phase: Phase) -> str:
    return phase.name[0]


def piece_picture(side: Seat, kind: Kind) -> Art:
    turn = PROFILE * (kind in HORSES)
    return portrait(chessman, kind, SIDE_MATERIALS[side].colour, ink_on(side), turn)
