"""A map being drawn, on a sheet as large as the largest map, and the history of drawing it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

from rules.games.gathering.maps.dungeon import (
    LONGEST_SIDE,
    Dungeon,
    Fault,
    faults,
    home_faults,
    most_players,
)
from rules.games.gathering.maps.fairness import unfairness
from rules.games.gathering.tiles import Direction, Tile

MIDDLE = Tile(LONGEST_SIDE // 2, LONGEST_SIDE // 2)


@dataclass(frozen=True)
class MapDraft:
    """The tiles drawn on the editor's sheet. The map is the smallest rectangle round them."""

    marks: Mapping[Tile, str] = field(default_factory=dict, hash=False)
    opened_at: int = 0  # the sheet's row for row 1 of the map as opened; comments count from it

    @classmethod
    def of(cls, drawing: Dungeon) -> "MapDraft":
        """A draft with the map in the middle of the sheet, where it can grow on every side."""
        drawn = cls(drawing.marks)
        trimmed = drawn.dungeon
        margin = (LONGEST_SIDE - trimmed.width) // 2, (LONGEST_SIDE - trimmed.height) // 2
        return cls(_shifted(trimmed.marks, margin), margin[1] - drawn.corner.y)

    @cached_property
    def floor(self) -> frozenset[Tile]:
        return frozenset(self.marks)

    @cached_property
    def corner(self) -> Tile:
        """Where the map's `a1` is."""
        return Tile(*map(min, zip(*self.marks, strict=True))) if self.marks else Tile(0, 0)

    @cached_property
    def dungeon(self) -> Dungeon:
        return Dungeon.marked(_shifted(self.marks, (-self.corner.x, -self.corner.y)))

    @cached_property
    def faults(self) -> list[Fault]:
        """What keeps the map from being played, by as many as it has homes for."""
        dungeon = self.dungeon
        return self._on_sheet([*faults(dungeon), *home_faults(dungeon, most_players(dungeon))])

    @cached_property
    def unfairness(self) -> list[Fault]:
        return [] if self.faults else self._on_sheet(unfairness(self.dungeon))

    @cached_property
    def blamed(self) -> frozenset[Tile]:
        return frozenset(tile for fault in self.faults for tile in fault.tiles)

    def laid(self, marks: Mapping[Tile, str]) -> "MapDraft":
        return MapDraft({**self.marks, **marks}, self.opened_at)

    def erased(self, tiles: Iterable[Tile]) -> "MapDraft":
        return MapDraft({it: self.marks[it] for it in self.floor.difference(tiles)}, self.opened_at)

    def slid(self, direction: Direction) -> "MapDraft":
        """The draft moved by one step, unless some of it would fall off the sheet."""
        marks = _shifted(self.marks, direction)
        fits = marks and all(map(is_on_sheet, marks))
        return MapDraft(marks, self.opened_at + direction[1]) if fits else self

    def _on_sheet(self, found: Iterable[Fault]) -> list[Fault]:
        return [Fault(why, frozenset(map(self.corner.towards, tiles))) for why, tiles in found]


class MapHistory:
    def __init__(self, first: MapDraft) -> None:
        # Each is kept as its map and corner, which take far less room than its tiles.
        self._kept = [(first.dungeon, first.corner, first.opened_at)]
        self._at = 0
        self.now = first

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._kept) - 1

    def add(self, draft: MapDraft) -> None:
        if draft != self.now:
            self._at += 1
            self._kept[self._at :] = [(Dungeon(draft.dungeon.rows), draft.corner, draft.opened_at)]
            self.now = draft

    def step(self, by: int) -> None:
        self._at += by
        dungeon, corner, opened_at = self._kept[self._at]
        self.now = MapDraft(_shifted(Dungeon(dungeon.rows).marks, corner), opened_at)


def is_on_sheet(tile: Tile) -> bool:
    return min(tile) >= 0 and max(tile) < LONGEST_SIDE


def square_corner(middle: Tile, side: int) -> Tile:
    """The south-west tile of a square about `middle`, pushed in from the sheet's edges."""
    return Tile(*(max(0, min(at - side // 2, LONGEST_SIDE - side)) for at in middle))


def square(middle: Tile, side: int) -> Iterator[Tile]:
    return map(square_corner(middle, side).towards, product(range(side), range(side)))


def trail(start: Tile, end: Tile) -> Iterator[Tile]:
    """Both ends and the tiles between, side to side, so that a quick drag leaves no gaps."""
    across, up = end.x - start.x, end.y - start.y
    x = y = 0
    yield start
    while (x, y) != (across, up):
        if (2 * abs(x) + 1) * abs(up) < (2 * abs(y) + 1) * abs(across):
            x += 1 if across > 0 else -1
        else:
            y += 1 if up > 0 else -1
        yield start.towards((x, y))


def _shifted(marks: Mapping[Tile, str], by: Direction) -> dict[Tile, str]:
    return {tile.towards(by): mark for tile, mark in marks.items()}
