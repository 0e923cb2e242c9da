"""Where things lie on the table. The board's middle is the origin, and north is +z."""

from itertools import product

import numpy as np
from panda3d.core import Point3

from models.games.coasters.parts import COASTER_SIDE, THICKNESS
from rules.games.coasters.board import (
    CORNER_OF,
    PORTALS,
    SQUARES,
    Corner,
    Spot,
    Square,
    coordinates,
)

TABLE = -THICKNESS
_CENTRE = COASTER_SIDE / 2 + 0.04  # of each coaster, along both axes
EDGE = _CENTRE + COASTER_SIDE / 2
LANE = EDGE + 0.42  # the middle of the clear strips east and west of the board, where handles lie
_ROW = EDGE + 0.76  # the middle of the rows south and north of it, which hold the trays

TABLE_SIZE = (2 * EDGE + 1.7, 2 * EDGE + 2.9)
TRAY_SIZE = (2.5, 0.84)
BOX_SIZE = (1.32, 0.76)
DIE_PLACE = Point3(0, TABLE, -_ROW)
BOX_PLACE = Point3(0, TABLE, _ROW)

_SIGNS = {Corner.SW: (-1, -1), Corner.SE: (1, -1), Corner.NE: (1, 1), Corner.NW: (-1, 1)}


def corner_place(corner: Corner) -> Point3:
    east, north = _SIGNS[corner]
    return Point3(east * _CENTRE, 0, north * _CENTRE)


def square_place(square: Square, height: float = 0) -> Point3:
    corner = CORNER_OF[square]
    (file, rank), (portal_file, portal_rank) = coordinates(square), coordinates(PORTALS[corner])
    return Point3(corner_place(corner) + Point3(file - portal_file, height, rank - portal_rank))


def spot_place(spot: Spot) -> Point3:
    """A spot's position, relative to its coaster."""
    return Point3(spot % 3 - 1, 0, 1 - spot // 3)


def tray_place(corner: Corner) -> Point3:
    east, north = _SIGNS[corner]
    return Point3(east * (EDGE - TRAY_SIZE[0] / 2), TABLE, north * _ROW)


def square_under(point: Point3) -> Square | None:
    if max(abs(point.x), abs(point.z)) > EDGE:
        return None
    return min(SQUARES, key=lambda square: (_SQUARE_PLACES[square] - point).length_squared())


_SQUARE_PLACES = [square_place(square) for square in SQUARES]

# The table, with room under it for the near plates and over it for coasters in flight.
_WIDE, _DEEP = (side / 2 for side in TABLE_SIZE)
EXTENT = np.array(
    [
        *product((-_WIDE, _WIDE), [TABLE - 0.46], (-_DEEP, _DEEP)),
        *product((-2, 2), [TABLE + 0.9], (-_DEEP, _DEEP)),
    ]
)
