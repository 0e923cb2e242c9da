"""The light of a dungeon's torches, for baking into what never moves."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from models.games.gathering.dungeon import torch_places
from models.games.gathering.floor_plan import Plan
from models.geometry.mesh import Floats, Indices, Mesh

GAIN = 1.7  # a tint can only darken, so a torchlit mesh needs a colour this much brighter
REACH = 4.5

_MARGIN = 3  # tiles of rock round the map that the light is worked out for
_SHADE = 0.72  # at the foot of a wall
_DAYLIGHT = np.array([-0.3, 0.42, -0.1])  # from the upper left, as the key first stands
_SAMPLES = 4  # along a tile
_GLOOM = np.array([0.92, 0.94, 1.02]) / GAIN
_FIRE = np.array([0.8, 0.38, -0.13]) / GAIN


def torchlit(mesh: Mesh, plan: Plan) -> Mesh:
    """A face takes the light of the ground in front of it, so those toward a torch are brighter."""
    fire = _firelight(plan)[tuple(_samples(mesh.vertices + 0.7 * mesh.normals).T)]
    lit = mesh.tinted(np.column_stack([_GLOOM + fire[:, None] * _FIRE, np.ones(len(fire))]))
    lit = lit.shaded(0.56 + mesh.normals @ _DAYLIGHT)
    return lit.shaded(np.where(_is_under_a_wall(mesh.vertices, plan), _SHADE, 1))


def torch_strengths(plan: Plan) -> Floats:
    """Torches that stand close together each burn lower, or their light would bleach the floor."""
    places = torch_places(plan) @ [1, 0, 1j]
    nearness = (1 - np.abs(places[:, None] - places) / (1.25 * REACH)).clip(0)
    return np.asarray(1 / nearness.sum(axis=1))


def _is_under_a_wall(points: Floats, plan: Plan) -> NDArray[np.bool_]:
    """Whether each point is low down, by a corner of the tiles that touches rock."""
    floor = np.zeros(np.add(plan.size, 2 * _MARGIN + 1), dtype=bool)
    floor[tuple(np.add(plan.tiles, _MARGIN).T)] = True
    is_open = floor[:-1, :-1] & floor[1:, :-1] & floor[:-1, 1:] & floor[1:, 1:]
    corners = np.floor(points[:, ::2]).astype(int) + _MARGIN
    return np.asarray(~is_open[tuple(corners.T)] & (points[:, 1] < 0.02))


@lru_cache(maxsize=2)
def _firelight(plan: Plan) -> Floats:
    """How much the torches light the ground, from 0 to 1, indexed by `_samples`."""
    reach = round(REACH * _SAMPLES)
    far = np.hypot(*np.mgrid[-reach : reach + 1, -reach : reach + 1]) / _SAMPLES
    pool = (1 - far / REACH).clip(0) / (1 + (far / 1.25) ** 2)
    field = np.zeros(np.add(plan.size, 2 * _MARGIN) * _SAMPLES + 1 + 2 * reach)
    for (x, z), strength in zip(_samples(torch_places(plan)), torch_strengths(plan), strict=True):
        field[x : x + 2 * reach + 1, z : z + 2 * reach + 1] += strength * pool
    return np.asarray(1 - np.exp(-3 * field[reach:-reach, reach:-reach]))


def _samples(places: Floats) -> Indices:
    return np.asarray(((places[:, ::2] + _MARGIN + 0.5) * _SAMPLES).round(), dtype=np.int64)
