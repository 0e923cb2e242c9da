"""The state that a legal action leads to, without the events, which a search has no use for."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from rules.core.tuples import replaced
from rules.games.coasters.actions import Aim, CoastersAction, Dig, Enter, Hop, Move, Roll, Swap, Tip
from rules.games.coasters.board import (
    CORNERS,
    OPENING_COLOURS,
    SQUARES,
    Coaster,
    Corner,
    Square,
    turns_at,
)
from rules.games.coasters.hands import add_to_hand, remove_from, remove_from_hands
from rules.games.coasters.pieces import Colour, Pyramid
from rules.games.coasters.state import Board, State

Rearrangement: TypeAlias = Aim | Swap | Tip


class Carry(NamedTuple):
    """A coaster's move from one corner to another with its pieces, and its spin in quarters."""

    start: Corner
    end: Corner
    quarters: int


def advance(state: State, action: CoastersAction) -> State:
    board, hands, box, colours, tipped, last_round, banked, round, turn, face, moved, acted = state
    match action:
        case Move():
            moved, captive = board[action.origin], board[action.target]
            board = _placed(board, moved, action.origin, action.target)
            if captive:
                hands = add_to_hand(hands, captive, turn)
                if banked:
                    banked = replaced(banked, turn - 1, banked[turn - 1] + captive.size)
        case Roll():
            face = action.face
        case Aim() | Swap() | Tip():
            permute_board, permute_colours = _permutations(action, tipped)
            board, colours, acted = permute_board(board), permute_colours(colours), True
            if isinstance(action, Tip):
                tipped = (tipped + action.quarters) % 4
        case Hop(Pyramid() as pyramid, portal):
            board = _placed(board, pyramid, None, portal)
            hands, acted = remove_from_hands(hands, pyramid), True
        case Hop(int() as origin, portal):
            board, acted = _placed(board, board[origin], origin, portal), True
        case Enter(moved):
            board = _placed(board, moved, None, state.portal(turn))
            hands = remove_from_hands(hands, moved)
        case Dig(pyramid):
            hands = add_to_hand(remove_from_hands(hands, pyramid), pyramid, turn)
            box, acted = remove_from(box, pyramid), True
    if state.acted or state.moved:  # this action was the second half of the turn
        turn = turn % len(hands) + 1
        round, face, moved, acted = round + (turn == 1), None, None, False
    return State(
        board, hands, box, colours, tipped, last_round, banked, round, turn, face, moved, acted
    )


def carries(action: Rearrangement, tipped: int) -> list[Carry]:
    match action:
        case Aim(quarters):
            return [Carry(corner, corner.turned(quarters), quarters) for corner in CORNERS]
        case Tip(quarters):
            return [Carry(corner, corner, quarters) for corner in CORNERS]
        case Swap(first, second):
            gap = turns_at(second, tipped) - turns_at(first, tipped)
            quarters = (gap + 1) % 4 - 1  # the short way round
            return [Carry(first, second, quarters), Carry(second, first, -quarters)]


@cache
def _permutations(
    action: Rearrangement, tipped: int
) -> tuple[Callable[[Board], Board], Callable[[tuple[Colour, ...]], tuple[Colour, ...]]]:
    """What rearranging does to the contents of the squares, and to the colours of the corners."""
    squares, corners = list(SQUARES), list(CORNERS)
    for start, end, quarters in carries(action, tipped):
        before = Coaster(OPENING_COLOURS[start], start, turns_at(start, tipped))
        after = before.carried(end, quarters)
        corners[end] = start
        for origin, target in zip(before.squares, after.squares, strict=True):
            squares[target] = origin
    return itemgetter(*squares), itemgetter(*corners)


def _placed(board: Board, pyramid: Pyramid | None, origin: Square | None, target: Square) -> Board:
    squares = list(board)
    if origin is not None:
        squares[origin] = None
    squares[target] = pyramid
    return tuple(squares)
