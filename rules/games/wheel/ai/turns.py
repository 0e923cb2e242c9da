"""Whole turns: one move, or none, and then placements, nearly all of them near a king."""

from collections.abc import Hashable, Iterator

from rules.ai.beam_search import Plan
from rules.ai.bitboards import each
from rules.ai.turn_search import FATAL
from rules.games.wheel.actions import WheelAction
from rules.games.wheel.ai.evaluation import Judge
from rules.games.wheel.ai.geometry import Atlas
from rules.games.wheel.ai.moves import Moving
from rules.games.wheel.ai.placements import Placing
from rules.games.wheel.ai.position import Purse, Sketch
from rules.games.wheel.shop import PC_A_TURN
from rules.games.wheel.state import State

_MOST_PLACED = 7  # in a turn that does not take a king, so that it stays short enough to watch
_HOPE = 70  # for each pawn that could follow a piece to a king's side
_FUSS = 12  # what a move loses by needing a card


class Turns:
    """The `Tactics` of Chess Wheel With Cards."""

    beam = 3

    def __init__(self, state: State, atlas: Atlas, judge: Judge) -> None:
        self._terms, self._atlas, self._judge = state.terms, atlas, judge
        self._placing = Placing(state.terms, atlas, judge)
        self._moving = Moving(state, atlas, judge, self._placing)

    def key(self, sketch: Sketch) -> Hashable:
        return sketch.seat, frozenset(sketch.units), *sketch[2:]

    def pressed(self, sketch: Sketch) -> bool:
        return self._judge.dangers(sketch, sketch.seat, sketch.occupied) > 0

    def handed_over(self, sketch: Sketch) -> Sketch:
        seat = self._judge.rival(sketch.seat)
        pc, held = sketch.purses[seat - 1]
        start = Sketch(seat, sketch.units, sketch.present, sketch.purses)
        return start.with_purse(seat, Purse(pc + PC_A_TURN, held))

    def steps(self, sketch: Sketch) -> Iterator[Plan[Sketch, WheelAction]]:
        return self._placements(sketch) if sketch.moved else self._moves(sketch)

    def _moves(self, sketch: Sketch) -> Iterator[Plan[Sketch, WheelAction]]:
        atlas, seat = self._atlas, sketch.seat
        zone = atlas.spread(atlas.spread(self._judge.quarry(sketch)))
        hope = _HOPE * min(sketch.purse.pawns(self._terms.prices), _MOST_PLACED)
        for actions, after in self._moving.steps(sketch):
            worth = self._judge.worth(after) - _FUSS * max(0, len(actions) - 1)
            yield Plan(actions, after, worth)
            if not after.winner:
                landed = after.units[-1].at if actions else after.pieces_of(seat)
                yield Plan(actions, after, worth + hope * bool(landed & zone), finished=False)

    def _placements(self, sketch: Sketch) -> Iterator[Plan[Sketch, WheelAction]]:
        """Go on only from a placement that helps, or that keeps up an attack on the king."""
        before, quarry = self._judge.worth(sketch), self._judge.quarry(sketch)
        yield Plan((), sketch, before)
        if sketch.placed >= _MOST_PLACED or before > FATAL / 2:
            return
        around = self._atlas.spread(quarry)
        for kind, targets in self._placing.posts(sketch, quarry):
            for at in each(targets):
                bearing = self._placing.bearing(sketch, kind, at)
                action, after = self._placing.place(sketch, kind, at, bearing)
                worth = self._judge.worth(after)
                yield Plan((action,), after, worth)
                if worth > before or after.units[-1].rays.first & around:
                    yield Plan((action,), after, worth, finished=False)
