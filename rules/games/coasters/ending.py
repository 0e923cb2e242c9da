"""The two ways that a game ends. Either way, the most points win."""

from rules.core import Outcome
from rules.core.text import counted, series
from rules.games.coasters.legal import legal_actions
from rules.games.coasters.state import State


def outcome(state: State) -> Outcome | None:
    if any(legal_actions(state)):
        return None
    if state.out_of_rounds:
        when = f"after {counted(state.last_round, 'round')}"
    else:
        when = "when the player on turn had nothing legal to do"
    best = max(map(state.points, state.seats))
    winners = tuple(seat for seat in state.seats if state.points(seat) == best)
    if state.scores_captures:
        scores = series(map(str, sorted(state.banked, reverse=True)))
        return Outcome(winners, f"captures had scored {scores} points {when}")
    return Outcome(winners, f"the top score was {counted(best, 'point')} {when}")
