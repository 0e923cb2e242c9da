"""The moves and placements that deserve a thought: nearly all of them are near a king.

A turn is one move, or none, and then placements. A Record in a plan stands for as many as it
takes to turn the pawn that moves next.
"""

from collections.abc import Hashable, Iterator
from typing import TypeAlias

from rules._computer.duel import FATAL
from rules._computer.rays import Places, each, nearest, union
from rules._computer.turns import Plan
from rules.wheel._actions import Move, Place, Play, PlayGrin, WheelAction
from rules.wheel._cards import Card
from rules.wheel._mind_atlas import Atlas, own_ground, square_of
from rules.wheel._mind_sketch import Purse, Sketch, supply
from rules.wheel._mind_strikes import FIGHTERS, strikes
from rules.wheel._mind_worth import Judge
from rules.wheel._pieces import BEARINGS, Bearing, Kind
from rules.wheel._shop import PC_A_TURN
from rules.wheel._state import State

Step: TypeAlias = tuple[tuple[WheelAction, ...], Sketch]

MOST_PLACED = 7  # in a turn that does not take a king, so that it stays short enough to watch

_QUIET_MOVES = 3  # for each piece
_HOPE = 70  # for each pawn that could follow a piece to a king's side
_FUSS = 12  # what a move loses by needing a card


class Turns:
    """The `Tactics` of Chess Wheel With Cards."""

    beam = 3

    def __init__(self, state: State, atlas: Atlas, judge: Judge) -> None:
        self._terms, self._atlas, self._judge = state.terms, atlas, judge
        self._vanishing = state.vanishing
        self._has_record = supply(state, state.turn, Card.RECORD) > 0
        self._has_grin = supply(state, state.turn, Card.GRIN) > 0

    def key(self, sketch: Sketch) -> Hashable:
        return sketch.seat, frozenset(sketch.units), *sketch[2:]

    def pressed(self, sketch: Sketch) -> bool:
        return self._judge.dangers(sketch, sketch.seat, sketch.occupied) > 0

    def handed_over(self, sketch: Sketch) -> Sketch:
        seat = self._judge.me + self._judge.foe - sketch.seat
        pc, held = sketch.purses[seat - 1]
        start = Sketch(seat, sketch.units, sketch.present, sketch.purses)
        return start.with_purse(seat, Purse(pc + PC_A_TURN, held))

    def steps(self, sketch: Sketch) -> Iterator[Plan[Sketch, WheelAction]]:
        return self._placing(sketch) if sketch.moved else self._moving(sketch)

    def _moving(self, sketch: Sketch) -> Iterator[Plan[Sketch, WheelAction]]:
        atlas, seat = self._atlas, sketch.seat
        zone = atlas.spread(atlas.spread(self._quarry(sketch)))
        hope = _HOPE * min(sketch.purse.pawns(self._terms.prices), MOST_PLACED)
        still: Step = (), sketch._replace(moved=True, first=False)
        for actions, after in (still, *self._coups(sketch), *self._captures_and_moves(sketch)):
            worth = self._judge.worth(after) - _FUSS * max(0, len(actions) - 1)
            yield Plan(actions, after, worth)
            if not after.winner:
                landed = after.units[-1].at if actions else after.pieces_of(seat)
                yield Plan(actions, after, worth + hope * bool(landed & zone), finished=False)

    def _placing(self, sketch: Sketch) -> Iterator[Plan[Sketch, WheelAction]]:
        """Go on only from a placement that helps, or that keeps up an attack on the king."""
        before, quarry = self._judge.worth(sketch), self._quarry(sketch)
        yield Plan((), sketch, before)
        if sketch.placed >= MOST_PLACED or before > FATAL / 2:
            return
        around = self._atlas.spread(quarry)
        for kind, targets in self._posts(sketch, quarry):
            for at in each(targets):
                action, after = self._place(sketch, kind, at, self._bearing(sketch, kind, at))
                worth = self._judge.worth(after)
                yield Plan((action,), after, worth)
                if worth > before or after.units[-1].rays.first & around:
                    yield Plan((action,), after, worth, finished=False)

    def _quarry(self, sketch: Sketch) -> Places:
        kings = sketch.kings_of(self._judge.me + self._judge.foe - sketch.seat)
        return kings & -kings

    # Moving

    def _coups(self, sketch: Sketch) -> Iterator[Step]:
        """With no king, the way to win is to place one and then take the other."""
        seat = sketch.seat
        home = sketch.footholds(seat, self._atlas) & own_ground(seat)
        if self._wants_king(sketch) and home and self._quarry(sketch):
            crowning, crowned = self._place(sketch, Kind.KING, max(each(home)), Bearing.IN)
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
        sharp = occupied ^ own | atlas.spread(atlas.spread(self._quarry(sketch)))
        sharp |= self._gaps(sketch)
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
                    action, after = self._place(after, kind, at, self._facing(kind, at, prey.at))
                    actions.append(action)
                striker = after.units[-1]
                moved = atlas.unit(seat, striker.kind, prey.at, striker.bearing)
                left = sketch.present & ~(post if self._vanishing and sketch.first else 0)
                capture = Move(square_of(post), square_of(prey.at))
                yield (*actions, capture), after.after_move(striker, moved, left)
                break

    def _gaps(self, sketch: Sketch) -> Places:
        """Where an attack on the king of the seat on turn can be blocked."""
        kings, occupied = sketch.kings_of(sketch.seat), sketch.occupied
        return union(
            gap
            for unit in sketch.units
            if unit.seat != sketch.seat and unit.rays.reach(occupied) & kings
            for gap in unit.rays.gaps(kings, occupied)
        )

    # Placing

    def _posts(self, sketch: Sketch, quarry: Places) -> Iterator[tuple[Kind, Places]]:
        atlas, seat, occupied = self._atlas, sketch.seat, sketch.occupied
        free, rings = sketch.footholds(seat, atlas), self._judge.rings[seat]
        if self._wants_king(sketch):
            yield Kind.KING, free & self._judge.homes[seat] | nearest(free, rings[::-1], 3)
        free &= ~(0 if sketch.kings_of(seat) else self._judge.homes[seat])
        around = atlas.rays(Kind.KING, quarry).first if quarry else 0
        for kind in FIGHTERS:
            if sketch.purse.without(kind, self._terms.prices) is None:
                continue
            posts = self._guard_posts(sketch, free) if kind is Kind.PAWN else 0
            if quarry:
                checks = atlas.rays(kind, quarry).first
                rays = [atlas.rays(kind, at) for at in each(around)]
                if kind is Kind.PAWN:
                    posts |= checks | union(each_of.first for each_of in rays)
                else:
                    aimed = union(each_of.reach(occupied) for each_of in rays)
                    posts |= checks | nearest(free & aimed & ~checks or free, rings, 2)
            yield kind, free & posts

    def _guard_posts(self, sketch: Sketch, free: Places) -> Places:
        """Where a pawn shields its king, blocks a slide at it, or attacks an intruder."""
        atlas, seat = self._atlas, sketch.seat
        kings = sketch.kings_of(seat)
        king = kings & -kings or self._judge.homes[seat]
        posts = atlas.rays(Kind.KING, king).first
        if not self._terms.rest:
            posts |= atlas.rays(Kind.KNIGHT, king).first
        inwards = self._judge.rings[self._judge.me + self._judge.foe - seat]
        for at in each(nearest(sketch.occupied & ~sketch.pieces_of(seat), inwards[:8], 2)):
            posts |= nearest(atlas.rays(Kind.PAWN, at).first & free, inwards, 2)
        return posts | nearest(self._gaps(sketch) & free, inwards, 3)

    def _wants_king(self, sketch: Sketch) -> bool:
        affordable = sketch.purse.without(Kind.KING, self._terms.prices) is not None
        return affordable and not sketch.kings_of(sketch.seat)

    def _bearing(self, sketch: Sketch, kind: Kind, at: Places) -> Bearing:
        """A pawn faces a king if it can, so as to need no Record, or else any enemy."""
        if kind is not Kind.PAWN:
            return Bearing.IN
        corners = self._atlas.rays(kind, at).first
        enemies = [u for u in sketch.units if u.at & corners and u.seat != sketch.seat]
        if enemies:
            return self._facing(kind, at, max(enemies, key=lambda unit: unit.is_king).at)
        return Bearing.IN if square_of(at).board == sketch.seat else Bearing.OUT

    def _facing(self, kind: Kind, at: Places, prey: Places) -> Bearing:
        bearings = BEARINGS if kind is Kind.PAWN else ()
        return next(
            (b for b in bearings if self._atlas.rays(kind, at, (b,)).first & prey), Bearing.OUT
        )

    def _place(
        self, sketch: Sketch, kind: Kind, at: Places, bearing: Bearing
    ) -> tuple[Place, Sketch]:
        purse = sketch.purse.without(kind, self._terms.prices)
        assert purse is not None
        after = sketch.with_purse(sketch.seat, purse)._replace(
            units=(*sketch.units, self._atlas.unit(sketch.seat, kind, at, bearing)),
            resting=sketch.resting | at if self._terms.rest else 0,
            placed=sketch.placed + 1,
        )
        return Place(kind, square_of(at), bearing), after
