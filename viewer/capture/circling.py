"""A camera that goes once round a position."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from models.geometry.mesh import Floats
from models.geometry.shapes import circle
from viewer.table.table import Table

_SIDES = 48


def frame_for_circling(table: Table) -> None:
    """Frame a shape that is the same from every side, so that the board keeps its size."""
    camera = table.stage.camera
    points = table.scene.extent(camera.goal)
    camera.fit_to(_turned(points, camera.middle))


def circle_steps(table: Table, frames: int) -> Iterator[None]:
    """Put the camera at each point of the circle in turn. The next would be the first again."""
    camera, start = table.stage.camera, table.stage.camera.goal
    for frame in range(frames):
        camera.swing_to(replace(start, yaw=start.yaw + 360 * frame / frames))
        table.settle_camera()
        yield


def _turned(points: Floats, middle: Floats) -> Floats:
    """The circles that some points sweep, as they turn about an upright line."""
    radii = np.linalg.norm((points - middle)[:, ::2], axis=1)
    rims = {(round(radius, 2), height) for radius, height in zip(radii, points[:, 1], strict=True)}
    swept = (np.insert(circle(radius, _SIDES) + middle[::2], 1, y, axis=1) for radius, y in rims)
    return np.vstack(list(swept))
