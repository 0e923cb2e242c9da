"""Checkmate, the race to the target, and the four draws."""

from rules.core import Outcome
from rules.core.text import counted
from rules.games.phasic.attacks import checkers
from rules.games.phasic.legal import can_act
from rules.games.phasic.state import SIDES, State, opponent

QUIET_LIMIT = 100


def outcome(state: State) -> Outcome | None:
    stuck = not can_act(state)
    if stuck and checkers(state, state.turn):
        return Outcome((opponent(state.turn),), "checkmate")
    if stuck and not race_is_won(state):
        return Outcome((), "stalemate")
    return ended_by_rule(state)


def is_checkmate(state: State) -> bool:
    return bool(checkers(state, state.turn)) and not can_act(state)


def race_is_won(state: State) -> bool:
    return bool(state.race and state.race.winner)


def ended_by_rule(state: State) -> Outcome | None:
    """The endings of a game in which there might still be something to play."""
    if (race := state.race) and (winner := race.winner):
        score = f"{race.captures(winner)} to {race.captures(opponent(winner))}"
        return Outcome((winner,), f"first to capture {counted(race.target, 'piece')}, by {score}")
    reason = _drawn_by_rule(state)
    return Outcome((), reason) if reason else None


def _drawn_by_rule(state: State) -> str | None:
    if len(state.earlier) >= QUIET_LIMIT:
        return f"{QUIET_LIMIT} actions with no entry and no capture"
    # Every second layout had the same side to act.
    if state.earlier and state.earlier[-2::-2].count(state.layout) >= 2:
        return "the same position for the third time"
    if len(state.field) + state.reserve.bit_count() == len(SIDES):  # a king is never captured
        return "only the kings are left"
    return None
