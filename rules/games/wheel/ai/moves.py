"""The moves that deserve a thought, with the cards and the new pieces that they need.

A Record in a plan stands for as many as it takes to turn the pawn that moves next.
"""

from collections.abc import Iterator
from typing import TypeAlias

from rules.ai.bitboards import each, nearest, union
from rules.games.wheel.actions import Move, Play, PlayGrin, WheelAction
from rules.games.wheel.ai.evaluation import Judge
from rules.games.wheel.ai.geometry import Atlas, own_ground, square_of
from rules.games.wheel.ai.placements import Placing
from rules.games.wheel.ai.position import Sketch, supply
from rules.games.wheel.ai.strikes import strikes
from rules.games.wheel.cards import Card
from rules.games.wheel.pieces import Bearing, Kind
from rules.games.wheel.state import State

Step: TypeAlias = tuple[tuple[WheelAction, ...], Sketch]

_QUIET_MOVES = 3  # for each piece


class Moving:
    def __init__(self, state: State, atlas: Atlas, judge: Judge, placing: Placing) -> None:
        self._terms, self._atlas, self._judge, self._placing = state.terms, atlas, judge, placing
        self._vanishing = state.vanishing
        self._has_record = supply(state, state.turn, Card.RECORD) > 0
        self._has_grin = supply(state, state.turn, Card.GRIN) > 0

    def steps(self, sketch: Sketch) -> Iterator[Step]:
        """Staying still comes first."""
        yield (), sketch._replace(moved=True, first=False)
        yield from self._coups(sketch)
        yield from self._captures_and_moves(sketch)

    def _coups(self, sketch: Sketch) -> Iterator[Step]:
        """With no king, the way to win is to place one and then take the other."""
        seat = sketch.seat
        home = sketch.footholds(seat, self._atlas) & own_ground(seat)
        if self._placing.wants_king(sketch) and home and self._judge.quarry(sketch):
            crowning, crowned = self._placing.place(sketch, Kind.KING, max(each(home)), Bearing.IN)
            for actions, after in self._captures_and_moves(crowned):
                if after.winner:
                    yield (crowning, *actions), after

    def _captures_and_moves(self, sketch: Sketch) -> Iterator[Step]:
        yield from self._moves(sketch)
        if not self._terms.rest:
            yield from self._strikes(sketch)

    def _moves(self, sketch: Sketch) -> Iterator[Step]:
        atlas, seat, occupied = self._atlas, sketch.seat, sketch.occupied
        own, empty = sketch.pieces_of(seat), sketch.present & ~occupied
        others = [unit for unit in sketch.units if unit.seat != seat]
        hostile = union(unit.rays.reach(occupied) for unit in others)
        sharp = occupied ^ own | atlas.spread(atlas.spread(self._judge.quarry(sketch)))
        sharp |= sketch.gaps()
        may_turn = self._has_record or not sketch.first
        may_build = self._has_grin or not sketch.first
        for unit in sketch.units:
            if unit.seat != seat or unit.at & sketch.resting:
                continue
            reach = (unit.rays if may_turn else unit.facing).reach(occupied) & ~own
            if unit.kind is Kind.PAWN:
                targets = reach & occupied | unit.ahead & empty
            elif unit.is_king:
                cornered = may_build and unit.at & hostile
                targets = reach & (
                    sketch.present | (self._judge.buildable[seat] if cornered else 0)
                )
            else:
                quiet = reach & empty & ~sharp & ~hostile
                targets = reach & sketch.present & sharp
                targets |= nearest(quiet, self._judge.rings[seat], _QUIET_MOVES)
            left = sketch.present & ~(unit.at if self._vanishing and sketch.first else 0)
            for at in each(targets):
                actions: tuple[WheelAction, ...] = (Move(square_of(unit.at), square_of(at)),)
                if not at & sketch.present:
                    actions = (PlayGrin(square_of(at)), *actions)
                elif unit.kind is Kind.PAWN and not at & (unit.facing.first | unit.ahead):
                    actions = (Play(Card.RECORD), *actions)
                moved = atlas.unit(seat, unit.kind, at, unit.bearing)
                yield actions, sketch.after_move(unit, moved, left | at)

    def _strikes(self, sketch: Sketch) -> Iterator[Step]:
        """Take a king with new pieces, or anything else that needs no chain.

        Far from the kings a pawn is let be: two players could swap those for ever.
        """
        atlas, seat = self._atlas, sketch.seat
        near = atlas.spread(sketch.footholds(seat, atlas))
        courts = atlas.spread(atlas.spread(sum(u.at for u in sketch.units if u.is_king)))
        for prey in sketch.units:
            wanted = near & courts if prey.kind is Kind.PAWN else near
            if prey.seat == seat or not (prey.is_king or prey.at & wanted):
                continue
            for strike in strikes(sketch, seat, sketch.purse, prey.at, atlas, self._terms.prices):
                *links, post = strike.route(atlas)
                if links and not prey.is_king:
                    break
                actions, after = [], sketch
                for kind, at in [*((Kind.PAWN, at) for at in links), (strike.kind, post)]:
                    bearing = self._placing.facing(kind, at, prey.at)
                    action, after = self._placing.place(after, kind, at, bearing)
                    actions.append(action)
                striker = after.units[-1]
                moved = atlas.unit(seat, striker.kind, prey.at, striker.bearing)
                left = sketch.present & ~(post if self._vanishing and sketch.first else 0)
                capture = Move(square_of(post), square_of(prey.at))
                yield (*actions, capture), after.after_move(striker, moved, left)
                break
