"""Whether a map's homes give every seat much the same start."""

from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean
from typing import NamedTuple

from rules.core import Seat
from rules.games.gathering.maps.dungeon import Dungeon, Fault
from rules.games.gathering.tiles import DIRECTIONS, Tile

# How many times one seat's figure may be another's.
_MOST_TILES, _MOST_TO_RIVAL, _MOST_TO_FLOOR = 1.5, 1.2, 1.1
_SLACK = 1  # steps, so that a small map is not unfair by a single one


class Standing(NamedTuple):
    """Where a home lies. Distances are a twin's steps from the nearest of its tiles."""

    tiles: int
    to_rival: int  # to the nearest other home
    to_floor: float  # to a floor tile, on average


def standings(dungeon: Dungeon) -> dict[Seat, Standing]:
    """For a connected map with homes for two seats or more."""
    found = {}
    for seat, home in dungeon.homes.items():
        steps = steps_from(dungeon, home)
        rivals = (tile for other, its in dungeon.homes.items() if other != seat for tile in its)
        found[seat] = Standing(
            len(home), min(map(steps.__getitem__, rivals)), fmean(steps.values())
        )
    return found


def unfairness(dungeon: Dungeon) -> Iterator[Fault]:
    """Each way in which a connected map treats two seats differently, with both their homes."""
    if len(dungeon.homes) < 2:
        return
    figures = standings(dungeon)
    wordings = (
        (_MOST_TILES, "seat {} has {:.0f} home tiles, and seat {} only {:.0f}"),
        (
            _MOST_TO_RIVAL,
            "seat {} walks {:.0f} steps to the nearest rival, and seat {} only {:.0f}",
        ),
        (_MOST_TO_FLOOR, "seat {} walks {:.1f} steps to the average tile, and seat {} only {:.1f}"),
    )
    for at, (ratio, wording) in enumerate(wordings):
        by_seat = {seat: standing[at] for seat, standing in figures.items()}
        low, *_, high = sorted(by_seat, key=by_seat.__getitem__)
        least, most = by_seat[low], by_seat[high]
        if most > max(least * ratio, least + _SLACK):
            tiles = frozenset(dungeon.homes[low] + dungeon.homes[high])
            yield Fault(wording.format(high, most, low, least), tiles)


def steps_from(dungeon: Dungeon, start: Iterable[Tile]) -> Mapping[Tile, int]:
    """How far a twin walks to each tile that it can reach."""
    steps = dict.fromkeys(start, 0)
    reached = list(steps)
    for tile in reached:
        for way in DIRECTIONS:
            if (beside := dungeon.beside(tile, way)) and beside not in steps:
                steps[beside] = steps[tile] + 1
                reached.append(beside)
    return steps
