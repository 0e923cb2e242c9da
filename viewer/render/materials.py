"""Materials as matcaps: a studio-lit sphere, looked up by each point's normal.

They need no shaders, so they look the same on any OpenGL and in the software renderer.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from panda3d.core import Texture
from PIL import Image

from models.geometry.mesh import Floats, unit
from viewer.render.textures import texture
from viewer.ui import Colour

_SIDE = 128
_GAMMA = 2.2
# In the camera's space: x right, y up, z toward the eye.
_KEY = unit(np.array([-0.5, 0.7, 0.62]))
_FILL = unit(np.array([0.8, 0.05, 0.5]))
_RIM = unit(np.array([0.75, 0.55, -0.35]))
_WARM, _COOL = np.reshape([(1.0, 0.96, 0.89), (0.62, 0.76, 1.0)], (2, 3, 1, 1))


@dataclass(frozen=True)
class Material:
    colour: Colour
    gloss: float = 0.5  # 0 is chalk, 1 is lacquer
    metal: float = 0  # 1 tints the reflections and deepens the shade
    glow: float = 0  # 1 is lit from within
    rim: float = 0.25  # the cool edge light that parts a dark piece from a dark ground


class _Studio(NamedTuple):
    """The light on a white sphere, as planes of red, green and blue, or as one plane for all."""

    diffuse: Floats
    key_glint: Floats
    fill_glint: Floats
    edge: Floats


@cache
def matcap(material: Material) -> Texture:
    studio = _studio()
    albedo = (np.reshape(material.colour[:3], (3, 1, 1)) / 255) ** _GAMMA
    diffuse = studio.diffuse * (1 - 0.35 * material.metal)
    diffuse += (1 - diffuse) * material.glow

    sharpness = 8 + 80 * material.gloss**2
    key = 0.62 * studio.key_glint**sharpness + (0.06 + 0.5 * material.metal) * studio.key_glint**7
    shine = key * _WARM + 0.1 * studio.fill_glint ** (sharpness / 2) * _COOL
    shine *= material.gloss * (1 + material.metal * (2.2 * albedo - 1))

    light = albedo * diffuse + shine + material.rim * studio.edge
    planes = (light.clip(0, 1) ** (1 / _GAMMA) * 255).round().astype(np.uint8)
    return texture(Image.fromarray(np.dstack(list(planes))), mipmaps=False)


@cache
def _studio() -> _Studio:
    x, y = np.meshgrid(np.linspace(-1, 1, _SIDE), np.linspace(1, -1, _SIDE))
    normals = unit(np.dstack([x, y, np.sqrt((1 - x * x - y * y).clip(0))]))

    def lit(light: Floats, wrap: float = 0) -> Floats:
        return np.asarray(((normals @ light + wrap) / (1 + wrap)).clip(0))

    sky, eye = 0.13 + 0.09 * normals[..., 1], np.array([0, 0, 1])
    return _Studio(
        diffuse=(sky + 0.17 * lit(_FILL, 0.2)) * _COOL + 0.86 * lit(_KEY, 0.15) * _WARM,
        key_glint=lit(unit(_KEY + eye)),
        fill_glint=lit(unit(_FILL + eye)),
        edge=(1 - normals[..., 2]) ** 2.6 * (0.5 + 1.6 * lit(_RIM, 0.2)) * _COOL,
    )
