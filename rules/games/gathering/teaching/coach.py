"""The coach of Chess the Gathering."""

from collections.abc import Iterator, Mapping
from random import Random

from rules.ai.budget import Budget, BudgetSpent
from rules.coach.coach import Coach
from rules.core import Event, Events, Names, Picks, Seat
from rules.games.gathering import events as happened
from rules.games.gathering.actions import CastWall, GatheringAction, cast_on
from rules.games.gathering.ai.evaluation import Evaluator
from rules.games.gathering.ai.position import geometry_of, position_of
from rules.games.gathering.apply import apply_unchecked
from rules.games.gathering.cards import BEARERS, Card
from rules.games.gathering.legal import affordable_cards, can_move, is_time_to_move, moves
from rules.games.gathering.objections import objection
from rules.games.gathering.picks import TilePick
from rules.games.gathering.queries import Threat, threats
from rules.games.gathering.state import Stage, State
from rules.games.gathering.teaching.explanations import explain
from rules.games.gathering.tiles import STRAIGHTS, Wall

_MOST_DEFENCES = 400  # to try, before giving the player the benefit of the doubt
_SCORE_PER_LEAD = 700
_DECIDED = 4.0


class GatheringCoach(Coach[State, GatheringAction]):
    def explain(self, before: State, events: Events) -> str:
        return explain(before, events)

    def places(self, event: Event) -> Picks:
        match event:
            case happened.Placed(piece) | happened.Summoned(piece) | happened.Moved(after=piece):
                return (TilePick(piece.tile),)
            case happened.Enchanted(piece=piece):
                return (TilePick(piece.tile),)
            case happened.SwampCast(tile=tile):
                return (TilePick(tile),)
            case happened.WallCast(wall=wall):
                return tuple(map(TilePick, wall))
        return ()

    def warning(self, state: State, action: GatheringAction, names: Names) -> str | None:
        seat, after = state.turn, apply_unchecked(state, action)[0]
        dangers = _dangers(after, seat)
        if state.stage in (Stage.PLACE, Stage.OPENING) or not dangers:
            return None
        try:
            if _can_escape(after, seat, Budget(_MOST_DEFENCES)):
                return None
        except BudgetSpent:
            return None
        attacker, twin, _ = dangers[0]
        return f"{names(attacker.seat)}’s {attacker} could then take your {twin}, and put you out."

    def strengths(self, state: State) -> Mapping[Seat, float]:
        if state.stage in (Stage.PLACE, Stage.OPENING):
            return dict.fromkeys(state.seats, 0)
        return {seat: 0 if seat == state.turn else _lead(state, seat) for seat in state.survivors}


def _dangers(state: State, seat: Seat) -> list[Threat]:
    return [threat for threat in threats(state) if threat.twin.seat == seat]


def _can_escape(state: State, seat: Seat, budget: Budget) -> bool:
    """Whether what is left of the seat's turn can leave all its twins safe."""
    budget.spend()
    dangers = _dangers(state, seat)
    if state.turn != seat or state.stage not in (Stage.MOVE, Stage.CAST):
        return not dangers
    must_move = is_time_to_move(state) and can_move(state)
    if not dangers and not must_move:
        return True
    options = [*(moves(state) if must_move else ()), *_shields(state, dangers[:1])]
    return any(_can_escape(apply_unchecked(state, it)[0], seat, budget) for it in options)


def _shields(state: State, dangers: list[Threat]) -> Iterator[GatheringAction]:
    """The casts that put something in an attacker's way, or take a spell off it."""
    for attacker, _, path in dangers:
        between, casts = path.tiles[1:-1], list[GatheringAction]()
        for card in affordable_cards(state, state.turn):
            if card is Card.WALL:
                walls = (Wall.on(at, at.towards(way)) for at in between for way in STRAIGHTS)
                casts += map(CastWall, walls)
            elif card not in BEARERS:
                casts += (cast_on(card, tile) for tile in between)
            elif card in attacker.spells:
                casts.append(cast_on(card, attacker.tile))
        yield from (cast for cast in casts if objection(state, cast) is None)


def _lead(state: State, seat: Seat) -> float:
    """The seat's lead over the seat on turn, as the bot would rate it with no other players."""
    geometry = geometry_of(state)
    position = position_of(state, geometry)
    units = tuple(unit for unit in position.units if unit.seat in (seat, state.turn))
    position = position._replace(seat=seat, units=units)
    evaluator = Evaluator(state.settings, geometry, position, Random(0), careful=True)
    value = evaluator.evaluate(position)
    return min(max(value / _SCORE_PER_LEAD, -_DECIDED), _DECIDED)


COACH = GatheringCoach()
