"""Same-turn attacks without `rest`: a chain of new pawns lets a new piece capture at once."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.ai.bitboards import Bitboard, each, steps_to
from rules.core import Seat
from rules.games.wheel.ai.geometry import Geometry
from rules.games.wheel.ai.position import Position, Resources
from rules.games.wheel.pieces import Kind
from rules.games.wheel.shop import Tally

FIGHTERS = (Kind.PAWN, Kind.KNIGHT, Kind.BISHOP, Kind.ROOK)


class Strike(NamedTuple):
    kind: Kind
    posts: Bitboard  # where a piece of that kind can be placed, to capture the target
    zones: list[Bitboard]  # the territory after no pawns, after one, and so on
    empty: Bitboard  # where those pawns can stand. Only a post is worth a Grin.

    def route(self, geometry: Geometry) -> list[Bitboard]:
        """The squares of the shortest chain, with the post last."""
        links = steps_to(self.posts, self.zones)
        route = [next(each(self.zones[links] & self.posts))]
        for zone in reversed(self.zones[:links]):
            beside = geometry.rays(Kind.KING, route[0]).first
            route.insert(0, next(each(zone & self.empty & beside)))
        return route


def strikes(
    position: Position,
    seat: Seat,
    resources: Resources,
    target: Bitboard,
    geometry: Geometry,
    prices: Tally,
) -> Iterator[Strike]:
    occupied = position.occupied
    empty = position.present & ~occupied
    sites = empty | position.buildable(seat, geometry)
    zones = [position.territory(seat, geometry)]
    for kind in FIGHTERS:
        posts = geometry.rays(kind, target).reach(occupied) & sites
        if posts and (left := resources.without(kind, prices)) is not None:
            links = left.pawns(prices)
            while len(zones) <= links:
                if (wider := zones[-1] | geometry.spread(zones[-1] & empty)) == zones[-1]:
                    break
                zones.append(wider)
            if posts := posts & zones[min(links, len(zones) - 1)]:
                yield Strike(kind, posts, zones, empty)
