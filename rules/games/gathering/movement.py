"""Where pieces go. Rock alone shapes a piece's courses; whatever else is there cuts them short."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rules.core import Seat
from rules.games.gathering.board import Board, Obstacle, Piece
from rules.games.gathering.cards import Card
from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.tiles import DIAGONALS, DIRECTIONS, STRAIGHTS, Direction, Tile

HEADINGS = {
    Card.TWIN: DIRECTIONS,
    Card.FISH: DIAGONALS,
    Card.SNAKE: STRAIGHTS,
    Card.EAGLE: DIRECTIONS,
}


class Bounce(NamedTuple):
    """A slide turns on `tile`, off the rock that lies one step from it towards `edge`."""

    tile: Tile
    edge: Direction


class Wrap(NamedTuple):
    """A slide goes out of the dungeon from one tile, and comes back in on another."""

    leaves: Tile
    enters: Tile


class Path(NamedTuple):
    tiles: tuple[Tile, ...]  # every tile on the way, with the origin and the target
    heading: Direction  # as it sets out; only a bounce changes it
    bounce: Bounce | None = None
    wrap: Wrap | None = None


def destinations(
    board: Board, piece: Piece, owners: Mapping[Tile, Seat] | None = None
) -> Collection[Tile]:
    """Each tile that a piece can move to, once. A caller with many pieces passes the `owners`."""
    _, seat, kind, origin, spells = piece
    owners, terrain = owners or board.owners(), board.terrain
    cluttered, found = terrain.cluttered, []
    closed = terrain.wall_on if kind is Card.TWIN else ()
    for course in courses(terrain.dungeon, kind, origin, spells):
        for tile in course:
            if tile in owners or tile in cluttered:
                if owners.get(tile) != seat and tile not in closed:
                    found.append(tile)
                break
            found.append(tile)
    return dict.fromkeys(found) if spells else found  # only a spell makes two courses meet


def path_to(board: Board, piece: Piece, target: Tile) -> Path | None:
    """The way that a move goes: straight if it can, and otherwise by the shortest path."""
    straight = piece.tile.heading_to(target)
    if straight in HEADINGS[piece.kind] and (path := _follow(board, piece, straight, target)):
        return path
    paths = (_follow(board, piece, heading, target) for heading in HEADINGS[piece.kind])
    return min(filter(None, paths), key=lambda path: len(path.tiles), default=None)


@lru_cache(maxsize=1 << 12)
def courses(
    dungeon: Dungeon, kind: Card, tile: Tile, spells: frozenset[Card] = frozenset()
) -> tuple[tuple[Tile, ...], ...]:
    """For each of its `HEADINGS`, the tiles that a piece would cross alone in a bare dungeon."""
    piece = Piece(0, 0, kind, tile, spells)
    return tuple(tuple(_course(dungeon, piece, heading)) for heading in HEADINGS[kind])


def _course(dungeon: Dungeon, piece: Piece, heading: Direction) -> Iterator[Tile]:
    tile = piece.tile
    while ahead := dungeon.beside(tile, heading):
        yield (tile := ahead)
        if piece.is_twin:
            return
    if heading in DIAGONALS:
        # A bounce on the starting tile would only repeat one of the piece's other courses.
        if Card.RICOCHET in piece.spells and tile != piece.tile:
            yield from _after_bounce(dungeon, tile, heading)
    elif Card.WRAP in piece.spells:
        yield from _after_wrap(dungeon, tile, heading, piece.tile)


def _after_bounce(dungeon: Dungeon, tile: Tile, heading: Direction) -> Iterator[Tile]:
    dx, dy = heading
    across, along = dungeon.beside(tile, (dx, 0)), dungeon.beside(tile, (0, dy))
    if (across is None) == (along is None):  # a corner or a doorway
        return
    turned = (dx, -dy) if across else (-dx, dy)
    while ahead := dungeon.beside(tile, turned):
        yield (tile := ahead)


def _after_wrap(dungeon: Dungeon, edge: Tile, heading: Direction, origin: Tile) -> Iterator[Tile]:
    first, last = dungeon.ends(edge, heading)
    tile = first if edge == last else None
    while tile and tile != origin:
        yield tile
        tile = dungeon.beside(tile, heading)


def _open_course(board: Board, piece: Piece, heading: Direction) -> Iterator[Tile]:
    """As much of a course as the piece can travel."""
    for tile in _course(board.dungeon, piece, heading):
        obstacle = board.obstacle(tile)
        if obstacle is None:
            yield tile
            continue
        other = board.piece_on(tile)
        is_friend = other is not None and other.seat == piece.seat
        if not is_friend and not (piece.is_twin and obstacle is Obstacle.WALL):
            yield tile
        return


def _follow(board: Board, piece: Piece, heading: Direction, target: Tile) -> Path | None:
    tiles = [piece.tile]
    for tile in _open_course(board, piece, heading):
        tiles.append(tile)
        if tile == target:
            return _path_over(tuple(tiles), heading)
    return None


def _path_over(tiles: tuple[Tile, ...], heading: Direction) -> Path:
    """The path over `tiles`, with the one step that leaves the straight line, if any does."""
    dx, dy = heading
    for here, there in pairwise(tiles):
        if (there.x - here.x, there.y - here.y) == heading:
            continue
        if heading in STRAIGHTS:
            return Path(tiles, heading, wrap=Wrap(here, there))
        edge = (0, dy) if there.x - here.x == dx else (dx, 0)
        return Path(tiles, heading, bounce=Bounce(here, edge))
    return Path(tiles, heading)
