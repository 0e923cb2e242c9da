"""Which boards are in view. The wheel opens like a book: one board lies level on each side of the
axle, and the others fan out beneath them.
"""

from collections import Counter
from typing import NamedTuple

from rules.core import Event, OddboardError
from rules.core.text import quote
from rules.games.wheel.events import Added, Joined, Moved, Placed, Turned
from rules.games.wheel.queries import attacked_kings
from rules.games.wheel.squares import AXLE
from rules.games.wheel.state import State
from viewer.table.context import SceneContext

_FAN = 9  # degrees from an open board to the lowest under it
_WIDEST_GAP = 6


class Book(NamedTuple):
    """The boards on each side, from the open one downward."""

    left: tuple[int, ...] = (1,)
    right: tuple[int, ...] = (2,)

    @property
    def spread(self) -> tuple[int, int]:
        """The two open boards."""
        return self.left[0], self.right[0]

    def shows(self, board: int) -> bool:
        return board == AXLE or board in self.spread

    def of(self, boards: int) -> "Book":
        """The same book as far as can be, with this many boards."""
        left, right = ([it for it in side if it <= boards] for side in self)
        left += [it for it in range(1, boards + 1) if it not in left + right]
        return _balanced(left, right)

    def opened(self, board: int, kept: int) -> "Book":
        """With `board` open, in place of whichever open one is not `kept`."""
        if self.shows(board):
            return self
        left, right = ([it for it in side if it != board] for side in self)
        (left if kept == right[0] else right).insert(0, board)
        return _balanced(left, right)

    def angle(self, board: int) -> float:
        """From -90, straight down, by way of 0 on the left and 180 on the right, to 270."""
        side = self.left if board in self.left else self.right
        dip = side.index(board) * min(_WIDEST_GAP, _FAN / max(1, len(side) - 1))
        return -dip if side is self.left else 180 + dip


def _balanced(left: list[int], right: list[int]) -> Book:
    while abs(len(left) - len(right)) > 1:
        lighter, heavier = sorted((left, right), key=len)
        lighter.append(heavier.pop())
    return Book(tuple(left), tuple(right))


def read_book(text: str, boards: int) -> Book:
    """The book that lies open at the two boards named, the left one first."""
    numbers = {str(board): board for board in range(1, boards + 1)}
    match [numbers.get(word) for word in text.replace(",", " ").split()]:
        case int(left), int(right) if left != right:
            return Book((left,), (right,)).of(boards)
    raise OddboardError(f"--show takes two boards from 1 to {boards}, as 2,1, not {quote(text)}")


def board_of(event: Event) -> int:
    """The board on which an event can be seen; the axle if it needs none."""
    match event:
        case Moved(board=board) | Joined(seat=board):
            return board
        case Placed(piece) | Turned(after=piece):
            return piece.square.board
        case Added(square):
            return square.board
    return AXLE


def boards_in_play(context: SceneContext[State]) -> list[int]:
    """The boards that matter to the player, most of all first."""
    state, seat = context.state, context.focus_seat or context.state.turn
    attacked = attacked_kings(state)
    kings = [it for it in state.wheel.kings() if it.owner == seat]
    homes = [it.square.board for it in sorted(kings, key=lambda king: king not in attacked)]
    latest = [board_of(event) for event in reversed(context.last)]
    raids = [board_of(event) for event in reversed(context.last) if _is_raid(event)]
    own = Counter(it.square.board for it in state.wheel.pieces() if it.owner == seat)
    boards = [
        *(homes[:1] or [seat]),
        *(latest if context.seat is None else ()),  # whoever only watches follows the action
        *(king.square.board for king in attacked if king.owner == seat),
        *(board for board in raids if board in own),
        *(board for board, _ in own.most_common()),
        *raids,
        *latest,
        *state.turn_list,
    ]
    return [board for board in dict.fromkeys(boards) if board != AXLE]


def _is_raid(event: Event) -> bool:
    """Whether it is a capture, or a piece's arrival on another player's board."""
    match event:
        case Moved(captive=captive) if captive:
            return True
        case Moved(after=piece) | Placed(piece):
            return piece.square.board != piece.owner
    return False
