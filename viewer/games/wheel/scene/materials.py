"""The woods and the brass, and the small pictures of pieces that panels share."""

from dataclasses import replace
from functools import cache

from models.chessmen import chessman
from rules.core import Seat
from rules.games.wheel.pieces import Kind
from viewer.games.wheel.palette import dye
from viewer.render import grains, materials
from viewer.render.materials import Material
from viewer.render.portrait import portrait
from viewer.table.seat_style import seat_style
from viewer.ui import Art, Colour, theme

# A thin polish: a thicker one would veil the dark woods with the room's light.
_VENEER = replace(materials.WALNUT, gloss=0.3, coat=0.4, is_mirror=True)
LIGHT_WOOD = _VENEER.coloured(Colour(208, 186, 148))
DARK_WOOD = _VENEER.coloured(Colour(80, 50, 34))
FRAME_WOOD = replace(_VENEER, colour=Colour(68, 36, 20), grain=grains.BURR, is_mirror=False)
MAHOGANY = replace(materials.WALNUT, colour=Colour(92, 36, 20), gloss=0.5, coat=0.8)
BRASS = replace(materials.BRASS, colour=Colour(238, 192, 106), metal=0.96)
STEEL = replace(materials.STEEL, metal=0.8)
BRUSHED_BRASS = replace(BRASS, gloss=0.66, metal=0.7)  # for flat faces, which would mirror the dark
SATIN_BRASS = replace(BRASS, colour=Colour(140, 118, 72), gloss=0.6, metal=0.9)
# These take their colours from the mesh.
INLAY = Material(theme.WHITE, gloss=0.5, metal=0.08, glow=0.2, rim=0, coat=0.35)
CLOTH = materials.FELT.coloured(theme.WHITE)

PROFILE = 75  # how far a knight turns from the camera, to show its outline


@cache
def paint(seat: Seat) -> Material:
    return replace(materials.lacquer(dye(seat)), gloss=0.8, metal=0.12, rim=0.35)


def piece_picture(seat: Seat, kind: Kind) -> Art:
    return portrait(
        chessman, kind, seat_style(seat).colour, theme.INK, PROFILE * (kind is Kind.KNIGHT)
    )
