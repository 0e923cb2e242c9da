"""What twins see, and so where pieces may be cast."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core import Seat
from rules.games.gathering.board import Board, Obstacle, Piece
from rules.games.gathering.cards import Card
from rules.games.gathering.movement import courses
from rules.games.gathering.tiles import DIRECTIONS, Direction, Tile


class SightLine(NamedTuple):
    twin: Piece
    heading: Direction
    seen: tuple[Tile, ...]  # outwards from the twin
    end: Tile  # the first tile that is not seen, which may lie outside the map
    ended_by: Obstacle

    @property
    def castable(self) -> tuple[Tile, ...]:
        """What is seen and is not next to the twin."""
        return self.seen[1:]


def sight_lines(board: Board, seat: Seat) -> Iterator[SightLine]:
    """The eight lines of each of a seat's twins."""
    for twin in board.twins_of(seat):
        for heading in DIRECTIONS:
            yield look(board, twin, heading)


def look(board: Board, twin: Piece, heading: Direction) -> SightLine:
    seen = []
    tile = twin.tile.towards(heading)
    while (obstacle := board.obstacle(tile)) is None:
        seen.append(tile)
        tile = tile.towards(heading)
    return SightLine(twin, heading, tuple(seen), tile, obstacle)


def castable_tiles(board: Board, seat: Seat) -> list[Tile]:
    """The quick way to what `sight_lines` make castable. A twin sees as an eagle slides."""
    owners, cluttered, found = board.owners(), board.terrain.cluttered, set()
    for twin in board.twins_of(seat):
        for course in courses(board.dungeon, Card.EAGLE, twin.tile):
            for tile in course:
                if tile in owners or tile in cluttered:
                    break
                if tile is not course[0]:
                    found.add(tile)
    return sorted(found)


def lines_towards(board: Board, seat: Seat, tile: Tile) -> Iterator[SightLine]:
    """The lines of a seat's twins that point at `tile`, whether or not they get there."""
    for twin in board.twins_of(seat):
        if heading := twin.tile.heading_to(tile):
            yield look(board, twin, heading)


def caster(board: Board, seat: Seat, tile: Tile) -> Piece | None:
    """A twin that could cast a piece on `tile`."""
    lines = lines_towards(board, seat, tile)
    return next((line.twin for line in lines if tile in line.castable), None)
