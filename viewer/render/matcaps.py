"""Materials without shaders: a sphere lit by the room, looked up by each point's normal."""

from functools import cache
from typing import NamedTuple

import numpy as np
from panda3d.core import Texture
from PIL import Image

from models.geometry.mesh import Floats, unit
from viewer.render import room
from viewer.render.disk_cache import Texels, kept_texels
from viewer.render.grains import grain_texture
from viewer.render.materials import Material
from viewer.render.textures import texels_of, texture_of

_SIDE = 64
_PITCH = np.radians(38)  # the sphere is seen from as high as a game usually is
_COAT_ROUGHNESS = 0.2  # any sharper, and a highlight would show the matcap's pixels


class _Sphere(NamedTuple):
    diffuse: Floats
    mirrored: Floats  # directions in the room
    grazing: Floats  # Fresnel's term
    edge: Floats


@cache
def matcap(material: Material) -> Texture:
    return texture_of(kept_texels(_texels, material), mipmaps=False)


def _texels(material: Material) -> Texels:
    sphere, metal = _sphere(), material.metal
    albedo = (np.array(material.colour[:3]) / 255) ** room.GAMMA
    diffuse = sphere.diffuse
    if material.is_translucent:
        diffuse = room.inner_light(_reflection(0.3))
        albedo = albedo ** (1.5 - 0.5 * diffuse.clip(0, 1.5))  # where it is dim, it is deeper
    elif material.is_signal:
        diffuse = 0.42 + 0.58 * diffuse[..., 1:2].clip(0, 1)
    diffuse = diffuse + (1 - diffuse).clip(0) * material.glow

    facing = 0.04 * material.gloss * (1 - metal) * (1 - 0.6 * material.coat) + albedo * metal
    grazing = sphere.grazing * material.gloss**2
    shine = _reflection(round(material.roughness, 1)) * (
        facing + (1 - facing) * grazing * (1 - material.coat)
    )
    shine += _reflection(_COAT_ROUGHNESS) * material.coat * (0.055 + 0.45 * sphere.grazing)
    shine += material.rim * sphere.edge
    # A signal's highlights whiten its finished colour, which is the one way to keep its hue.
    whiteness, shine = (
        (shine[..., 1:2].clip(0, 0.8), 0 * shine) if material.is_signal else (0, shine)
    )

    cover = material.opacity + (1 - material.opacity) * (shine[..., 1:2] + grazing).clip(0, 1)
    body = albedo * diffuse * (1 - 0.9 * metal) * material.opacity
    colours = room.tone_mapped((body + shine) / cover)
    colours += (1 - colours) * whiteness
    if material.grain:
        colours *= grain_texture(material.grain)[1]
        colours /= colours.max(axis=-1, keepdims=True).clip(1)
    levels = (np.dstack([colours, cover]) * 255).round().astype(np.uint8)
    return texels_of(Image.fromarray(levels))


@cache
def _reflection(roughness: float) -> Floats:
    return room.reflection(_sphere().mirrored, max(roughness, _COAT_ROUGHNESS))


@cache
def _sphere() -> _Sphere:
    x, y = np.meshgrid(np.linspace(-1, 1, _SIDE), np.linspace(1, -1, _SIDE))
    seen = unit(np.dstack([x, y, np.sqrt((1 - x * x - y * y).clip(0))]))
    cos, sin = np.cos(_PITCH), np.sin(_PITCH)
    right, up, eye = np.array([(1, 0, 0), (0, cos, sin), (0, sin, -cos)])
    normals, facing = seen @ np.array([right, up, eye]), seen[..., 2:]
    behind = (normals @ room.RIM).clip(0)[..., None]
    return _Sphere(
        diffuse=room.diffuse(normals),
        mirrored=2 * facing * normals - eye,
        grazing=(1 - facing) ** 5,
        edge=(1 - facing) ** 3 * (0.3 + 0.9 * behind) * room.RIM_LIGHT,
    )
