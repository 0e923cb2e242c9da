"""Where things lie on the table. The board's middle is the origin, and north is +z."""

from itertools import product

import numpy as np
from panda3d.core import Point3

from models._coasters import COASTER_SIDE, THICKNESS
from rules.coasters._board import CORNER_OF, PORTALS, SQUARES, Corner, Spot, Square, coordinates

TABLE = -THICKNESS
_CENTRE = COASTER_SIDE / 2 + 0.04  # of each coaster, along both axes
EDGE = _CENTRE + COASTER_SIDE / 2
LANE = EDGE + 0.74  # the middle of the clear strips east and west of the board, where handles lie
_ROW = EDGE + 1.06  # the middle of the rows south and north of it, which hold the trays

TRAY_SIZE = (2.75, 1.08)
BOX_SIZE = (1.5, 0.9)
DIE_PLACE = Point3(0, TABLE, -_ROW - 0.3)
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
    """Within a coaster."""
    return Point3(spot % 3 - 1, 0, 1 - spot // 3)


def tray_place(corner: Corner) -> Point3:
    east, north = _SIGNS[corner]
    return Point3(east * 2.27, TABLE, north * _ROW)


def square_under(point: Point3) -> Square | None:
    if max(abs(point.x), abs(point.z)) > EDGE:
        return None
    return min(SQUARES, key=lambda square: (_SQUARE_PLACES[square] - point).length_squared())


_SQUARE_PLACES = [square_place(square) for square in SQUARES]

# The trays with their name plates, and the lanes with their handles.
EXTENT = np.array(
    [
        *product((-3.7, 3.7), (TABLE, TABLE + 0.5), (-_ROW - 1.1, _ROW + 1.3)),
        *product((-LANE - 0.62, LANE + 0.62), [TABLE], (-2.4, 2.4)),
    ]
)
