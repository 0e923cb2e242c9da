"""Turned work, coarse for play and fine for a close-up."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from models.geometry.mesh import Mesh
from models.geometry.sculpt import spline
from models.geometry.shapes import lathe

# Curves of (radius, height) points, each of which meets the next at a crease.
Profile: TypeAlias = Sequence[Sequence[tuple[float, float]]]


def turned(profile: Profile, sides: int, is_fine: bool) -> Mesh:
    """About the y axis. A fine one has three times the sides, and rounder curves."""
    curves = [spline(it, 3 * len(it) - 2) if is_fine and len(it) > 2 else it for it in profile]
    return lathe(np.concatenate(curves).clip([0, -np.inf]), sides * (3 if is_fine else 1))
