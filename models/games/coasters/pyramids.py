"""A pyramid of clear plastic: its polished skin, its markings, and the faces that show through it.

`detail` is 1 for a mesh seen from afar, and more for a close-up.
"""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from models.games.coasters.letters import letter
from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.sculpt import around, tube
from models.geometry.shapes import circle, lathe, loft, rounded_rectangle

_INCH = 0.52
_INCHES = {1: (9 / 16, 1), 2: (25 / 32, 11 / 8), 3: (1, 7 / 4)}  # base and height, by pips
_FOOT, _TIP = 0.014, 0.024  # the height of the lowest bevel, and the width of the tip
_HOLLOW = 0.64  # its size, as a share of the pyramid's
_PIP_HEIGHT = 0.08


def pyramid_size(pips: int) -> tuple[float, float]:
    """The side of its base, and its height."""
    base, height = _INCHES[pips]
    return base * _INCH, height * _INCH


def face_lean(pips: int) -> float:
    """How far a face leans back, in degrees."""
    base, height = pyramid_size(pips)
    return float(np.degrees(np.arctan2((base - _TIP) / 2, height - 2 * _FOOT)))


def on_face(pips: int, height: float) -> tuple[float, float, float]:
    """The middle of the front face, at a height."""
    set_back = np.tan(np.radians(face_lean(pips))) * (height - _FOOT)
    return 0, height, float(set_back) - pyramid_size(pips)[0] / 2


def facets(pips: int) -> tuple[tuple[float, ...], ...]:
    """The four faces and the base, each as its outward normal and its distance from the origin."""
    lean = np.radians(face_lean(pips))
    out, up = float(np.cos(lean)), float(np.sin(lean))
    distance = -on_face(pips, 0)[2] * out
    faces = ((x * out, up, z * out, distance) for x, z in ((1, 0), (0, 1), (-1, 0), (0, -1)))
    return *faces, (0, -1, 0, 0)


@cache
def pyramid(pips: int, detail: int = 1, bulge: float = 1) -> Mesh:
    """The bevelled skin, whose base is centred on the origin."""
    base, height = pyramid_size(pips)

    def ring(side: float, y: float) -> Floats:
        outline = rounded_rectangle(side, side, min(0.016, side / 2.2), 1 + detail)
        return np.insert(outline, 1, y, axis=1)

    shares = np.linspace(0, 1, 2 + 3 * detail)
    flank = [ring(base + (_TIP - base) * t, _FOOT + (height - 2 * _FOOT) * t) for t in shares]
    mesh = loft([ring(base - 0.02, 0), *flank, ring(0.015, height - 0.004), ring(0, height)])
    # Faces that bulge in their normals catch a patch of the lamp, as moulded ones do.
    x, y, z = mesh.vertices.T
    half = np.maximum(np.abs(x), np.abs(z)).clip(1e-6)
    swell = np.column_stack([1.5 * x / half, 6.5 * (y / height) ** 1.7, 1.5 * z / half])
    return replace(mesh, normals=unit(mesh.normals + bulge * swell))


@cache
def interior(pips: int) -> Mesh:
    """The walls and the floor as seen from within, and then the hollow in front of them.

    Each facet is curved in its normals, so that it shows a different part of the room.
    """
    base, height = pyramid_size(pips)
    left, right, tip, middle = np.array([(-1, 0, 1), (1, 0, 1), (0, 1, 0), (0, 0, 0)])
    knot = (left + right) * 0.36 + tip * 0.28
    walls = [
        _facet([left, tip, knot], (1, 0.7, 0.88), (0.5, 0.5, -1)),
        _facet([knot, tip, right], (0.72, 0.85, 1), (-0.8, 0.2, -1)),
        _facet([left, knot, right], (0.85, 1, 0.72), (0.1, 1.2, -1)),
        _facet([left, right, middle], (0.75, 0.92, 1), (0.2, 1, -0.45)),
    ]
    hollow = _facet(np.array([right, tip, left]) * _HOLLOW, (1, 1, 0.9), (0, 0.9, 1))
    whole = join([around(join(walls), 4), around(hollow.tinted((1, 1, 1, 0.42)), 4)])
    size = base / 2 - 0.008, height - 0.02, base / 2 - 0.008
    return replace(whole, vertices=whole.vertices * size).moved(y=0.012)


@cache
def edges(pips: int, detail: int = 1) -> Mesh:
    """Threads along the edges, where light that is trapped in the plastic comes out."""
    base, height = pyramid_size(pips)
    foot, tip, section = base / 2 - 0.008, _TIP / 2 - 0.006, circle(1, 1 + 2 * detail)
    ridge = [(foot, _FOOT, foot, 0.006), (tip, height - _FOOT, tip, 0.0055)]
    sill = [(-foot, _FOOT, foot, 0.005), (foot, _FOOT, foot, 0.005)]
    return around(join(tube(path, section) for path in (ridge, sill)), 4)


@cache
def markings(pips: int, name: str, detail: int = 1) -> Mesh:
    """What is moulded on the front face: a row of pips, and a letter over them."""
    radius, size = 0.044 + 0.0015 * pips, 0.102 + 0.024 * pips
    angles = np.linspace(0, np.pi / 2, 1 + detail)
    dome = lathe(np.column_stack([radius * np.cos(angles), 0.014 * np.sin(angles)]), 4 + 6 * detail)
    stud = dome.turned(-90, "x").scaled(1, 1.12, 1)
    row = [stud.moved(2.85 * radius * (i - (pips - 1) / 2)) for i in range(pips)]
    flat = join([*row, letter(name, detail).scaled(size).moved(y=0.084 + 0.017 * pips)])
    # Only the tops are painted, so their sides are darker.
    flat = flat.shaded(np.interp(-flat.vertices[:, 2], (0, 0.008), (1 - 0.16 * (detail - 1), 1)))
    proud = 0.01 if detail == 1 else 0.002  # from afar, depth is too coarse for less
    return flat.moved(z=-proud).turned(face_lean(pips), "x").moved(*on_face(pips, _PIP_HEIGHT))


def _facet(corners: ArrayLike, shades: ArrayLike, facing: ArrayLike) -> Mesh:
    flat = Mesh.smooth(corners, [(0, 1, 2)])
    spread = 0.55 * unit(flat.vertices - flat.vertices.mean(axis=0))
    return replace(flat, normals=unit(unit(np.asarray(facing, float)) + spread)).shaded(shades)
