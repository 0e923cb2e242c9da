"""The wheel's geometry as sets of places, worked out as it is needed."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from rules.ai.attacks import Attacker
from rules.ai.bitboards import Bitboard, Rays, each, place, union
from rules.core import Seat
from rules.games.wheel.movement import capture_lines
from rules.games.wheel.pieces import BEARINGS, Bearing, Kind
from rules.games.wheel.squares import AXLE_RANK, BY_NAME, FILES, RANKS, Line, Square, one_step
from rules.games.wheel.wheel import Wheel

# A spare file and a spare rank keep a step from wrapping round. The axle is board 0's first row.
_ROW = len(FILES) + 1
_BOARD = _ROW * (len(RANKS) + 1)
_AXLE = (1 << _ROW) - 1
_RINGS_KEPT = 16


def place_of(square: Square) -> Bitboard:
    return place(square.board * _BOARD + (AXLE_RANK - square.rank) * _ROW + square.file - FILES[0])


def places_of(squares: Iterable[Square]) -> Bitboard:
    return union(map(place_of, squares))


@cache
def _all_places(boards: int) -> Bitboard:
    return places_of(square for square in BY_NAME.values() if square.board <= boards)


def square_of(at: Bitboard) -> Square:
    board, within = divmod(at.bit_length() - 1, _BOARD)
    depth, column = divmod(within, _ROW)
    return Square(board, AXLE_RANK - depth, column + FILES[0])


def own_ground(seat: Seat) -> Bitboard:
    """Where a seat needs no foothold: its board and the axle."""
    return ((1 << _BOARD) - 1) << seat * _BOARD | _AXLE


@dataclass(frozen=True, slots=True, eq=False)
class Unit(Attacker[Kind]):
    """A piece in the search. A pawn whose owner has Records gets `rays` on every bearing."""

    bearing: Bearing
    is_king: bool
    facing: Rays  # where it captures as it stands
    ahead: Bitboard  # where a pawn steps


class Geometry:
    def __init__(self, boards: int, built: Bitboard, turners: frozenset[Seat]) -> None:
        self._boards, self._built, self._turners = boards, built, turners
        self._bare = Wheel()
        for _ in range(boards):
            self._bare = self._bare.with_board()
        self._rank_g = sum(place(board * _BOARD + _ROW) for board in range(1, boards + 1))
        self._places = _all_places(boards)
        self._units: dict[tuple[Seat, Kind, Bitboard, Bearing], Unit] = {}
        self.rings = lru_cache(maxsize=_RINGS_KEPT)(self._rings)
        self._rays: dict[tuple[Kind, Bitboard, tuple[Bearing, ...]], Rays] = {}

    def unit(self, seat: Seat, kind: Kind, at: Bitboard, bearing: Bearing) -> Unit:
        key = seat, kind, at, bearing
        if (unit := self._units.get(key)) is None:
            facing = rays = self.rays(kind, at)
            ahead = 0
            if kind is Kind.PAWN:
                facing = self.rays(kind, at, (bearing,))
                rays = rays if seat in self._turners else facing
                ahead = places_of(one_step(square_of(at), (bearing.step,), self._boards))
            unit = Unit(seat, kind, at, rays, bearing, kind is Kind.KING, facing, ahead)
            self._units[key] = unit
        return unit

    def rays(self, kind: Kind, at: Bitboard, bearings: tuple[Bearing, ...] = BEARINGS) -> Rays:
        """The lines along which a piece captures. With all bearings, also those that attack it."""
        if (rays := self._rays.get((kind, at, bearings))) is None:
            square = square_of(at)
            lines = (line for b in bearings for line in capture_lines(self._bare, kind, square, b))
            rays = self._rays[kind, at, bearings] = Rays(map(self._open, dict.fromkeys(lines)))
        return rays

    def spread(self, places: Bitboard) -> Bitboard:
        """`places` and all that lies next to them, but for the axle when seen from a board."""
        wide = places | places << 1 | places >> 1
        return wide | wide << _ROW | wide >> _ROW | (wide & _AXLE) * self._rank_g

    def fringe(self, present: Bitboard) -> Bitboard:
        """Where a Grin can build, but for axle squares that only a board's rank G leads to."""
        sides = present << 1 | present >> 1 | present << _ROW | present >> _ROW
        return (sides | (present & _AXLE) * self._rank_g) & self._places & ~present

    def _rings(self, centre: Bitboard) -> list[Bitboard]:
        """Every place, by the number of steps from `centre`. The last ring holds all the rest."""
        rings, edge, left = [centre], centre, ~centre
        while ring := union(self.rays(Kind.KING, at).first for at in each(edge)) & left:
            rings.append(ring)
            edge, left = ring & self._built, left & ~ring
        return [*rings, ~union(rings)]

    def _open(self, line: Line) -> list[Bitboard]:
        """A line as far as the first unbuilt place, which a Grin could make part of it."""
        places = []
        for at in map(place_of, line):
            places.append(at)
            if not at & self._built:
                break
        return places


geometry_for = lru_cache(maxsize=2)(Geometry)
