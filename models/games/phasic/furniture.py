"""Phasic Chess's furniture: tokens, phase rings, glass levels and reserve trays."""

from functools import cache
from itertools import product

import numpy as np

from models.geometry.mesh import Floats, Mesh, join
from models.geometry.shapes import lathe, moulding, rounded_rectangle, sheet

TOKEN_HEIGHT = 0.062
RING_RADIUS = 0.365
LEVEL_BORDER = 0.07
_LEVEL_THICKNESS = 0.075


@cache
def token() -> Mesh:
    height = TOKEN_HEIGHT
    edge = [(0.235, 0), (0.25, 0.014), (0.25, height - 0.016), (0.232, height), (0, height)]
    mesh = lathe(edge, 18)
    # A dark seam underneath parts one token from the next.
    return mesh.shaded(0.55 + 0.45 * (mesh.vertices[:, 1] > 0))


@cache
def phase_ring() -> Mesh:
    outer = RING_RADIUS
    return lathe([(outer, 0), (outer - 0.012, 0.028), (outer - 0.06, 0.032), (0.265, 0)], 22)


@cache
def glass_pane(cells: int, parity: int) -> Mesh:
    """A chequered sheet whose vertices carry its opacity, brighter toward the far left."""
    first = (1 - cells) / 2
    tiles = [
        sheet(rounded_rectangle(0.96, 0.96, 0.06, 3))
        .moved(first + x, 0, first + z)
        .tinted((1, 1, 1, 0.4 if (x + z + parity) % 2 else 0.23))
        for x, z in product(range(cells), repeat=2)
    ]
    mesh = join(tiles)
    sheen = np.ones_like(mesh.colours)
    sheen[:, 3] += 0.14 * (mesh.vertices[:, 2] - 0.6 * mesh.vertices[:, 0])
    return join([mesh.tinted(sheen), _glint(cells / 2, 0.5, 1.5), _glint(cells / 2, 1.75, 2.0)])


def _glint(half: float, start: float, end: float) -> Mesh:
    """A streak of reflected light from the far edge to the near one, fading as it comes."""
    far, near = half - 0.02, 0.02 - half
    streak = sheet([(end - 0.4, far), (start - 0.4, far), (start - 2.3, near), (end - 2.3, near)])
    return streak.tinted([(1, 1, 1, 0.2), (1, 1, 1, 0.12), (1, 1, 1, 0), (1, 1, 1, 0.03)])


@cache
def glass_edge(cells: int) -> Mesh:
    """The polished, bevelled rim of a level, whose top is at y = 0."""
    side = cells + 2 * LEVEL_BORDER
    outer = rounded_rectangle(side, side, 0.13, 5)
    return _rim(outer, _LEVEL_THICKNESS, 0.05).moved(y=-_LEVEL_THICKNESS + 0.008)


@cache
def glass_posts(cells: int) -> Mesh:
    """Four slim rods that make the levels one cube, from y = -0.5 to 0.5."""
    out = cells / 2 + LEVEL_BORDER - 0.06
    rod = lathe([(0.018, -0.5), (0.018, 0.5)], 6)
    return join(rod.moved(x, 0, z) for x, z in product((-out, out), repeat=2))


@cache
def tray(width: float, depth: float) -> tuple[Mesh, Mesh]:
    """A shallow tray, and its felt, which lies at y = 0."""
    outline = rounded_rectangle(width, depth, 0.16, 5)
    felt = sheet(rounded_rectangle(width - 0.08, depth - 0.08, 0.12, 5))
    return _rim(outline, 0.11, 0.06).moved(y=-0.08), felt


def _rim(outline: Floats, height: float, width: float) -> Mesh:
    bevel = width / 3
    profile = [
        (bevel, 0),
        (0, bevel),
        (0, height - bevel),
        (bevel, height),
        (width - bevel, height),
    ]
    return moulding(outline, [*profile, (width, height - bevel), (width, height / 2)])
