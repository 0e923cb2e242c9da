"""Which of a map's tiles make up each room. The rest are corridor."""

from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from rules.games.gathering.maps.dungeon import Dungeon, parts
from rules.games.gathering.tiles import DIRECTIONS, STRAIGHTS, Tile

Room: TypeAlias = frozenset[Tile]

NARROWEST_ROOM = 5
_LARGEST_NOOK = 12  # tiles


@lru_cache(maxsize=16)
def rooms(dungeon: Dungeon) -> tuple[Room, ...]:
    """Each stretch of floor at least five tiles across, with its nooks, from west to east."""
    found = list(parts(_open_floor(dungeon), STRAIGHTS))
    index = {tile: at for at, room in enumerate(found) for tile in room}
    for nook in parts([tile for tile in dungeon.floor if tile not in index], DIRECTIONS):
        if len(nook) <= _LARGEST_NOOK:
            beside = (tile.towards(way) for tile in nook for way in DIRECTIONS)
            if len(joined := {index[tile] for tile in beside if tile in index}) == 1:
                found[joined.pop()] |= nook
    return tuple(sorted(found, key=min))


def _open_floor(dungeon: Dungeon) -> list[Tile]:
    """The tiles under any square of floor as wide as the narrowest room."""
    rows = [0] * dungeon.height  # with a bit for each tile
    for x, y in dungeon.floor:
        rows[y] |= 1 << x
    for _ in range(NARROWEST_ROOM - 1):  # shrink to the squares' south-west corners
        rows = [row & row >> 1 & above & above >> 1 for row, above in pairwise([*rows, 0])]
    for _ in range(NARROWEST_ROOM - 1):  # and grow back
        rows = [row | row << 1 | below | below << 1 for below, row in pairwise([0, *rows])]
    return [tile for tile in dungeon.floor if rows[tile.y] >> tile.x & 1]
