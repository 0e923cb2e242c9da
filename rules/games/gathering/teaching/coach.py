"""The coach of Chess the Gathering."""

from collections.abc import Mapping
from random import Random

from rules.coach.coach import Coach
from rules.core import Event, Events, Names, Picks, Seat
from rules.games.gathering import events as happened
from rules.games.gathering.actions import GatheringAction
from rules.games.gathering.ai.defences import dangers, has_no_defence, is_lost
from rules.games.gathering.ai.evaluation import Evaluator
from rules.games.gathering.ai.position import geometry_of, position_of
from rules.games.gathering.apply import apply_unchecked
from rules.games.gathering.picks import TilePick
from rules.games.gathering.state import Stage, State
from rules.games.gathering.teaching.explanations import explain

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
        if state.stage in (Stage.PLACE, Stage.OPENING) or not has_no_defence(after, seat):
            return None
        if is_lost(state):
            return None  # thinking again would not help
        attacker, twin, _ = dangers(after, seat)[0]
        return f"{names(attacker.seat)}’s {attacker} could then take your {twin}, and put you out."

    def strengths(self, state: State) -> Mapping[Seat, float]:
        if state.stage in (Stage.PLACE, Stage.OPENING):
            return dict.fromkeys(state.seats, 0)
        return {seat: 0 if seat == state.turn else _lead(state, seat) for seat in state.survivors}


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
