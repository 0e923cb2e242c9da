"""Chess Wheel With Cards in 3D: its objects, its marks, and what the pointer hits."""

from collections.abc import Hashable, Iterator, Mapping
from typing import ClassVar

from panda3d.core import LVecBase3f

from models.geometry.mesh import Floats
from rules.core import Event, Events, Pick, Picks
from rules.games.wheel.events import Added, Joined, Moved, Placed, TurnBegan, Turned
from rules.games.wheel.picks import (
    BearingPick,
    SquarePick,
)
from rules.games.wheel.squares import AXLE
from rules.games.wheel.state import State
from viewer.games.wheel.highlights import Highlights, find_highlights, placing_on
from viewer.games.wheel.scene.chessmen import Chessmen
from viewer.games.wheel.scene.marks import bearing_on, bearing_point, mark_bearings, mark_wheel
from viewer.games.wheel.scene.wheel import Wheel
from viewer.render.animation import Animation, Tween
from viewer.render.camera import Orbit
from viewer.render.ray import Ray
from viewer.render.sound import Sound
from viewer.render.stage import Stage
from viewer.table.scene import Scene, SceneContext


class WheelScene(Scene[State]):
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "wheel": Orbit(55, 38),
        "front": Orbit(24, 41),
        "top": Orbit(90, 72),
        "axle": Orbit(80, 32),
    }
    distance = 3.2  # a wide lens favours the level board, which is the nearest

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.wheel = Wheel(self.root)
        self._chessmen = Chessmen(self.root, self.wheel)
        self._followed: tuple[Picks, Events] | None = None
        self._read: tuple[object, Highlights] = None, Highlights()

    def animate(self, event: Event) -> Animation:
        """Act out an event, after turning the wheel to where it can be seen."""
        wheel, board = self.wheel, _board_of(event)
        if not wheel.is_open(board) or (isinstance(event, TurnBegan) and len(wheel.boards) > 2):
            yield from self._turn(board)
        level = wheel.level
        if isinstance(event, Joined):
            yield Tween(0.6, wheel.add_board(), self._chessmen.ride, sound=Sound.MAGIC)
        yield from super().animate(event)
        yield from self._turn(level)  # back from a newcomer's board

    def toggle_hidden(self) -> None:
        self.root.visible = self.marks.visible = not self.root.visible
        self.stage.request_render()

    def turn_by(self, step: int) -> None:
        def turn() -> Animation:  # from whichever board is level when its time comes
            yield from self._turn((self.wheel.level + step - 1) % len(self.wheel.boards) + 1)

        self.stage.animator.queue(turn())

    def turn_to(self, board: int) -> None:
        self.stage.animator.queue(self._turn(board))

    def mark(self, context: SceneContext[State]) -> None:
        mark_wheel(self.marks, self.wheel, self.highlights(context), self.stage.camera.orbit)
        if square := placing_on(context):
            mark_bearings(self.marks, self.wheel, square, context.hover)
        self._follow(context)

    def view_settings(self) -> Hashable:
        return self.wheel.level

    def copy_view_settings(self, settings: int) -> None:
        self.wheel.turn_to(settings)(1)
        self._chessmen.ride()

    def extent(self, orbit: Orbit) -> Floats:
        return self.wheel.extent

    def _turn(self, board: int) -> Animation:
        if board != self.wheel.level and board in self.wheel.boards:
            yield Tween(0.55, self.wheel.turn_to(board), self._chessmen.ride, sound=Sound.SLIDE)

    def _follow(self, context: SceneContext[State]) -> None:
        """Open the board of a square picked in the flat view, or of a step jumped to; just once."""
        if (followed := (context.chosen, context.last)) == self._followed:
            return
        boards = [pick.square.board for pick in context.chosen if isinstance(pick, SquarePick)]
        if self._followed is None or context.last != self._followed[1]:
            boards += [board for event in context.last if (board := _board_of(event))][-1:]
        # A piece to place needs an open board with room for it.
        places = {square.board for square in self.highlights(context).targets} - {AXLE}
        if not boards and not any(map(self.wheel.is_open, places)):
            boards += sorted(places, key=lambda board: board != context.seat)
        self._followed = followed
        if closed := [board for board in boards if not self.wheel.is_open(board)]:
            self.turn_to(closed[0])

    def highlights(self, context: SceneContext[State]) -> Highlights:
        key = context.state, context.last, context.seat, context.chosen, context.hover
        if key != self._read[0]:
            self._read = key, find_highlights(context)
        return self._read[1]

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterator[tuple[float, Pick]]:
        """Each pick on the ray. A square that another board hides is never picked through it."""
        placing = placing_on(context)
        if placing and (bearing := bearing_on(ray, self.wheel, placing)):
            yield 0, BearingPick(bearing)
        reach, places = self.wheel.cast(ray)
        for distance, square in (*self._chessmen.hits(ray), *places):
            wheel = context.state.wheel
            exists = square.board <= wheel.boards and wheel.was_built(square)
            if distance <= reach and (exists or SquarePick(square) in context.offered):
                yield distance, SquarePick(square)

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        square = pick.square if isinstance(pick, SquarePick) else placing_on(context)
        if not self.root.visible or square is None or not self.wheel.is_open(square.board):
            return None
        if isinstance(pick, BearingPick):
            return bearing_point(self.wheel, square, pick.bearing)
        return self.wheel.point(square) if isinstance(pick, SquarePick) else None


def _board_of(event: Event) -> int:
    """The board on which an event can be seen. The axle is always in view."""
    match event:
        case Moved(board=board) | TurnBegan(seat=board):
            return board
        case Placed(piece) | Turned(after=piece):
            return piece.square.board
        case Added(square):
            return square.board
    return AXLE
