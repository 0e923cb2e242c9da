"""What comes in the box: five colours of pyramid in three sizes, and the die."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    BLACK = "black"  # no coaster has it, and so no player does


class Size(IntEnum):
    """The value is the number of pips."""

    PAWN = 1
    DRONE = 2
    QUEEN = 3

    def __str__(self) -> str:
        return self.name.lower()


class Pyramid(NamedTuple):
    """No two pyramids are alike, so this value is a piece's id wherever the piece goes."""

    colour: Colour
    size: Size

    def __str__(self) -> str:
        return f"{self.colour} {self.size}"


class Face(StrEnum):
    AIM = "aim"
    DIG = "dig"
    HOP = "hop"
    SWAP = "swap"
    TIP = "tip"
    WILD = "wild"

    @property
    def word(self) -> str:
        """As printed on the die."""
        return self.name


PYRAMIDS = tuple(Pyramid(colour, size) for colour in Colour for size in Size)
BLACK_TRIO = tuple(Pyramid(Colour.BLACK, size) for size in Size)
