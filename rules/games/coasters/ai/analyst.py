"""The analyst of Martian Coaster Chaturanga."""

from rules.ai.budget import Budget
from rules.analysis.analyst import Analyst, Option, unlimited
from rules.games.coasters.actions import CoastersAction
from rules.games.coasters.ai.bot import BOT, likely_turns, outlook
from rules.games.coasters.game import Coasters
from rules.games.coasters.state import State

_WIDE = 60  # first halves of a turn: nearly always all of them
_LAST_TURN_BEAM = 10


class CoastersAnalyst(Analyst[State, CoastersAction]):
    def options(self, state: State, count: int, budget: Budget) -> list[Option]:
        is_last = (state.round, state.turn) == (state.last_round, len(state.seats))
        beam = (_WIDE if count > 3 else _LAST_TURN_BEAM) if is_last else count
        plans = likely_turns(state, beam, unlimited())[: 3 * count]
        weights = BOT.weights_for(state)
        plans.sort(key=lambda it: -outlook(it.state, 0, state.turn, weights, budget))
        return [Option(plan.actions, plan.state) for plan in plans[:count]]

    def forced_words(self, state: State, turns: int) -> str:
        return "a win on points"


ANALYST = CoastersAnalyst(Coasters())
