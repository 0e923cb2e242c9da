"""What a piece stands on: a plinth inlaid with its owner's symbol, and a pointer for a pawn."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from models.games.wheel.turning import turned
from models.geometry.mesh import Mesh, join, unit
from models.geometry.sculpt import around, paired
from models.geometry.shapes import moulding, sheet, slab

PLINTH = 0.18  # its height
_FLARE = 0.1  # how much wider it is at the foot than at the top
_BEAD = 0.03  # the height of the ring at its foot
_PLATE = 0.1  # and of the plate under a pointer


def plinth(radius: float, is_fine: bool = False) -> tuple[Mesh, Mesh]:
    """A cone whose top has this radius, and the ring round its foot."""
    foot = radius + _FLARE
    cone = [[(foot, _BEAD), (radius, PLINTH)]]
    ring = [[(foot + 0.022, 0), (foot - 0.002, _BEAD + 0.004)]]
    if is_fine:
        cone.append([(radius, PLINTH), (radius - 0.04, PLINTH)])
        ring[0].insert(1, (foot + 0.019, 0.8 * _BEAD))
    return turned(cone, 16, is_fine), turned(ring, 16, is_fine)


def symbols(outline: ArrayLike, radius: float, is_fine: bool = False) -> Mesh:
    """A symbol, four times round the slope of a plinth. One of them faces -z."""
    corners = np.asarray(outline)
    flat = symbol(corners if is_fine or len(corners) < 16 else corners[::2]).scaled(0.085)
    across, _, along = flat.vertices.T
    rise = PLINTH - _BEAD
    share = 0.5 + along / np.hypot(_FLARE, rise)
    out = radius + _FLARE * (1 - share) + 0.014  # clear of the cone, which curves under it
    x, z = np.sin(across / out), -np.cos(across / out)
    vertices = np.column_stack([x * out, _BEAD + rise * share + 0.004, z * out])
    normals = unit(np.column_stack([x * rise, np.full_like(x, _FLARE), z * rise]))
    return around(replace(flat, vertices=vertices, normals=normals), 4)


def symbol(outline: ArrayLike) -> Mesh:
    """Fill an outline that is all in sight of the origin, whichever way round it runs."""
    a = np.asarray(outline)
    b = np.roll(a, -1, axis=0)
    turns = a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]
    wedges = np.stack([0 * a, a, b], axis=1)
    wedges[turns > 0] = wedges[turns > 0, ::-1]
    corners = np.insert(wedges[abs(turns) > 1e-9].reshape(-1, 2), 1, 0, axis=1)
    return Mesh.smooth(corners, np.arange(len(corners)))


def pointer() -> tuple[Mesh, Mesh]:
    """A plate that points toward +z, and the cut arrowhead on it, which shows past the pawn."""
    plate = (0.27, 0.12), (0.27, 0.27), (0, 0.644), (-0.27, 0.27), (-0.27, 0.12)
    tip, barb, ridge = (0, _PLATE, 0.59), (0.225, _PLATE, 0.265), (0, 0.19, 0.36)
    notch = 0, _PLATE, 0.26
    facets = Mesh.smooth([tip, barb, ridge, barb, notch, ridge], [(0, 1, 2), (3, 4, 5)])
    lifted = unit(facets.normals + np.array([0, 1, 0]))  # so that neither side falls into shade
    return _plate(plate), paired(replace(facets, normals=lifted))


def stop_bar() -> tuple[Mesh, Mesh]:
    """In place of a pointer that would lead nowhere: a plate across +z, and the bar on it."""
    plate = np.array([(0.26, 0.28), (0.26, 0.48), (-0.26, 0.48), (-0.26, 0.28)])
    bar = slab((plate - (0, 0.38)) * (0.84, 0.5) + (0, 0.395), _PLATE + 0.05, 0.03)
    return _plate(plate), bar


def _plate(outline: ArrayLike) -> Mesh:
    return join([moulding(outline, [(0, 0), (0, _PLATE)]), sheet(outline).moved(y=_PLATE)])
