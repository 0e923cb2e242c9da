"""Smooth paths, written as in SVG and sampled into points."""

import math
import re
from functools import cache
from operator import mul
from typing import TypeAlias

from viewer.ui.geometry import Point

Path: TypeAlias = tuple[Point, ...]

_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}
_STEPS = 10


def curve(text: str) -> Path:
    """One path of SVG's absolute commands M, L, Q and C."""
    path: list[Point] = []
    for command, numbers in re.findall(r"([MLQC])([^MLQC]+)", text):
        values = [float(number) for number in numbers.split()]
        points = list(zip(values[::2], values[1::2], strict=True))
        taken = _POINTS_TAKEN[command]
        for at in range(0, len(points), taken):
            controls = points[at : at + taken]
            path += controls if taken == 1 else _bezier([path[-1], *controls])
    return tuple(path)


def _bezier(controls: list[Point]) -> list[Point]:
    xs, ys = zip(*controls, strict=True)
    return [(sum(map(mul, it, xs)), sum(map(mul, it, ys))) for it in _weights(len(controls) - 1)]


@cache
def _weights(degree: int) -> list[list[float]]:
    """How much each control point counts, at each step along a curve."""
    return [
        [math.comb(degree, i) * t**i * (1 - t) ** (degree - i) for i in range(degree + 1)]
        for t in (step / _STEPS for step in range(1, _STEPS + 1))
    ]
