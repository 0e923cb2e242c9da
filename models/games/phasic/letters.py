"""An engraver's alphabet of even strokes: only the letters and digits that the set bears.

A stroke is a line of (x, y) points, and a capital reaches from y = -0.5 to 0.5.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from models.geometry.mesh import Floats, Mesh, join, unit


class _Arc(NamedTuple):
    x: float
    y: float
    across: float  # its radii
    up: float
    start: float  # in degrees, counterclockwise from +x
    end: float


_Stroke = tuple[tuple[float, float] | _Arc, ...]

_STEM: _Stroke = (-0.3, -0.5), (-0.3, 0.5)
_BOWL: _Stroke = (_Arc(0, -0.14, 0.32, 0.37, 0, 360),)
_STROKES: dict[str, tuple[_Stroke, ...]] = {
    "A": (((-0.42, -0.5), (-0.03, 0.5), (0.03, 0.5), (0.42, -0.5)), ((-0.2, -0.2), (0.2, -0.2))),
    "B": (
        (*_STEM, _Arc(0.05, 0.265, 0.24, 0.235, 90, -90), (-0.25, 0.03)),
        (_Arc(0.08, -0.235, 0.27, 0.265, 90, -90), (-0.3, -0.5)),
    ),
    "C": ((_Arc(0, 0, 0.45, 0.51, 52, 308),),),
    "D": ((*_STEM, _Arc(-0.02, 0, 0.46, 0.5, 90, -90), (-0.3, -0.5)),),
    "G": ((_Arc(0, 0, 0.44, 0.51, 58, 322), (0.37, -0.05), (0.13, -0.05)),),
    "O": ((_Arc(0, 0, 0.42, 0.51, 0, 360),),),
    "P": ((*_STEM, _Arc(0.06, 0.2, 0.29, 0.3, 90, -90), (-0.25, -0.1)),),
    "R": (
        (*_STEM, _Arc(0.05, 0.225, 0.27, 0.275, 90, -90), (-0.25, -0.05)),
        ((0.07, -0.12), (0.31, -0.49)),
    ),
    "Y": (((-0.33, 0.48), (-0.03, -0.02)), ((0.33, 0.48), (0.03, -0.02)), ((0, -0.05), (0, -0.5))),
    "a": (_BOWL, ((0.33, 0.22), (0.33, -0.5))),
    "b": (_BOWL, ((-0.33, 0.58), (-0.33, -0.5))),
    "c": ((_Arc(0, -0.14, 0.34, 0.37, 58, 302),),),
    "d": (_BOWL, ((0.33, 0.58), (0.33, -0.5))),
    "1": (((-0.2, 0.34), (0.04, 0.5), (0.04, -0.5)), ((-0.2, -0.5), (0.26, -0.5))),
    "2": (
        (_Arc(0, 0.23, 0.28, 0.27, 150, -35), (-0.24, -0.45)),
        ((-0.27, -0.5), (0.29, -0.5)),
    ),
    "3": ((_Arc(0, 0.265, 0.26, 0.235, 140, -90),), (_Arc(0, -0.235, 0.29, 0.265, 90, -145),)),
    "4": (
        ((0.18, -0.5), (0.18, 0.5)),
        ((0.12, 0.47), (-0.33, -0.17)),
        ((-0.33, -0.22), (0.33, -0.22)),
    ),
}


@cache
def letter(name: str, height: float, weight: float, is_fine: bool) -> Mesh:
    """A letter that lies face up about the origin, its top toward +z. `weight` is in heights."""
    lines = (_points(stroke, 10 if is_fine else 45) for stroke in _STROKES[name])
    mesh = join(_ribbon(line, weight) for line in lines)
    return mesh.moved(*-(mesh.low + mesh.high) / 2).scaled(height / (1 + weight))


def _points(stroke: _Stroke, degrees_apart: float) -> Floats:
    points: list[tuple[float, float]] = []
    for part in stroke:
        if isinstance(part, _Arc):
            count = 1 + int(np.ceil(abs(part.end - part.start) / degrees_apart))
            angles = np.radians(np.linspace(part.start, part.end, count))
            x, y = part.x + part.across * np.cos(angles), part.y + part.up * np.sin(angles)
            points += zip(x, y, strict=True)
        else:
            points.append(part)
    return np.array(points)


def _ribbon(line: Floats, width: float) -> Mesh:
    """A band along a line, with mitred corners and square ends."""
    along, line = unit(np.diff(line, axis=0)), line.copy()
    if not np.allclose(line[0], line[-1]):
        line[[0, -1]] += along[[0, -1]] * [[-width / 2], [width / 2]]
        along = np.vstack([along[0], along, along[-1]])
    else:
        along = np.vstack([along[-1], along, along[0]])
    before, after = (it[:, ::-1] * [-1, 1] for it in (along[:-1], along[1:]))
    left = (before + after) / (1 + (before * after).sum(axis=1, keepdims=True)) * width / 2
    corners = np.insert(np.stack([line - left, line + left], axis=1), 1, 0, axis=2)
    quads = [(a, a + 1, b, b, a + 1, b + 1) for a, b in pairwise(range(0, 2 * len(line), 2))]
    mesh = Mesh.smooth(corners, quads)
    return Mesh(mesh.vertices, 0 * mesh.normals + [0, 1, 0], mesh.triangles, mesh.colours)
