"""Opening up a crowded level or a shared cell: its pieces step aside, to show those behind."""

import math
from collections import Counter
from collections.abc import Collection, Iterable

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Point3, Vec3

from models.games.phasic.tokens import SAUCER_RADIUS
from models.geometry.mesh import Floats
from rules.games.phasic.field import Cell, coordinates
from rules.games.phasic.state import State
from viewer.games.phasic.highlights import mating_net
from viewer.games.phasic.scene.arrangement import place
from viewer.games.phasic.scene.chessman import Chessman
from viewer.render.camera import Camera
from viewer.ui import Point

_CROWD = 6  # a level with more pieces than this is crowded
_STEPS = np.array([0, -0.07, 0.07, -0.14, 0.14, -0.21, 0.21, -0.28, 0.28])  # across the screen
_REACH = 0.4  # no piece goes further from the middle of its cell
_FIGURE_RADIUS, _BASE_HEIGHT, _ELBOW_ROOM = 0.16, 0.16, 0.06
_EFFORT = 0.002  # the cost of a step, so that a piece in nobody's way stays where it is
_SPEED = 1.2  # cells a second


def cells_to_open(state: State, pointed: Cell | None) -> frozenset[Cell]:
    """The crowded level or the shared cell that is pointed at; at checkmate, every one."""
    levels = Counter(coordinates(piece.cell)[0] for piece in state.field)
    cells = Counter(piece.cell for piece in state.field)
    sought = set(cells) if mating_net(state) else set() if pointed is None else {pointed}
    crowded = {coordinates(it)[0] for it in sought if levels[coordinates(it)[0]] > _CROWD}
    shared = {it for it in sought if cells[it] > 1}
    return frozenset(it for it in cells if it in shared or coordinates(it)[0] in crowded)


class Parting:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._opened: Collection[Cell] = ()
        self._plan: dict[Chessman, float] = {}  # kept while the same cells are open
        self._goals: dict[Chessman, float] = {}
        self._steps: dict[Chessman, float] = {}  # of those that are not at home

    def open(self, cells: frozenset[Cell], men: Iterable[Chessman], pointer: Point | None) -> bool:
        """Open these cells and close the rest. Returns whether any piece has a step to take.

        None steps from under the pointer, and none steps under it.
        """
        standing = [man for man in men if man.cell is not None]
        if cells != self._opened:
            inside = [man for man in standing if man.cell in cells]
            self._opened, self._plan = cells, self._planned(inside, pointer) if inside else {}
        self._goals = {}
        for man in standing:
            now, wanted = self._steps.get(man, 0), self._plan.get(man, 0)
            stays = now == wanted or self._would_touch(man, np.array([wanted]), pointer)[0]
            self._goals[man] = now if stays else wanted
        return any(goal != self._steps.get(man, 0) for man, goal in self._goals.items())

    def close(self) -> None:
        self._opened, self._plan, self._goals = (), {}, {}

    def ease(self, seconds: float) -> bool:
        before, self._steps, moved = self._steps, {}, False
        for man in {*before, *(man for man, goal in self._goals.items() if goal)}:
            if not man or man.cell is None:  # it has been destroyed, or captured
                continue
            now, goal = before.get(man, 0), self._goals.get(man, 0)
            left = max(0, abs(goal - now) - _SPEED * seconds)
            if step := goal - math.copysign(left, goal - now):
                self._steps[man] = step
            if step != now:
                man.body.set_pos(self._right * step / man.get_sx())
                moved = True
        return moved

    @property
    def _right(self) -> Vec3:
        return Vec3(*self._camera.orbit.axes()[0])

    def _planned(self, men: list[Chessman], pointer: Point | None) -> dict[Chessman, float]:
        right, up, _ = self._camera.orbit.axes()
        boxes, efforts = [], []
        for man in men:
            assert man.cell is not None
            foot, scale = np.array(man.get_pos(man.get_top())), man.get_sx()
            x, y, out = foot @ right + _STEPS, foot @ up, (SAUCER_RADIUS + _ELBOW_ROOM) * scale
            slim, waist = _FIGURE_RADIUS * scale, y + _BASE_HEIGHT * scale
            base = np.broadcast_arrays(x - out, y - 0.07, x + out, waist)
            figure = np.broadcast_arrays(x - slim, waist, x + slim, y + man.height * scale * 0.9)
            boxes.append(np.transpose([base, figure], (2, 0, 1)))
            aside = np.array(man.get_pos() - place(man.cell)) @ right + _STEPS
            is_barred = self._would_touch(man, _STEPS, pointer) | (abs(aside) > _REACH)
            efforts.append(_EFFORT * abs(_STEPS) + is_barred)
        chosen = _least_crowded(np.array(boxes), np.array(efforts))
        return dict(zip(men, _STEPS[chosen].tolist(), strict=True))

    def _would_touch(
        self, man: Chessman, steps: Floats, pointer: Point | None
    ) -> NDArray[np.bool_]:
        """For each step, whether the piece would be under the pointer anywhere on its way."""
        if pointer is None:
            return np.zeros(len(steps), bool)
        foot, scale = Point3(man.get_pos(man.get_top())), man.get_sx()
        project, now = self._camera.project, self._steps.get(man, 0)
        x, y = project(foot)
        unit, radius = project(foot + self._right)[0] - x, (SAUCER_RADIUS + 0.04) * scale
        depth = radius * unit * math.sin(math.radians(self._camera.orbit.pitch + 4))
        top = project(foot + Vec3(0, man.height * scale, 0))[1]
        across = abs((pointer[0] - x) / unit - (now + steps) / 2) <= radius + abs(steps - now) / 2
        return across & (top - depth <= pointer[1] <= y + depth)


def _least_crowded(boxes: Floats, efforts: Floats) -> list[int]:
    """Choose a step for each piece, given its (left, bottom, right, top) boxes at each step.

    Each pair of pieces in turn takes its best pair of steps, since one may need the other's room.
    """
    count, steps, parts, _ = boxes.shape
    flat = boxes.reshape(-1, 4)
    sides = np.minimum(flat[:, None, 2:], flat[:, 2:]) - np.maximum(flat[:, None, :2], flat[:, :2])
    areas = sides.clip(0).prod(axis=-1).reshape((count, steps, parts) * 2).sum(axis=(2, 5))
    costs = (areas**2).transpose(0, 2, 1, 3) * (1 - np.eye(count))[:, :, None, None]
    everyone, chosen = np.arange(count), efforts.argmin(axis=1)
    for a, b in np.argwhere(np.triu(costs.any(axis=(2, 3)))).tolist() * 2:
        for_a = efforts[a] + costs[a, everyone, :, chosen].sum(axis=0) - costs[a, b, :, chosen[b]]
        for_b = efforts[b] + costs[b, everyone, :, chosen].sum(axis=0) - costs[b, a, :, chosen[a]]
        chosen[[a, b]] = divmod((for_a[:, None] + for_b + costs[a, b]).argmin(), steps)
    return list(chosen)
