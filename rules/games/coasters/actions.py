"""The kinds of action, and their notation."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from rules.core import Action, Words, by_name
from rules.games.coasters.board import SQUARE_NAMES, Corner, Square
from rules.games.coasters.pieces import Colour, Face, Pyramid, Size

CLOCKWISE, COUNTERCLOCKWISE = 1, -1

COLOURS = by_name(Colour)
TIP_ANGLES = {"90": 1, "180": 2, "270": 3}
_AIM_WAYS = {"cw": CLOCKWISE, "ccw": COUNTERCLOCKWISE}
_CORNERS = by_name(Corner)
_FACES = by_name(Face)
_SIZES = by_name(Size)
_SQUARES = {name: square for square, name in enumerate(SQUARE_NAMES)}


@dataclass(frozen=True, slots=True)
class Roll(Action):
    face: Face

    def __str__(self) -> str:
        return f"roll {self.face}"


@dataclass(frozen=True, slots=True)
class Move(Action):
    origin: Square
    target: Square

    def __str__(self) -> str:
        return f"move {SQUARE_NAMES[self.origin]} {SQUARE_NAMES[self.target]}"


@dataclass(frozen=True, slots=True)
class Enter(Action):
    pyramid: Pyramid

    def __str__(self) -> str:
        return f"enter {self.pyramid}"


@dataclass(frozen=True, slots=True)
class Aim(Action):
    face: ClassVar[Face] = Face.AIM
    quarters: int  # CLOCKWISE or COUNTERCLOCKWISE

    def __str__(self) -> str:
        return "aim cw" if self.quarters == CLOCKWISE else "aim ccw"


@dataclass(frozen=True, slots=True)
class Dig(Action):
    face: ClassVar[Face] = Face.DIG
    pyramid: Pyramid

    def __str__(self) -> str:
        return f"dig {self.pyramid}"


@dataclass(frozen=True, slots=True)
class Hop(Action):
    face: ClassVar[Face] = Face.HOP
    source: Square | Pyramid  # a square of the board, or a piece in the hand
    portal: Square

    def __str__(self) -> str:
        source = self.source if isinstance(self.source, Pyramid) else SQUARE_NAMES[self.source]
        return f"hop {source} {SQUARE_NAMES[self.portal]}"


@dataclass(frozen=True, slots=True)
class Swap(Action):
    face: ClassVar[Face] = Face.SWAP
    first: Corner
    second: Corner  # the later of the two

    def __str__(self) -> str:
        return f"swap {self.first} {self.second}"


@dataclass(frozen=True, slots=True)
class Tip(Action):
    face: ClassVar[Face] = Face.TIP
    quarters: int  # 1 to 3

    def __str__(self) -> str:
        return f"tip {90 * self.quarters}"


@dataclass(frozen=True, slots=True)
class End(Action):
    def __str__(self) -> str:
        return "end"


DieAction: TypeAlias = Aim | Dig | Hop | Swap | Tip
CoastersAction: TypeAlias = Roll | Move | Enter | DieAction | End


def read_action(words: Words) -> CoastersAction:
    return words.choose("an action", _READERS)(words)


def read_square(words: Words) -> Square:
    return words.take("a square (a1 to f6)", _SQUARES.get)


def read_pyramid(words: Words) -> Pyramid:
    return Pyramid(words.choose("a colour", COLOURS), words.choose("a piece", _SIZES))


def read_face(words: Words) -> Face:
    return words.choose("a face of the die", _FACES)


def _read_hop(words: Words) -> Hop:
    if words.peek() in COLOURS:
        return Hop(read_pyramid(words), read_square(words))
    return Hop(words.take("a square (a1 to f6) or a colour", _SQUARES.get), read_square(words))


def _read_swap(words: Words) -> Swap:
    return Swap(*sorted(words.choose("a corner", _CORNERS) for _ in range(2)))


_READERS: dict[str, Callable[[Words], CoastersAction]] = {
    "roll": lambda words: Roll(read_face(words)),
    "move": lambda words: Move(read_square(words), read_square(words)),
    "enter": lambda words: Enter(read_pyramid(words)),
    "aim": lambda words: Aim(words.choose("a way to turn", _AIM_WAYS)),
    "dig": lambda words: Dig(read_pyramid(words)),
    "hop": _read_hop,
    "swap": _read_swap,
    "tip": lambda words: Tip(words.choose("an angle", TIP_ANGLES)),
    "end": lambda words: End(),
}
