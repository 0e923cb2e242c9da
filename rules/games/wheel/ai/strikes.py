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
    zones: list[Bitboard]  # where a piece can be placed after no pawns, after one, and so on

    def route(self, geometry: Geometry) -> list[Bitboard]:
        """The squares of the shortest chain, with the post last."""
        links = steps_to(self.posts, self.zones)
        route = [next(each(self.zones[links] & self.posts))]
        for zone in reversed(self.zones[:links]):
            route.insert(0, next(each(zone & geometry.rays(Kind.KING, route[0]).first)))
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
    zones = [position.footholds(seat, geometry)]
    for kind in FIGHTERS:
        posts = geometry.rays(kind, target).reach(occupied) & empty
        if posts and (left := resources.without(kind, prices)) is not None:
            links = left.pawns(prices)
            while (
                len(zones) <= links and (wider := geometry.spread(zones[-1]) & empty) != zones[-1]
            ):
                zones.append(wider)
            if posts := posts & zones[min(links, len(zones) - 1)]:
                yield Strike(kind, posts, zones)
