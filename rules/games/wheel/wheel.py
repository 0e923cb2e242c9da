"""The boards and what stands on them.

A match keeps many states, and a full wheel has over a thousand squares. So the wheel is a tree of
boards and rows, and a change copies one row and shares all the others.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from rules.core.tuples import replaced
from rules.games.wheel.pieces import Kind, Piece
from rules.games.wheel.squares import (
    AXLE,
    AXLE_RANK,
    FILES,
    FIRST_FILES,
    FIRST_RANKS,
    Line,
    Square,
    ranks_of,
    square_at,
)

_Files: TypeAlias = int  # a set of files, one bit each

_BIT = {file: 1 << index for index, file in enumerate(FILES)}
_ROW_INDEX = {AXLE_RANK: 0} | {rank: index for index, rank in enumerate(ranks_of(1)[::-1])}


class _Row(NamedTuple):
    present: _Files = 0
    built: _Files = 0  # present or vanished
    pieces: tuple[Piece, ...] = ()  # by file


_Board: TypeAlias = tuple[_Row, ...]  # from the axle outward

_EIGHT = sum(_BIT[file] for file in FIRST_FILES)
_NEW_ROW = _Row(_EIGHT, _EIGHT)
_NEW_BOARD = tuple(_NEW_ROW if rank in FIRST_RANKS else _Row() for rank in ranks_of(1)[::-1])

_PIECES, _PRESENT = attrgetter("pieces"), attrgetter("present")


@dataclass(frozen=True, slots=True)
class Wheel:
    _boards: tuple[_Board, ...] = ((_NEW_ROW,),)  # the axle comes first, as a board of one row

    @property
    def boards(self) -> int:
        return len(self._boards) - 1

    def at(self, square: Square) -> Piece | None:
        board, rank, file = square
        for piece in self._boards[board][_ROW_INDEX[rank]].pieces:
            if piece.square.file == file:
                return piece
        return None

    def is_present(self, square: Square) -> bool:
        return bool(self._row(square).present & _BIT[square.file])

    def was_built(self, square: Square) -> bool:
        """Whether a square is there, or was there and has vanished."""
        return bool(self._row(square).built & _BIT[square.file])

    def reach(self, lines: Iterable[Line]) -> list[tuple[Square, Piece | None]]:
        """The squares of each line and what is on them, up to a piece or an unbuilt place."""
        boards, reached = self._boards, []
        for line in lines:
            for square in line:
                board, rank, file = square
                row, bit = boards[board][_ROW_INDEX[rank]], _BIT[file]
                if row.present & bit:
                    piece = self.at(square) if row.pieces else None
                    reached.append((square, piece))
                    if piece:
                        break
                elif not row.built & bit:
                    break
        return reached

    def pieces(self) -> Iterator[Piece]:
        return chain.from_iterable(map(_PIECES, chain.from_iterable(self._boards)))

    def kings(self) -> Iterator[Piece]:
        return (piece for piece in self.pieces() if piece.kind is Kind.KING)

    def present(self, *boards: int) -> Iterator[Square]:
        """The squares of some boards; by default, of them all and the axle."""
        for board, rank, row in self._rows(*boards):
            yield from _squares(board, rank, row.present)

    def vanished(self) -> Iterator[Square]:
        for board, rank, row in self._rows():
            yield from _squares(board, rank, row.built & ~row.present)

    def fringe(self) -> Iterator[Square]:
        """Where a Grin can build: the places that have no square, and have one at a side."""
        axle = self._boards[AXLE][0].present
        beside = axle << 1 | axle >> 1
        for board in self._boards[1:]:
            beside |= board[0].present
        boards = enumerate(self._boards[1:], start=1)
        return chain(
            _squares(AXLE, AXLE_RANK, beside & ~axle),
            *(_fringe(number, (axle, *map(_PRESENT, board), 0)) for number, board in boards),
        )

    def with_board(self) -> "Wheel":
        return Wheel((*self._boards, _NEW_BOARD))

    def with_piece(self, piece: Piece) -> "Wheel":
        """The wheel with a piece added, in place of whatever stood on its square."""
        row = self._row(piece.square)
        others = (other for other in row.pieces if other.square != piece.square)
        pieces = tuple(sorted((*others, piece), key=lambda each: each.square))
        return self._with_row(piece.square, _Row(row.present, row.built, pieces))

    def without_piece(self, piece: Piece) -> "Wheel":
        row = self._row(piece.square)
        pieces = tuple(other for other in row.pieces if other.id != piece.id)
        return self._with_row(piece.square, _Row(row.present, row.built, pieces))

    def with_square(self, square: Square) -> "Wheel":
        row, bit = self._row(square), _BIT[square.file]
        return self._with_row(square, _Row(row.present | bit, row.built | bit, row.pieces))

    def without_square(self, square: Square) -> "Wheel":
        row, bit = self._row(square), _BIT[square.file]
        return self._with_row(square, _Row(row.present & ~bit, row.built | bit, row.pieces))

    def unbuilt(self, square: Square) -> "Wheel":
        """The wheel with no trace of a square, as if no Grin had ever added it."""
        row, bit = self._row(square), _BIT[square.file]
        return self._with_row(square, _Row(row.present & ~bit, row.built & ~bit, row.pieces))

    def _row(self, square: Square) -> _Row:
        return self._boards[square.board][_ROW_INDEX[square.rank]]

    def _rows(self, *boards: int) -> Iterator[tuple[int, int, _Row]]:
        for board in boards or range(len(self._boards)):
            for rank, row in zip(ranks_of(board)[::-1], self._boards[board], strict=True):
                yield board, rank, row

    def _with_row(self, square: Square, row: _Row) -> "Wheel":
        board = replaced(self._boards[square.board], _ROW_INDEX[square.rank], row)
        return Wheel(replaced(self._boards, square.board, board))


@lru_cache(maxsize=1 << 12)
def _squares(board: int, rank: int, files: _Files) -> tuple[Square, ...]:
    return tuple(square_at(board, rank, file) for file in FILES if files & _BIT[file])


@lru_cache(maxsize=64)
def _fringe(board: int, rows: tuple[_Files, ...]) -> list[Square]:
    """`rows` run from the axle to one past the board's last."""
    fringe: list[Square] = []
    for depth in range(1, len(rows) - 1):
        inner, here, outer = rows[depth - 1 : depth + 2]
        fringe += _squares(
            board, AXLE_RANK - depth, (inner | outer | here << 1 | here >> 1) & ~here
        )
    return fringe
