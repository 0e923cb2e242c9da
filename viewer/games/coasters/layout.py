"""Where things lie on the table, seen from above: east is 1, north is 1j, and a square is 1 wide.

A `side` is that of whoever is looking: 1 from the south, and -1 from the north.
"""

from models.games.coasters.furniture import BOARD_SIDE, PLATE_DEPTH, RAIL
from models.games.coasters.parts import COASTER_SIDE
from rules.games.coasters.board import (
    CORNER_OF,
    FILES,
    PORTALS,
    RANKS,
    Corner,
    Square,
    coordinates,
    square_at,
)
from rules.games.coasters.pieces import BLACK_TRIO
from rules.games.coasters.state import State

EDGE = BOARD_SIDE / 2
FRAME_EDGE = EDGE + RAIL
SIGNS = {Corner.SW: -1 - 1j, Corner.SE: 1 - 1j, Corner.NE: 1 + 1j, Corner.NW: -1 + 1j}

# East and west of the board, each player has a tray. The die and the box lie between those.
TRAY_SIZE = (1.2, 2.1)  # without the plate at its outer end
BOX_SIZE = (1.2, 1.5)
NAME_SIZE = (1.02, 0.36)
COLUMN = FRAME_EDGE + 0.07 + TRAY_SIZE[0] / 2
HALF_WIDTH = COLUMN + TRAY_SIZE[0] / 2
DIE, BOX = complex(COLUMN), complex(-COLUMN)

_TRAY_GAP = 0.98
# How a tray is filled, by the most pieces that fit: columns, the rows' pitch, and the pieces' size.
_FILLINGS = {2: (1, 0.98, 1.0), 6: (2, 0.66, 0.94), 8: (2, 0.47, 0.76), 15: (3, 0.38, 0.6)}


def coaster(corner: Corner) -> complex:
    return SIGNS[corner] * (EDGE - COASTER_SIDE / 2)


def square(at: Square) -> complex:
    corner = CORNER_OF[at]
    return coaster(corner) + complex(*coordinates(at)) - complex(*coordinates(PORTALS[corner]))


def tray(corner: Corner) -> complex:
    sign = SIGNS[corner]
    return complex(sign.real * COLUMN, sign.imag * (_TRAY_GAP + TRAY_SIZE[1] / 2))


def emblem(corner: Corner) -> complex:
    return SIGNS[corner] * (EDGE + 0.16)


def name(corner: Corner) -> complex:
    return tray(corner) + 1j * SIGNS[corner].imag * (TRAY_SIZE[1] + PLATE_DEPTH - 0.12) / 2


def slot(corner: Corner | None, index: int, count: int) -> tuple[complex, float]:
    """Where one of `count` pieces stands in a corner's tray or, for None, the box; and its size."""
    if corner is None:
        middle, (columns, pitch, scale) = BOX, (2, 0.6, 0.9)
    else:
        middle = tray(corner)
        columns, pitch, scale = next(its for most, its in _FILLINGS.items() if count <= most)
    (row, column), rows = divmod(index, columns), -(-count // columns)
    in_row = min(columns, count - row * columns)
    across = (column - (in_row - 1) / 2) * 1.04 / columns
    return middle + complex(across, (row - (rows - 1) / 2) * pitch), scale


def labels(side: int) -> dict[str, complex]:
    """The coordinates, on the frame: the files along the near side, the ranks along the left."""
    places, rail = {}, -side * (EDGE + 0.215)
    for index, (file, rank) in enumerate(zip(FILES, RANKS, strict=True)):
        along = square(square_at(index, index)).real
        places[file], places[rank] = complex(along, rail), complex(rail, along)
    return places


def has_box(state: State) -> bool:
    """Whether the black trio is in the game, so that its box is on the table."""
    return any(state.box or state.holder(it) or it in state.board for it in BLACK_TRIO)
