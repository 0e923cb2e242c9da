"""Where things lie on the table. The board's middle is the origin, and north is +z.

A `side` is that of whoever is looking: 1 from the south, and -1 from the north.
"""

from collections.abc import Iterable
from itertools import product

import numpy as np
from panda3d.core import Point3, Vec3

from models.games.coasters.furniture import (
    BOARD_SIDE,
    PLATE_DEPTH,
    PLATE_HEIGHT,
    RAIL,
    RAIL_HEIGHT,
    TRAY_FLOOR,
)
from models.games.coasters.parts import COASTER_SIDE, THICKNESS
from models.geometry.mesh import Floats
from rules.games.coasters.board import (
    CORNER_OF,
    FILES,
    PORTALS,
    RANKS,
    SQUARES,
    Corner,
    Spot,
    Square,
    coordinates,
    square_at,
)
from rules.games.coasters.pieces import BLACK_TRIO
from rules.games.coasters.state import State

TABLE = -THICKNESS
EDGE = BOARD_SIDE / 2
_CENTRE = EDGE - COASTER_SIDE / 2  # of each coaster, along both axes
FRAME_EDGE = EDGE + RAIL
LETTERED_SPOTS = 2, 6  # where the flat view letters a coaster: two corners that start empty

# East and west of the board, each player has a tray. The die and the box lie between those.
TRAY_SIZE = (1.2, 2.1)  # without the plate at its outer end
BOX_SIZE = (1.2, 1.5)
_COLUMN, _TRAY_GAP = FRAME_EDGE + 0.07 + TRAY_SIZE[0] / 2, 0.98
DIE_PLACE = Point3(_COLUMN, TABLE, 0)
BOX_PLACE = Point3(-_COLUMN, TABLE, 0)
NAME_SIZE = (1.02, 0.36)

# The handles lie in a row along the near side.
HANDLE_ROW, HANDLE_DEPTH, HANDLE_REACH = FRAME_EDGE + 0.37, 0.54, 4.55
HALF_WIDTH, NEAR = _COLUMN + TRAY_SIZE[0] / 2, HANDLE_ROW + HANDLE_DEPTH / 2

# How a tray is filled, by the most pieces that fit: columns, the rows' pitch, and the pieces' size.
_FILLINGS = {2: (1, 0.98, 1.0), 6: (2, 0.66, 0.94), 8: (2, 0.47, 0.76), 15: (3, 0.38, 0.6)}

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
    return Point3(east * _COLUMN, TABLE, north * (_TRAY_GAP + TRAY_SIZE[1] / 2))


def emblem_place(corner: Corner) -> Point3:
    east, north = _SIGNS[corner]
    return Point3(east * (EDGE + 0.16), TABLE + RAIL_HEIGHT, north * (EDGE + 0.16))


def name_place(corner: Corner) -> Point3:
    beyond = _SIGNS[corner][1] * (TRAY_SIZE[1] + PLATE_DEPTH - 0.12) / 2
    return Point3(tray_place(corner) + Vec3(0, PLATE_HEIGHT, beyond))


def slot_place(corner: Corner | None, index: int, count: int) -> tuple[Point3, float]:
    """Where one of `count` pieces stands in a corner's tray or, for None, the box; and its size."""
    if corner is None:
        middle, (columns, pitch, scale) = BOX_PLACE, (2, 0.6, 0.9)
    else:
        middle = tray_place(corner)
        columns, pitch, scale = next(its for most, its in _FILLINGS.items() if count <= most)
    (row, column), rows = divmod(index, columns), -(-count // columns)
    in_row = min(columns, count - row * columns)
    across = (column - (in_row - 1) / 2) * 1.04 / columns
    return Point3(middle + Vec3(across, TRAY_FLOOR, (row - (rows - 1) / 2) * pitch)), scale


def coordinate_places(side: int) -> dict[str, Point3]:
    """On the frame: the files along the near side, and the ranks along the left."""
    places, rail, top = {}, -side * (EDGE + 0.215), TABLE + RAIL_HEIGHT
    for index, (file, rank) in enumerate(zip(FILES, RANKS, strict=True)):
        along = square_place(square_at(index, index)).x
        places[file], places[rank] = Point3(along, top, rail), Point3(rail, top, along)
    return places


def has_box(state: State) -> bool:
    """Whether the black trio is in the game, so that its box is on the table."""
    return any(state.box or state.holder(it) or it in state.board for it in BLACK_TRIO)


def square_under(point: Point3) -> Square | None:
    if max(abs(point.x), abs(point.z)) > EDGE:
        return None
    return min(SQUARES, key=lambda square: (_SQUARE_PLACES[square] - point).length_squared())


_SQUARE_PLACES = [square_place(square) for square in SQUARES]


def close_outline(held: Iterable[Point3]) -> Floats:
    """What a close picture keeps in view: the frame, the trays, and the pieces `held` in them."""
    return np.array(
        [
            *product((-FRAME_EDGE, FRAME_EDGE), [TABLE], (-FRAME_EDGE, FRAME_EDGE)),
            *product((0.6 - EDGE, EDGE - 0.6), [1.7], (0.6 - EDGE, EDGE - 0.6)),
            *product((-_COLUMN, _COLUMN), [TABLE], (-EDGE, EDGE)),
            *(it + Vec3(x, y, 0) for it in held for x, y in product((-0.3, 0.3), (0, 0.95))),
        ]
    )


def outline(side: int, is_aloft: bool) -> Floats:
    """What the camera keeps in view: the set, and the room above it while coasters fly."""
    points: list[tuple[float, ...]] = [
        *product((-HALF_WIDTH, HALF_WIDTH), [TABLE], (-FRAME_EDGE, FRAME_EDGE)),
        *product((-EDGE, EDGE), [0.95], (0.55 - EDGE, EDGE - 0.55)),  # the queens' tips
        *product((-HANDLE_REACH, HANDLE_REACH), [TABLE], [-side * NEAR]),
    ]
    if is_aloft:
        points += product((-EDGE, EDGE), [1.1], (-4.2, 4.2))
    return np.array(points)
