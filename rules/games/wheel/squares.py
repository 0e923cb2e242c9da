"""The places where a square can be, and the lines between them.

Ranks count toward the axle: A is 1 and H is 8, so Z, behind A, is 0. Files are their own numbers.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

MOST_BOARDS = 8
AXLE = 0  # the board number of rank H; every other board has its owner's seat number
AXLE_RANK = 8

# The room that a Grin may build in, and the part of it that a board starts with.
RANKS = range(-3, AXLE_RANK + 1)
FILES = range(-3, 13)
FIRST_RANKS = range(1, AXLE_RANK + 1)
FIRST_FILES = range(1, 9)

RANK_NAMES = dict(zip(RANKS, "WXYZABCDEFGH", strict=True))


class Square(NamedTuple):
    """A place on the wheel, whether or not a square is there now."""

    board: int
    rank: int
    file: int

    def __str__(self) -> str:
        return f"{self.board or ''}{RANK_NAMES[self.rank]}{self.file}"

    @property
    def is_original(self) -> bool:
        """Whether it lies in the 8x8 that a board starts with."""
        return self.rank in FIRST_RANKS and self.file in FIRST_FILES


Offset: TypeAlias = tuple[int, int]  # ranks toward the axle, and files upward
Steps: TypeAlias = tuple[Offset, ...]
Line: TypeAlias = tuple[Square, ...]

SIDES: Steps = ((1, 0), (0, 1), (-1, 0), (0, -1))
CORNERS: Steps = ((1, 1), (-1, 1), (-1, -1), (1, -1))


def ranks_of(board: int) -> range:
    return RANKS[-1:] if board == AXLE else RANKS[:-1]


_PLACES = {
    (board, rank, file): Square(board, rank, file)
    for board in range(MOST_BOARDS + 1)
    for rank in ranks_of(board)
    for file in FILES
}
BY_NAME = {str(square).lower(): square for square in _PLACES.values()}


def square_at(board: int, rank: int, file: int) -> Square:
    """The place in a board's grid. Rank H of any board is the axle."""
    return _PLACES[AXLE if rank == AXLE_RANK else board, rank, file]


@lru_cache(maxsize=1 << 13)
def lines(origin: Square, steps: Steps, boards: int, length: int = len(FILES)) -> tuple[Line, ...]:
    """The places met by repeating each step. A step off the axle gives a line in every board."""
    found = []
    for step in steps:
        leaves_axle = origin.board == AXLE and step[0] < 0
        for board in range(1, boards + 1) if leaves_axle else (origin.board,):
            found.append(tuple(_walk(origin, board, step, length)))
    return tuple(line for line in found if line)


def one_step(origin: Square, steps: Steps, boards: int) -> list[Square]:
    return [line[0] for line in lines(origin, steps, boards, 1)]


def _walk(origin: Square, board: int, step: Offset, length: int) -> Iterator[Square]:
    for n in range(1, length + 1):
        rank, file = origin.rank + n * step[0], origin.file + n * step[1]
        if rank not in RANKS or file not in FILES:
            return
        yield square_at(board, rank, file)
