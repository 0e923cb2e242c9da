"""What a camera frames, and from which side."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from models.geometry.mesh import Floats


@dataclass(frozen=True)
class Orbit:
    yaw: float  # degrees; 0 looks along +z, and more walks the camera to the right
    pitch: float  # degrees above the board
    lens: float = 1  # times the subject's usual distance: less is a wider lens, from closer

    def axes(self) -> Floats:
        """The camera's right, up and forward, as rows."""
        yaw, pitch = math.radians(self.yaw), math.radians(self.pitch)
        x, z, cos, sin = -math.sin(yaw), math.cos(yaw), math.cos(pitch), math.sin(pitch)
        return np.array([(z, 0, -x), (x * sin, cos, z * sin), (x * cos, -sin, z * cos)])


@dataclass(frozen=True)
class Subject:
    """What the camera is to frame."""

    points: Callable[[Orbit], Floats]  # (n, 3): all that must be in the picture
    distance: float  # in the subject's radii: 3 is a wide lens, and 10 is nearly flat
    most_zoom: float


NOTHING = Subject(lambda _: np.array([[-1.0, 0, -1], [1, 1, 1]]), 5, 1)
