"""The last player left, and the draw."""

from rules._core.seats import Outcome
from rules.gathering._state import State

QUIET_TURNS_A_PLAYER = 50


def quiet_limit(state: State) -> int:
    return QUIET_TURNS_A_PLAYER * len(state.players)


def outcome(state: State) -> Outcome | None:
    survivors = state.survivors
    if len(survivors) == 1:
        rivals = "the other player has" if len(state.players) == 2 else "every other player has"
        return Outcome((survivors[0],), f"{rivals} lost a twin")
    if state.quiet_turns >= quiet_limit(state):
        return Outcome((), f"{quiet_limit(state)} turns with no capture, broken wall or cast")
    return None
