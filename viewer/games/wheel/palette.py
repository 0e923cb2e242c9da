"""The woods and the brass, and the small pictures of pieces that panels share."""

from dataclasses import replace
from functools import cache

from models.chessmen import chessman
from rules.core import Seat
from rules.games.wheel.pieces import Kind
from rules.games.wheel.squares import Square
from viewer.render import materials
from viewer.render.materials import Material
from viewer.table.seat_style import seat_style
from viewer.ui import Art, Colour, theme
from viewer.ui.portrait import portrait

EBONY = Colour(30, 24, 22)
GOLD = Colour(250, 214, 128)
BRONZE = Colour(184, 128, 48)
PARCHMENT = Colour(243, 232, 206)
MONEY: Colour = theme.Themed(Colour(236, 204, 148), Colour(112, 72, 16))

LIGHT_WOOD = materials.MAPLE.coloured(Colour(206, 172, 124)).polished()
DARK_WOOD = materials.WALNUT.coloured(Colour(112, 74, 48)).polished()
FRAME_WOOD = materials.WALNUT.coloured(Colour(66, 42, 30))
SATIN_BRASS = replace(materials.BRASS, colour=Colour(232, 184, 92), gloss=0.5, metal=0.35)
INLAY = materials.enamel(theme.WHITE)  # the mesh has the colours

USUAL_YAW = 69  # from which emblems are upright
PROFILE = 75  # how far a knight turns from the camera, to show its outline


def is_light(square: Square) -> bool:
    return (square.rank + square.file) % 2 == 1


@cache
def paint(seat: Seat) -> Material:
    return materials.lacquer(seat_style(seat).colour)


def piece_picture(seat: Seat, kind: Kind) -> Art:
    return portrait(
        chessman(kind), seat_style(seat).colour, theme.INK, PROFILE * (kind is Kind.KNIGHT)
    )
