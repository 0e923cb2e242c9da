"""Repeating part of a map by a mirror or a turn, with each copy of a home given to another seat."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TypeAlias

from rules.games.gathering.maps.dungeon import HOMES
from rules.games.gathering.tiles import Tile

# Twice the place that a symmetry keeps still, which may be a tile's middle, edge or corner.
Hub: TypeAlias = tuple[int, int]


class Symmetry(Enum):
    NONE = auto()
    EAST_WEST = auto()
    NORTH_SOUTH = auto()
    HALF_TURN = auto()
    QUARTER_TURN = auto()

    def images(self, tile: Tile, hub: Hub) -> tuple[Tile, ...]:
        """The tile, and then its copies. A quarter turn needs both of `hub` odd, or both even."""
        (x, y), (east, north) = tile, hub
        opposite = Tile(east - x, north - y)
        match self:
            case Symmetry.NONE:
                return (tile,)
            case Symmetry.EAST_WEST:
                return tile, Tile(east - x, y)
            case Symmetry.NORTH_SOUTH:
                return tile, Tile(x, north - y)
            case Symmetry.HALF_TURN:
                return tile, opposite
            case Symmetry.QUARTER_TURN:
                half, skew = (east + north) // 2, (east - north) // 2
                return tile, Tile(skew + y, half - x), opposite, Tile(half - y, x - skew)

    def spread(self, marks: Mapping[Tile, str], hub: Hub) -> dict[Tile, str]:
        """The marks with their copies. Where the two meet, the mark itself stays."""
        copies = {}
        for tile, mark in marks.items():
            images = self.images(tile, hub)
            for turn, image in enumerate(images):
                copies[image] = _mark_of_copy(mark, turn, len(images))
        return {**copies, **marks}


def _mark_of_copy(mark: str, turn: int, among: int) -> str:
    """Two copies are for seats 1 and 2, or 3 and 4. Four go round the table."""
    if mark not in HOMES:
        return mark
    group, place = divmod(HOMES.index(mark), among)
    return HOMES[group * among + (place + turn) % among]
