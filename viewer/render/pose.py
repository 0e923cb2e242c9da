"""Where a camera stands and how its lens is set, and the pose that frames some points."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from models.geometry.mesh import Floats
from viewer.render.orbit import Orbit
from viewer.ui import Rect


class Pose(NamedTuple):
    yaw: float
    pitch: float
    x: float  # the point looked at
    y: float
    z: float
    distance: float
    focal: float  # the lens, in the screen's units
    across: float  # where on the screen the point looked at appears
    down: float


def fit(
    points: Floats, orbit: Orbit, radii: float, areas: Sequence[Rect], middle: float | None
) -> tuple[Pose, Rect]:
    """The pose that shows the points largest, from `radii` of their radii away, and its area.

    The picture keeps as near to `middle`, across the screen, as that area lets it.
    """
    centre = centre_of(points)
    radius = float(np.linalg.norm(points - centre, axis=1).max())
    distance = radius * radii * orbit.lens
    seen = (points - centre) @ orbit.axes().T
    film = seen[:, :2] / (seen[:, 2:] + distance)
    (width, height), (x, y) = np.ptp(film, axis=0), centre_of(film)
    focal, _, area = max(
        (max(1.0, float(min(it.width / width, it.height / height))), it.width, it) for it in areas
    )
    centred = middle or area.centre[0], area.centre[1]
    place = Rect.around(centred, float(width) * focal, float(height) * focal).kept_in(area)
    across, down = place.centre[0] - float(x) * focal, place.centre[1] + float(y) * focal
    at_x, at_y, at_z = centre.tolist()
    return Pose(orbit.yaw, orbit.pitch, at_x, at_y, at_z, distance, focal, across, down), area


def centre_of(points: Floats) -> Floats:
    return np.asarray((points.min(axis=0) + points.max(axis=0)) / 2)
