"""Flat lines and shapes through points x + zi, for what is painted on a floor or a base."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from models.geometry.mesh import Mesh
from models.geometry.shapes import sheet


def strips(lines: Iterable[Sequence[complex]], width: float) -> Mesh:
    start, end = np.array([(a, b) for it in lines for a, b in pairwise(it) if a != b]).T
    left = (end - start) / np.abs(end - start) * 0.5j * width
    corners = np.column_stack([start - left, start + left, end + left, end - left]).ravel()
    triangles = 4 * np.arange(len(start))[:, None] + [0, 1, 2, 0, 2, 3]
    return Mesh.smooth(np.column_stack([corners.real, 0 * corners.real, corners.imag]), triangles)


def patch(corners: Sequence[complex]) -> Mesh:
    """A convex shape, whose corners run counterclockwise."""
    return sheet([(it.real, it.imag) for it in corners])
