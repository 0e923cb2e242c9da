"""Solid arrows along curves, which show a jump, or how the coasters would move."""

import numpy as np
from numpy.typing import ArrayLike

from models.geometry.mesh import Floats, Mesh, unit
from models.geometry.shapes import loft

_STEPS = 24
_SECTION = np.array([(1, 0), (0.92, 0.6), (0.6, 1), (-0.6, 1), (-0.92, 0.6), (-1, 0), (0, -0.2)])


def curve(radius: float, start: float, end: float) -> Floats:
    """A level arc about the origin, between bearings in degrees clockwise from +z."""
    angles = np.radians(np.linspace(start, end, _STEPS))
    return np.column_stack([radius * np.sin(angles), 0 * angles, radius * np.cos(angles)])


def arch(start: ArrayLike, end: ArrayLike, bulge: ArrayLike) -> Floats:
    """A parabola whose middle lies `bulge` away from that of the straight line."""
    t = np.linspace(0, 1, _STEPS)[:, None]
    chord = np.asarray(start) * (1 - t) + np.asarray(end) * t
    return np.asarray(chord + 4 * np.asarray(bulge) * t * (1 - t))


def arrow(spine: Floats, width: float, both_ways: bool = False, margin: float = 0) -> Mesh:
    """A bevelled arrow toward the spine's end. With a `margin`, it is that arrow's outline."""
    along = np.insert(np.linalg.norm(np.diff(spine, axis=0), axis=1).cumsum(), 0, 0)
    length, shaft, barb = along[-1], width / 2 + margin, 1.25 * width + 2 * margin
    neck = 2.1 * width + margin
    head = [(-2 * margin, 0.0), (neck, barb), (neck, barb), (neck, shaft), (neck, shaft)]
    tail = head if both_ways else [(-margin, 0.0), (-margin, shaft), (-margin, shaft)]
    middle = [(at, shaft) for at in np.linspace(tail[-1][0], length - neck, _STEPS)[1:-1]]
    at, half = np.array([*tail, *middle, *((length - at, half) for at, half in head[::-1])]).T

    def sample(values: Floats) -> Floats:
        return np.column_stack([np.interp(at, along, column) for column in values.T])

    ahead = unit(sample(np.gradient(spine, axis=0)))
    centres = sample(spine) + ahead * (at - at.clip(0, length))[:, None]
    side = unit(np.cross(ahead, [0, 1, 0]))
    up = np.cross(side, ahead) * 0.35 * width * (half > 0)[:, None]
    across = side * half[:, None]
    return loft(centres[:, None] + _SECTION @ np.stack([across, up], axis=1))
