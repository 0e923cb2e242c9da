"""What lies and stands in the dungeon."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import filterfalse
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from rules.core import Seat
from rules.games.gathering.cards import BEARERS, Card
from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.tiles import Tile, Wall

PieceId: TypeAlias = int  # a piece keeps its id for the whole game, and no other ever has it

_TILE = attrgetter("tile")


class Piece(NamedTuple):
    id: PieceId
    seat: Seat
    kind: Card
    tile: Tile
    spells: frozenset[Card] = frozenset()  # Ricochet, Wrap Around or both

    def __str__(self) -> str:
        return f"{self.kind} on {self.tile}"

    @property
    def is_twin(self) -> bool:
        return self.kind is Card.TWIN

    @property
    def spell_labels(self) -> list[str]:
        return [spell.label for spell in BEARERS if spell in self.spells]


class Obstacle(StrEnum):
    ROCK = "rock"
    WALL = "wall"
    SWAMP = "swamp"
    PIECE = "piece"


@dataclass(frozen=True)
class Terrain:
    """The part of the board that seldom changes, so that many states share one."""

    dungeon: Dungeon
    swamps: frozenset[Tile] = frozenset()
    walls: frozenset[Wall] = frozenset()

    @cached_property
    def wall_on(self) -> Mapping[Tile, Wall]:
        return {tile: wall for wall in self.walls for tile in wall}

    @cached_property
    def cluttered(self) -> frozenset[Tile]:
        """The tiles with a swamp or a wall."""
        return self.swamps.union(self.wall_on)


class Board(NamedTuple):
    terrain: Terrain
    pieces: tuple[Piece, ...] = ()  # in the order of their tiles

    @property
    def dungeon(self) -> Dungeon:
        return self.terrain.dungeon

    def piece_on(self, tile: Tile) -> Piece | None:
        at = bisect_left(self.pieces, tile, key=_TILE)
        return self.pieces[at] if at < len(self.pieces) and self.pieces[at].tile == tile else None

    def pieces_of(self, seat: Seat) -> Iterator[Piece]:
        return (piece for piece in self.pieces if piece.seat == seat)

    def twins_of(self, seat: Seat) -> Iterator[Piece]:
        return (piece for piece in self.pieces_of(seat) if piece.is_twin)

    def obstacle(self, tile: Tile) -> Obstacle | None:
        """What ends a slide or a line of sight on a tile; None for bare floor."""
        terrain = self.terrain
        if not terrain.dungeon.is_floor(tile):
            return Obstacle.ROCK
        if self.piece_on(tile):
            return Obstacle.PIECE
        if tile in terrain.wall_on:
            return Obstacle.WALL
        return Obstacle.SWAMP if tile in terrain.swamps else None

    def bare_tiles(self) -> Iterator[Tile]:
        taken = self.terrain.cluttered.union(map(_TILE, self.pieces))
        return filterfalse(taken.__contains__, self.dungeon.floor)

    def owners(self) -> dict[Tile, Seat]:
        """Whose piece stands on each tile that has one."""
        return {tile: seat for _, seat, _, tile, _ in self.pieces}

    def with_pieces(self, *arriving: Piece, gone: Iterable[Piece] = ()) -> "Board":
        pieces = list(self.pieces)
        for piece in gone:
            del pieces[bisect_left(pieces, piece.tile, key=_TILE)]
        for piece in arriving:
            insort(pieces, piece, key=_TILE)
        return Board(self.terrain, tuple(pieces))

    def with_swamp(self, tile: Tile) -> "Board":
        return Board(replace(self.terrain, swamps=self.terrain.swamps | {tile}), self.pieces)

    def with_wall(self, wall: Wall) -> "Board":
        return Board(replace(self.terrain, walls=self.terrain.walls | {wall}), self.pieces)

    def without_wall(self, wall: Wall) -> "Board":
        return Board(replace(self.terrain, walls=self.terrain.walls - {wall}), self.pieces)
