"""The places of `layout` in the scene. The board's middle is the origin, and north is +z."""

from collections.abc import Iterable
from itertools import product

import numpy as np
from panda3d.core import Point3, Vec3

from models.games.coasters.furniture import PLATE_HEIGHT, RAIL_HEIGHT, TRAY_FLOOR
from models.games.coasters.parts import THICKNESS
from models.geometry.mesh import Floats
from rules.games.coasters.board import SQUARES, Corner, Spot, Square
from viewer.games.coasters import layout
from viewer.games.coasters.layout import COLUMN, EDGE, FRAME_EDGE, HALF_WIDTH

TABLE = -THICKNESS
DIE_PLACE = Point3(layout.DIE.real, TABLE, 0)
BOX_PLACE = Point3(layout.BOX.real, TABLE, 0)

# The handles lie in a row along the near side.
HANDLE_ROW, HANDLE_DEPTH, HANDLE_REACH = FRAME_EDGE + 0.37, 0.54, 4.55
NEAR = HANDLE_ROW + HANDLE_DEPTH / 2


def _raised(at: complex, height: float) -> Point3:
    return Point3(at.real, height, at.imag)


def corner_place(corner: Corner) -> Point3:
    return _raised(layout.coaster(corner), 0)


def square_place(square: Square, height: float = 0) -> Point3:
    return _raised(layout.square(square), height)


def spot_place(spot: Spot) -> Point3:
    """A spot's position, relative to its coaster."""
    return Point3(spot % 3 - 1, 0, 1 - spot // 3)


def tray_place(corner: Corner) -> Point3:
    return _raised(layout.tray(corner), TABLE)


def emblem_place(corner: Corner) -> Point3:
    return _raised(layout.emblem(corner), TABLE + RAIL_HEIGHT)


def name_place(corner: Corner) -> Point3:
    return _raised(layout.name(corner), TABLE + PLATE_HEIGHT)


def slot_place(corner: Corner | None, index: int, count: int) -> tuple[Point3, float]:
    at, scale = layout.slot(corner, index, count)
    return _raised(at, TABLE + TRAY_FLOOR), scale


def coordinate_places(side: int) -> dict[str, Point3]:
    return {text: _raised(at, TABLE + RAIL_HEIGHT) for text, at in layout.labels(side).items()}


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
            *product((-COLUMN, COLUMN), [TABLE], (-EDGE, EDGE)),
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
