"""Checkmate and the four draws."""

from rules.core import Outcome
from rules.games.phasic.attacks import checkers
from rules.games.phasic.legal import can_act
from rules.games.phasic.state import KING_IDS, State, opponent

QUIET_LIMIT = 100


def outcome(state: State) -> Outcome | None:
    stuck = not can_act(state)
    if stuck and checkers(state, state.turn):
        return Outcome((opponent(state.turn),), "checkmate")
    reason = "stalemate" if stuck else drawn_by_rule(state)
    return Outcome((), reason) if reason else None


def drawn_by_rule(state: State) -> str | None:
    """The draws that end a game in which there would still be something to play."""
    if len(state.earlier) >= QUIET_LIMIT:
        return f"{QUIET_LIMIT} actions with no entry and no capture"
    # Every second layout had the same side to act.
    if state.earlier and state.earlier[-2::-2].count(state.layout) >= 2:
        return "the same position for the third time"
    if not state.reserve & ~KING_IDS and all(1 << p.id & KING_IDS for p in state.field):
        return "only the kings are left"
    return None
