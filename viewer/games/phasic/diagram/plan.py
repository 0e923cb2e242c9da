"""Where a diagram puts each cell, and each kind of piece in reserve."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rules.games.phasic.field import SIZE, Cell, cell_at
from rules.games.phasic.picks import SparePick
from rules.games.phasic.state import ARMY, BLACK, WHITE
from viewer.ui import Rect

MARGIN = 18  # for the coordinates, to the left of each level and under it

_RESERVES = 60


class Frame(NamedTuple):
    rect: Rect
    is_turned: bool = False  # whether it is seen from Black's side
    has_reserves: bool = False
    levels: range = range(SIZE)
    gap: int = 0  # between the levels, besides their coordinates


class Plan(NamedTuple):
    levels: list[Rect]
    cells: dict[Cell, Rect]
    spares: dict[SparePick, Rect]


@lru_cache(maxsize=4)
def lay_out(frame: Frame) -> Plan:
    """The levels go in one row, or in two as when they are unfolded, whichever is larger."""
    rect, is_turned, has_reserves, levels, gap = frame
    below = _RESERVES if has_reserves else 0

    def cell_size(columns: int) -> float:
        room = min(rect.width / columns, (rect.height - below) * columns / len(levels))
        return (room - MARGIN - gap) // SIZE

    columns = max(len(levels), min(len(levels), 2), key=cell_size)
    size = cell_size(columns)
    step = SIZE * size + MARGIN + gap
    whole = Rect.around(rect.centre, columns * step, len(levels) // columns * step + below)
    left, bottom = round(whole.x) + MARGIN, round(whole.bottom - below)
    plan = Plan([], {}, {})
    for index, level in enumerate(levels):
        row, column = divmod(index, columns)
        grid = Rect(left + column * step, bottom - (row + 1) * step, SIZE * size, SIZE * size)
        plan.levels.append(grid)
        for file, rank in product(range(SIZE), repeat=2):
            x, y = (SIZE - 1 - file, rank) if is_turned else (file, SIZE - 1 - rank)
            square = Rect(grid.x + x * size, grid.y + y * size, size, size)
            plan.cells[cell_at(level, file, rank)] = square
    if below:
        halves = Rect(whole.x, bottom + 4, whole.width, below - 4).columns(2, 0)
        for side, half in zip((BLACK, WHITE) if is_turned else (WHITE, BLACK), halves, strict=True):
            size = min(half.height, (half.width - MARGIN) // len(ARMY))
            slots = Rect.around((half.centre[0] + MARGIN / 2, half.centre[1]), 6 * size, size)
            for kind, slot in zip(ARMY, slots.columns(len(ARMY), 0), strict=True):
                plan.spares[SparePick(side, kind)] = slot
    return plan
