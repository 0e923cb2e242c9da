"""A record's `camera` lines at the table: reading the view as one, and following them."""

from typing import Any

import numpy as np

from rules.core import Pick, View
from rules.core.annotations import Camera
from rules.registry import MANIFESTS
from viewer.render.orbit import Orbit
from viewer.table.table import Table

_DEPTH_COST = 0.15  # a place on the line of sight is nearly as good as one at the point looked at


def read_camera(table: Table) -> Camera:
    """The line that comes nearest to the present view, once the camera has come to rest."""
    camera = table.stage.camera
    centre = table.context.centre if camera.is_held else _nearest_place(table)
    return line_of(camera.goal, table.scene.usual_view, camera.magnification, centre)


def _nearest_place(table: Table) -> Pick | None:
    """The place in the middle of the view; None if that is nearer the middle of the board."""
    camera, context = table.stage.camera, table.context
    points: dict[Pick | None, Any] = {None: camera.middle}
    for pick in table.session.game.places(context.state).values():
        if (anchor := table.scene.anchor(pick, context)) is not None:
            points[pick] = tuple(anchor)
    seen = (np.array([*points.values()]) - camera.target) @ camera.goal.axes().T
    return [*points][int(np.linalg.norm(seen * (1, 1, _DEPTH_COST), axis=1).argmin())]


def line_of(orbit: Orbit, usual: Orbit, zoom: float = 1, centre: Pick | None = None) -> Camera:
    yaw = (orbit.yaw - usual.yaw + 180) % 360 - 180
    numbers = round(yaw, 1) + 0.0, round(orbit.pitch, 1), round(zoom, 2)
    return Camera(*numbers, str(centre) if centre else None)


class RecordCamera:
    """Follows a record's cameras from step to step.

    Each one lasts until the next. If the play leaves its view before then, only its angle lasts.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._coach = MANIFESTS[table.match.game].coach()
        self._line: Camera | None = None
        self._before = table.scene.usual_view  # the view without any
        self._is_outrun = False

    @property
    def is_leading(self) -> bool:
        return self._line is not None

    def follow(self) -> None:
        table, camera = self._table, self._table.stage.camera
        line, own = camera_in_force(table.session.view), table.match.annotation.camera
        if self._line is None and not camera.is_held:
            self._before = camera.goal
        if line and (own or line != self._line):
            table.look_as(line)
            self._is_outrun = False
        elif self._line and not line:
            camera.look(self._before)
            camera.close_in(None)
        self._line = line
        if line and not own and not self._is_outrun and not self._shows_the_play():
            self._is_outrun = True
            camera.look(camera.goal)
            camera.close_in(None)

    def _shows_the_play(self) -> bool:
        table, context = self._table, self._table.context
        events = table.session.view.events_at(table.match.step)
        picks = [it for event in events for it in self._coach.places(event)]
        picks += [it for drawn in context.drawings for it in drawn.squares]
        anchors = (table.scene.anchor(table.scene.square_of(it, context), context) for it in picks)
        return all(table.stage.camera.shows(it) for it in anchors if it is not None)


def camera_in_force(view: View) -> Camera | None:
    """The position's own camera, or else the latest before it."""
    lines = (view.annotation_at(step).camera for step in range(view.match.step, -1, -1))
    return next(filter(None, lines), None)
