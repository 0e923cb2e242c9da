"""The Martian Coasters and the Treehouse set: a coaster's parts, the pyramids, the die, the trays.

A coaster's squares lie at y = 0, so the table is at `-THICKNESS`.
"""

from dataclasses import replace
from functools import cache

import numpy as np

from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.sculpt import around, tube
from models.geometry.shapes import circle, lathe, loft, moulding, rounded_rectangle, sheet, slab

COASTER_SIDE = 3.2
THICKNESS = 0.2
ARROW_HEIGHT = 0.04
DIE_SIDE = 0.68
COIN_RADIUS, COIN_HEIGHT = 0.28, 0.06
TRAY_FLOOR = 0.04

_RELIEF = 0.006  # of a square above the white card
# The arrowhead of the exit toward +z, as (x, z) from the middle of its square. It lies so far off
# centre that it shows beside a queen, whether she stands on its square or on the one in front.
ARROWHEAD = np.array([(0.37, 0.305), (0.25, 0.462), (0.13, 0.305)])
DOT = -0.34, 0.34
_INCH = 0.52
_FOOT, _TIP = 0.02, 0.036  # the height of a pyramid's lowest bevel, and the width of its tip
_INCHES = {1: (9 / 16, 1), 2: (25 / 32, 11 / 8), 3: (1, 7 / 4)}  # base and height, by pips


@cache
def blank() -> Mesh:
    """The white body of a coaster."""
    return slab(coaster_outline(), THICKNESS - _RELIEF, 0.05).moved(y=-THICKNESS)


def coaster_outline(margin: float = 0) -> Floats:
    side = COASTER_SIDE + 2 * margin
    return rounded_rectangle(side, side, 0.24 + margin, 7)


@cache
def tile() -> Mesh:
    """One coloured square, as printed on the coaster."""
    return sheet(rounded_rectangle(0.955, 0.955, 0.12, 5))


@cache
def arrowhead() -> Mesh:
    """The exit toward +z, raised, with sloping sides."""
    top = arrow_outline(0.8)
    rings = np.insert(ARROWHEAD, 1, 0, axis=1), np.insert(top, 1, ARROW_HEIGHT, axis=1)
    return join([loft(np.repeat(rings, 2, axis=1)), sheet(top).moved(y=ARROW_HEIGHT)])


@cache
def arrow_seam() -> Mesh:
    """The line printed round an arrowhead's foot, which parts it from any mark."""
    return sheet(arrow_outline(1.24)).moved(y=0.022)


def arrow_outline(factor: float) -> Floats:
    """`ARROWHEAD`, enlarged about its middle."""
    middle = ARROWHEAD.mean(axis=0)
    return np.asarray(middle + (ARROWHEAD - middle) * factor)


@cache
def portal_well() -> Mesh:
    """A disc under the bullseye, wide enough to show round a queen."""
    return sheet(circle(0.42, 36)).moved(y=0.003)


@cache
def bullseye() -> Mesh:
    """The portal's mark."""
    spans = (0.42, 0.408), (0.255, 0.222), (0.158, 0.125)
    rings = [lathe([(outer, 0.008), (inner, 0.008)], 32) for outer, inner in spans]
    return join([*rings, sheet(circle(0.052, 12)).moved(y=0.008)])


@cache
def alignment_dot() -> Mesh:
    """The dot in the far left corner of a square."""
    dome = lathe([(0.062, 0), (0.05, 0.028), (0, 0.04)], 12)
    return dome.moved(DOT[0], 0, DOT[1])


def pyramid_size(pips: int) -> tuple[float, float]:
    """The side of its base, and its height."""
    base, height = _INCHES[pips]
    return base * _INCH, height * _INCH


@cache
def pyramid(pips: int) -> Mesh:
    """A bevelled pyramid, whose base is centred on the origin."""
    base, height = pyramid_size(pips)

    def ring(side: float, y: float) -> Floats:
        return np.insert(rounded_rectangle(side, side, min(0.022, side / 2.2)), 1, y, axis=1)

    shares = np.linspace(0, 1, 5)
    flank = [ring(base + (_TIP - base) * t, _FOOT + (height - 2 * _FOOT) * t) for t in shares]
    mesh = loft([ring(base - 0.03, 0), *flank, ring(0.02, height - 0.004), ring(0, height)])
    # Faces that bulge a little in their normals catch a streak of light, as polished ones do.
    bulge = np.array([0, 1.1, 0]) * (mesh.vertices[:, 1:2] / height) ** 2
    return replace(mesh, normals=unit(mesh.normals + bulge))


@cache
def pyramid_edges(pips: int) -> Mesh:
    """Thin rods up the four edges, which in clear plastic are paler than the faces."""
    base, height = pyramid_size(pips)
    foot, tip = base / 2 - 0.009, _TIP / 2 - 0.006
    path = [(foot, _FOOT, foot, 0.009), (tip, height - _FOOT, tip, 0.007)]
    return around(tube(path, circle(1, 5)), 4)


def face_lean(pips: int) -> float:
    """How far a pyramid's face leans back, in degrees."""
    base, height = pyramid_size(pips)
    return float(np.degrees(np.arctan2((base - _TIP) / 2, height - 2 * _FOOT)))


def on_face(pips: int, height: float) -> tuple[float, float, float]:
    """The middle of the front face, at a height."""
    set_back = np.tan(np.radians(face_lean(pips))) * (height - _FOOT)
    return 0, height, float(set_back) - pyramid_size(pips)[0] / 2


@cache
def pyramid_pips(pips: int) -> Mesh:
    """A row along the foot of the front face."""
    stud = lathe([(0.036, 0), (0.026, 0.01), (0, 0.014)], 10).scaled(1, 1, 1.2)
    stud = stud.turned(face_lean(pips) - 90, "x").moved(*on_face(pips, 0.075))
    return join(stud.moved(0.112 * (i - (pips - 1) / 2)) for i in range(pips))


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
def tray(width: float, depth: float) -> tuple[Mesh, Mesh]:
    """A rounded rim that stands on y = 0, and the lining inside it."""
    wall, top = 0.075, 0.13
    outside = [(0, 0), (0, top - 0.025), (0.02, top), (wall - 0.02, top), (wall, top - 0.025)]
    rim = moulding(tray_outline(width, depth), [*outside, (wall, TRAY_FLOOR)])
    return rim, sheet(tray_outline(width - wall, depth - wall)).moved(y=TRAY_FLOOR)


def tray_outline(width: float, depth: float) -> Floats:
    return rounded_rectangle(width, depth, 0.2, 6)


@cache
def coin() -> Mesh:
    """The coin that bears a player's emblem, inside a raised rim."""
    rim = [(0, 0), (0, 0.8), (0.012, 1.2), (0.035, 1.2), (0.05, 1), (0.05, 1)]
    profile = [(COIN_RADIUS - inset, share * COIN_HEIGHT) for inset, share in rim]
    return lathe([*profile, (0, COIN_HEIGHT)], 32)
