"""Places in the dungeon: tiles as points, boxes of tiles, and where the play is."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from models.games.gathering.floor_plan import Home, Plan
from rules.core import Event, Seat
from rules.games.gathering.board import Board, Piece
from rules.games.gathering.events import Enchanted, Moved, Placed, Summoned, SwampCast, WallCast
from rules.games.gathering.maps.dungeon import ROOM_SIDE, Dungeon
from rules.games.gathering.maps.rooms import rooms
from rules.games.gathering.movement import Path, destinations
from rules.games.gathering.picks import PiecePick, TilePick, WallPick
from rules.games.gathering.tiles import STRAIGHTS, Tile, Wall
from viewer.table.seat_style import seat_style
from viewer.ui import icons


class Box(NamedTuple):
    """A rectangle of tiles, with its edges."""

    west: int
    south: int
    east: int
    north: int

    @classmethod
    def of(cls, tiles: Iterable[tuple[int, int]]) -> "Box":
        xs, ys = zip(*tiles, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def corners(self) -> tuple[Tile, Tile]:
        return Tile(self.west, self.south), Tile(self.east, self.north)

    @property
    def size(self) -> tuple[int, int]:
        return self.east - self.west + 1, self.north - self.south + 1

    def holds(self, tile: Tile) -> bool:
        return self.west <= tile.x <= self.east and self.south <= tile.y <= self.north

    def with_tiles(self, *tiles: Tile) -> "Box":
        return Box.of([*self.corners, *tiles])

    def part_about(self, tile: Tile, size: tuple[int, int]) -> "Box":
        """A part of this box, no larger than `size`, with `tile` as near its middle as can be."""
        width, height = map(min, size, self.size)
        west = min(max(tile.x - width // 2, self.west), self.east - width + 1)
        south = min(max(tile.y - height // 2, self.south), self.north - height + 1)
        return Box(west, south, west + width - 1, south + height - 1)


@lru_cache(maxsize=2)
def plan_of(dungeon: Dungeon, players: int) -> Plan:
    homes = (_home(seat, tiles) for seat, tiles in homes_of(dungeon, players).items())
    return Plan(dungeon.floor, rooms(dungeon), homes)


def homes_of(dungeon: Dungeon, players: int) -> dict[Seat, tuple[Tile, ...]]:
    """An absent seat's home is plain floor."""
    return {seat: tiles for seat, tiles in dungeon.homes.items() if seat <= players}


def _home(seat: Seat, tiles: tuple[Tile, ...]) -> Home:
    colour, symbol = seat_style(seat)
    half = icons.GRID / 2
    outline = tuple(complex(x - half, half - y) / (0.6 * half) for x, y in reversed(symbol))
    return Home(tiles, colour.floats[:3], outline)


@lru_cache(maxsize=2)
def bounds(dungeon: Dungeon) -> Box:
    return Box.of(dungeon.floor)


def is_large(dungeon: Dungeon) -> bool:
    """Whether there is clearly more to it than one room."""
    return max(bounds(dungeon).size) > 1.5 * ROOM_SIDE


def room_of(dungeon: Dungeon, tile: Tile) -> Box:
    """The room that a tile is in. In a corridor or a great hall, a room's worth of tiles."""
    boxes = (box for area, box in _rooms(dungeon) if tile in area)
    return next(boxes, bounds(dungeon)).part_about(tile, (ROOM_SIDE, ROOM_SIDE))


@lru_cache(maxsize=2)
def _rooms(dungeon: Dungeon) -> list[tuple[frozenset[Tile], Box]]:
    return [(area, Box.of(area)) for area in rooms(dungeon)]


@lru_cache(maxsize=2)
def concerns(board: Board, seat: Seat) -> Sequence[Tile]:
    """The tiles of a seat's pieces and of whatever attacks them, the most pressing first.

    An attack on a twin leads, and then any other. The rest follow by how near an enemy is,
    and last come the enemy twins that the seat attacks.
    """
    mine = {it.tile: it for it in board.pieces_of(seat)}
    enemies = [it for it in board.pieces if it.seat != seat]
    attacks = [(mine[at], it) for it in enemies for at in destinations(board, it) if at in mine]
    attacks.sort(key=lambda pair: not pair[0].is_twin)

    def distance(piece: Piece) -> float:
        return min((abs(spot(it.tile) - spot(piece.tile)) for it in enemies), default=0)

    pieces = [*(it for pair in attacks for it in pair), *sorted(mine.values(), key=distance)]
    reached = {at for it in mine.values() for at in destinations(board, it)}
    pieces += [it for it in enemies if it.is_twin and it.tile in reached]
    return list(dict.fromkeys(it.tile for it in pieces))


def tiles_of(pick: object) -> tuple[Tile, ...]:
    if isinstance(pick, WallPick):
        return pick.wall
    return (pick.tile,) if isinstance(pick, TilePick | PiecePick) else ()


def tiles_changed(event: Event) -> tuple[Tile, ...]:
    """Where an event happened, with the tile where it ended first."""
    match event:
        case Moved(before, after):
            return after.tile, before.tile
        case Placed(piece) | Summoned(piece) | Enchanted(piece=piece):
            return (piece.tile,)
        case SwampCast(tile=tile):
            return (tile,)
        case WallCast(wall=wall):
            return wall
    return ()


def spot(tile: tuple[int, int]) -> complex:
    """The middle of a tile, or a direction, as a point of the floor."""
    return complex(*tile)


def is_upright(wall: Wall) -> bool:
    """Whether it runs from south to north."""
    return wall.first.x == wall.second.x


def walls_over(tile: Tile, at: complex, upright: bool | None) -> list[Wall]:
    """The walls that could cover a tile: those turned the right way first, then the nearest."""
    walls = (Wall.on(tile, tile.towards(way)) for way in STRAIGHTS)
    return sorted(
        walls, key=lambda it: (is_upright(it) != upright, abs(sum(map(spot, it)) - 2 * at))
    )


def stretches(path: Path) -> list[list[complex]]:
    """The corners of each unbroken stretch of a move. Only a wrap makes two: out, and in again."""
    start, end = spot(path.tiles[0]), spot(path.tiles[-1])
    if path.wrap:
        out = spot(path.heading) / 2
        return [[start, spot(path.wrap.leaves) + out], [spot(path.wrap.enters) - out, end]]
    return [[start, spot(path.bounce.tile), end] if path.bounce else [start, end]]
