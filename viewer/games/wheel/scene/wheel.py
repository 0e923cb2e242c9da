"""The whole wheel: the axle in its stand, and the boards that turn about it."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from panda3d.core import Point3

from models.games.wheel.board import THICKNESS
from models.games.wheel.stand import COG, COLUMN, GROUND, HUB, TRESTLE
from models.geometry.mesh import Floats
from rules.core import Event
from rules.games.wheel.events import Added, TurnBegan
from rules.games.wheel.queries import present_squares, vanished_squares
from rules.games.wheel.squares import AXLE, FIRST_FILES, FIRST_RANKS, Square
from rules.games.wheel.state import State
from viewer.games.wheel.book import Book
from viewer.games.wheel.scene.board_parts import EDGE, Squares, across, radius
from viewer.games.wheel.scene.paddle import Paddle
from viewer.games.wheel.scene.stand import Stand
from viewer.render.animation import Animation, Motion, Tween, at_once, ease
from viewer.render.entity import SceneObject
from viewer.render.ray import Ray

_MARGIN = EDGE  # round an outermost square's middle, which keeps a Grin's places in view
_TALLEST = 1.55
_HEADROOM = 2.7
_DRAWING_IN = 0.25  # the share of its time that a board which opens takes to leave the fan
_RAISED = 50  # degrees above level, at which it comes out
_DEGREES_A_TURN, _DEGREES_A_BOARD = 24, 50  # by which the cogs turn


class Wheel(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "wheel")
        self.paddles: list[Paddle] = []  # by board number, so the axle's row comes first
        self.book = Book()
        self.extent: Floats = np.zeros((0, 3))
        self._turn = 0

    def point(self, square: Square, height: float = 0) -> Point3:
        return self.paddles[square.board].point(square.rank, square.file, height)

    def build(self, state: State) -> None:
        self.empty()
        self._stand, self._turn = Stand(self), state.turn_number
        present, vanished = present_squares(state), vanished_squares(state)
        self.paddles = [
            Paddle(self, board, _on(board, present), _on(board, vanished))
            for board in (AXLE, *state.seats)
        ]
        self.paddles[AXLE].swing(0)
        self.book = self.book.of(state.wheel.boards)
        self._fit_stand()
        self.turn_to(self.book)(1)

    def react(self, event: Event) -> Animation:
        if isinstance(event, Added):
            yield from self.paddles[event.square.board].add(event.square)
            self._fit_stand()
            self.turn_to(self.book)(1)
        elif isinstance(event, TurnBegan):
            self._turn = event.number
            yield Tween(0.3, self._wind())

    def add_board(self) -> Book:
        """Hang a new board under the axle. Returns a book that has it."""
        board = len(self.paddles)
        squares = product([board], FIRST_RANKS[:-1], FIRST_FILES)
        self.paddles.append(Paddle(self, board, frozenset(map(Square._make, squares)), frozenset()))
        self.paddles[board].swing(270)
        return self.book.of(board)

    def turn_to(self, book: Book) -> Motion:
        """Swing each board to its place."""
        swings = [
            (_laid_open if book.shows(it.board) and it.angle != end else _swung)(it, end)
            for it in self.paddles[1:]
            for end in [book.angle(it.board)]
        ]
        self.book = book
        self._fit_frame()
        return at_once(*swings, self._wind())

    def places(self, ray: Ray) -> Iterator[tuple[float, Square]]:
        """The places that a ray meets, on the open boards and the axle."""
        for board in AXLE, *self.book.spread:
            paddle = self.paddles[board]
            if (found := paddle.meet(ray)) and (square := paddle.square_near(*found[1:])):
                yield found[0], square

    def _fit_stand(self) -> None:
        """Make the axle as long as the widest board."""
        files = [square.file for paddle in self.paddles for square in paddle.built]
        self._stand.fit(across(min(files)) - 0.5, across(max(files)) + 0.5)

    def _wind(self) -> Motion:
        """Bring the cogs to their angle for this turn and these boards."""
        start, (left, right) = self._stand.angle, self.book.spread
        end = _DEGREES_A_TURN * self._turn + _DEGREES_A_BOARD * (left - right)
        return lambda share: self._stand.wind(end + (start - end) * (1 - ease(share)))

    def _fit_frame(self) -> None:
        """Frame the open boards, the tallest pieces that they could hold, and the stand."""
        points: list[tuple[float, float, float]] = []
        for board, way in zip(self.book.spread, (-1, 1), strict=True):
            built = self.paddles[board].built
            rims = [it for it in built if not it.is_original]
            rims += [Square(board, FIRST_RANKS[0], FIRST_FILES[end]) for end in (0, -1)]
            for x, z in ((across(it.file), way * radius(it.rank)) for it in rims):
                points += [(x + side, 0, z + way * _MARGIN) for side in (-_MARGIN, _MARGIN)]
                points.append((x, _TALLEST, z))
        for end, way in zip(self._stand.ends, (-1, 1), strict=True):
            points.append((end + way * (TRESTLE + 0.4), GROUND + 0.1, -way * (COLUMN + 0.3)))
            points.append((end + way * COG, HUB + COLUMN, 0))
            points.append((end - way * 0.5, _TALLEST, 0))
        self.extent = np.array(points)

    def close_up(self) -> Floats:
        """For a portrait: the closed boards too, and room above for what is behind the table."""
        corners = [
            tuple(self.paddles[board].point(FIRST_RANKS[0] - EDGE, file, -THICKNESS))
            for board in self.book.left[1:] + self.book.right[1:]
            for file in (FIRST_FILES[0] - EDGE, FIRST_FILES[-1] + EDGE)
        ]
        return np.array([*self.extent, *corners, (self._stand.ends[0], _HEADROOM, 0)])


def _swung(paddle: Paddle, end: float) -> Motion:
    """The short way round."""
    sweep = (paddle.angle - end + 180) % 360 - 180
    return lambda share: paddle.swing(end + sweep * (1 - ease(share)))


def _laid_open(paddle: Paddle, end: float) -> Motion:
    """Into the axle, and out again from above: any swing would pass through another board."""
    start, lift = paddle.angle, _RAISED if end < 90 else -_RAISED

    def motion(share: float) -> None:
        if share < _DRAWING_IN:
            paddle.swing(start, 1 - ease(share / _DRAWING_IN))
        else:
            rest = (share - _DRAWING_IN) / (1 - _DRAWING_IN)
            paddle.swing(end + lift * (1 - ease(rest)), ease(min(1, 2 * rest)))

    return motion


def _on(board: int, squares: list[Square]) -> Squares:
    return frozenset(square for square in squares if square.board == board)
