"""Which of a map's tiles make up each room. The rest are corridor."""

from functools import lru_cache
from typing import TypeAlias

from rules.games.gathering.maps.dungeon import Dungeon, parts
from rules.games.gathering.tiles import DIRECTIONS, EAST, NORTH, STRAIGHTS, Tile

Room: TypeAlias = frozenset[Tile]

NARROWEST_ROOM = 5
_LARGEST_NOOK = 12  # tiles


@lru_cache(maxsize=16)
def rooms(dungeon: Dungeon) -> tuple[Room, ...]:
    """Each stretch of floor at least five tiles across, with its nooks, from west to east."""
    floor = frozenset(dungeon.floor)
    found = list(parts(_open_floor(floor), STRAIGHTS))
    index = {tile: at for at, room in enumerate(found) for tile in room}
    for nook in parts(floor.difference(index), DIRECTIONS):
        if len(nook) <= _LARGEST_NOOK:
            beside = (tile.towards(way) for tile in nook for way in DIRECTIONS)
            if len(joined := {index[tile] for tile in beside if tile in index}) == 1:
                found[joined.pop()] |= nook
    return tuple(sorted(found, key=min))


def _open_floor(floor: frozenset[Tile]) -> set[Tile]:
    """The tiles under any square of floor as wide as the narrowest room."""
    tiles = set(floor)
    for dx, dy in (EAST, NORTH):  # shrink to the squares' south-west corners
        for _ in range(NARROWEST_ROOM - 1):
            tiles = {tile for tile in tiles if (tile.x + dx, tile.y + dy) in tiles}
    for way in (EAST, NORTH):
        for _ in range(NARROWEST_ROOM - 1):
            tiles |= {tile.towards(way) for tile in tiles}
    return tiles
