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
from viewer.table.seat_style import seat_style
from viewer.ui import Art, Colour, icons, theme
from viewer.ui.portrait import portrait

EBONY = Colour(30, 24, 22)
GOLD = Colour(250, 214, 128)
BRONZE = Colour(184, 128, 48)
PARCHMENT = Colour(243, 232, 206)
MONEY: Colour = theme.Themed(Colour(236, 204, 148), Colour(112, 72, 16))

BOXWOOD = Colour(226, 196, 136)
BARE_WOOD = Colour(128, 88, 52)
BAIZE = Colour(22, 84, 62)
LEATHER = Colour(16, 44, 36)
SHADE = Colour(8, 22, 19)  # the floor of a socket

LIGHT_WOOD = materials.MAPLE.coloured(Colour(214, 178, 122)).polished()
DARK_WOOD = materials.WALNUT.coloured(Colour(104, 60, 36)).polished()
FRAME_WOOD = replace(materials.WALNUT, colour=Colour(72, 38, 24), coat=1, grain=grains.BURR)
MAHOGANY = replace(materials.WALNUT, colour=Colour(104, 40, 24), gloss=0.65, coat=1)
BRASS = replace(materials.BRASS, colour=Colour(244, 198, 112), gloss=0.72, metal=0.9)
STEEL = replace(materials.STEEL, metal=0.8)
SATIN_BRASS = replace(BRASS, colour=Colour(236, 190, 100), gloss=0.5, metal=0.45)
# These take their colours from the mesh.
INLAY = Material(theme.WHITE, gloss=0.6, metal=0.2, glow=0.2, rim=0, coat=0.6)
CLOTH = materials.FELT.coloured(theme.WHITE)

USUAL_YAW = 69  # from which emblems are upright
PROFILE = 75  # how far a knight turns from the camera, to show its outline


def is_light(square: Square) -> bool:
    return (square.rank + square.file) % 2 == 1


def dye(seat: Seat) -> Colour:
    """A seat's colour, deepened as it is under lacquer."""
    channels = seat_style(seat).colour[:3]
    red, green, blue = (round(0.92 * max(channels) * (it / max(channels)) ** 1.7) for it in channels)
    return Colour(red, green, blue)


@cache
def paint(seat: Seat) -> Material:
    return replace(materials.lacquer(dye(seat)), gloss=0.75, rim=0.35)


def symbol_of(seat: Seat) -> Floats:
    """The outline of a seat's symbol, about 1 in radius, with its top toward +z."""
    return np.asarray((np.array(seat_style(seat).symbol) - icons.GRID / 2) * (1, -1) / 6.5)


def piece_picture(seat: Seat, kind: Kind) -> Art:
    return portrait(
        chessman(kind), seat_style(seat).colour, theme.INK, PROFILE * (kind is Kind.KNIGHT)
    )
