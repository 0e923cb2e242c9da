"""The dungeon's building block, and a quick way to lay thousands of it."""

from dataclasses import replace
from enum import IntEnum
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from models.geometry.mesh import Floats, Mesh, copies, join, unit
from models.geometry.shapes import loft, sheet

_SQUARE = np.array([(1.0, 1), (-1, 1), (-1, -1), (1, -1)])
_JOINT = 0.6  # the brightness at the foot of a stone, where dirt gathers


class Finish(IntEnum):
    """How well a stone is cut, by its cost in triangles."""

    PLAIN = 10
    BEVELLED = 18
    HEWN = 112


def stones(
    feet: ArrayLike, sizes: ArrayLike, tints: ArrayLike, finish: Finish, bevel: float = 0.025
) -> Mesh:
    """Blocks with no undersides. Each stands on one of the (n, 3) `feet`, within its size."""
    at = np.reshape(feet, (-1, 1, 3))
    size = np.broadcast_to(sizes, (len(at), 3))[:, None]
    if finish is Finish.HEWN:
        return _hewn(at, size, tints, bevel)
    shape, drawn_in = _cut(finish)
    laid = copies(shape, at, size, tints)
    return replace(laid, vertices=laid.vertices + np.tile(drawn_in * bevel, (len(at), 1)))


def weathering(count: int, play: float, seed: int = 0) -> Floats:
    """A tint for each stone: some are darker, and some lean to ochre or to slate."""
    rng = np.random.default_rng(seed)
    warmth = rng.uniform(-0.4, 0.4, (count, 1)) * play * [1, 0.2, -1]
    tints = 1 - rng.uniform(0.4, 2.2, (count, 1)) * play + warmth
    return np.column_stack([tints, np.ones(count)])


def _cut(finish: Finish) -> tuple[Mesh, Floats]:
    """A unit stone with flat faces, and the way that each vertex moves to make its bevel."""
    rings = [(0.5, 0), (0.5, 1)] if finish is Finish.PLAIN else [(0.5, 0), (0.5, 0.9), (0.4, 1)]
    loops = [np.insert(_SQUARE * half, 1, height, axis=1) for half, height in rings]
    faces = [
        Mesh.smooth([low[i - 1], low[i], high[i - 1], high[i]], [(0, 2, 1), (1, 2, 3)])
        for low, high in pairwise(loops)
        for i in range(4)
    ]
    stone = join([*faces, sheet(_SQUARE * rings[-1][0]).moved(y=1)])
    x, y, z = stone.vertices.T
    box = np.column_stack([np.sign(x) / 2, y.round(), np.sign(z) / 2])
    stone = stone.shaded(np.where(y > 0, 1, _JOINT))
    return replace(stone, vertices=box), (stone.vertices - box) * 10


def _hewn(at: Floats, size: Floats, tints: ArrayLike, bevel: float) -> Mesh:
    """No two are alike: corners are knocked off, edges are chipped and faces are dished."""
    rng, count = np.random.default_rng(7), len(at)
    # Round the edge, four points a side: where each is on a unit square, and which way is in.
    side = np.array([1 - 1j, 1 - 0.3j, 1 + 0.3j, 1 + 1j])
    turns = 1j ** np.arange(4)[:, None]
    edge, inward = (side * turns).ravel(), np.repeat(-turns, 4)
    along = (np.array([1j, 0, 0, -1j]) * turns).ravel()
    slide = np.tile([0, 1, 1, 0], 4) * rng.uniform(-0.28, 0.28, (count, 16)) * 1j * inward
    corners = bevel * (0.7 + 2.6 * rng.random((count, 16)) ** 4)
    chips = bevel * (0.75 + 1.5 * rng.random((count, 16)) ** 4)
    wobble = bevel * rng.uniform(0, 0.4, (count, 16))
    width, height, depth = size.transpose(2, 0, 1)
    places = edge + slide
    outline = (places.real * width + 1j * places.imag * depth) / 2 + along * corners
    tilt = rng.uniform(-0.11, 0.11, (count, 1)) + 1j * rng.uniform(-0.11, 0.11, (count, 1))
    top = height + bevel * ((places * tilt).real - 0.2)
    dish = bevel * rng.uniform(0.05, 0.4, (count, 1))
    rings = [
        (outline + inward * wobble[:, ::-1], 0 * top),
        (outline + inward * wobble, np.maximum(top - chips, 0.3 * height)),
        (outline + (inward + along / 2) * (wobble + 0.6 * chips), top - 0.12 * bevel),
        (outline + (inward + along) * (wobble + 0.6 * chips + 0.7 * bevel), top),
        (0 * outline, 0 * top + height - dish),
    ]
    points = np.stack([np.stack([it.real, y, it.imag], axis=-1) for it, y in rings], axis=1)
    laid = copies(loft(points[0]), at, tints=tints)
    vertices = (points + at[:, None]).reshape(-1, 3)
    normals = Mesh.smooth(vertices, laid.triangles).normals.reshape(points.shape)
    normals[:, -1] = unit(normals[:, -1].sum(axis=1, keepdims=True))
    wear = np.array([_JOINT, 0.86, 1, 0.92, 0.94])[:, None] * np.ones((count, 1, 16))
    wear[:, 2:4] *= rng.uniform(0.88, 1, (count, 1, 16))
    return replace(laid, vertices=vertices, normals=normals.reshape(-1, 3)).shaded(wear.ravel())
