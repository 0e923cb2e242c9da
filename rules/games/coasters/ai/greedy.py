"""A player who takes the most pips that a turn offers. The bot assumes that everyone does."""

from collections.abc import Iterator
from itertools import compress

from rules.core import Seat
from rules.core.bits import each
from rules.games.coasters.actions import CoastersAction, Dig, End, Enter, Hop, Move
from rules.games.coasters.advance import advance
from rules.games.coasters.board import CORNER_OF, SQUARES
from rules.games.coasters.legal import die_actions, legal_actions
from rules.games.coasters.paths import reach
from rules.games.coasters.pieces import Face, Pyramid
from rules.games.coasters.state import State

_END = End()


def best_capture(state: State, seat: Seat) -> tuple[int, Move | None]:
    """The most pips that `seat` could take with one move, and that move."""
    board, occupied, corner = state.board, state.occupied(), state.corner(seat)
    colour, most, best = state.colours[corner], 0, None
    for origin in compress(SQUARES, board):
        pyramid = board[origin]
        assert pyramid
        if (pyramid.colour is colour or CORNER_OF[origin] is corner) and pyramid != state.moved:
            for target in each(reach(state.tipped, origin, pyramid.size, occupied) & occupied):
                prey = board[target]
                if prey and prey.size > most and prey.colour is not pyramid.colour:
                    most, best = prey.size, (origin, target)
    return most, best and Move(*best)


def greedy_turn(state: State) -> State | None:
    """The state after the turn whose die has been rolled; None if there is nothing legal to do."""
    most, capture = best_capture(state, state.turn)
    best: State | None = None
    if capture:
        best = advance(state, capture)
        most += _second_part(best)[0]
    for action in _preparations(state):
        half = advance(state, action)
        dug = state.dig_points(action.pyramid) if isinstance(action, Dig) else 0
        if (gain := _second_part(half)[0] + dug) > most:
            most, best = gain, half
    if best:
        return advance(best, _second_part(best)[1])
    # With nothing to gain, anything will do that keeps the hand whole.
    halves = (advance(state, action) for action in legal_actions(state))
    for half in halves:
        if half.hands == state.hands:
            return advance(half, _END)
        if best is None or half.points(state.turn) > best.points(state.turn):
            best = half
    return best and advance(best, _END)


def _second_part(half: State) -> tuple[int, CoastersAction]:
    pips, capture = best_capture(half, half.turn) if half.may_move else (0, None)
    return pips, capture or _END


def _preparations(state: State) -> Iterator[CoastersAction]:
    """The first parts that may score, or lead to a capture."""
    # Where captures score, a piece leaves the hand for nothing, and can be captured over again.
    hand = state.hand(state.turn) if state.scores_captures else ()
    biggest = max(hand, key=lambda pyramid: pyramid.size, default=None)
    yield from (action for action in die_actions(state) if _may_help(state, action, biggest))
    if biggest and state.face is Face.WILD and not state.board[state.portal(state.turn)]:
        yield Enter(biggest)


def _may_help(state: State, action: CoastersAction, spare: Pyramid | None) -> bool:
    """False for a hop that costs points, or puts a piece beyond its player's control."""
    if not isinstance(action, Hop) or action.source == spare:
        return True
    pyramid = state.board[action.source] if isinstance(action.source, int) else None
    if pyramid is None or pyramid.size == 1:
        return False
    return pyramid.colour is state.colour(state.turn) or action.portal == state.portal(state.turn)
