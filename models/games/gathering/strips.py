"""Flat lines through (x, z) points, for what is painted on a floor or a base."""

from collections.abc import Sequence
from itertools import pairwise

from models.geometry.mesh import Mesh, join
from models.geometry.shapes import sheet


def strip(points: Sequence[complex], width: float) -> Mesh:
    """A line through points x + zi."""
    sides = ((a, b, (b - a) / abs(b - a) * 0.5j * width) for a, b in pairwise(points) if a != b)
    return join(patch([a - left, b - left, b + left, a + left]) for a, b, left in sides)


def patch(corners: Sequence[complex]) -> Mesh:
    """A convex shape, whose corners run counterclockwise."""
    return sheet([(it.real, it.imag) for it in corners])
