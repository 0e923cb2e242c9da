"""The computer player of Chess the Gathering."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import count
from math import ceil
from pathlib import Path
from random import Random
from typing import ClassVar, TypeAlias

from rules.ai.alphabeta import DECISIVE, WIN, Search
from rules.ai.beam_search import Plan
from rules.ai.bot import EASY, HARD, MEDIUM, Bot, SearchLimits
from rules.ai.sampling import successive_halving
from rules.ai.turn_search import FATAL, TurnNode, WholeTurn, first_turns, scores_from_duels
from rules.ai.weights import Weights
from rules.core import Seat
from rules.games.gathering.actions import GatheringAction
from rules.games.gathering.ai import cards
from rules.games.gathering.ai.evaluation import Evaluator
from rules.games.gathering.ai.hands import CREATURES
from rules.games.gathering.ai.hint_reasons import reason
from rules.games.gathering.ai.position import Position, Resources, geometry_of, position_of
from rules.games.gathering.ai.turns import Turns
from rules.games.gathering.apply import apply_unchecked
from rules.games.gathering.cards import Cards
from rules.games.gathering.ending import outcome
from rules.games.gathering.state import Stage, State
from rules.games.gathering.turns import income

Turn: TypeAlias = Plan[Position, GatheringAction]

_BEAM = {EASY: 1, MEDIUM: 4, HARD: 8}
_REPLY_BEAM = {EASY: 1, MEDIUM: 2, HARD: 4}  # a fork often follows a move that looks poor alone
_CHOICES = {EASY: 1, MEDIUM: 6, HARD: 20}
_NOISE = {EASY: 50, MEDIUM: 4, HARD: 4}
_PATIENCE = 2  # rounds with no capture or cast, before it starts to force matters
_FRESH = 0.4  # the share of its deck that it draws in no hurry
_HURRY = 0.3  # for each player past two, since one deck must last for several fights
_RESTLESS = 150  # more noise in a long stand-off, which is most often the same moves over again
_CRUSHING = 2_000  # a lead in creatures
CROWD = 24  # pieces
_MOST_WORLDS = 40
_GAME = 2_000  # the score of a win against one sampled hand


class GatheringBot(Bot[State, GatheringAction]):
    work: ClassVar[Mapping[str, int]] = {EASY: 0, MEDIUM: 300}

    def rule_set(self, state: State) -> str:
        return "homes" if state.board.dungeon.homes else "no_homes"

    def scores(self, state: State, weights: Weights) -> Mapping[Seat, float]:
        if state.stage in (Stage.PLACE, Stage.OPENING):
            return dict.fromkeys(state.seats, 0)
        rivals = (seat for seat in state.survivors if seat != state.turn)
        return scores_from_duels(state.turn, {it: _lead(state, it, weights) for it in rivals})

    def plan(self, state: State, limits: SearchLimits) -> tuple[GatheringAction, ...]:
        weights = self.weights_for(state)
        if choice := simple_choice(state, weights, limits.level, limits.rng):
            return (choice,)
        actions = _best_turn(state, weights, limits).actions
        for action in actions:
            state, _ = apply_unchecked(state, action)
        return actions if outcome(state) else (*actions, cards.draw(state))

    def reason(self, state: State, plan: tuple[GatheringAction, ...]) -> str:
        return reason(state, plan)


def simple_choice(
    state: State, weights: Weights, level: str, rng: Random
) -> GatheringAction | None:
    """The action for a stage that needs no search."""
    match state.stage:
        case Stage.PLACE:
            return cards.place_twin(state, rng, 3 if level == EASY else 40)
        case Stage.OPENING:
            return cards.keep_or_redraw(state)
        case Stage.DRAW:
            return cards.draw(state)
        case Stage.DISCARD:
            return cards.discard(state, weights)
    return None


def _lead(state: State, seat: Seat, weights: Weights) -> float:
    """The seat's lead over the seat on turn, if there were no other players."""
    geometry = geometry_of(state)
    position = position_of(state, geometry)
    units = tuple(unit for unit in position.units if unit.seat in (seat, state.turn))
    # The evaluation looks at the moment before a turn's mana comes in.
    hand, mana = position.resources
    before = Resources(hand, max(0, mana - income(state, state.turn)))
    position = position.with_resources(state.turn, before)._replace(seat=seat, units=units)
    return Evaluator(state.settings, weights, geometry, position).evaluate(position)


def _impatience(state: State) -> float:
    """It grows to 1 with a lead or as the cards run out, and to 2 while nothing happens."""
    waited = (state.quiet_turns / len(state.survivors) - _PATIENCE) / (4 * _PATIENCE)
    drawn = 1 - len(state.mover.deck) / len(state.settings.deck(state.turn))
    armies = Counter[Seat]()
    for piece in state.board.pieces:
        armies[piece.seat] += CREATURES.get(piece.kind, 0)
    lead = (armies.pop(state.turn) - max(armies.values())) / _CRUSHING
    hurry = drawn - _FRESH + _HURRY * (len(state.players) - 2)
    return min(1, sum(max(0, it) for it in (waited, lead, hurry))) + min(1, max(0, waited - 1))


def _best_turn(state: State, weights: Weights, limits: SearchLimits) -> Turn:
    """Try the likeliest turns against the hands that the nearest rival may hold."""
    level, budget, geometry = limits.level, limits.budget, geometry_of(state)
    start = position_of(state, geometry)
    impatience = _impatience(state)
    noise = partial(limits.rng.uniform, 0, _NOISE[level] + _RESTLESS * max(0, impatience - 1))
    evaluator = Evaluator(
        state.settings,
        weights,
        geometry,
        start,
        noise,
        careful=level != EASY,
        impatience=impatience,
    )
    # Rating a position costs about the square of its pieces, which a budget of work must count.
    cost = max(1, (len(start.units) / CROWD) ** 2)
    tactics = partial(Turns, state.settings, geometry, evaluator, _REPLY_BEAM[level])
    listing, turns = (tactics(partial(pay, cost - 1)) for pay in (budget.charge, budget.spend))
    choices = first_turns(listing, start, ceil(_BEAM[level] / cost**2), _CHOICES[level])
    if abs(choices[0].score) > FATAL / 2:
        return choices[0]
    worlds = count()

    def sample_world() -> tuple[Cards, int]:
        """The rival's hand, and how many turns to look ahead: more, as the choices thin out."""
        number = next(worlds)
        depth = 1 if level != HARD or number < 2 else 2 if number < 8 else 3
        # There may be time for only one sample, so start with the most dangerous hand.
        pick = cards.worst_case_hand if level == HARD and number == 0 else cards.sample_hand
        return pick(state, evaluator.foe, limits.rng), depth

    def trial(turn: Turn, world: tuple[Cards, int]) -> float:
        hand, depth = world
        resources = Resources(hand, state.player(evaluator.foe).mana)
        position = turn.state.with_resources(evaluator.foe, resources)
        reply = TurnNode(turns, Plan(turn.actions, position, turn.score), budget)
        search: Search[WholeTurn[Position, GatheringAction]] = Search(budget)
        _, score = search.best(reply, reply.candidates(depth), depth)
        budget.spend()  # a search that was cut short proves nothing
        if abs(score) > DECISIVE:
            score = (_GAME - 20 * (WIN - abs(score))) * (1 if score > 0 else -1)
            return baseline - score
        return max(baseline - _GAME / 2, min(-score, baseline + _GAME / 2))

    safe = [turn for turn in choices if turn.score > -FATAL / 2]
    baseline = safe[-1].score if abs(safe[-1].score) < 5_000 else 0
    return successive_halving(safe, sample_world, trial, budget, _MOST_WORLDS)


BOT = GatheringBot(Path(__file__).with_name("weights.json"))
