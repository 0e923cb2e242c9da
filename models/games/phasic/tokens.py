"""What a chessman stands on: its tokens, in a saucer whose rim rises to bear the phase's letter."""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from models.games.phasic.letters import letter
from models.games.phasic.plates import domed_face
from models.geometry.mesh import Floats, Mesh, join
from models.geometry.sculpt import spline
from models.geometry.shapes import lathe, loft, moulding

TOKEN_HEIGHT = 0.056
SAUCER_HEIGHT, SAUCER_RADIUS = 0.04, 0.292
_LIP_HEIGHT, _LIP_SPAN = 0.195, 52  # the span is in degrees, to each side
_LIP_SLOPE = 0.42  # how far it leans in, for each unit of height
_LIP_REACH = 0.045  # how far its foot stands out from the rim
_SHIELD_SIZE = 0.11
_DEPTH = 0.82  # the discs are a deeper shade than the ground of the letter

# Profiles of (radius, height, brightness). The dark rows part each disc from the next.
_TOKEN = ((0.2, 0, 0.5), (0.226, 0.018, 0.92), (0.222, 0.043, 1), (0.196, TOKEN_HEIGHT, 0.9))
_SAUCER = ((0.282, 0, 0.55), (0.292, 0.025, 1), (0.264, 0.05, 1), (0.22, 0.034, 0.35))
# The lip's section, up its face and down its back, as (share of its height, drop, inset).
_LIP = (
    (0, -0.012, 0), (1, 0.03, 0), (1, 0.01, 0.002), (1, 0, 0.014), (1, 0.012, 0.028), (0, 0, 0.04),
)  # fmt: skip
_LIP_CORNERS = (-0.85, -0.42, -0.2, 0, 0.2, 0.42, 0.85)  # enough of them, from afar
_SHIELD_SIDE = ((0, -1.3), (0.62, -0.85), (1, -0.15), (1.04, 0.9))


@cache
def token(is_fine: bool) -> Mesh:
    """A disc with a rounded edge, like a draughtsman."""
    rim = spline(_TOKEN, 9) if is_fine else _TOKEN
    return _turned([(0, 0, 1), *rim, (0, TOKEN_HEIGHT, 1)], 40 if is_fine else 14)


@cache
def saucer(name: str | None, is_shield: bool, is_fine: bool) -> Mesh:
    """The saucer. Its letter, if it has one, is inlaid in its lip or in a shield."""
    dish = _turned(spline(_SAUCER, 10) if is_fine else _SAUCER, 48 if is_fine else 16)
    if name is None:
        return dish
    inlay = letter(name, 0.158, 0.21, is_fine).shaded(0.06)
    if is_shield:
        face = domed_face(_shield_outline(is_fine), 0.3)
        return join([dish, _stood_up(join([_brightened(face), inlay.moved(y=0.006)]))])
    upright = inlay.turned(-90, "x").moved(y=0.1)
    x, y, _ = upright.vertices.T
    bent = replace(upright, vertices=_on_lip(x / SAUCER_RADIUS, y, 0.007))
    return join([dish, _lip(is_fine), bent])


@cache
def shield_rim(is_fine: bool) -> Mesh:
    wire = [(-0.026, -0.03), (-0.026, 0.004), (-0.013, 0.014), (0.012, 0.005)]
    return _stood_up(moulding(_shield_outline(is_fine), wire[not is_fine :]))


def _lip(is_fine: bool) -> Mesh:
    """The front of the rim, which swells like a signet ring's."""
    across = np.array(np.linspace(-1, 1, 33) if is_fine else _LIP_CORNERS)[:, None]
    top = 0.036 + (_LIP_HEIGHT - 0.036) * np.exp(-(np.abs(across / 0.56) ** 4))
    share, drop, inset = np.array(_LIP)[slice(None) if is_fine else [0, 2, 2, 5]].T
    angles, heights = np.broadcast_arrays(across * np.radians(_LIP_SPAN), top * share - drop)
    return _brightened(loft(_on_lip(angles, heights, -inset)), 24)


def _on_lip(angles: Floats, heights: Floats, lift: float | Floats) -> Floats:
    foot = SAUCER_RADIUS + _LIP_REACH * np.cos(angles * 90 / _LIP_SPAN)
    radii = foot - _LIP_SLOPE * heights + lift
    return np.stack([radii * np.sin(angles), heights, -radii * np.cos(angles)], axis=-1)


def _brightened(face: Mesh, degrees: float = 38) -> Mesh:
    """Shaded as if it leant back further, into the light, so that its letter stands out."""
    return replace(face, normals=face.turned(degrees, "x").normals)


def _shield_outline(is_fine: bool) -> Floats:
    side = spline(_SHIELD_SIDE, 10 if is_fine else 4)
    return np.asarray(np.vstack([side, [(0, 1.12)], side[:0:-1] * [-1, 1]]) * _SHIELD_SIZE)


def _stood_up(mesh: Mesh) -> Mesh:
    """Raise a shield that lies face up, and lean it on the front of the saucer."""
    return mesh.moved(z=1.6 * _SHIELD_SIZE).turned(-66, "x").moved(0, 0.004, -0.32)


def _turned(profile: ArrayLike, sides: int) -> Mesh:
    rows = np.asarray(profile)
    return lathe(rows[:, :2], sides).shaded(_DEPTH * rows[:, 2].repeat(sides))
