"""The analyst of Chess Wheel With Cards."""

from random import Random

from rules.ai.bot import HARD, SearchLimits
from rules.ai.budget import Budget
from rules.ai.turn_search import first_turns
from rules.analysis.analyst import Analyst, Option
from rules.games.wheel.actions import Deal, End, Move, Play, Roll, Turn, WheelAction
from rules.games.wheel.ai.bot import BOT
from rules.games.wheel.ai.cards import with_purchases
from rules.games.wheel.ai.evaluation import Evaluator
from rules.games.wheel.ai.position import geometry_of, position_of, supply
from rules.games.wheel.ai.records import aims, pick
from rules.games.wheel.ai.turns import Turns
from rules.games.wheel.cards import ROLLS, Card
from rules.games.wheel.game import ChessWheel
from rules.games.wheel.state import DealsDue, PickDue, RollDue, State

_RECORD = Play(Card.RECORD)
_BEAM, _WIDE_BEAM = 3, 8
_MOST_TRIES = 20  # Records: with more, the odds would round to a certainty


class WheelAnalyst(Analyst[State, WheelAction]):
    def options(self, state: State, count: int, budget: Budget) -> list[Option]:
        if isinstance(state.due, PickDue):
            turned = self.follow(state, [pick(state, state.due.quarters)])
            rest = self.options(turned.after, count, budget)
            return [it._replace(actions=turned.actions + it.actions) for it in rest]
        geometry = geometry_of(state)
        start, limits = position_of(state, geometry), SearchLimits(HARD, budget, Random(0))
        evaluator = Evaluator(state, BOT.weights_for(state), geometry, start, limits)
        may_roll = supply(state, state.turn, Card.RECORD) > 0
        turns = Turns(state, geometry, evaluator, _BEAM, may_roll=may_roll)
        plans = first_turns(turns, start, _WIDE_BEAM if count > 3 else _BEAM, count + 8)
        sure = [it.actions for it in plans if _RECORD not in it.actions][:1] or [()]
        chosen = dict.fromkeys([plans[0].actions, *sure, *(it.actions for it in plans[:count])])
        return [self._option(state, actions) for actions in chosen]

    def forced_words(self, state: State, turns: int) -> str:
        return "the king falls"

    def settle(self, state: State) -> Option:
        """Deal Cats, which help with nothing, and roll for anything but a Record."""
        passed: list[WheelAction] = []
        while True:
            match state.due:
                case DealsDue():
                    passed.append(Deal(Card.CAT))
                case RollDue(_, card) if card is not Card.RECORD:
                    passed.append(Roll(ROLLS[card][0]))
                case _:
                    return Option(tuple(passed), state)
            state = self.follow(state, passed[-1:]).after

    def _option(self, state: State, intended: tuple[WheelAction, ...]) -> Option:
        """A plan with its purchases, and with a roll that lets its Record work."""
        tries = min(supply(state, state.turn, Card.RECORD), _MOST_TRIES)
        actions, after = with_purchases(state, (*intended, End()))
        if _RECORD not in actions:
            return Option(actions, after)
        rest = intended[intended.index(_RECORD) + 1 :]
        capture = next(it for it in rest if isinstance(it, Move))
        hits = [roll for roll in ROLLS[Card.RECORD] if aims(after, capture, roll)]
        more, after = with_purchases(after, (Roll(hits[0]),))
        last, after = with_purchases(after, (Turn(capture.origin), *rest, End()))
        miss = 1 - len(hits) / len(ROLLS[Card.RECORD])
        return Option(actions + more + last, after, 1 - miss**tries)


ANALYST = WheelAnalyst(ChessWheel())
