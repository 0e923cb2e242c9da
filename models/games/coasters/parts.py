"""The Martian Coasters and the Treehouse set: a coaster's parts, the pyramids, the die, the table.

A coaster's squares lie at y = 0, so the table is at `-THICKNESS`.
"""

from dataclasses import replace
from functools import cache

import numpy as np

from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.shapes import circle, lathe, loft, moulding, rounded_rectangle, sheet, slab

COASTER_SIDE = 3.2
THICKNESS = 0.2
ARROW_HEIGHT = 0.04
DIE_SIDE = 0.74
TRAY_FLOOR = 0.04

_RELIEF = 0.006  # of a square above the white card
_INCH = 0.55
_INCHES = {1: (9 / 16, 1), 2: (25 / 32, 11 / 8), 3: (1, 7 / 4)}  # base and height, by pips


@cache
def blank() -> Mesh:
    """The white body of a coaster, darker toward the table."""
    outline = rounded_rectangle(COASTER_SIDE, COASTER_SIDE, 0.26, 7)
    mesh = slab(outline, THICKNESS - _RELIEF, 0.05)
    return mesh.shaded(0.72 + 0.28 * (mesh.vertices[:, 1] > 0)).moved(y=-THICKNESS)


@cache
def tile() -> Mesh:
    """One coloured square, as printed on the coaster."""
    return sheet(rounded_rectangle(0.955, 0.955, 0.12, 5))


@cache
def arrowhead() -> Mesh:
    """The exit toward +z from the middle of a square, set off-centre clockwise."""
    outline = [(0.115, -0.075), (0, 0.085), (-0.115, -0.075)]
    walls = moulding(outline, [(0, 0), (0.008, ARROW_HEIGHT)]).shaded(np.repeat([0.55, 0.8], 3))
    top = sheet(walls.vertices[3:, ::2]).moved(y=ARROW_HEIGHT)
    return join([walls, top]).moved(0.165, 0, 0.345)


@cache
def arrow_shade() -> Mesh:
    """The dark seam round an arrowhead's foot, which parts a white one from the white card."""
    return sheet([(0.155, -0.098), (0, 0.122), (-0.155, -0.098)]).moved(0.165, 0.006, 0.345)


@cache
def portal_well() -> Mesh:
    """A disc under the arrows, wide enough to show round a queen. Its rim comes first."""
    return lathe([(0.465, 0.003), (0.3, 0.003), (0, 0.003)], 32)


@cache
def bullseye() -> Mesh:
    """The portal's mark, small enough to keep clear of the arrows."""
    rings = [lathe([(radius, 0.008), (radius - 0.036, 0.008)], 28) for radius in (0.225, 0.14)]
    return join([*rings, sheet(circle(0.052, 12)).moved(y=0.008)])


@cache
def alignment_dot() -> Mesh:
    """The dot in the far left corner of a square."""
    dome = lathe([(0.062, 0), (0.05, 0.028), (0, 0.04)], 12)
    return dome.moved(-0.335, 0, 0.335)


def pyramid_size(pips: int) -> tuple[float, float]:
    """The side of its base, and its height."""
    base, height = _INCHES[pips]
    return base * _INCH, height * _INCH


@cache
def pyramid(pips: int) -> Mesh:
    """A bevelled pyramid, brighter toward the tip, where a real one lets the light through."""
    base, height = pyramid_size(pips)

    def ring(side: float, y: float) -> Floats:
        return np.insert(rounded_rectangle(side, side, min(0.022, side / 2.2)), 1, y, axis=1)

    shares = np.linspace(0, 1, 8)
    flank = [ring(base + (0.05 - base) * t, 0.02 + (height - 0.04) * t) for t in shares]
    mesh = loft([ring(base - 0.03, 0), *flank, ring(0.03, height - 0.005), ring(0, height)])
    # Faces that bulge a little in their normals catch a streak of light, as polished ones do.
    rise = mesh.vertices[:, 1:2] / height
    bulge = 0.5 * unit(mesh.vertices * [1, 0, 1]) + np.array([0, 1, 0]) * (0.2 + 9 * rise**1.9)
    # The bevels, which are the middle two points of each corner, are brightest of all.
    is_bevel = np.isin(np.arange(len(rise)) % 4, (1, 2))
    bulge[is_bevel, 1] += 1.3
    shade = np.where(is_bevel, 1, 0.74 + 0.26 * rise[:, 0] ** 0.6)
    return replace(mesh, normals=unit(mesh.normals + bulge)).shaded(shade)


@cache
def pyramid_pips(pips: int) -> Mesh:
    """A row near the base of the front face."""
    base, height = pyramid_size(pips)
    slope, y = (base - 0.05) / 2 / (height - 0.04), 0.13
    stud = lathe([(0.036, 0), (0.026, 0.01), (0, 0.014)], 10).scaled(1, 1, 1.5)
    stud = stud.turned(np.degrees(np.arctan(slope)) - 90, "x")
    z = slope * (y - 0.02) - base / 2
    return join(stud.moved(0.118 * (i - (pips - 1) / 2), y, z) for i in range(pips))


@cache
def die() -> Mesh:
    """A cube with rounded edges, centred on the origin."""
    half, radius = DIE_SIDE / 2, 0.1
    angles = np.linspace(0, np.pi / 2, 5)
    upper = [(radius * (1 - np.cos(a)), half - radius * (1 - np.sin(a))) for a in angles]
    outline = rounded_rectangle(DIE_SIDE, DIE_SIDE, radius + 0.005, 5)
    sides = moulding(outline, [*((inset, -y) for inset, y in reversed(upper)), *upper])
    lid = sheet(sides.vertices[-len(outline) :, ::2])
    mesh = join([sides, lid.moved(y=half), lid.moved(y=half).turned(180, "x")])
    core = mesh.vertices.clip(radius - half, half - radius)
    return replace(mesh, normals=unit(mesh.vertices - core))


@cache
def tray(width: float, depth: float) -> tuple[Mesh, Mesh, Mesh]:
    """A square-cut rim that stands on y = 0, the line inlaid in its top, and the felt inside it."""
    outline = rounded_rectangle(width, depth, 0.2, 6)
    wall, top = 0.1, 0.12
    outside = [(0, 0), (0, top - 0.015), (0, top - 0.015), (0.015, top), (0.015, top)]
    rim = moulding(outline, [*outside, (wall, top), (wall, top), (wall, TRAY_FLOOR)])
    rim = rim.shaded(0.62 + 0.38 * rim.vertices[:, 1] / top)
    inlay = moulding(outline, [(wall - 0.035, top + 0.004), (wall + 0.004, top + 0.004)])
    margin = moulding(outline, [(wall, 0), (0.195, 0)])
    middle = sheet(margin.vertices[len(outline) :, ::2])
    margin = margin.shaded(np.repeat([0.55, 1], len(outline)))
    return rim, inlay, join([margin, middle]).moved(y=TRAY_FLOOR)


@cache
def table_rim(width: float, depth: float) -> Mesh:
    """The rounded edge of a table whose top is at y = 0."""
    profile = [(0.05, -0.3), (0, -0.22), (0, -0.05), (0.035, 0.004), (0.12, 0.008), (0.14, 0)]
    return moulding(rounded_rectangle(width, depth, 0.2, 6), profile)
