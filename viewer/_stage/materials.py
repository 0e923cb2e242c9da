"""Materials as matcaps: a studio-lit sphere, looked up by each point's normal.

They need no shaders, so they look the same on any OpenGL and in the software renderer.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from panda3d.core import Texture
from PIL import Image

from models._mesh import Floats, unit
from viewer._hud.theme import Colour
from viewer._stage.textures import texture

_SIDE = 128
_GAMMA = 2.2
# In the camera's space: x right, y up, z toward the eye.
_KEY = unit(np.array([-0.5, 0.7, 0.62]))
_FILL = unit(np.array([0.8, 0.05, 0.5]))
_RIM = unit(np.array([0.75, 0.55, -0.35]))
_WARM, _COOL = np.array([1.0, 0.96, 0.89]), np.array([0.62, 0.76, 1.0])


@dataclass(frozen=True)
class Material:
    colour: Colour
    gloss: float = 0.5  # 0 is chalk, 1 is lacquer
    metal: float = 0  # 1 tints the reflections and deepens the shade
    glow: float = 0  # 1 is lit from within
    rim: float = 0.25  # the cool edge light that parts a dark piece from a dark ground


@cache
def matcap(material: Material) -> Texture:
    x, y = np.meshgrid(np.linspace(-1, 1, _SIDE), np.linspace(1, -1, _SIDE))
    normals = unit(np.dstack([x, y, np.sqrt((1 - x * x - y * y).clip(0))]))
    albedo = (np.array(material.colour[:3]) / 255) ** _GAMMA

    sky = 0.13 + 0.09 * normals[..., 1:2]
    diffuse = sky * _COOL + 0.86 * _lit(normals, _KEY, 0.15) * _WARM
    diffuse += 0.17 * _lit(normals, _FILL, 0.2) * _COOL
    diffuse *= 1 - 0.35 * material.metal
    diffuse += (1 - diffuse) * material.glow

    sharpness = 8 + 80 * material.gloss**2
    shine = _highlight(normals, _KEY, sharpness) * 0.62 * _WARM
    shine += _highlight(normals, _KEY, 7) * (0.06 + 0.5 * material.metal) * _WARM
    shine += _highlight(normals, _FILL, sharpness / 2) * 0.1 * _COOL
    shine *= material.gloss * (1 + material.metal * (2.2 * albedo - 1))
    edge = (1 - normals[..., 2:]) ** 2.6 * (0.5 + 1.6 * _lit(normals, _RIM, 0.2))

    light = albedo * diffuse + shine + material.rim * edge * _COOL
    pixels = (light.clip(0, 1) ** (1 / _GAMMA) * 255).round().astype(np.uint8)
    return texture(Image.fromarray(pixels), mipmaps=False)


def _lit(normals: Floats, light: Floats, wrap: float) -> Floats:
    return np.asarray(((normals @ light + wrap) / (1 + wrap)).clip(0)[..., None])


def _highlight(normals: Floats, light: Floats, sharpness: float) -> Floats:
    return np.asarray(_lit(normals, unit(light + np.array([0, 0, 1])), 0) ** sharpness)
