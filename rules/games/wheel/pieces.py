"""The five kinds of piece, and their bearings."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from rules.core import Seat
from rules.games.wheel.squares import SIDES, Offset, Square


class Kind(StrEnum):
    KING = "king"
    ROOK = "rook"
    BISHOP = "bishop"
    KNIGHT = "knight"
    PAWN = "pawn"


class Bearing(StrEnum):
    """The way a piece faces. Each is a quarter turn to the right of the one before."""

    IN = "in"
    RIGHT = "right"
    OUT = "out"
    LEFT = "left"

    @property
    def step(self) -> Offset:
        return SIDES[BEARINGS.index(self)]

    def turned(self, quarters: int) -> "Bearing":
        return BEARINGS[(BEARINGS.index(self) + quarters) % len(BEARINGS)]


KINDS = tuple(Kind)
BEARINGS = tuple(Bearing)

# What each kind does, to follow "it" or "a rook".
MOVEMENT = {
    Kind.KING: "takes one step in any direction",
    Kind.ROOK: "slides along a rank or a file",
    Kind.BISHOP: "slides along a diagonal",
    Kind.KNIGHT: "leaps two squares one way and one across",
    Kind.PAWN: "steps along its bearing, and captures one step diagonally ahead",
}

PieceId: TypeAlias = int  # given when a piece is placed, and never used again


class Piece(NamedTuple):
    """A piece on the wheel."""

    id: PieceId
    owner: Seat
    kind: Kind
    square: Square
    bearing: Bearing
    placed_in: int = 0  # the number of that turn; 0 for a piece that came with its board
