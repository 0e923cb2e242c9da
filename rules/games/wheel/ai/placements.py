"""The candidate placements for the search: those that attack a king, or guard one."""

from collections.abc import Iterator

from rules.ai.bitboards import Bitboard, each, nearest, union
from rules.games.wheel.actions import Place, PlayGrin, WheelAction
from rules.games.wheel.ai.evaluation import Evaluator
from rules.games.wheel.ai.geometry import Geometry, square_of
from rules.games.wheel.ai.position import Position
from rules.games.wheel.ai.strikes import FIGHTERS
from rules.games.wheel.options import Settings
from rules.games.wheel.pieces import BEARINGS, Bearing, Kind


class Placing:
    def __init__(self, settings: Settings, geometry: Geometry, evaluator: Evaluator) -> None:
        self._settings, self._geometry, self._evaluator = settings, geometry, evaluator

    def posts(self, position: Position, enemy_king: Bitboard) -> Iterator[tuple[Kind, Bitboard]]:
        geometry, seat, occupied = self._geometry, position.seat, position.occupied
        free, rings = position.footholds(seat, geometry), self._evaluator.rings[seat]
        if self.wants_king(position):
            yield Kind.KING, free & self._evaluator.homes[seat] | nearest(free, rings[::-1], 3)
        free &= ~(0 if position.kings_of(seat) else self._evaluator.homes[seat])
        sites = position.buildable(seat, geometry) & position.territory(seat, geometry)
        around = geometry.rays(Kind.KING, enemy_king).first if enemy_king else 0
        for kind in FIGHTERS:
            if position.resources.without(kind, self._settings.prices) is None:
                continue
            posts = self._guard_posts(position, free) if kind is Kind.PAWN else 0
            built = 0  # the posts that are worth a Grin
            if enemy_king:
                checks = geometry.rays(kind, enemy_king).first
                rays = [geometry.rays(kind, at) for at in each(around)]
                if kind is Kind.PAWN:
                    built = checks | union(each_of.first for each_of in rays)
                    posts |= built
                else:
                    aimed = union(each_of.reach(occupied) for each_of in rays)
                    built = checks
                    posts |= checks | nearest(free & aimed & ~checks or free, rings, 2)
            yield kind, free & posts | sites & built

    def _guard_posts(self, position: Position, free: Bitboard) -> Bitboard:
        """Where a pawn shields its king, blocks a slide at it, or attacks an intruder."""
        geometry, seat = self._geometry, position.seat
        kings = position.kings_of(seat)
        king = kings & -kings or self._evaluator.homes[seat]
        posts = geometry.rays(Kind.KING, king).first
        if not self._settings.rest:
            posts |= geometry.rays(Kind.KNIGHT, king).first
        inwards = self._evaluator.rings[self._evaluator.rival(seat)]
        for at in each(nearest(position.occupied & ~position.pieces_of(seat), inwards[:8], 2)):
            posts |= nearest(geometry.rays(Kind.PAWN, at).first & free, inwards, 2)
        return posts | nearest(position.gaps() & free, inwards, 3)

    def wants_king(self, position: Position) -> bool:
        affordable = position.resources.without(Kind.KING, self._settings.prices) is not None
        return affordable and not position.kings_of(position.seat)

    def bearing(self, position: Position, kind: Kind, at: Bitboard) -> Bearing:
        """The bearing for a new pawn: toward a king if possible, or else toward any enemy."""
        if kind is not Kind.PAWN:
            return Bearing.IN
        corners = self._geometry.rays(kind, at).first
        enemies = [u for u in position.units if u.at & corners and u.seat != position.seat]
        if enemies:
            return self.facing(kind, at, max(enemies, key=lambda unit: unit.is_king).at)
        return Bearing.IN if square_of(at).board == position.seat else Bearing.OUT

    def facing(self, kind: Kind, at: Bitboard, prey: Bitboard) -> Bearing:
        bearings = BEARINGS if kind is Kind.PAWN else ()
        return next(
            (b for b in bearings if self._geometry.rays(kind, at, (b,)).first & prey), Bearing.OUT
        )

    def place(
        self, position: Position, kind: Kind, at: Bitboard, bearing: Bearing
    ) -> tuple[tuple[WheelAction, ...], Position]:
        """Place a piece, on a square that a Grin builds for it if there is none."""
        actions: tuple[WheelAction, ...] = (Place(kind, square_of(at), bearing),)
        if not at & position.present:
            actions, position = (PlayGrin(square_of(at)), *actions), position.with_square(at)
        resources = position.resources.without(kind, self._settings.prices)
        assert resources is not None
        after = position.with_resources(position.seat, resources)._replace(
            units=(*position.units, self._geometry.unit(position.seat, kind, at, bearing)),
            resting=position.resting | at if self._settings.rest else 0,
            placed=position.placed + 1,
        )
        return actions, after
