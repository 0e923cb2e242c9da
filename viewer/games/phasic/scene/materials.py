"""What the set is made of, and the small pictures of its pieces."""

from dataclasses import replace

from models.chessmen import chessman
from rules.core import Seat
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase
from rules.games.phasic.state import BLACK, WHITE
from viewer.games.phasic.palette import ink_on
from viewer.render import materials
from viewer.render.materials import Material
from viewer.render.portrait import portrait
from viewer.ui import Art, Colour

# The light adds grey to a glossy thing, so the enamel itself is deeper than the colour it shows.
ENAMELS = {
    phase: replace(materials.lacquer(colour), gloss=0.75, glow=0.34, rim=0.05)
    for phase, colour in {
        Phase.RED: Colour(250, 62, 62),
        Phase.ORANGE: Colour(255, 140, 30),
        Phase.YELLOW: Colour(255, 226, 56),
        Phase.GREEN: Colour(44, 196, 108),
        Phase.BLUE: Colour(70, 144, 255),
        Phase.PURPLE: Colour(184, 106, 255),
    }.items()
}
# A piece may stand in the shade of the one above, and against the dark room.
SIDE_MATERIALS = {
    WHITE: replace(materials.IVORY, colour=Colour(238, 222, 192), gloss=0.7, glow=0.11),
    BLACK: replace(materials.GUNMETAL, colour=Colour(52, 54, 62), rim=2.2),
}
FROSTED = Material(Colour(232, 250, 255), gloss=0.3, glow=0.18, rim=0, opacity=0.59).polished()
CLEAR = Material(Colour(84, 132, 136), gloss=0.3, rim=0, opacity=0.2).polished()
GLASS_EDGE = Material(Colour(52, 176, 146), gloss=0.6, glow=0.55, rim=0, coat=0.3, opacity=0.59)
GILT = Colour(244, 222, 168)
HORN = replace(materials.BRASS, metal=0.7, glow=0.5)  # a black one would be lost against the room
SATIN_BRASS = Material(Colour(232, 194, 120), gloss=0.42, metal=0.55, glow=0.7, rim=0)
SILVER = replace(SATIN_BRASS, colour=Colour(240, 244, 250))
PLINTH = materials.BLACK_MARBLE.coloured(Colour(66, 70, 74))
TRAY_WOOD = materials.WALNUT.coloured(Colour(72, 42, 28))
FELT = materials.FELT.coloured(Colour(50, 102, 80))

HORSES = (Kind.KNIGHT, Kind.UNICORN)
PROFILE = 80  # how far a horse turns from the camera, to show its outline


def piece_picture(side: Seat, kind: Kind) -> Art:
    turn = PROFILE * (kind in HORSES)
    return portrait(chessman, kind, SIDE_MATERIALS[side].colour, ink_on(side), turn)
