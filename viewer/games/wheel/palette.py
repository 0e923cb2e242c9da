"""The woods and the brass, and the small pictures of pieces that panels share."""

from dataclasses import replace
from functools import cache

import numpy as np

from models.chessmen import chessman
from models.geometry.mesh import Floats
from rules.core import Seat
from rules.games.wheel.pieces import Kind
from rules.games.wheel.squares import Square
from viewer.render import grains, materials
from viewer.render.materials import Material
from viewer.render.portrait import portrait
from viewer.table.seat_style import seat_style
from viewer.ui import Art, Colour, icons, theme

EBONY = Colour(30, 24, 22)
GOLD = Colour(250, 214, 128)
BRONZE = Colour(184, 128, 48)
PARCHMENT = Colour(243, 232, 206)
MONEY: Colour = theme.Themed(Colour(236, 204, 148), Colour(112, 72, 16))

IVORY = Colour(255, 250, 238)
ENAMEL = Colour(44, 70, 98), Colour(70, 102, 132)  # the axle's dark squares, and its light ones
OLD_GOLD = Colour(206, 164, 88)
BOXWOOD = Colour(226, 196, 136)
BARE_WOOD = Colour(128, 88, 52)
BAIZE = Colour(20, 74, 56)
LEATHER = Colour(16, 44, 36)
SHADE = Colour(8, 22, 19)  # the floor of a socket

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

# The yellow and the brown, which the usual dye would leave too like maple and brass.
_OWN_DYES = {3: Colour(255, 214, 0), 8: Colour(168, 96, 30)}

USUAL_YAW = 65  # from which emblems are upright
PROFILE = 75  # how far a knight turns from the camera, to show its outline


def is_light(square: Square) -> bool:
    return (square.rank + square.file) % 2 == 1


def dye(seat: Seat) -> Colour:
    """A seat's colour, deepened as it is under lacquer."""
    if seat in _OWN_DYES:
        return _OWN_DYES[seat]
    channels = seat_style(seat).colour[:3]
    peak = max(channels)
    light = max(0.93 * peak, 188)  # any less, and it would sink into the walnut
    red, green, blue = (round(light * (it / peak) ** 1.85) for it in channels)
    return Colour(red, green, blue)


@cache
def paint(seat: Seat) -> Material:
    return replace(materials.lacquer(dye(seat)), gloss=0.8, metal=0.12, rim=0.35)


def symbol_of(seat: Seat) -> Floats:
    """The outline of a seat's symbol, about 1 in radius, with its top toward +z."""
    return np.asarray((np.array(seat_style(seat).symbol) - icons.GRID / 2) * (1, -1) / 6.5)


def piece_picture(seat: Seat, kind: Kind) -> Art:
    return portrait(
        chessman, kind, seat_style(seat).colour, theme.INK, PROFILE * (kind is Kind.KNIGHT)
    )
