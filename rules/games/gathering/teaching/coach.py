"""The coach of Chess the Gathering."""

from rules.coach.coach import Coach
from rules.core import Event, Events, Names, Picks
from rules.games.gathering import events as happened
from rules.games.gathering.actions import GatheringAction
from rules.games.gathering.ai.defences import dangers, has_no_defence, is_lost
from rules.games.gathering.apply import apply_unchecked
from rules.games.gathering.picks import TilePick
from rules.games.gathering.state import Stage, State
from rules.games.gathering.teaching.explanations import explain
from rules.games.gathering.teaching.foresight import caution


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

    def is_set_up(self, event: Event) -> bool:
        return isinstance(event, happened.Placed | happened.Kept | happened.Redrew)

    def caution(self, state: State, action: GatheringAction, names: Names) -> str | None:
        return caution(state, action, names)

    def warning(self, state: State, action: GatheringAction, names: Names) -> str | None:
        seat, after = state.turn, apply_unchecked(state, action)[0]
        if state.stage in (Stage.PLACE, Stage.OPENING) or not has_no_defence(after, seat):
            return None
        if is_lost(state):
            return None  # thinking again would not help
        attacker, twin, _ = dangers(after, seat)[0]
        return f"{names(attacker.seat)}’s {attacker} could then take your {twin}, and put you out."


COACH = GatheringCoach()
