"""Sets of places as integers, one bit a place, and what a piece reaches among them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

Bitboard: TypeAlias = int  # a set of places; a single place is a set of one

_REMEMBERED = 128


@cache
def place(number: int) -> Bitboard:
    """The set of one place. Cached, because on a large board these are long integers."""
    return 1 << number


def each(places: Bitboard) -> Iterator[Bitboard]:
    while places:
        yield (lowest := places & -places)
        places ^= lowest


def union(sets: Iterable[Bitboard]) -> Bitboard:
    whole = 0
    for places in sets:
        whole |= places
    return whole


def nearest(places: Bitboard, rings: Sequence[Bitboard], count: int) -> Bitboard:
    """Up to `count` of `places`, taken from the innermost `rings` that hold any."""
    chosen = 0
    for ring in rings:
        if places & ring:
            for one in each(places & ring):
                chosen |= one
                if chosen.bit_count() == count:
                    return chosen
    return chosen


def steps_to(places: Bitboard, rings: Sequence[Bitboard]) -> int:
    """The number of the first ring that holds any of `places`, or one past the last."""
    return next((steps for steps, ring in enumerate(rings) if ring & places), len(rings))


class Rays:
    """The lines along which a piece goes from one place."""

    __slots__ = ("_known", "_lines", "_span", "first")

    def __init__(self, lines: Iterable[Iterable[Bitboard]]) -> None:
        self._lines = tuple(filter(None, map(tuple, lines)))
        self._span = union(one for line in self._lines for one in line[:-1])
        self._known: dict[Bitboard, Bitboard] = {}
        self.first = union(line[0] for line in self._lines)  # the first step of each line

    def reach(self, blocked: Bitboard) -> Bitboard:
        """Each line up to its first blocked place, which is included."""
        blocked &= self._span
        reached = self._known.get(blocked)
        if reached is None:
            reached = 0
            for line in self._lines:
                for one in line:
                    reached |= one
                    if one & blocked:
                        break
            if len(self._known) == _REMEMBERED:
                self._known.clear()
            self._known[blocked] = reached
        return reached

    def gaps(self, targets: Bitboard, blocked: Bitboard) -> Iterator[Bitboard]:
        """For each line that gets to one of `targets`, the places on the way."""
        for line in self._lines:
            gap = 0
            for one in line:
                if one & targets:
                    yield gap
                    break
                if one & blocked:
                    break
                gap |= one
