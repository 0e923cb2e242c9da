"""The computer player of Chess Wheel With Cards.

A turn is searched twice at most, however many rolls it has: once to choose it, and once more when
its Records have turned the pawn that they were meant to.
"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import ClassVar, TypeAlias

from rules.ai.alphabeta import Search
from rules.ai.bot import EASY, HARD, MEDIUM, Bot, SearchLimits
from rules.ai.budget import Budget
from rules.ai.turn_search import (
    FATAL,
    TurnNode,
    WholeTurn,
    first_turns,
    scores_from_duels,
    whole_turns,
)
from rules.ai.weights import Weights
from rules.core import Seat
from rules.games.wheel.actions import Buy, End, Move, Play, Rejoin, Turn, WheelAction
from rules.games.wheel.ai.cards import is_short, restock, spare_card, wants_cat, with_purchases
from rules.games.wheel.ai.evaluation import Evaluator
from rules.games.wheel.ai.hint_reasons import reason
from rules.games.wheel.ai.position import Position, geometry_of, position_of, supply
from rules.games.wheel.ai.records import aims, pawn_faces_king, pick, should_turn_away
from rules.games.wheel.ai.turns import Turns
from rules.games.wheel.apply import apply_unchecked
from rules.games.wheel.cards import Card
from rules.games.wheel.shop import PC_A_TURN
from rules.games.wheel.state import PickDue, State

Actions: TypeAlias = tuple[WheelAction, ...]

_BEAM = {EASY: 1, MEDIUM: 4, HARD: 10}
_REPLY_BEAM = {EASY: 3, MEDIUM: 3, HARD: 4}
_CHOICES = {EASY: 12, MEDIUM: 8, HARD: 30}
_WHIM = {EASY: 0, MEDIUM: 44, HARD: 16}
_FIRST_WHIM = 250  # so that games open in many ways
_DEEPEST = {MEDIUM: 2, HARD: 6}  # in turns
_AS_GOOD = 80  # less than a pawn
_SHARE_TO_LIST = 0.5  # of the budget of `hard`, at most
_SHARE_BEFORE_ROLLS, _SHARE_AFTER_ROLLS = 0.4, 0.3
_RECORDS_TO_TRUST = 3  # with fewer, the king's life is not left to a roll

_RECORD = Play(Card.RECORD)


class WheelBot(Bot[State, WheelAction]):
    work: ClassVar[Mapping[str, int]] = {EASY: 0, MEDIUM: 1_000}

    def rule_set(self, state: State) -> str:
        if len({king.owner for king in state.wheel.kings()}) < 2:
            return "no_kings"
        return "rest" if state.settings.rest else "no_rest"

    def scores(self, state: State, weights: Weights) -> Mapping[Seat, float]:
        rivals = (seat for seat in state.seats if seat != state.turn)
        return scores_from_duels(state.turn, {it: _lead(state, it, weights) for it in rivals})

    def plan(self, state: State, limits: SearchLimits) -> Actions:
        weights = self.weights_for(state)
        if isinstance(state.due, PickDue):
            intended = _after_roll(state, weights, state.due.quarters, limits)
        else:
            intended = _intention(state, weights, limits)
        return _completed(state, intended, limits)

    def interrupt(self, state: State, seat: Seat, level: str) -> WheelAction | None:
        if seat not in state.turn_list:
            return Rejoin(seat)
        # Now the turn's Records and Grins are spent, and Sand cannot take the next turn's card.
        return None if level == EASY else restock(state, seat)

    def reason(self, state: State, plan: Actions) -> str:
        return reason(state, plan)


def _lead(state: State, seat: Seat, weights: Weights) -> float:
    """The seat's lead over the seat on turn, if there were no other players."""
    geometry = geometry_of(state)
    position = position_of(state, geometry)
    units = tuple(unit for unit in position.units if unit.seat in (seat, state.turn))
    # The evaluation looks at the moment before a turn's counters come in.
    before = position.resources._replace(pc=max(0, position.resources.pc - PC_A_TURN))
    position = position.with_resources(state.turn, before)._replace(seat=seat, units=units)
    limits = SearchLimits(MEDIUM, Budget(0), Random(0))
    return Evaluator(state, weights, geometry, position, limits).evaluate(position)


def _completed(state: State, intended: Actions, limits: SearchLimits) -> Actions:
    actions, after = with_purchases(state, intended)
    if after.due or after.winner:
        return actions
    if limits.is_hint:
        spends = pawn_faces_king(after) and should_turn_away(after)
    else:
        spends = limits.level != EASY or should_turn_away(after)
    card = spare_card(after) if spends else None
    return actions + (_completed(after, (card,), limits) if card else (End(),))


def _intention(state: State, weights: Weights, limits: SearchLimits) -> Actions:
    may_roll = supply(state, state.turn, Card.RECORD) > 0
    turns, start = _tactics(state, weights, limits, may_roll=may_roll)
    if (card := _card_to_play_first(state, limits.level)) and not turns.can_win(start):
        return (card,)
    return _best_turn(state, turns, start, limits)


def _card_to_play_first(state: State, level: str) -> Play | None:
    if level != EASY and wants_cat(state):
        return Play(Card.CAT)
    step = restock(state, state.turn) if level == EASY or is_short(state) else None
    return None if isinstance(step, Buy) else step


def _after_roll(state: State, weights: Weights, quarters: int, limits: SearchLimits) -> Actions:
    """The pick, and then another Record if this one missed, or else the rest of the turn."""
    captures = [] if state.moved else _captures_to_roll_for(state, weights, limits)
    hit = next((move for move in captures if aims(state, move, quarters)), None)
    turn = Turn(hit.origin) if hit else pick(state, quarters)
    after, _ = apply_unchecked(state, turn)
    if captures and not hit and supply(after, after.turn, Card.RECORD):
        return turn, _RECORD
    if state.moved or (not captures and should_turn_away(after)):
        return (turn,)
    limits = replace(limits, budget=limits.budget.part(_SHARE_AFTER_ROLLS))
    return turn, *_best_turn(after, *_tactics(after, weights, limits, may_roll=False), limits)


def _captures_to_roll_for(state: State, weights: Weights, limits: SearchLimits) -> list[Move]:
    """The best of the captures that need a Record, by evaluation alone."""
    turns, start = _tactics(state, weights, limits, may_roll=True)
    plans = [it for it in turns.steps(start) if it.finished and _RECORD in it.actions]
    plans.sort(key=lambda plan: -plan.score)
    good = (it for it in plans if it.score > max(plans[0].score - _AS_GOOD, -FATAL / 2))
    return [action for plan in good for action in plan.actions if isinstance(action, Move)]


def _tactics(
    state: State, weights: Weights, limits: SearchLimits, *, may_roll: bool
) -> tuple[Turns, Position]:
    geometry = geometry_of(state)
    start = position_of(state, geometry)
    if limits.level == EASY:
        start = start.without_grins(state.seats)
    elif limits.level == MEDIUM and not state.settings.rest:
        start = start.without_grins({*state.seats} - {state.turn})
    whim = _FIRST_WHIM if _is_first(state) and limits.level != HARD else _WHIM[limits.level]
    evaluator = Evaluator(state, weights, geometry, start, limits, whim)
    return Turns(state, geometry, evaluator, _REPLY_BEAM[limits.level], may_roll=may_roll), start


def _is_first(state: State) -> bool:
    """Whether the seat on turn has no more than it starts with."""
    pieces = sum(piece.owner == state.turn for piece in state.wheel.pieces())
    return pieces == 2 and state.inventory(state.turn).pc <= PC_A_TURN


def _best_turn(state: State, turns: Turns, start: Position, limits: SearchLimits) -> Actions:
    level = limits.level
    listing = limits.budget.part(_SHARE_TO_LIST) if level == HARD else None
    choices = first_turns(turns, start, _BEAM[level], _CHOICES[level], listing)
    best = choices[0]
    if abs(best.score) > FATAL / 2:
        return best.actions
    if level == EASY:
        margin = FATAL / 2 if _is_first(state) else _AS_GOOD
        # Always to take the best would make every seat open the same way.
        return limits.rng.choice([it for it in choices if it.score > best.score - margin]).actions
    if turns.is_threatened(start) and supply(state, state.turn, Card.RECORD) < _RECORDS_TO_TRUST:
        sure = [p for p in choices if _RECORD not in p.actions and p.score > -FATAL / 2]
        choices = sure or choices
    rolls = level == HARD and any(_RECORD in plan.actions for plan in choices)
    budget = limits.budget.part(_SHARE_BEFORE_ROLLS if rolls else 1)
    search: Search[WholeTurn[Position, WheelAction]] = Search(budget)
    root = TurnNode(turns, best, budget)  # only its `after` is asked for
    turn, _ = search.best(root, whole_turns(turns, choices, budget), _DEEPEST[level])
    return turn.actions


BOT = WheelBot(Path(__file__).with_name("weights.json"))
