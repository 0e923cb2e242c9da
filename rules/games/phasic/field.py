"""The 4x4x4 field and how each kind of piece crosses it.

A cell is a number from 0 to 63, and a set of cells is a 64-bit mask.
"""

from enum import StrEnum
from itertools import permutations, product
from typing import TypeAlias

from rules.core.bits import each

Cell: TypeAlias = int
Cells: TypeAlias = int
_Vector: TypeAlias = tuple[int, int, int]

SIZE = 4
LEVELS, FILES, RANKS = "ABCD", "abcd", "1234"
CELL_NAMES = tuple("".join(name) for name in product(LEVELS, FILES, RANKS))
ALL_CELLS: Cells = (1 << len(CELL_NAMES)) - 1


class Kind(StrEnum):
    KING = "king"
    QUEEN = "queen"
    ROOK = "rook"
    BISHOP = "bishop"
    KNIGHT = "knight"
    UNICORN = "unicorn"


def cell_at(level: int, file: int, rank: int) -> Cell:
    return (level * SIZE + file) * SIZE + rank


def coordinates(cell: Cell) -> _Vector:
    """Level, file and rank, each from 0."""
    return cell // SIZE**2, cell // SIZE % SIZE, cell % SIZE


def _steps(*axes_changed: int) -> list[_Vector]:
    steps = product((-1, 0, 1), (-1, 0, 1), (-1, 0, 1))
    return [step for step in steps if 3 - step.count(0) in axes_changed]


def _ray(cell: Cell, step: _Vector, length: int) -> tuple[Cell, ...]:
    for at, by in zip(coordinates(cell), step, strict=True):
        if by:
            length = min(length, (SIZE - 1 - at if by > 0 else at) // abs(by))
    stride = cell_at(*step)
    return tuple(cell + n * stride for n in range(1, length + 1))


_LEAPS = [(x, y, z) for a in (1, -1) for b in (2, -2) for x, y, z in permutations((0, a, b))]
_MOVEMENT = {
    Kind.KING: (_steps(1, 2, 3), 1),
    Kind.QUEEN: (_steps(1, 2, 3), SIZE - 1),
    Kind.ROOK: (_steps(1), SIZE - 1),
    Kind.BISHOP: (_steps(2), SIZE - 1),
    Kind.KNIGHT: (_LEAPS, 1),
    Kind.UNICORN: (_steps(3), SIZE - 1),
}
_RAYS = {
    kind: [[_ray(cell, step, length) for step in steps] for cell in each(ALL_CELLS)]
    for kind, (steps, length) in _MOVEMENT.items()
}

# What each kind reaches from each cell of an empty field.
RANGE = {
    kind: [sum(1 << cell for ray in rays for cell in ray) for rays in by_cell]
    for kind, by_cell in _RAYS.items()
}
# The cells that a slide from one cell to another passes over.
_PATHS = [
    {cell: ray[:i] for ray in rays for i, cell in enumerate(ray)} for rays in _RAYS[Kind.QUEEN]
]
BETWEEN = [
    [sum(1 << cell for cell in paths.get(to, ())) for to in each(ALL_CELLS)] for paths in _PATHS
]
# The cells that a piece on one cell hides from another.
_SHADOWS = [
    {
        cell: sum(1 << behind for behind in ray[i + 1 :])
        for ray in rays
        for i, cell in enumerate(ray)
    }
    for rays in _RAYS[Kind.QUEEN]
]
# The cells that have another behind them, and the reach for each set of them met so far as
# blockers. Rays are short, so there are fewer than 200,000 such sets in all.
_REACH_CACHE: dict[Kind, list[tuple[Cells, dict[Cells, Cells]]]] = {
    kind: [(sum(1 << cell for ray in rays for cell in ray[:-1]), {}) for rays in by_cell]
    for kind, by_cell in _RAYS.items()
}


def path(origin: Cell, target: Cell) -> tuple[Cell, ...]:
    """Every cell of a move, its ends included. A leap has only its ends."""
    return (origin, *_PATHS[origin].get(target, ()), target)


def reach(kind: Kind, cell: Cell, occupied: Cells) -> Cells:
    """The cells that a piece gets to, the occupied ones that end its slides included."""
    blockers, known = _REACH_CACHE[kind][cell]
    blockers &= occupied
    return known.get(blockers) or known.setdefault(blockers, _slide(kind, cell, blockers))


def _slide(kind: Kind, cell: Cell, blockers: Cells) -> Cells:
    cells = RANGE[kind][cell]
    for blocker in each(blockers):
        cells &= ~_SHADOWS[cell][blocker]
    return cells
