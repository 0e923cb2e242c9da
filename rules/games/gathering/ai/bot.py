"""The computer player of Chess the Gathering."""

from collections.abc import Mapping
from itertools import count
from typing import ClassVar, TypeAlias

from rules.ai.alphabeta import DECISIVE, WIN, Search
from rules.ai.beam_search import Plan
from rules.ai.bot import EASY, HARD, MEDIUM, Mind, Thought
from rules.ai.sampling import race
from rules.ai.turn_search import FATAL, Duel, WholeTurn, first_turns
from rules.games.gathering.actions import GatheringAction
from rules.games.gathering.ai.cards import (
    discard,
    draw,
    feared_hand,
    imagine_hand,
    keep_or_redraw,
    place_twin,
)
from rules.games.gathering.ai.evaluation import Judge
from rules.games.gathering.ai.hint_reasons import reason
from rules.games.gathering.ai.position import Purse, Sketch, atlas_of, sketch_of
from rules.games.gathering.ai.turns import Turns
from rules.games.gathering.apply import apply_unchecked
from rules.games.gathering.cards import Cards
from rules.games.gathering.ending import outcome
from rules.games.gathering.state import Stage, State

Turn: TypeAlias = Plan[Sketch, GatheringAction]

_BEAM = {EASY: 1, MEDIUM: 4, HARD: 8}
_REPLY_BEAM = {EASY: 1, MEDIUM: 2, HARD: 4}  # a fork often follows a move that looks poor alone
_CHOICES = {EASY: 1, MEDIUM: 6, HARD: 20}
_MOST_WORLDS = 40
_GAME = 2_000  # what a win counts for, when it comes in only some of the imagined worlds


class GatheringMind(Mind[State, GatheringAction]):
    work: ClassVar[Mapping[str, int]] = {EASY: 0, MEDIUM: 1_500}

    def plan(self, state: State, thought: Thought) -> tuple[GatheringAction, ...]:
        match state.stage:
            case Stage.PLACE:
                return (place_twin(state, thought.rng, 3 if thought.level == EASY else 40),)
            case Stage.OPENING:
                return (keep_or_redraw(state),)
            case Stage.DRAW:
                return (draw(state),)
            case Stage.DISCARD:
                return (discard(state),)
        actions = _best_turn(state, thought).actions
        for action in actions:
            state, _ = apply_unchecked(state, action)
        return actions if outcome(state) else (*actions, draw(state))

    def reason(self, state: State, plan: tuple[GatheringAction, ...]) -> str:
        return reason(state, plan)


def _best_turn(state: State, thought: Thought) -> Turn:
    """Try the likeliest turns against the hands that the nearest rival may hold."""
    level, budget, atlas = thought.level, thought.budget, atlas_of(state)
    start = sketch_of(state, atlas)
    judge = Judge(state.terms, atlas, start, thought.rng, wary=level != EASY)
    turns = Turns(state.terms, atlas, judge, _REPLY_BEAM[level])
    choices = first_turns(turns, start, _BEAM[level], _CHOICES[level])
    if abs(choices[0].worth) > FATAL / 2:
        return choices[0]
    worlds = count()

    def imagine() -> tuple[Cards, int]:
        """The rival's hand, and how many turns to look ahead: more, as the choices thin out."""
        number = next(worlds)
        depth = 1 if level != HARD or number < 2 else 2 if number < 8 else 3
        # There may be time for only one hand, and a fork that it lacks would go unseen.
        pick = feared_hand if level == HARD and number == 0 else imagine_hand
        return pick(state, judge.foe, thought.rng), depth

    def trial(turn: Turn, world: tuple[Cards, int]) -> float:
        hand, depth = world
        sketch = turn.state.with_purse(judge.foe, Purse(hand, state.player(judge.foe).mana))
        reply = Duel(turns, Plan(turn.actions, sketch, turn.worth), budget)
        search: Search[WholeTurn[Sketch, GatheringAction]] = Search(budget)
        _, score = search.best(reply, reply.promising(depth), depth)
        budget.spend()  # a search that was cut short proves nothing
        if abs(score) > DECISIVE:
            score = (_GAME - 20 * (WIN - abs(score))) * (1 if score > 0 else -1)
            return level_ground - score
        return max(level_ground - _GAME / 2, min(-score, level_ground + _GAME / 2))

    safe = [turn for turn in choices if turn.worth > -FATAL / 2]
    level_ground = safe[-1].worth if abs(safe[-1].worth) < 5_000 else 0
    return race(safe, imagine, trial, budget, _MOST_WORLDS)


MIND = GatheringMind()
