"""Why an action is good. Each reason is read off the states that the rules give."""

from rules.core import Seat
from rules.core.text import counted
from rules.games.coasters.actions import CoastersAction, Dig, Move
from rules.games.coasters.advance import advance
from rules.games.coasters.ai.greedy import best_capture
from rules.games.coasters.ending import outcome
from rules.games.coasters.legal import legal_actions
from rules.games.coasters.pieces import Pyramid
from rules.games.coasters.state import State


def reason(state: State, plan: tuple[CoastersAction, ...]) -> str:
    action, seat = plan[0], state.turn
    after = advance(state, action)
    if (ending := outcome(after)) and ending.winners == (seat,):
        return "wins the game"
    if prize := _prize(state, action):
        return f"scores {counted(prize.size, 'point')}"
    if len(list(legal_actions(state))) == 1:
        return "is your only legal action"
    if plan[1:] and (prize := _prize(after, plan[1])) and not _is_open(state, plan[1], prize):
        return f"lets you {'dig up' if isinstance(plan[1], Dig) else 'take'} the {prize}"
    following = seat % len(state.hands) + 1
    if _within_reach(after, following) < _within_reach(state, following):
        return "spoils the next player’s best capture"
    if _within_reach(after, seat) > _within_reach(state, seat):
        return "brings a bigger prize within reach"
    return _plain_reason(state, action, after)


def _plain_reason(state: State, action: CoastersAction, after: State) -> str:
    seat = state.turn
    if after.colour(seat) is not state.colour(seat):
        return f"makes you {after.colour(seat)}"
    if len(after.hand(seat)) < len(state.hand(seat)):
        return "puts a piece back in play"
    if isinstance(action, Dig):
        return "gives you a piece to put back in play"
    if state.scores_captures:
        return "scores nothing yet"
    return "keeps your points" if state.points(seat) else "costs no points"


def _prize(state: State, action: CoastersAction) -> Pyramid | None:
    """The piece that an action scores."""
    if isinstance(action, Dig) and state.dig_points(action.pyramid):
        return action.pyramid
    return state.board[action.target] if isinstance(action, Move) else None


def _is_open(state: State, action: CoastersAction, prize: Pyramid) -> bool:
    return action in legal_actions(state) and _prize(state, action) == prize


def _within_reach(state: State, seat: Seat) -> int:
    """The pips of the best capture that a seat would have if it moved now."""
    return best_capture(state._replace(moved=None), seat)[0]
