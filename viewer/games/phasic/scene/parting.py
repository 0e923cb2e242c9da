"""Opening up a crowded level or a shared cell: its pieces step aside, to show those behind."""

import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

from panda3d.core import Point3, Vec3

from models.games.phasic.tokens import SAUCER_RADIUS
from rules.games.phasic.field import SIZE, Cell, coordinates
from rules.games.phasic.state import State
from viewer.games.phasic.highlights import mating_net
from viewer.games.phasic.scene.chessman import Chessman
from viewer.render.camera import Camera
from viewer.ui import Point, Rect

CROWD = 6  # a level with more pieces than this is crowded
_STEPS = (0, -0.1, 0.1, -0.2, 0.2)  # across the screen. None takes a piece off its cell.
_ELBOW_ROOM = 0.1
_SPEED = 1.1  # cells a second


def cells_to_open(state: State, cell: Cell | None) -> frozenset[Cell]:
    """What pointing at a cell opens up: its whole level, itself, or nothing.

    A checkmate opens every level, so that each piece that has a part in it can be seen.
    """
    if mating_net(state):
        return frozenset(range(SIZE**3))
    if cell is None:
        return frozenset()
    level = coordinates(cell)[0]
    if sum(coordinates(piece.cell)[0] == level for piece in state.field) > CROWD:
        return frozenset(range(level * SIZE**2, (level + 1) * SIZE**2))
    return frozenset([cell] if len(state.at(cell)) > 1 else [])


class _Outline(NamedTuple):
    """The box round a piece on the screen."""

    home: Rect
    unit: float  # pixels to a step of one

    def at(self, step: float, margin: float = 0) -> Rect:
        return self.home.moved(step * self.unit, 0).inset(-margin * self.unit, 0)


class Parting:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._opened: Collection[Cell] = ()
        self._plan: dict[Chessman, float] = {}
        self._goals: dict[Chessman, float] = {}
        self._steps: dict[Chessman, float] = {}  # of those that are not at home

    def open(self, cells: frozenset[Cell], men: Iterable[Chessman], pointer: Point | None) -> None:
        """Open these cells and close the rest. No piece steps off the pointer, or onto it."""
        inside = [man for man in men if man.cell in cells]
        outlines = {man: self._outline(man) for man in (*inside, *self._steps) if man}
        free = {man: self._free_steps(man, it, pointer) for man, it in outlines.items()}
        if cells != self._opened:
            self._opened, self._plan = cells, _plan({it: outlines[it] for it in inside}, free)
        self._goals = {
            man: min(steps, key=lambda step: abs(step - self._plan.get(man, 0)))
            for man, steps in free.items()
        }

    def close(self) -> None:
        self._opened, self._plan, self._goals = (), {}, {}

    def ease(self, seconds: float) -> bool:
        right, moved = Vec3(*self._camera.orbit.axes()[0]), False
        for man in {*self._goals, *self._steps}:
            now, goal = self._steps.pop(man, 0), self._goals.get(man, 0)
            if not man or man.cell is None:
                continue
            left = max(0, abs(goal - now) - _SPEED * seconds)
            if step := goal - math.copysign(left, goal - now):
                self._steps[man] = step
            if step != now:
                man.body.set_pos(right * step / man.get_sx())
                moved = True
        return moved

    def _free_steps(self, man: Chessman, outline: _Outline, pointer: Point | None) -> list[float]:
        """Where a piece may go without touching the pointer on its way."""
        now = self._steps.get(man, 0)

        def touches(step: float) -> bool:
            swept = outline.at((now + step) / 2, abs(step - now) / 2)
            return pointer is not None and swept.holds(pointer)

        return [step for step in _STEPS if not touches(step)] or [now]

    def _outline(self, man: Chessman) -> _Outline:
        foot, scale = Point3(man.get_pos(man.get_top())), man.get_sx()
        project, right = self._camera.project, Vec3(*self._camera.orbit.axes()[0])
        x, y = project(foot)
        unit, top = project(foot + right)[0] - x, project(foot + Vec3(0, man.height * scale, 0))[1]
        radius = (SAUCER_RADIUS + 0.02) * scale * unit
        depth = radius * math.sin(math.radians(self._camera.orbit.pitch + 4))
        return _Outline(Rect(x - radius, top - depth, 2 * radius, y - top + 2 * depth), unit)


def _plan(
    outlines: dict[Chessman, _Outline], free: dict[Chessman, list[float]]
) -> dict[Chessman, float]:
    """Let each piece in turn take the step at which it overlaps the others least."""
    steps = {man: free[man][0] for man in outlines}
    boxes = {man: outlines[man].at(step, _ELBOW_ROOM) for man, step in steps.items()}
    for man in [*outlines] * 3:
        others = [box for other, box in boxes.items() if other is not man]
        options = {step: outlines[man].at(step, _ELBOW_ROOM) for step in free[man]}
        costs = {step: _crowding(box, others) for step, box in options.items()}
        steps[man] = min(costs, key=costs.__getitem__)
        boxes[man] = options[steps[man]]
    return steps


def _crowding(box: Rect, others: list[Rect]) -> float:
    """Overlap across is squared, since a piece's middle matters more than its edge."""
    return sum(
        max(0, min(box.right, it.right) - max(box.x, it.x)) ** 2
        * max(0, min(box.bottom, it.bottom) - max(box.y, it.y))
        for it in others
    )
