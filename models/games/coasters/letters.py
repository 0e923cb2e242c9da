"""The letters that are moulded on the pyramids. Each is 1 high, stands on y = 0 and faces -z."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.shapes import loft

_HALF_STROKE, _RELIEF = 0.098, 0.075


@cache
def letter(name: str, detail: int = 1) -> Mesh:
    """`detail` is 1 for a letter seen from afar, and more for a close-up."""

    def arc(x: float, y: float, across: float, up: float, start: float, end: float) -> Floats:
        angles = np.radians(np.linspace(start, end, 1 + round(abs(end - start) / 45) * detail))
        return np.column_stack([x + across * np.cos(angles), y + up * np.sin(angles)])

    def bowl(top: float, foot: float, reach: float) -> Floats:
        curve = arc(reach - 0.25, (top + foot) / 2, 0.25, (top - foot) / 2, 90, -90)
        return np.vstack([(-0.27, top), (curve[0, 0] - 0.1, top), curve, (-0.27, foot)])

    stem = np.array([(-0.27, 0), (-0.27, 1)])
    strokes: dict[str, list[ArrayLike]] = {
        "R": [stem, bowl(1, 0.45, 0.29), [(0, 0.45), (0.31, 0)]],
        "Y": [[(-0.33, 1), (0, 0.45)], [(0.33, 1), (0, 0.45)], [(0, 0.45), (0, 0)]],
        "G": [
            arc(0.03, 0.5, 0.4, 0.51, 55, 315),
            [(0.32, 0.14), (0.32, 0.46)],
            [(0.32, 0.46), (0.06, 0.46)],
        ],
        "B": [stem, bowl(1, 0.54, 0.25), bowl(0.54, 0, 0.31)],
        "K": [stem, [(0.28, 1), (-0.27, 0.36)], [(-0.05, 0.6), (0.32, 0)]],
    }
    return join(_ridge(np.asarray(path, float), detail) for path in strokes[name])


def _ridge(path: Floats, detail: int) -> Mesh:
    """A rounded bead along (x, y) points, with rounded ends."""
    ahead = unit(np.gradient(path, axis=0))
    cap = np.linspace(0, np.pi / 2, detail + 1)[1:, None]
    beyond, narrowing = _HALF_STROKE * np.sin(cap), np.cos(cap)
    centres = np.vstack([(path[0] - ahead[0] * beyond)[::-1], path, path[-1] + ahead[-1] * beyond])
    sizes = np.vstack([narrowing[::-1], np.ones((len(path), 1)), narrowing])
    sizes *= 1.25 if detail == 1 else 1  # bolder from afar
    sides = np.pad(ahead, ((detail, detail), (0, 0)), "edge")[:, ::-1] * (1, -1) * sizes
    angles = np.linspace(0, np.pi, 1 + 2 * detail)
    flat = centres[:, None] + _HALF_STROKE * sides[:, None] * np.cos(angles)[:, None]
    return loft(np.dstack([flat, -_RELIEF * sizes * np.sin(angles).clip(0) ** 0.6])[:, ::-1])
