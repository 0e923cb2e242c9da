"""The patterns of wood, marble, stone and cloth. Each repeats without a seam."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture
from PIL import Image

from viewer.render.disk_cache import Texels, kept_texels
from viewer.render.textures import texels_of, texture_of

Plane: TypeAlias = NDArray[np.float32]


@dataclass(frozen=True)
class Grain:
    pattern: Callable[[], Plane]  # brightness about 1, in rows that run along x
    span: float  # how many squares wide one repeat is
    relief: float = 0  # how far the bright parts stand out, where there are shaders
    warmth: float = 0  # how much redder the dark parts are


_made: list[Texture] = []


@cache
def grain_texture(grain: Grain) -> tuple[Texture, tuple[float, float, float]]:
    """A grain as a texture, which can only darken, and the gain that restores its mean."""
    texels = kept_texels(_texels, grain)
    made = texture_of(texels)
    made.set_wrap_u(SamplerState.WM_repeat)
    made.set_wrap_v(SamplerState.WM_repeat)
    # From afar the nearest texel looks the same as a blend, and is quicker with no GPU.
    made.set_minfilter(SamplerState.FT_nearest_mipmap_nearest)
    _made.append(made)
    blue, green, red, _ = (255 / texels.reshape(-1, 4)[::61].mean(axis=0)).tolist()
    return made, (red, green, blue)


def lit_sampler(picture: Texture) -> SamplerState:
    sampler = SamplerState(picture.default_sampler)
    sampler.minfilter = SamplerState.FT_linear_mipmap_nearest
    sampler.magfilter = SamplerState.FT_linear
    return sampler


def blend_texels(is_wanted: bool) -> None:
    """A rough frame does without, even close up: with no GPU, one filter is quicker than two."""
    for picture in _made:
        if (picture.magfilter == SamplerState.FT_linear) != is_wanted:
            picture.set_magfilter(SamplerState.FT_linear if is_wanted else SamplerState.FT_nearest)


def _texels(grain: Grain) -> Texels:
    values = grain.pattern()
    grey = Image.fromarray((values * (255 / values.max())).astype(np.uint8))
    powers = 1 - grain.warmth, 1, 1 + grain.warmth
    curves = [(255 * np.linspace(0, 1, 256) ** power).round().tolist() for power in powers]
    return texels_of(Image.merge("RGB", [grey.point(curve) for curve in curves]))


class Noise:
    """Smooth random planes of one size, each with a deviation of about 1."""

    def __init__(self, width: int, height: int, seed: int) -> None:
        self._size = width, height
        self._random = np.random.default_rng(seed)

    def __call__(self, along: int, across: int) -> Plane:
        knots = self._random.standard_normal((across, along), dtype=np.float32)
        return _spread(across, self._size[1]) @ (knots @ _spread(along, self._size[0]).T)

    def clouds(self, coarsest: int, octaves: int, fading: float) -> Plane:
        layers = [fading**n * self(coarsest << n, coarsest << n) for n in range(octaves)]
        return np.asarray(sum(layers), np.float32)


def _spread(knots: int, length: int) -> Plane:
    """The weights that blend a ring of knots into `length` values."""
    places = np.arange(length, dtype=np.float32)[:, None] * (knots / length)
    apart = np.abs(places - np.arange(knots, dtype=np.float32))
    near = (1 - (np.minimum(apart, knots - apart) / 1.7) ** 2).clip(0)
    return np.asarray(0.9 * near * near * near, np.float32)


def _timber(width: int) -> Plane:
    """Growth rings cut at a slant, with fine streaks and dark pores."""
    noise, across = Noise(width, 512, 4), np.arange(512, dtype=np.float32)[:, None]
    rings = across / 16 + 1.9 * noise(3, 6) + 0.1 * noise(14, 30)
    rings -= np.floor(rings)
    late = rings * rings * ((1 - rings) * 6).clip(0, 1)
    dark = (0.13 + 0.05 * noise(4, 5)) * late + 0.036 * noise(3, 18) + 0.038 * noise(12, 256)
    return np.asarray(1 - dark - 0.06 * (noise(width // 7, 256) - 0.9).clip(0))


def _figured_walnut() -> Plane:
    """Leaves of veneer, opened like a book. Every line follows the same wandering growth rings."""
    noise, across = Noise(1024, 512, 23), np.arange(512, dtype=np.float32)[:, None]
    rings = across + 30 * noise(3, 4) + 7 * noise(7, 9) + 1.1 * noise(34, 24)
    line = Noise(1, 4096, 8)
    streaks = 0.09 * line(1, 14) + 0.075 * line(1, 60) + 0.05 * line(1, 260)
    streaks -= 0.13 * (line(1, 170) - 0.7).clip(0)
    leaf = 1 + streaks[(rings * 6).astype(np.int32) & 4095, 0] * (1 + 0.3 * noise(6, 14))
    curl = noise(110, 9) * (0.016 + 0.02 * noise(5, 4))
    leaf += curl + 0.035 * noise(5, 7) + 0.032 * noise(70, 400)
    return np.vstack([leaf, leaf[::-1]]).clip(0.4, 1.35)


def _pores() -> Plane:
    noise = Noise(256, 256, 5)
    return np.asarray(1 + 0.03 * noise(10, 200) - 0.2 * (noise(26, 220) - 0.8).clip(0, 2))


def _wood() -> Plane:
    return _timber(256)


def _burr() -> Plane:
    """Rings that swirl round a crowd of small dark eyes."""
    noise = Noise(256, 256, 9)
    swirl = noise.clouds(7, 3, 0.45)
    eyes = (noise(60, 60) - 1.1).clip(0, 1)
    return np.asarray(1 + 0.1 * np.sin(7 * swirl) + 0.07 * swirl - 0.3 * eyes)


def _veins() -> Plane:
    noise = Noise(512, 512, 7)
    x, y = np.meshgrid(*[np.arange(512, dtype=np.float32) / 512] * 2)
    veins = 0.035 * noise.clouds(5, 4, 0.6) + 0.05
    for course, width, strength in (2 * x + y, 0.06, 1), (3 * y - x, 0.03, 0.5):
        apart = np.abs(np.sin(np.pi * (course + 0.26 * noise.clouds(3, 6, 0.48))))
        veins += strength * np.exp(-apart / width) * (0.55 + 0.35 * noise(4, 4)).clip(0, 1)
    return veins


def _dark_veins() -> Plane:
    return 1 - 0.42 * _veins()


def _pale_veins() -> Plane:
    return np.asarray(1 + 2.6 * _veins())


def _stone() -> Plane:
    noise = Noise(512, 512, 15)
    return np.asarray(1 + 0.04 * noise.clouds(6, 6, 0.85) - 0.12 * (noise(110, 110) - 1.6).clip(0))


def _nap() -> Plane:
    noise = Noise(256, 256, 13)
    return np.asarray(1 + 0.04 * noise(170, 170) + 0.018 * noise(60, 60) + 0.01 * noise(9, 9))


def _weave() -> Plane:
    noise = Noise(256, 256, 21)
    return 1 + 0.011 * (noise(20, 150) + noise(150, 20))


def _ripples() -> Plane:
    return 1 + 0.11 * Noise(128, 128, 3).clouds(7, 2, 0.35)


FIGURE = Grain(_figured_walnut, 17, warmth=0.15)
PORES = Grain(_pores, 1.9)
WOOD = Grain(_wood, 4.5, warmth=0.2)
BURR = Grain(_burr, 3.2, warmth=0.3)
DARK_VEINS = Grain(_dark_veins, 6)
PALE_VEINS = Grain(_pale_veins, 6)
PITS = Grain(_stone, 4, relief=0.11)
NAP = Grain(_nap, 2, relief=0.008)
WEAVE = Grain(_weave, 1.6, relief=0.012)
RIPPLES = Grain(_ripples, 2, relief=0.05)
