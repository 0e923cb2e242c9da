"""The light of a dungeon's torches, for baking into what never moves."""

from functools import lru_cache

import numpy as np

from models.games.gathering.dungeon import torch_places
from models.games.gathering.floor_plan import Plan
from models.geometry.mesh import Floats, Indices, Mesh

GAIN = 1.5  # a tint can only darken, so a torchlit mesh needs a material this much brighter
REACH = 5

_MARGIN = 3  # tiles of rock round the map that the light is worked out for
_SAMPLES = 4  # along a tile
_GLOOM = np.array([0.86, 0.87, 0.92]) / GAIN
_FIRE = np.array([0.72, 0.38, -0.06]) / GAIN


def torchlit(mesh: Mesh, plan: Plan) -> Mesh:
    fire = _firelight(plan)[tuple(_samples(mesh.vertices).T)]
    return mesh.tinted(np.column_stack([_GLOOM + fire[:, None] * _FIRE, np.ones(len(fire))]))


@lru_cache(maxsize=2)
def _firelight(plan: Plan) -> Floats:
    """How much the torches light the ground, from 0 to 1, indexed by `_samples`."""
    reach = REACH * _SAMPLES
    far = np.hypot(*np.mgrid[-reach : reach + 1, -reach : reach + 1]) / _SAMPLES
    pool = (1 - far / REACH).clip(0) / (1 + (far / 1.25) ** 2)
    field = np.zeros(np.add(plan.size, 2 * _MARGIN) * _SAMPLES + 1 + 2 * reach)
    for x, z in _samples(torch_places(plan)):
        field[x : x + 2 * reach + 1, z : z + 2 * reach + 1] += pool
    return np.asarray(1 - np.exp(-1.7 * field[reach:-reach, reach:-reach]))


def _samples(places: Floats) -> Indices:
    return np.asarray(((places[:, ::2] + _MARGIN + 0.5) * _SAMPLES).round(), dtype=np.int64)
