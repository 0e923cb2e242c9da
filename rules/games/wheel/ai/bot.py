"""The computer player of Chess Wheel With Cards."""

from collections.abc import Mapping
from typing import ClassVar

from rules.ai.alphabeta import Search
from rules.ai.bot import EASY, HARD, MEDIUM, Bot, SearchLimits
from rules.ai.turn_search import FATAL, TurnNode, WholeTurn, first_turns, whole_turns
from rules.games.wheel.actions import Play, WheelAction
from rules.games.wheel.ai.cards import housekeeping, pawn_faces_king, pick, with_purchases
from rules.games.wheel.ai.evaluation import Evaluator
from rules.games.wheel.ai.hint_reasons import reason
from rules.games.wheel.ai.position import Position, geometry_of, position_of, supply
from rules.games.wheel.ai.turns import Turns
from rules.games.wheel.cards import Card
from rules.games.wheel.state import PickDue, State

_BEAM = {EASY: 1, MEDIUM: 4, HARD: 10}
_CHOICES = {EASY: 12, MEDIUM: 8, HARD: 30}
_DEEPEST = {MEDIUM: 2, HARD: 6}  # in turns
_AS_GOOD = 80  # for `easy`: less than a pawn
_SHARE_BEFORE_A_ROLL = 0.3  # of the budget, since the rest of the turn must be planned after it
_RECORDS_TO_TRUST = 3  # with fewer, the king's life is not left to a roll

_RECORD = Play(Card.RECORD)


class WheelBot(Bot[State, WheelAction]):
    work: ClassVar[Mapping[str, int]] = {EASY: 0, MEDIUM: 2_000}

    def plan(self, state: State, limits: SearchLimits) -> tuple[WheelAction, ...]:
        if isinstance(state.due, PickDue):
            return (pick(state, state.due.quarters),)
        return with_purchases(state, _intention(state, limits))

    def reason(self, state: State, plan: tuple[WheelAction, ...]) -> str:
        return reason(state, plan)


def _intention(state: State, limits: SearchLimits) -> tuple[WheelAction, ...]:
    level, geometry = limits.level, geometry_of(state)
    start = position_of(state, geometry)
    turns = Turns(state, geometry, Evaluator(state, geometry, start, limits))
    choices = first_turns(turns, start, _BEAM[level], _CHOICES[level])
    best = choices[0]
    if best.score > FATAL / 2:
        return best.actions
    if card := housekeeping(state):
        return (card,)
    if best.score < -FATAL / 2:
        # The king may be lost. Turning the pawn away makes its owner roll to turn it back.
        may_turn = supply(state, state.turn, Card.RECORD) and pawn_faces_king(state)
        return (_RECORD,) if may_turn else best.actions
    if level == EASY:
        # Always to take the best would make every seat open the same way.
        return limits.rng.choice([it for it in choices if it.score > best.score - _AS_GOOD]).actions
    if turns.is_threatened(start) and supply(state, state.turn, Card.RECORD) < _RECORDS_TO_TRUST:
        sure = [p for p in choices if _RECORD not in p.actions and p.score > -FATAL / 2]
        choices = sure or choices
    rolls = level == HARD and any(_RECORD in plan.actions for plan in choices)
    budget = limits.budget.part(_SHARE_BEFORE_A_ROLL if rolls else 1)
    search: Search[WholeTurn[Position, WheelAction]] = Search(budget)
    root = TurnNode(turns, best, budget)  # only its `after` is asked for
    turn, _ = search.best(root, whole_turns(turns, choices, budget), _DEEPEST[level])
    return turn.actions


BOT = WheelBot()
