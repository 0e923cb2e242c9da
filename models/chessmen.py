"""A Staunton chess set, with a unicorn. Profiles are (radius, height) points from the foot up."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from models.geometry.mesh import Mesh, join
from models.geometry.sculpt import around, ball, occluded, refined, spline
from models.geometry.shapes import circle, lathe, loft
from models.horse_heads import knight_head, unicorn_head, unicorn_horn

_SIDES = 12
_BASE_SIDES = 16  # the widest circle shows its corners soonest

# fmt: off
# For a radius of 1: a plinth, a groove, a swelling that sweeps inward, and a bead.
_FOOT = (
    (1, 0, 0.8), (1, 0.15, 1), (0.9, 0.19, 0.62), (0.94, 0.28, 1), (0.85, 0.39, 1),
    (0.64, 0.49, 0.7), (0.67, 0.58, 1), (0.4, 0.66, 0.9),
)
# The unicorn alone stands on a waisted stem.
_PEDESTAL = (
    (0.185, 0, 0.8), (0.185, 0.026, 1), (0.164, 0.034, 0.62), (0.166, 0.05, 1), (0.102, 0.072, 1),
    (0.07, 0.104, 0.9), (0.07, 0.126, 0.8), (0.104, 0.138, 1), (0.102, 0.156, 1), (0.04, 0.166, 1),
)
# For a radius of 1: a broad ring and a small one above it.
_COLLAR = ((0.94, 0), (1, 0.1), (0.9, 0.2), (0.6, 0.29), (0.68, 0.43), (0.38, 0.56))
_CROWN = (
    (0.062, 0.52), (0.076, 0.585), (0.118, 0.655), (0.116, 0.672), (0.07, 0.688), (0.04, 0.708),
    (0, 0.712),
)
_TOWER = (
    (0.126, 0.115), (0.108, 0.18), (0.098, 0.27), (0.098, 0.345), (0.122, 0.36), (0.118, 0.378),
    (0.146, 0.392), (0.15, 0.405), (0.152, 0.462), (0.152, 0.462), (0.1, 0.462), (0.1, 0.462),
    (0.09, 0.435), (0, 0.435),
)
_PAWN_STEM = (
    (0.1, 0.1), (0.068, 0.155), (0.052, 0.21), (0.05, 0.255), (0.096, 0.268), (0.102, 0.28),
    (0.092, 0.292), (0.04, 0.312),
)
_MERLON = (
    (0.151, -0.004), (0.153, 0.062), (0.145, 0.072), (0.108, 0.072), (0.1, 0.062), (0.1, -0.004),
)
# The right half of a cross with flared arms, as (x, y) about its centre.
_CROSS = (
    (0.034, -0.085), (0.021, -0.02), (0.078, -0.032), (0.078, 0.032), (0.021, 0.02),
    (0.034, 0.074),
)
# (radius, height) between the points and at them, up the outside and down the inside.
_CORONET = (
    ((0.054, 0.5), (0.054, 0.5)),
    ((0.064, 0.565), (0.066, 0.565)),
    ((0.086, 0.62), (0.096, 0.625)),
    ((0.1, 0.645), (0.136, 0.695)),
    ((0.088, 0.648), (0.122, 0.697)),
    ((0.06, 0.63), (0.06, 0.63)),
)
# fmt: on


@cache
def chessman(kind: str) -> Mesh:
    """A king, queen, rook, bishop, knight, unicorn or pawn, in greys, for a material to colour."""
    return occluded(_MAKERS[kind]())


@cache
def fine_chessman(kind: str) -> Mesh:
    """The same, for a close-up."""
    return refined(chessman(kind))


def horn_sheath(is_fine: bool) -> Mesh:
    """What covers a unicorn's horn, to give it another material."""
    return refined(unicorn_horn(1.15)) if is_fine else unicorn_horn(1.2, is_twisted=False)


def _king() -> Mesh:
    column = _column(waist=0.064, height=0.47, collar=0.13)
    return join([_foot(0.215), column, lathe(_CROWN, _SIDES), _cross().moved(y=0.786)])


def _queen() -> Mesh:
    column = _column(waist=0.055, height=0.445, collar=0.12)
    cap = lathe([(0.076, 0.635), (0.058, 0.685), (0.012, 0.718)], 8)
    return join([_foot(0.21), column, _coronet(), cap, _finial(0.742)])


def _rook() -> Mesh:
    return join([_foot(0.205), lathe(_TOWER, 18), around(_merlon().moved(y=0.462), 6)])


def _bishop() -> Mesh:
    column = _column(waist=0.052, height=0.35, collar=0.116)
    return join([_foot(0.195), column, _mitre().moved(y=0.502), _finial(0.662)])


def _knight() -> Mesh:
    return join([_foot(0.205), knight_head()])


def _unicorn() -> Mesh:
    return join([_base(_PEDESTAL), unicorn_head()])


def _pawn() -> Mesh:
    head = ball(0.09, _SIDES, 10).moved(y=0.378)
    return join([_foot(0.18), lathe(_PAWN_STEM, _SIDES), head])


def _foot(radius: float) -> Mesh:
    return _base(_FOOT).scaled(radius)


def _base(profile: ArrayLike) -> Mesh:
    """Turn (radius, height, brightness) points: a fine groove reads only if it is darkened."""
    points = np.asarray(profile)
    return lathe(points[:, :2], _BASE_SIDES).shaded(points[:, 2].repeat(_BASE_SIDES))


def _column(waist: float, height: float, collar: float) -> Mesh:
    """A stem that narrows from the foot to its waist, where it carries a collar."""
    knots = [(waist * 1.95, 0.115), (waist * 1.25, 0.08 + height * 0.36), (waist, height - 0.012)]
    return lathe([*spline(knots, 5), *(np.array(_COLLAR) * collar + [0, height])], _SIDES)


def _finial(height: float) -> Mesh:
    return ball(0.029, 8, 5).moved(y=height)


def _cross() -> Mesh:
    """The king's cross. Its faces bulge, so that each arm catches the light differently."""
    half = np.array(_CROSS)
    x, y = np.concatenate([half, half[::-1] * [-1, 1]]).T
    layers = [(0, 0.032), (0.86, 0.022), (0.86, 0.022), (1, 0.013)]
    layers += [(size, -z) for size, z in reversed(layers)]
    return loft([np.column_stack([x * size, y * size, z + 0 * x]) for size, z in layers])


def _coronet() -> Mesh:
    radius, height = np.tile(_CORONET, (1, 8, 1)).transpose(2, 0, 1)
    x, z = circle(1, 16).T
    pearl = ball(0.018, 6, 3).moved(x=0.131, y=0.702)
    points = loft(np.stack([radius * x, height, radius * z], axis=-1))
    return join([points, around(pearl, 8).turned(22.5)])


def _merlon() -> Mesh:
    """One tooth of the battlements: a section swept along an arc, with a flat face at each end."""
    section = np.array(_MERLON)
    middle = np.broadcast_to(section.mean(axis=0), section.shape)
    radius, height = np.array([middle, *[section] * 5, middle]).transpose(2, 0, 1)
    angles = np.radians([18, 18, 18, 0, -18, -18, -18])[:, None]
    tooth = loft(np.stack([radius * np.cos(angles), height, radius * np.sin(angles)], axis=-1))
    return tooth.shaded(np.repeat([0.75, 0.75, 1, 1, 1, 0.75, 0.75], len(section)))


def _mitre() -> Mesh:
    """A ball with a slit between two of its slices, tilted and then drawn into a bud."""
    lower, upper = -0.04, 0.22
    # Each side of the slit has a lip and a floor, and each of those is given twice for a crease.
    levels = np.array([-1, -0.92, -0.68, -0.36, *[lower] * 4, *[upper] * 4, 0.5, 0.74, 0.92, 1])
    x, z = circle(1, _SIDES).T[:, None] * np.sqrt(1 - levels**2)[:, None]
    shades = np.ones_like(x)
    shades[5:11] = np.where(x[5:11] > -0.01, 0.45, 1)
    x[6:10] = np.minimum(x[6:10], 0)
    tilted = loft(np.stack([x, levels[:, None] + 0 * x, z], axis=-1)).turned(46, "z")
    x, y, z = tilted.vertices.T
    width = 0.1 * (1 - 0.24 * y - 0.1 * y**2)
    bud = np.column_stack([x * width, 0.122 * y + 0.018 * y**2, z * width])
    return _trimmed(loft(bud.reshape(-1, _SIDES, 3)).shaded(shades.ravel()))


def _trimmed(mesh: Mesh) -> Mesh:
    """The mesh without the vertices that no triangle uses, which have no normal."""
    used, triangles = np.unique(mesh.triangles, return_inverse=True)
    return Mesh(
        mesh.vertices[used], mesh.normals[used], triangles.reshape(-1, 3), mesh.colours[used]
    )


_MAKERS: dict[str, Callable[[], Mesh]] = {
    "king": _king,
    "queen": _queen,
    "rook": _rook,
    "bishop": _bishop,
    "knight": _knight,
    "unicorn": _unicorn,
    "pawn": _pawn,
}
