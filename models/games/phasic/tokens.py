"""What a chessman stands on: its tokens, in a saucer with a medallion for the phase's letter."""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from models.games.phasic.letters import letter
from models.games.phasic.plates import domed
from models.geometry.mesh import Floats, Mesh, join
from models.geometry.sculpt import spline
from models.geometry.shapes import band, circle, lathe, moulding

TOKEN_HEIGHT = 0.074
SAUCER_HEIGHT, SAUCER_RADIUS = 0.046, 0.305
_MEDALLION_RADIUS, _MEDALLION_LEAN = 0.118, 24  # it leans back by so many degrees
_MEDALLION_FOOT = (0, 0.004, -0.33)

# Profiles of (radius, height, brightness). The dark rows part each disc from the next.
_TOKEN = ((0.204, 0, 0.68), (0.232, 0.026, 0.95), (0.228, 0.056, 1), (0.198, TOKEN_HEIGHT, 1))
_SAUCER = ((0.296, 0, 0.6), (0.305, 0.026, 1), (0.276, 0.054, 1), (0.21, SAUCER_HEIGHT, 0.4))
_SHIELD_SIDE = ((0, -1.3), (0.62, -0.85), (1, -0.15), (1.04, 0.9))


@cache
def token(is_fine: bool) -> Mesh:
    """A disc with a rounded edge, like a draughtsman."""
    rim = spline(_TOKEN, 7) if is_fine else _TOKEN
    return _turned([(0, 0, 1), *rim, (0, TOKEN_HEIGHT, 1)], 36 if is_fine else 14)


@cache
def saucer(name: str, is_shield: bool, is_fine: bool) -> Mesh:
    """The saucer, and the face of its medallion with a letter inlaid."""
    dish = _turned(spline(_SAUCER, 7) if is_fine else _SAUCER, 40 if is_fine else 16)
    edge = _outline(is_shield, is_fine)
    face = domed(edge, 0.3)
    # It is shaded as if it leant back further, into the light, so that its letter stands out.
    face = replace(face, normals=face.turned(38, "x").normals)
    inlay = letter(name, 0.156, 0.22, is_fine).moved(y=0.006).shaded(0.08)
    ring = band(edge, 0.012).moved(y=0.003).shaded(0.6)
    return join([dish, _stood_up(join([face, ring, inlay]), is_shield)])


@cache
def bezel(is_shield: bool, is_fine: bool) -> Mesh:
    """The metal that holds the medallion, and in a close-up a bead round the saucer's foot."""
    width = 0.026 if is_shield else 0.006
    wire = [(-width, -0.03), (-width, 0.004), (-width / 2, 0.014), (0.012, 0.005)]
    rim = _stood_up(moulding(_outline(is_shield, is_fine), wire[not is_fine :]), is_shield)
    if not is_fine:
        return rim
    return join([rim, lathe([(0.31, 0), (0.315, 0.008), (0.31, 0.017), (0.298, 0.02)], 40)])


def _outline(is_shield: bool, is_fine: bool) -> Floats:
    if not is_shield:
        return circle(_MEDALLION_RADIUS, 36 if is_fine else 12)
    side = spline(_SHIELD_SIDE, 10 if is_fine else 4)
    return np.asarray(np.vstack([side, [(0, 1.12)], side[:0:-1] * [-1, 1]]) * _MEDALLION_RADIUS)


def _stood_up(mesh: Mesh, is_shield: bool) -> Mesh:
    """Raise what lies face up, and stand it at the front of the saucer."""
    reach = _MEDALLION_RADIUS * (1.6 if is_shield else 1.12)
    return mesh.moved(z=reach).turned(_MEDALLION_LEAN - 90, "x").moved(*_MEDALLION_FOOT)


def _turned(profile: ArrayLike, sides: int) -> Mesh:
    rows = np.asarray(profile)
    return lathe(rows[:, :2], sides).shaded(rows[:, 2].repeat(sides))
