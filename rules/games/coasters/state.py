"""A position of Martian Coaster Chaturanga, as an immutable value."""

from itertools import compress
from typing import NamedTuple, TypeAlias

from rules.core import Seat
from rules.games.coasters.board import (
    CORNER_OF,
    CORNERS,
    OPENING_COLOURS,
    PORTALS,
    SQUARES,
    Coaster,
    Corner,
    Square,
    Squares,
    turns_at,
)
from rules.games.coasters.paths import Path, best_path
from rules.games.coasters.pieces import Colour, Face, Pyramid

# Where the seats are, by the number of players.
SEATING = {2: (Corner.SW, Corner.NE), 4: CORNERS}
_BITS = tuple(1 << square for square in SQUARES)

Board: TypeAlias = tuple[Pyramid | None, ...]  # by square
Hand: TypeAlias = tuple[Pyramid, ...]  # sorted, so that like hands are equal


class State(NamedTuple):
    board: Board
    hands: tuple[Hand, ...]  # from seat 1
    box: Hand = ()  # the black pyramids that are still to be dug
    colours: tuple[Colour, ...] = OPENING_COLOURS  # of the coasters, by corner
    tipped: int = 0  # quarters that every dot lies past its outer corner
    last_round: int = 0  # 0 for no limit
    banked: tuple[int, ...] = ()  # each seat's captured pips; empty if it is hands that score
    round: int = 1  # one past `last_round` when that ends the game
    turn: Seat = 1
    face: Face | None = None  # None until the die is rolled
    # The first part of the turn, once it is done: a move by this piece, or else the die's action.
    moved: Pyramid | None = None
    acted: bool = False

    # The seats

    @property
    def seats(self) -> range:
        return range(1, len(self.hands) + 1)

    def corner(self, seat: Seat) -> Corner:
        return SEATING[len(self.hands)][seat - 1]

    def colour(self, seat: Seat) -> Colour:
        return self.colours[self.corner(seat)]

    def portal(self, seat: Seat) -> Square:
        return PORTALS[self.corner(seat)]

    def hand(self, seat: Seat) -> Hand:
        return self.hands[seat - 1]

    @property
    def scores_captures(self) -> bool:
        return bool(self.banked)

    def points(self, seat: Seat) -> int:
        if self.banked:
            return self.banked[seat - 1]
        return sum([pyramid.size for pyramid in self.hands[seat - 1]])

    def dig_points(self, pyramid: Pyramid) -> int:
        return 0 if self.banked else pyramid.size

    # The coasters and the pieces

    def coaster(self, corner: Corner) -> Coaster:
        return Coaster(self.colours[corner], corner, turns_at(corner, self.tipped))

    def coasters(self) -> tuple[Coaster, ...]:
        return tuple(map(self.coaster, CORNERS))

    def standing(self) -> dict[Square, Pyramid]:
        return {square: pyramid for square, pyramid in enumerate(self.board) if pyramid}

    def occupied(self) -> Squares:
        return sum(compress(_BITS, self.board))

    def square_of(self, pyramid: Pyramid) -> Square | None:
        return self.board.index(pyramid) if pyramid in self.board else None

    def path(self, origin: Square, target: Square) -> Path | None:
        """The way that the piece on `origin` would walk to `target`, if one is open."""
        pyramid = self.board[origin]
        return pyramid and best_path(self.tipped, origin, target, pyramid.size, self.occupied())

    def holder(self, pyramid: Pyramid) -> Seat | None:
        return next((seat for seat in self.seats if pyramid in self.hand(seat)), None)

    def controlled(self, seat: Seat) -> dict[Square, Pyramid]:
        corner = self.corner(seat)
        colour = self.colours[corner]
        return {
            square: pyramid
            for square, pyramid in enumerate(self.board)
            if pyramid and (pyramid.colour is colour or CORNER_OF[square] is corner)
        }

    # The turn

    @property
    def half_done(self) -> bool:
        return self.acted or self.moved is not None

    @property
    def may_move(self) -> bool:
        return self.face is not None and (self.moved is None or self.face is Face.WILD)

    def may_use(self, face: Face) -> bool:
        """Whether the die still allows the action of `face`."""
        return not self.acted and self.face in (face, Face.WILD)

    @property
    def out_of_rounds(self) -> bool:
        return 0 < self.last_round < self.round
