"""The 6x6 board, and the four coasters that make it.

A square is a number from 0 (a1) to 35 (f6), named from the table, and a set of squares is a bit
mask. A spot is a number from 0 to 8 that names a square from its coaster: in reading order, with
the alignment dot on spot 0. Every turn is a count of quarters, clockwise as seen from above.
"""

from enum import IntEnum
from typing import NamedTuple, TypeAlias

from rules.games.coasters.pieces import Colour

Square: TypeAlias = int
Squares: TypeAlias = int
Spot: TypeAlias = int

SIZE = 6
FILES, RANKS = "abcdef", "123456"
SQUARE_NAMES = tuple(file + rank for rank in RANKS for file in FILES)
SQUARES = range(len(SQUARE_NAMES))
SPOTS = range(9)
DOT_SPOT = 0


class Direction(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    def __str__(self) -> str:
        return self.name.lower()

    def turned(self, quarters: int) -> "Direction":
        return Direction((self + quarters) % 4)


class Corner(IntEnum):
    """In the order of play, which is counterclockwise."""

    SW = 0
    SE = 1
    NE = 2
    NW = 3

    def __str__(self) -> str:
        return self.name.lower()

    def turned(self, quarters: int) -> "Corner":
        return Corner((self - quarters) % 4)


CORNERS = tuple(Corner)
OPENING_COLOURS = (Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.BLUE)  # by corner

_ARTWORK = """
    NES  ESW   NEW
    NEW  NES   NES
    ESW  NESW  NEW
"""
# The arrows on each spot of every coaster, when its dot lies to the north-west.
PRINTED_ARROWS = tuple(
    tuple(way for way in Direction if way.name[0] in letters) for letters in _ARTWORK.split()
)
OFFSETS = {
    Direction.NORTH: (0, 1),
    Direction.EAST: (1, 0),
    Direction.SOUTH: (0, -1),
    Direction.WEST: (-1, 0),
}


def square_at(file: int, rank: int) -> Square:
    return rank * SIZE + file


def coordinates(square: Square) -> tuple[int, int]:
    """File and rank, each from 0."""
    return square % SIZE, square // SIZE


def neighbour(square: Square, way: Direction) -> Square | None:
    """None past the edge of the board."""
    (file, rank), (east, north) = coordinates(square), OFFSETS[way]
    file, rank = file + east, rank + north
    return square_at(file, rank) if 0 <= file < SIZE and 0 <= rank < SIZE else None


PORTALS = tuple(square_at(*at) for at in ((1, 1), (4, 1), (4, 4), (1, 4)))  # by corner


def _square_under(corner: Corner, turns: int, spot: Spot) -> Square:
    east, north = spot % 3 - 1, 1 - spot // 3
    for _ in range(turns):
        east, north = north, -east
    return PORTALS[corner] + north * SIZE + east


_LAYOUTS = [
    [tuple(_square_under(corner, turns, spot) for spot in SPOTS) for turns in range(4)]
    for corner in CORNERS
]
CORNER_OF = tuple(next(c for c in CORNERS if square in _LAYOUTS[c][0]) for square in SQUARES)


class Coaster(NamedTuple):
    """A coaster as it lies. Its colour is its id."""

    colour: Colour
    corner: Corner
    turns: int  # 0 to 3, from having its dot to the north-west

    @property
    def squares(self) -> tuple[Square, ...]:
        """The square that each of its spots lies on."""
        return _LAYOUTS[self.corner][self.turns]

    def carried(self, corner: Corner, quarters: int) -> "Coaster":
        return Coaster(self.colour, corner, (self.turns + quarters) % 4)


def turns_at(corner: Corner, tipped: int) -> int:
    """How the coaster in a corner lies, when every dot is `tipped` quarters past its outer corner.

    One number serves for all four, because only TIP changes it: AIM and SWAP put each coaster
    down just as another one lay.
    """
    return (Corner.NW - corner + tipped) % 4


def _arrows(tipped: int, square: Square) -> tuple[Direction, ...]:
    corner = CORNER_OF[square]
    turns = turns_at(corner, tipped)
    spot = _LAYOUTS[corner][turns].index(square)
    return tuple(sorted(way.turned(turns) for way in PRINTED_ARROWS[spot]))


# By `tipped` and then by square, the arrows that point off the board included.
ARROWS = tuple(tuple(_arrows(tipped, square) for square in SQUARES) for tipped in range(4))
