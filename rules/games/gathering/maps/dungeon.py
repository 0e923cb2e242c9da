"""A map as a value: its rows, its floor, and what can be wrong with a drawing of one."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.core import BadSetup, Seat
from rules.core.text import counted, lines, quote
from rules.games.gathering.tiles import DIRECTIONS, Direction, Tile

FLOOR, ROCK, SWAMP = ".", "#", "~"
HOMES = "1234"  # by seat
MARKS = FLOOR + ROCK + SWAMP + HOMES
ROOM_SIDE = 8
LONGEST_SIDE = 64
LARGEST = f"{LONGEST_SIDE}x{LONGEST_SIDE}"
LEAST_FLOOR = 16
LEAST_HOMES = 2  # for each seat: a tile for each starting twin

_FEWEST_PLAYERS = 2


@dataclass(frozen=True)
class Dungeon:
    """Any drawing in `MARKS`. It can be played on once it has no `faults`."""

    rows: tuple[str, ...]  # north first

    def __str__(self) -> str:
        return "/".join(self.rows)

    @classmethod
    def of(cls, floor: Collection[Tile]) -> "Dungeon":
        """The drawing in which exactly these tiles, none west or south of `a1`, are floor."""
        return cls.marked(dict.fromkeys(floor, FLOOR))

    @classmethod
    def marked(cls, marks: Mapping[Tile, str]) -> "Dungeon":
        """The drawing with these marks, none west or south of `a1`, and rock everywhere else."""
        columns = range(max((tile.x for tile in marks), default=-1) + 1)
        rows = range(max((tile.y for tile in marks), default=-1), -1, -1)
        return cls(tuple("".join(marks.get(Tile(x, y), ROCK) for x in columns) for y in rows))

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def floor(self) -> Collection[Tile]:
        """Every tile that is not rock, row by row from `a1`."""
        return self._tiles.values()

    @cached_property
    def marks(self) -> Mapping[Tile, str]:
        """The character that draws each floor tile."""
        return {tile: self.rows[-1 - tile.y][tile.x] for tile in self.floor}

    @cached_property
    def swamps(self) -> frozenset[Tile]:
        """The tiles that start with a swamp."""
        return frozenset(tile for tile, mark in self.marks.items() if mark == SWAMP)

    @cached_property
    def homes(self) -> Mapping[Seat, tuple[Tile, ...]]:
        """The home tiles of each seat that has any."""
        return {
            seat: tuple(tile for tile, mark in self.marks.items() if mark == home)
            for seat, home in enumerate(HOMES, start=1)
            if any(home in row for row in self.rows)
        }

    def is_floor(self, tile: Tile) -> bool:
        return tile in self._tiles

    def beside(self, tile: Tile, direction: Direction) -> Tile | None:
        """The next tile in a direction, unless it is rock."""
        return self._tiles.get((tile[0] + direction[0], tile[1] + direction[1]))

    def ends(self, tile: Tile, direction: Direction) -> tuple[Tile, Tile]:
        """The first and last floor tiles of the whole row or column that runs through `tile`."""
        dx, dy = direction
        if dx:
            line = self._plain_rows[tile.y]
            low, high = Tile(line.find(FLOOR), tile.y), Tile(line.rfind(FLOOR), tile.y)
        else:
            line = self._columns[tile.x]
            low, high = Tile(tile.x, line.find(FLOOR)), Tile(tile.x, line.rfind(FLOOR))
        return (low, high) if dx + dy > 0 else (high, low)

    @cached_property
    def _tiles(self) -> Mapping[tuple[int, int], Tile]:
        return {
            (x, y): Tile(x, y)
            for y, row in enumerate(reversed(self.rows))
            for x, mark in enumerate(row)
            if mark != ROCK
        }

    @cached_property
    def _plain_rows(self) -> tuple[str, ...]:
        """From the south, all of one length, in floor and rock alone."""
        width = self.width
        return tuple(re.sub(f"[^{ROCK}]", FLOOR, row).ljust(width, ROCK) for row in self.rows[::-1])

    @cached_property
    def _columns(self) -> tuple[str, ...]:
        return tuple(map("".join, zip(*self._plain_rows, strict=True)))


class Fault(NamedTuple):
    """One reason why a drawing cannot be played on, and the tiles to blame."""

    reason: str
    tiles: frozenset[Tile]


def faults(drawing: Dungeon) -> list[Fault]:
    found = []
    if reason := _oversize(drawing):
        found.append(Fault(reason, frozenset(t for t in drawing.floor if max(t) >= LONGEST_SIDE)))
    if len(drawing.floor) < LEAST_FLOOR:
        floor = counted(len(drawing.floor), "floor tile")
        reason = f"the map has {floor}, and needs at least {LEAST_FLOOR}"
        found.append(Fault(reason, frozenset(drawing.floor)))
    # The largest part is taken for the dungeon, and the others for the mistakes.
    for part in sorted(parts(drawing.floor, DIRECTIONS), key=len, reverse=True)[1:]:
        reason = f"the map is not connected: the floor at {min(part)} is cut off from the rest"
        found.append(Fault(reason, part))
    return found


def home_faults(drawing: Dungeon, players: int) -> list[Fault]:
    """Why so many players cannot place their twins on a drawing."""
    found = []
    for seat in range(1, players + 1) if drawing.homes else ():
        if len(home := drawing.homes.get(seat, ())) < LEAST_HOMES:
            reason = (
                f"seat {seat} has {counted(len(home), 'home tile')}, and on a map with homes "
                f"each of the {players} players needs at least {LEAST_HOMES}"
            )
            found.append(Fault(reason, frozenset(home)))
    return found


def most_players(drawing: Dungeon) -> int:
    """How many seats a drawing is meant for, going by its homes. With none, it takes any number."""
    return max(_FEWEST_PLAYERS, *drawing.homes) if drawing.homes else len(HOMES)


def playable(drawing: Dungeon) -> Dungeon:
    """The same drawing. Raises `BadSetup` with its first fault."""
    if found := faults(drawing):
        raise BadSetup(found[0].reason)
    return drawing


def read_drawing(text: str) -> Dungeon:
    """Rows on lines of their own or joined by `/`. Raises `BadSetup`, but not for a mere fault."""
    rows = [row for line in lines(text) for row in rows_on(line)]
    drawing = Dungeon(tuple(rows))
    for number, row in enumerate(rows, start=1):
        if stray := re.search(f"[^{MARKS}]", row):
            raise BadSetup(
                f"row {number} from the top holds {quote(stray[0])}, "
                f"which is not floor ({FLOOR}), rock ({ROCK}), a swamp ({SWAMP}) "
                f"or a home ({HOMES[0]} to {HOMES[-1]})"
            )
    if reason := _oversize(drawing):
        raise BadSetup(reason)
    return drawing


def rows_on(line: str) -> list[str]:
    written = line.partition(";")[0].strip()
    return [row.strip() or ROCK for row in re.split("[/,]", written)] if written else []


def _oversize(drawing: Dungeon) -> str | None:
    if max(drawing.width, drawing.height) <= LONGEST_SIDE:
        return None
    size = f"{drawing.width}x{drawing.height}"
    return f"the map is {size}, past the limit of {LARGEST}"


def parts(tiles: Collection[Tile], ways: Collection[Direction]) -> Iterator[frozenset[Tile]]:
    """The stretches of these tiles that steps in these directions join."""
    left = {(tile.x, tile.y): tile for tile in tiles}
    for start in tiles:
        if left.pop(start, None) is not None:
            part = [start]
            for x, y in part:  # which grows as it is walked
                part += filter(None, (left.pop((x + dx, y + dy), None) for dx, dy in ways))
            yield frozenset(part)
