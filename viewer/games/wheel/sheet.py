"""Where the flat view puts each board. Files run down the screen, as in the usual 3D view."""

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


def _spread(room: Rect, squares: Sequence[Square], left: int, right: int) -> list[Grid]:
    files = _span([it.file for it in squares if it.board in (AXLE, left, right)])
    ranks = {board: _ranks(board, squares) for board in (left, AXLE, right)}
    columns, margin = sum(map(len, ranks.values())), LABELS * (room.width > 400)
    room = room.cut_top(CAPTION, 0)[1].cut_bottom(margin, 0)[1].inset(margin + _HINGE, 0)
    side = max(1, int(min(room.width / columns, room.height / len(files))))
    x, y, *_ = Rect.around(room.centre, side * columns + 2 * _HINGE, side * len(files))
    grids = {}
    for board, own in ranks.items():
        grids[board] = Grid(
            board, own, files, 1 if board == right else -1, round(x), round(y), side
        )
        x += side * len(own) + _HINGE
    return [grids[AXLE], grids[left], grids[right]]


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
