"""The colours of the wheel and its pieces."""

import numpy as np

from models.geometry.mesh import Floats
from rules.core import Seat
from rules.games.wheel.squares import Square
from viewer.table.seat_style import seat_style
from viewer.ui import Colour, icons, theme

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

# The yellow and the brown, which the usual dye would leave too like maple and brass.
_OWN_DYES = {3: Colour(255, 214, 0), 8: Colour(168, 96, 30)}

USUAL_YAW = 65  # from which emblems are upright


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


def symbol_of(seat: Seat) -> Floats:
    """The outline of a seat's symbol, about 1 in radius, with its top toward +z."""
    return np.asarray((np.array(seat_style(seat).symbol) - icons.GRID / 2) * (1, -1) / 6.5)
