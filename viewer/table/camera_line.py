"""The present view as a record's `camera` line. `Table.look_as` goes the other way."""

from typing import Any

import numpy as np

from rules.core import Pick
from rules.core.annotations import Camera
from viewer.table.table import Table

_DEPTH_COST = 0.15  # a place on the line of sight is nearly as good as one at the point looked at


def read_camera(table: Table) -> Camera:
    """The line that comes nearest to the present view, once the camera has come to rest."""
    camera = table.stage.camera
    yaw = (camera.goal.yaw - table.scene.usual_view.yaw + 180) % 360 - 180
    centre = table.context.centre if camera.is_held else _nearest_place(table)
    numbers = round(yaw, 1) + 0.0, round(camera.goal.pitch, 1), round(camera.magnification, 2)
    return Camera(*numbers, centre and str(centre))


def _nearest_place(table: Table) -> Pick | None:
    """The place in the middle of the view; None if that is nearer the middle of the board."""
    camera, context = table.stage.camera, table.context
    points: dict[Pick | None, Any] = {None: camera.middle}
    for pick in table.session.game.places(context.state).values():
        if (anchor := table.scene.anchor(pick, context)) is not None:
            points[pick] = tuple(anchor)
    seen = (np.array([*points.values()]) - camera.target) @ camera.goal.axes().T
    return [*points][int(np.linalg.norm(seen * (1, 1, _DEPTH_COST), axis=1).argmin())]
