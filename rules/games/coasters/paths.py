"""The ways that a piece can walk. Each is worked out once, and then only tested for blockers."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from rules.games.coasters.board import ARROWS, PORTALS, Direction, Square, Squares, neighbour


class PathStep(NamedTuple):
    origin: Square
    target: Square
    arrow: Direction | None  # None for a jump between portals


Path: TypeAlias = tuple[PathStep, ...]


def reach(tipped: int, origin: Square, pips: int, occupied: Squares) -> Squares:
    """The squares that a piece gets to, the occupied ones that end its paths included."""
    squares = 0
    for crossed, targets in _targets_by_crossing(tipped, origin, pips):
        if not crossed & occupied:
            squares |= targets
    return squares


def best_path(
    tipped: int, origin: Square, target: Square, pips: int, occupied: Squares
) -> Path | None:
    """The shortest open path, and among those one with no jump if there is one."""
    for crossed, path in _paths_to(tipped, origin, target, pips):
        if not crossed & occupied:
            return path
    return None


@cache
def _paths_to(
    tipped: int, origin: Square, target: Square, pips: int
) -> tuple[tuple[Squares, Path], ...]:
    paths = _paths(tipped, origin, pips)
    return tuple((_crossed(path), path) for path in paths if path[-1].target == target)


@cache
def _paths(tipped: int, origin: Square, pips: int) -> tuple[Path, ...]:
    """Every path across an empty board that ends somewhere else, the best first."""
    found: list[Path] = []
    longest: list[Path] = [()]
    for _ in range(pips):
        longest = [(*path, step) for path in longest for step in _next_steps(tipped, origin, path)]
        found += sorted(longest, key=lambda path: any(step.arrow is None for step in path))
    return tuple(path for path in found if path[-1].target != origin)


def _next_steps(tipped: int, origin: Square, path: Path) -> Iterator[PathStep]:
    here = path[-1].target if path else origin
    for arrow in ARROWS[tipped][here]:
        if (there := neighbour(here, arrow)) is not None:
            yield PathStep(here, there, arrow)
    if path and here in PORTALS:
        yield from (PathStep(here, portal, None) for portal in PORTALS if portal != here)


def _crossed(path: Path) -> Squares:
    """The squares that must be empty for a path to be open, not counting its start."""
    return sum({1 << step.origin for step in path}) ^ 1 << path[0].origin


@cache
def _targets_by_crossing(
    tipped: int, origin: Square, pips: int
) -> tuple[tuple[Squares, Squares], ...]:
    targets: dict[Squares, Squares] = {}
    for path in _paths(tipped, origin, pips):
        crossed = _crossed(path)
        targets[crossed] = targets.get(crossed, 0) | 1 << path[-1].target
    return tuple(targets.items())
