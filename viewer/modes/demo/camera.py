"""A camera that leans toward the action. It adds to whatever the user does with the view."""

import math

import numpy as np
from panda3d.core import Point3

from models.geometry.mesh import Floats
from rules.core import Picks
from viewer.table.table import Table

_SWING = np.array([26.0, 9.0])  # at most, as if dragged this far: 9 degrees round, and 3 up
_RATE = 1.6  # how fast it eases toward its goal, per second
_NEAR_ENOUGH = 0.02
_LEAN = 1.025  # a zoom this slight keeps the board in view
_SMALLEST_SQUARE = 26  # on screen. A board with smaller ones is followed from closer.
_CLOSEST = 1.6
_PULL = 1.45  # at 1 the action would keep its place on screen, even at the very edge


class FollowCamera:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._goal: Floats = np.zeros(4)  # where on the board, from -1 to 1 each way; and how close
        self._now: Floats = np.zeros(4)
        self._swung: Floats = np.zeros(2)
        self._zoom = 1.0
        self._left_at = table.stage.camera.goal

    def attend_to(self, places: Picks) -> None:
        """Lean toward these places. With none on the board, the camera stays as it is."""
        scene, context = self._table.scene, self._table.context
        anchors = [tuple(at) for it in places if (at := scene.anchor(it, context)) is not None]
        if anchors:
            centre, reach = self._box()
            self._goal = np.append(((np.mean(anchors, axis=0) - centre) / reach).clip(-1, 1), 1)

    def stand_back(self) -> None:
        self._goal = np.zeros(4)

    def give_way(self) -> None:
        """Something else has set the camera, so the next lean starts afresh."""
        self._now, self._swung, self._zoom = np.zeros(4), np.zeros(2), 1.0

    def update(self, seconds: float) -> None:
        camera = self._table.stage.camera
        if camera.goal != self._left_at and camera.goal in self._table.scene.viewpoints.values():
            self.give_way()  # to a named view
        if np.abs(self._goal - self._now).max() > _NEAR_ENOUGH:
            self._now = self._goal + (self._now - self._goal) * math.exp(-_RATE * seconds)
            self._lean(self._now[:3], float(self._now[3]))
        self._left_at = camera.goal

    def _lean(self, place: Floats, closeness: float) -> None:
        camera, (centre, reach) = self._table.stage.camera, self._box()
        right, up, _ = camera.goal.axes()
        swing = np.array([-place @ right, place @ up]).clip(-1, 1) * _SWING
        camera.turn(*(swing - self._swung).tolist())
        self._swung = swing
        if camera.part is not None:  # the scene itself takes the camera to the action
            self._zoom = 1.0
            return
        left_end, right_end = (camera.project(Point3(*at)) for at in (centre, centre + right))
        square = math.dist(left_end, right_end) / self._zoom
        zoom = 1 + (min(max(_SMALLEST_SQUARE / square, _LEAN), _CLOSEST) - 1) * closeness
        camera.zoom(zoom / self._zoom)
        camera.centre_on(Point3(*(centre + place * reach * _PULL * (1 - 1 / zoom))))
        self._zoom = zoom

    def _box(self) -> tuple[Floats, Floats]:
        points = self._table.scene.extent(self._table.stage.camera.goal)
        low, high = points.min(axis=0), points.max(axis=0)
        return (low + high) / 2, np.maximum((high - low) / 2, 1e-3)
