"""The placements that deserve a thought: those that attack a king, or guard one."""

from collections.abc import Iterator

from rules.ai.bitboards import Places, each, nearest, union
from rules.games.wheel.actions import Place
from rules.games.wheel.ai.evaluation import Judge
from rules.games.wheel.ai.geometry import Atlas, square_of
from rules.games.wheel.ai.position import Sketch
from rules.games.wheel.ai.strikes import FIGHTERS
from rules.games.wheel.options import Terms
from rules.games.wheel.pieces import BEARINGS, Bearing, Kind


class Placing:
    def __init__(self, terms: Terms, atlas: Atlas, judge: Judge) -> None:
        self._terms, self._atlas, self._judge = terms, atlas, judge

    def posts(self, sketch: Sketch, quarry: Places) -> Iterator[tuple[Kind, Places]]:
        atlas, seat, occupied = self._atlas, sketch.seat, sketch.occupied
        free, rings = sketch.footholds(seat, atlas), self._judge.rings[seat]
        if self.wants_king(sketch):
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
        inwards = self._judge.rings[self._judge.rival(seat)]
        for at in each(nearest(sketch.occupied & ~sketch.pieces_of(seat), inwards[:8], 2)):
            posts |= nearest(atlas.rays(Kind.PAWN, at).first & free, inwards, 2)
        return posts | nearest(sketch.gaps() & free, inwards, 3)

    def wants_king(self, sketch: Sketch) -> bool:
        affordable = sketch.purse.without(Kind.KING, self._terms.prices) is not None
        return affordable and not sketch.kings_of(sketch.seat)

    def bearing(self, sketch: Sketch, kind: Kind, at: Places) -> Bearing:
        """A pawn faces a king if it can, so as to need no Record, or else any enemy."""
        if kind is not Kind.PAWN:
            return Bearing.IN
        corners = self._atlas.rays(kind, at).first
        enemies = [u for u in sketch.units if u.at & corners and u.seat != sketch.seat]
        if enemies:
            return self.facing(kind, at, max(enemies, key=lambda unit: unit.is_king).at)
        return Bearing.IN if square_of(at).board == sketch.seat else Bearing.OUT

    def facing(self, kind: Kind, at: Places, prey: Places) -> Bearing:
        bearings = BEARINGS if kind is Kind.PAWN else ()
        return next(
            (b for b in bearings if self._atlas.rays(kind, at, (b,)).first & prey), Bearing.OUT
        )

    def place(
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
