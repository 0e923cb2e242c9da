"""A dungeon of rooms and corridors, made from a seed.

One player's share is drawn and then repeated: by a half turn for two players, and a quarter turn
for four. A grid has no third of a turn, so for three it is mirrored, with one home on the axis,
and drawn again until that home lies as far out as the other two.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from rules.games.gathering.maps.dungeon import FLOOR, HOMES, ROOM_SIDE, SWAMP, Dungeon, faults
from rules.games.gathering.maps.fairness import unfairness
from rules.games.gathering.maps.rooms import rooms
from rules.games.gathering.maps.symmetry import Symmetry
from rules.games.gathering.tiles import Tile

RANDOM = "random"
SEEDS = 10**6  # to pick a new one from: few enough to tell a friend

_REQUEST = re.compile(rf"{RANDOM}(?:[\s:-]*([0-9]{{1,18}}))?", re.IGNORECASE)
_HUB = (-1, -1)  # the south-west corner of tile (0, 0)
_SYMMETRIES = {2: Symmetry.HALF_TURN, 3: Symmetry.EAST_WEST, 4: Symmetry.QUARTER_TURN}
_REACH = 14  # tiles from the hub: in a larger dungeon, the walk is longer than the fight
_SIDES = range(6, ROOM_SIDE + 1)
_CORRIDOR_LENGTHS = range(2, 6)
_DOOR_WIDTHS = (2, 3)
_HOME_SIDE = 4
_TRIES = 60  # to find a place for one room


class _Box(NamedTuple):
    columns: range
    rows: range

    @classmethod
    def at(cls, west: int, south: int, width: int, height: int) -> "_Box":
        return cls(range(west, west + width), range(south, south + height))

    @property
    def tiles(self) -> list[Tile]:
        return [Tile(x, y) for x, y in product(*self)]

    @property
    def corners(self) -> list[Tile]:
        return [Tile(self.columns[i], self.rows[j]) for i, j in product((0, -1), repeat=2)]

    @property
    def remoteness(self) -> int:
        """Grows with the distance of its middle from the hub."""
        return sum((span.start + span.stop) ** 2 for span in self)

    def images(self, symmetry: Symmetry) -> list["_Box"]:
        copies = zip(*(symmetry.images(it, _HUB) for it in self.corners), strict=True)
        spans = (zip(*corners, strict=True) for corners in copies)
        boxes = (_Box(*(range(min(it), max(it) + 1) for it in both)) for both in spans)
        return list(dict.fromkeys(boxes))

    def gaps(self, other: "_Box") -> list[int]:
        """The columns and the rows between the two, or less than none for those that they share."""
        pairs = zip(self, other, strict=True)
        return [max(a.start, b.start) - min(a.stop, b.stop) for a, b in pairs]

    def faces(self, other: "_Box") -> bool:
        """Whether a straight corridor could join them."""
        shared, apart = sorted(self.gaps(other))
        return -shared >= min(_DOOR_WIDTHS) and apart in _CORRIDOR_LENGTHS


def asked_seed(given: str, otherwise: int) -> int | None:
    """The seed in `random:SEED`, or `otherwise` for a bare `random`. None for any other text."""
    asked = _REQUEST.fullmatch(given.strip())
    return asked and int(asked[1] or otherwise)


def generate_map(given: str, players: int, seed: int) -> str:
    """The rows of the random dungeon that `given` asks for. Any other map stays as it is."""
    asked = asked_seed(given, seed)
    return given if asked is None else str(random_dungeon(players, asked))


@lru_cache(maxsize=8)
def random_dungeon(players: int, seed: int) -> Dungeon:
    """A playable map, with a room and a fair home for each player."""
    rng = Random(f"{players} {seed}")
    while True:
        if boxes := _lay_out(players, rng):
            dungeon = _furnish(players, boxes, rng)
            count = sum(len(it.images(_SYMMETRIES[players])) for it in boxes)
            is_sound = not faults(dungeon) and len(rooms(dungeon)) == count
            if is_sound and not any(unfairness(dungeon)):
                return dungeon


def _lay_out(players: int, rng: Random) -> list[_Box]:
    """One of each set of alike rooms, the homes last. There are none if they did not fit."""
    symmetry, side = _SYMMETRIES[players], rng.choice((6, ROOM_SIDE))
    if players == 2 and rng.random() < 0.4:  # two rooms in the middle, in place of one hall
        boxes = [_Box.at(-rng.randrange(2, 6), 1, rng.choice(_SIDES), rng.choice(_SIDES))]
    else:
        boxes = [_Box.at(-side // 2, -side // 2, side, side)]
    if players == 3:
        width, height = rng.choice((6, ROOM_SIDE)), rng.choice(_SIDES)
        boxes.append(_Box.at(-width // 2, side // 2 + rng.choice(_CORRIDOR_LENGTHS), width, height))
    has_outer_rooms = players == 2 and len(boxes[0].images(symmetry)) == 1 and rng.random() < 0.6
    for _ in range(1 + has_outer_rooms):
        if (box := _another_room(boxes, symmetry, rng)) is None:
            return []
        boxes.append(box)
    return boxes if players == 3 else sorted(boxes, key=lambda it: it.remoteness)


def _another_room(boxes: list[_Box], symmetry: Symmetry, rng: Random) -> _Box | None:
    built = [image for box in boxes for image in box.images(symmetry)]
    for _ in range(_TRIES):
        width, height = rng.choice(_SIDES), rng.choice(_SIDES)
        # In the west, so that seat 1 starts on the left.
        west, south = rng.randint(-_REACH, -width), rng.randint(-_REACH, _REACH - height)
        box, *copies = _Box.at(west, south, width, height).images(symmetry)
        is_clear = all(max(box.gaps(it)) >= min(_CORRIDOR_LENGTHS) for it in built + copies)
        if is_clear and any(map(box.faces, built)):
            return box
    return None


def _furnish(players: int, boxes: list[_Box], rng: Random) -> Dungeon:
    symmetry, homes = _SYMMETRIES[players], boxes[-2:] if players == 3 else boxes[-1:]
    floor = [tile for box in boxes for tile in _outline(box, rng)]
    floor += [tile for box in _corridors(boxes, symmetry, rng) for tile in box.tiles]
    marks = symmetry.spread(dict.fromkeys(floor, FLOOR), _HUB)
    for box in boxes:
        inner = _Box(box.columns[1:-1], box.rows[1:-1]).tiles
        count = 1 if box in homes or len(box.images(symmetry)) == 1 else rng.randint(2, 4)
        marks |= symmetry.spread(dict.fromkeys(rng.sample(inner, count), SWAMP), _HUB)
    marks |= symmetry.spread(dict.fromkeys(_home_in(homes[-1]).tiles, HOMES[0]), _HUB)
    if players == 3:
        marks |= dict.fromkeys(_home_in(homes[0]).tiles, HOMES[2])
    west, south = map(min, zip(*marks, strict=True))
    return Dungeon.marked({tile.towards((-west, -south)): mark for tile, mark in marks.items()})


def _outline(box: _Box, rng: Random) -> list[Tile]:
    """A room's floor. Some of the larger ones have their corners cut off."""
    is_rounded = min(map(len, box)) > min(_SIDES) and rng.random() < 0.5
    return [tile for tile in box.tiles if not (is_rounded and tile in box.corners)]


def _corridors(boxes: list[_Box], symmetry: Symmetry, rng: Random) -> Iterator[_Box]:
    """One of each set of alike corridors: every two rooms that face each other are joined."""
    joined: set[frozenset[_Box]] = set()
    built = [image for box in boxes for image in box.images(symmetry)]
    for one, other in combinations(built, 2):
        if one.faces(other) and frozenset((one, other)) not in joined:
            joined |= _alike_pairs(one, other, symmetry)
            yield _Box(*(_between(a, b, rng) for a, b in zip(one, other, strict=True)))


def _alike_pairs(one: _Box, other: _Box, symmetry: Symmetry) -> set[frozenset[_Box]]:
    ones, others = one.images(symmetry), other.images(symmetry)
    turns = range(max(len(ones), len(others)))
    return {frozenset((ones[it % len(ones)], others[it % len(others)])) for it in turns}


def _between(one: range, other: range, rng: Random) -> range:
    """A corridor's extent on one axis: its length, into both rooms' edges, or else its width."""
    start, stop = max(one.start, other.start), min(one.stop, other.stop)
    if stop <= start:
        return range(stop - 1, start + 1)
    width = min(rng.choice(_DOOR_WIDTHS), stop - start)
    if start + stop == 0:  # its own copy would widen it
        return range(-1, 1)
    first = rng.randint(start, stop - width)
    return range(first, first + width)


def _home_in(room: _Box) -> _Box:
    """A square in the middle of a room, clear of its corners."""
    starts = (span.start + (len(span) - _HOME_SIDE) // 2 for span in room)
    return _Box(*(range(start, start + _HOME_SIDE) for start in starts))
