"""Tiles, their names, and the eight directions."""

import re
from string import ascii_lowercase
from typing import NamedTuple, TypeAlias

Direction: TypeAlias = tuple[int, int]  # a step east, and a step north

EAST, NORTH = (1, 0), (0, 1)
STRAIGHTS: tuple[Direction, ...] = (NORTH, EAST, (0, -1), (-1, 0))
DIAGONALS: tuple[Direction, ...] = ((1, 1), (1, -1), (-1, -1), (-1, 1))
DIRECTIONS = STRAIGHTS + DIAGONALS

_LETTERS = len(ascii_lowercase)
_NAME = re.compile(r"([a-z]{1,2})([1-9][0-9]?)")


class Tile(NamedTuple):
    """`a1` is (0, 0), in the south-west."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{column_name(self.x)}{self.y + 1}"

    def towards(self, direction: Direction) -> "Tile":
        return Tile(self.x + direction[0], self.y + direction[1])

    def heading_to(self, other: "Tile") -> Direction | None:
        """The direction of `other`, if it lies on one of the eight lines from this tile."""
        dx, dy = other.x - self.x, other.y - self.y
        steps = max(abs(dx), abs(dy))
        return (dx // steps, dy // steps) if steps and dx % steps == dy % steps == 0 else None

    def touches(self, other: "Tile") -> bool:
        """Whether `other` is one of the eight tiles around this one."""
        return -1 <= self.x - other.x <= 1 and -1 <= self.y - other.y <= 1 and self != other


class Wall(NamedTuple):
    """The two tiles of a wall, the western or southern one first."""

    first: Tile
    second: Tile

    def __str__(self) -> str:
        return f"{self.first} and {self.second}"

    @classmethod
    def on(cls, one: Tile, other: Tile) -> "Wall":
        return cls(min(one, other), max(one, other))

    @property
    def is_joined(self) -> bool:
        return self.second in (self.first.towards(EAST), self.first.towards(NORTH))


def column_name(x: int) -> str:
    """`a` to `z`, then `aa`, `ab` and so on."""
    rounds, letter = divmod(x, _LETTERS)
    return (column_name(rounds - 1) if rounds > 0 else "") + ascii_lowercase[letter]


def tile_named(name: str) -> Tile | None:
    match = _NAME.fullmatch(name)
    if match is None:
        return None
    column = 0
    for letter in match[1]:
        column = column * _LETTERS + ascii_lowercase.index(letter) + 1
    return Tile(column - 1, int(match[2]) - 1)
