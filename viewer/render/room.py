"""The light of the room that every game is played in. All three qualities are lit by it.

The room turns with the camera: x is to the viewer's right, y is up and z is away. Light is linear,
and 1 shows a surface in its own colour.
"""

from typing import NamedTuple

import numpy as np

from models.geometry.mesh import Floats, unit

GAMMA = 2.2
KEY = unit(np.array([-0.68, 0.69, -0.25]))  # toward the lamp that casts the shadows
KEY_LIGHT = np.array([1.46, 1.31, 1.1])
FILL = unit(np.array([0.62, 0.3, -0.72]))
FILL_LIGHT = np.array([0.13, 0.145, 0.175])
SKY_LIGHT = np.array([0.11, 0.125, 0.155])
TABLE_LIGHT = np.array([0.125, 0.08, 0.048])  # what the table throws back up
RIM = unit(np.array([0.75, 0.45, 0.5]))
RIM_LIGHT = np.array([0.7, 0.82, 1.0])
BACK_LIGHT = np.array([0.26, 0.36, 0.54])  # from the window, on what faces the rim light
LAMP_LIGHT, DUSK_LIGHT = np.array([1, 0.6, 0.28]), np.array([0.42, 0.62, 1])  # of the scenery
CONTRAST, PIVOT = 1.12, 0.4  # light is raised to this power, about this level
TOE = 0.03  # light about as dim as this is deepened, so that reflections leave no haze
SHOULDER = 0.7  # light above this is compressed, so that it never clips


class _Pane(NamedTuple):
    """A bright rectangle, which polished things reflect."""

    toward: tuple[float, float, float]
    width: float  # half of it, in radians
    height: float
    light: tuple[float, float, float]


_PANES = (
    _Pane((-0.68, 0.69, -0.25), 0.3, 0.22, (20, 18, 15)),  # the key
    _Pane((1, 0.55, 0.16), 0.13, 0.34, (6.5, 8.2, 11)),  # the two halves of a window
    _Pane((1, 0.55, 0.52), 0.13, 0.34, (6.5, 8.2, 11)),
    _Pane((-1, 0.3, 0.55), 0.1, 0.45, (7, 4.8, 2.7)),
    _Pane((0.62, 0.3, -0.72), 0.45, 0.3, (1.1, 1.2, 1.4)),  # the fill
    _Pane((-0.42, 0.72, 1), 0.36, 0.3, (0.55, 0.5, 0.43)),  # the sheen on whatever lies flat
    # Seen from above, an upright thing reflects what is below the horizon.
    _Pane((-0.8, -0.35, -0.6), 0.18, 0.55, (2.3, 1.9, 1.4)),
    _Pane((0.9, -0.35, -0.2), 0.08, 0.55, (1.5, 1.6, 1.9)),
)


def diffuse(normals: Floats) -> Floats:
    """The light on a matt white surface."""
    upward = normals[..., 1:2] / 2 + 0.5
    key, fill = ((normals @ toward).clip(0)[..., None] for toward in (KEY, FILL))
    ambient = TABLE_LIGHT + (SKY_LIGHT - TABLE_LIGHT) * upward
    ambient += BACK_LIGHT * (normals @ RIM - 0.3).clip(0)[..., None]
    return np.asarray(key * KEY_LIGHT + fill * FILL_LIGHT + ambient)


def reflection(directions: Floats, roughness: float) -> Floats:
    """What a mirror of this roughness shows in each direction."""
    blur = 0.025 + 1.3 * roughness**2
    upward = _step(directions[..., 1:2] / (0.15 + blur))
    light = 1.5 * TABLE_LIGHT + (0.7 * SKY_LIGHT - 1.5 * TABLE_LIGHT) * upward
    # The walls are dim. That dark band at the horizon is much of what makes metal look polished.
    light *= 1 - 0.8 * _blurred(directions[..., 1:2] - 0.08, 0.26, 0.06 + blur)
    for pane in _PANES:
        toward = unit(np.array(pane.toward))
        across = unit(np.cross([0, 1, 0], toward))
        ahead, up = directions @ toward, directions @ np.cross(toward, across)
        x, y = np.arctan2(directions @ across, ahead), np.arcsin(up.clip(-1, 1))
        share = _blurred(x, pane.width, blur) * _blurred(y, pane.height, blur)
        light += share[..., None] * pane.light
    return np.asarray(light)


def inner_light(mirrored: Floats) -> Floats:
    """The brightness of a facet inside something translucent, which mirrors this light."""
    return np.asarray(0.2 + 1.9 * np.sqrt(mirrored[..., 1:2].clip(0, 2)))


def tone_mapped(light: Floats) -> Floats:
    """Light as the screen's values, from 0 to 1. Bright colours pale, and none changes hue."""
    least = light.min(axis=-1, keepdims=True)
    light = light - 0.8 * TOE * least / (least + TOE)
    peak = light.max(axis=-1, keepdims=True).clip(1e-6)
    graded = PIVOT * (peak / PIVOT) ** CONTRAST
    over, room = (graded - SHOULDER).clip(0), 1 - SHOULDER
    shown = graded - over + room * over / (over + room)
    paleness = 1 - 1 / (1 + 0.3 * (peak - 1).clip(0))
    return np.asarray((shown * (light / peak * (1 - paleness) + paleness)) ** (1 / GAMMA))


def _blurred(angle: Floats, half: float, blur: float) -> Floats:
    return _step((angle + half) / blur) - _step((angle - half) / blur)


def _step(x: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(1.6 * x))
