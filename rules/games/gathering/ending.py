"""The last player left, and the draw."""

from rules.core import Outcome
from rules.games.gathering.state import State

QUIET_TURNS_A_PLAYER = 50


def quiet_limit(state: State) -> int:
    return QUIET_TURNS_A_PLAYER * len(state.players)


def outcome(state: State) -> Outcome | None:
    survivors = state.survivors
    if len(survivors) == 1:
        rival = "last rival" if len(state.players) > 2 else "rival"
        return Outcome((survivors[0],), f"captured a twin of the {rival}")
    if state.quiet_turns >= quiet_limit(state):
        return Outcome((), f"{quiet_limit(state)} turns with no capture, broken wall or cast")
    return None
