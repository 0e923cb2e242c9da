"""The whole wheel: the axle in its stand, and the boards that turn about it.

Evenly spaced boards would hang over the level one. So they keep their order round the axle, but
not their spacing: the space over the level board stays clear, the next board lies open behind the
axle like the facing page of a book, and the others close up behind and beneath.
"""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product

import numpy as np
from panda3d.core import Point3

from models.games.wheel.parts import BARREL, DECK, JOURNAL, STAND, THICKNESS, axle, cloth, pillars
from models.geometry.mesh import Floats
from rules.core import Event
from rules.games.wheel.events import Added
from rules.games.wheel.queries import present_squares, vanished_squares
from rules.games.wheel.squares import AXLE, AXLE_RANK, FIRST_FILES, FIRST_RANKS, Square
from rules.games.wheel.state import State
from viewer.games.wheel.palette import BAIZE, BRASS, GOLD, MAHOGANY
from viewer.games.wheel.scene.paddle import Paddle, across, clearance, radius
from viewer.render import nodes
from viewer.render.animation import Animation, Motion, ease
from viewer.render.entity import SceneObject
from viewer.render.nodes import Node
from viewer.render.ray import Ray

_MARGIN = 1.1  # round the outermost squares' middles: the rim, its labels and a Grin's places


@cache
def stations(boards: int) -> tuple[float, ...]:
    """The angle of the level board, and of each board after it."""
    beneath = (boards - 2) // 2
    behind = boards - 1 - beneath
    facing = 158 if boards == 2 else 150
    step = min(42, 69 / max(behind - 1, 1))
    return (
        0,
        *(facing + step * i for i in range(behind)),
        *(360 - (30 + 20 * beneath) * i / beneath for i in range(beneath, 0, -1)),
    )


class Wheel(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "wheel")
        self.paddles: list[Paddle] = []  # by board number, so the axle's row comes first
        self.level = 0  # the board that is level; none, until the first build
        self.files = FIRST_FILES  # that any board has reached
        self.last_rank = FIRST_RANKS[0]
        self.extent: Floats = np.zeros((0, 3))

    @property
    def boards(self) -> range:
        return range(1, len(self.paddles))

    def is_open(self, board: int) -> bool:
        """Whether every square of a board is in plain view."""
        return board in (AXLE, self.level, self.level % len(self.boards) + 1)

    def headroom(self, square: Square) -> float:
        """How tall a piece may be on a square that another board overhangs."""
        gap = min(b - a for a, b in pairwise((*stations(len(self.boards)), 360)))
        return (radius(square.rank) - 0.2) * math.tan(math.radians(min(gap, 60))) - THICKNESS

    def point(self, square: Square, height: float = 0) -> Point3:
        return self.paddles[square.board].point(square.rank, square.file, height)

    def build(self, state: State) -> None:
        self.empty()
        self._stand = self.attach_new_node("stand")
        self.paddles = [Paddle(self, board) for board in (AXLE, *state.seats)]
        present, vanished = present_squares(state), vanished_squares(state)
        for paddle in self.paddles:
            paddle.lay(_on(paddle.board, present), _on(paddle.board, vanished))
        self._refit()
        first = state.turn if len(self.boards) > 2 else 1  # two boards are both open anyway
        self.turn_to(self.level if self.level in self.boards else first)(1)

    def react(self, event: Event) -> Animation:
        if isinstance(event, Added):
            yield from self.paddles[event.square.board].add(event.square)
            self._refit()

    def turn_to(self, board: int) -> Motion:
        """Bring a board level, by the shorter way round."""
        count = len(self.boards)
        steps = (board - self.level + count // 2) % count - count // 2
        swings = []
        for paddle in self.paddles[1:]:
            laps, station = divmod((paddle.board - self.level) % count - steps, count)
            swings.append((paddle, paddle.angle, stations(count)[station] + 360 * laps))
        self.level = board

        def motion(share: float) -> None:
            for paddle, start, end in swings:
                paddle.swing(end if share >= 1 else start + (end - start) * ease(share))

        return motion

    def add_board(self) -> Motion:
        """Grow a new, level board from the axle, while the others make way."""
        paddle = Paddle(self, len(self.paddles))
        squares = product([paddle.board], FIRST_RANKS[:-1], FIRST_FILES)
        paddle.lay(frozenset(Square(*it) for it in squares), frozenset())
        # It comes just before board 1. The others keep their order, and go the shorter way round.
        laps = 360 * (2 * self.level > paddle.board)
        others = [(it, it.angle - 360 * (it.board < self.level)) for it in self.paddles[1:]]
        self.paddles.append(paddle)
        self.level = paddle.board
        self._refit()

        def motion(share: float) -> None:
            for other, start in others:
                end = stations(paddle.board)[other.board] - laps
                other.swing(start + (end - start) * ease(min(1, 1.6 * share)))
            paddle.swing(0, ease(max(0, 1.6 * share - 0.6)) if share < 1 else 1)

        return motion

    def cast(self, ray: Ray) -> tuple[float, list[tuple[float, Square]]]:
        """How far the ray gets before something solid stops it, and the places that it meets."""
        met = list(self._meetings(ray))
        reach = min((distance for distance, _, is_solid in met if is_solid), default=math.inf)
        return reach, [(far, square) for far, square, _ in met if square and far <= reach]

    def _meetings(self, ray: Ray) -> Iterator[tuple[float, Square | None, bool]]:
        for paddle in self.paddles:
            if found := paddle.meet(ray):
                distance, *where = found
                yield distance, paddle.square_near(*where), paddle.is_solid(*where)
        # The barrel's side counts as the square on top of it.
        first, last = self._ends
        if far := ray.box((first, -BARREL / 2, -BARREL), (last, DECK - 0.01, BARREL)):
            file = min(max(ray.at(far).x, first + 0.1), last - 0.1) - across(0)
            yield far, self.paddles[AXLE].square_near(AXLE_RANK, file), True

    @property
    def _ends(self) -> tuple[float, float]:
        return across(self.files[0]) - 0.5, across(self.files[-1]) + 0.5

    def _refit(self) -> None:
        """Size the stand and the camera's frame for the largest board."""
        built = [square for it in self.paddles for square in it.present | it.vanished]
        files = [square.file for square in built]
        self.files = range(min(files), max(files) + 1)
        self.last_rank = min(square.rank for square in built)
        first, last = self._ends
        nodes.clear(self._stand)
        nodes.solid(self._stand, axle(first, last), BRASS, "axle")
        nodes.solid(self._stand, pillars(first, last), MAHOGANY, "pillars")
        feet = first - JOURNAL, last + JOURNAL
        _lay_cloth(self._stand, feet)

        points = [(x + side, -STAND, z) for x in feet for side, z in product((-0.7, 0.7), repeat=2)]
        length = radius(self.last_rank) + _MARGIN
        for angle, x in product(stations(len(self.boards)), (first - 0.5, last + 0.5)):
            reach, turn = length * clearance(angle, length), math.radians(angle)
            points.append((x, reach * math.sin(turn), -reach * math.cos(turn)))
        points += [(x, -0.6, -length) for x in (first, last)]  # room for the files' numbers
        self.extent = np.array(points)


def _lay_cloth(parent: Node, feet: tuple[float, float]) -> None:
    ground = parent.attach_new_node("cloth")
    ground.set_pos(sum(feet) / 2, -STAND, 0)
    middle, fringe, gilding = cloth(feet[1] - feet[0])
    nodes.flat(ground, middle, BAIZE, name="cloth").set_bin("fixed", -2)  # after what hides it
    nodes.flat(ground, fringe, BAIZE, -2, "fringe")
    nodes.flat(ground, gilding, GOLD, -1, "gilding")
    for x in feet:
        nodes.shadow(parent, 1.7, order=0).set_pos(x, 0.02 - STAND, 0)


def _on(board: int, squares: list[Square]) -> frozenset[Square]:
    return frozenset(square for square in squares if square.board == board)
