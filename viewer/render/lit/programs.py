"""The shaders, put together from their files for each set of features, and the room's picture."""

from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
from panda3d.core import SamplerState, Shader, Texture

from viewer.render import grains, room
from viewer.render.disk_cache import Texels, kept_texels
from viewer.render.materials import MOST_FACETS

MOST_MIRRORS, MOST_LAMPS = 12, 16
PIXEL_LAMPS, VERTEX_LAMPS = "PIXEL_LAMPS", "VERTEX_LAMPS"  # where their light is worked out
_ROOM_SIDE, _ROOM_LAYERS, _ROOM_RANGE = 128, 8, 20.0
_LIGHTS = "KEY", "FILL", "RIM", "BACK", "SKY", "TABLE", "LAMP", "DUSK"
_VECTORS = "KEY", "FILL", "RIM", *(f"{name}_LIGHT" for name in _LIGHTS)
_CHOICES = ("", " GRAIN", " GRAIN RELIEF"), ("", " MIRROR"), ("", " TRANSLUCENT")
FEATURE_SETS = (
    "TABLE GRAIN",
    "SOLID FACETED",
    *("SOLID" + "".join(each) for each in product(*_CHOICES)),
)


@cache
def surface(features: str) -> Shader:
    head = _constants() + "".join(f"#define {name}\n" for name in features.split())
    head += source("varyings.glsl") + source("lamps.glsl")
    fragment = source("shadows.glsl") + source("facets.glsl") + source("surface.frag")
    return Shader.make(Shader.SL_GLSL, head + source("surface.vert"), head + fragment)


@cache
def caster() -> Shader:
    vertex, fragment = (_constants() + source(name) for name in ("caster.vert", "caster.frag"))
    return Shader.make(Shader.SL_GLSL, vertex, fragment)


@cache
def source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


@cache
def room_map() -> Texture:
    """A layer for each roughness, since GLSL 1.20 cannot choose a mipmap in a fragment shader."""
    made = Texture("room")
    made.setup_3d_texture(
        _ROOM_SIDE, _ROOM_SIDE, _ROOM_LAYERS, Texture.T_unsigned_byte, Texture.F_rgb8
    )
    made.set_ram_image(kept_texels(_room_texels).tobytes())
    made.wrap_u = made.wrap_v = made.wrap_w = SamplerState.WM_clamp
    made.minfilter = made.magfilter = SamplerState.FT_linear
    return made


def _room_texels() -> Texels:
    x, z = np.meshgrid(*[(np.arange(_ROOM_SIDE, dtype=np.float32) + 0.5) * 2 / _ROOM_SIDE - 1] * 2)
    squared = (x * x + z * z).clip(0, 1)
    outward = 2 * np.sqrt(1 - squared)
    directions = np.dstack([x * outward, 1 - 2 * squared, z * outward])
    layers = [room.reflection(directions, rough) for rough in np.linspace(0, 1, _ROOM_LAYERS)]
    levels = np.sqrt((np.array(layers) / _ROOM_RANGE).clip(0, 1)) * 255 + 0.5
    return np.asarray(levels[..., ::-1], np.uint8)


def _constants() -> str:
    values = {
        **{name: f"vec3{tuple(getattr(room, name).tolist())}" for name in _VECTORS},
        "GAMMA": room.GAMMA,
        "TOE": room.TOE,
        "CONTRAST": room.CONTRAST,
        "PIVOT": room.PIVOT,
        "PORE_SPAN": grains.PORES.span,
        "SHOULDER": room.SHOULDER,
        "ROOM_LAYERS": float(_ROOM_LAYERS),
        "ROOM_RANGE": _ROOM_RANGE,
        "MOST_MIRRORS": MOST_MIRRORS,
        "MOST_FACETS": MOST_FACETS,
        "MOST_LAMPS": MOST_LAMPS,
    }
    return "#version 120\n" + "".join(f"#define {name} {it}\n" for name, it in values.items())
