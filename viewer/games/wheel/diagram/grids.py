"""Where a diagram puts each board. Files run down the screen, as in the usual 3D view."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rules.games.wheel.squares import AXLE, AXLE_RANK, Square
from viewer.ui import Rect

CAPTION = 22  # over each board
LABELS = 20  # round the large boards, for their coordinates
_GAP = 8
_HINGE = 3
_SMALL_SHARE = 0.27  # of the height, for each row of small boards


class Grid(NamedTuple):
    board: int
    ranks: range
    files: range
    outward: int  # -1 if the axle is to its right, and 1 if to its left
    x: int
    y: int
    side: int  # of a square

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, self.side * len(self.ranks), self.side * len(self.files))

    @property
    def caption(self) -> Rect:
        return Rect(self.x, self.y - CAPTION, self.rect.width, CAPTION - 2)

    def moved(self, x: int, y: int) -> "Grid":
        return self._replace(x=self.x + x, y=self.y + y)

    def cell(self, rank: int, file: int) -> Rect:
        column = rank - self.ranks[0] if self.outward < 0 else self.ranks[-1] - rank
        row = file - self.files[0]
        return Rect(self.x + self.side * column, self.y + self.side * row, self.side, self.side)


def lay_out(room: Rect, squares: Sequence[Square], left: int, right: int) -> tuple[Grid, ...]:
    """The axle and the boards to its `left` and `right`, and then the other boards."""
    others = sorted({it.board for it in squares} - {AXLE, left, right})
    small = []
    if others:
        rows = 2 if len(others) > 3 and room.width < 1.2 * room.height else 1
        strip, room = room.cut_bottom(room.height * _SMALL_SHARE * rows, 4)
        columns = math.ceil(len(others) / rows)
        strip = Rect.around(strip.centre, min(strip.width, columns * strip.height), strip.height)
        slots = [slot for row in strip.rows(rows, 2) for slot in row.columns(columns, _GAP)]
        small = [_small(slot, it, squares) for it, slot in zip(others, slots, strict=False)]
    return (*_spread(room, squares, left, right), *small)


def side_by_side(squares: Sequence[Square], boards: Sequence[int], side: int) -> tuple[Grid, ...]:
    """The axle, with a board on its left and perhaps one on its right, from the origin."""
    files = _span([it.file for it in squares if it.board in (AXLE, *boards)])
    grids, x = {}, 0
    has_axle = any(it.board == AXLE for it in squares)  # a figure may leave it out
    for index, board in enumerate((boards[0], *[AXLE] * has_axle, *boards[1:])):
        grid = Grid(board, _ranks(board, squares), files, 1 if index == 2 else -1, x, 0, side)
        grids[board], x = grid, x + side * len(grid.ranks) + _HINGE
    return tuple(grids[it] for it in (AXLE, *boards) if it in grids)


def _spread(room: Rect, squares: Sequence[Square], left: int, right: int) -> list[Grid]:
    grids, margin = side_by_side(squares, (left, right), 1), LABELS * (room.width > 400)
    columns, rows = sum(len(it.ranks) for it in grids), len(grids[0].files)
    room = room.cut_top(CAPTION, 0)[1].cut_bottom(margin, 0)[1].inset(margin + _HINGE, 0)
    side = max(1, int(min(room.width / columns, room.height / rows)))
    x, y, *_ = Rect.around(room.centre, side * columns + 2 * _HINGE, side * rows)
    return [it.moved(round(x), round(y)) for it in side_by_side(squares, (left, right), side)]


def _small(slot: Rect, board: int, squares: Sequence[Square]) -> Grid:
    ranks, files = _ranks(board, squares), _span([it.file for it in squares if it.board == board])
    room = slot.cut_top(CAPTION, 0)[1]
    side = max(1, int(min(room.width / len(ranks), room.height / len(files))))
    x = room.centre[0] - side * len(ranks) / 2
    return Grid(board, ranks, files, -1, round(x), round(room.y), side)


def _ranks(board: int, squares: Sequence[Square]) -> range:
    return _span([it.rank for it in squares if it.board == board] or [AXLE_RANK])


def _span(numbers: list[int]) -> range:
    return range(min(numbers), max(numbers) + 1)
