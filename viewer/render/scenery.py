"""The room behind the table: a library at dusk, painted flat and then put out of focus.

Its lamp is on the side of the key light, and its window on the side of the rim light. Between
them, where a tall game stands, is a plain wall that black and white pieces both show against.
"""

from __future__ import annotations  # naming `np.random` would import it

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import Texture
from PIL import Image, ImageFilter

from models.geometry.mesh import Floats
from viewer.render import room
from viewer.render.disk_cache import Texels, kept_texels
from viewer.render.grains import Plane
from viewer.render.textures import texels_of, texture_of

Span: TypeAlias = tuple[float, float]

WIDTH, LOW, HIGH = 16, -1.5, 6.5  # the table's far edge is at height 0
_PIXELS = 32  # to a unit
_BLUR = 3.7  # in pixels
_WOOD, _PAINT = np.array([0.13, 0.056, 0.024]), np.array([0.15, 0.21, 0.19])
_GILT, _WARM, _COOL = np.array([1.1, 0.72, 0.24]), room.LAMP_LIGHT, room.DUSK_LIGHT
_LEATHERS = np.array(
    [(26, 4, 3), (17, 3, 3), (30, 14, 5), (4, 11, 7), (4, 7, 14), (44, 33, 19), (11, 6, 3)]
)
_LAMP, _WINDOW = (2.3, 1.15), (13.1, 15.3)


@cache
def picture() -> Texture:
    return texture_of(kept_texels(_texels), mipmaps=False)


@cache
def reflection() -> Texture:
    """The picture as varnish mirrors it: blurred, and more so up and down."""
    return texture_of(kept_texels(_reflection_texels), mipmaps=False)


def _reflection_texels() -> Texels:
    sharp = Image.fromarray(kept_texels(_texels)).reduce(4)
    return np.asarray(sharp.filter(ImageFilter.GaussianBlur((2, 5))))


def _texels() -> Texels:
    shown = _painting().clip(0)
    shown = 255 * (shown / (1 + 0.8 * shown)) ** (1 / room.GAMMA)
    planes = [Image.fromarray(plane[::-1]) for plane in shown]
    size = 2 * planes[0].width, 2 * planes[0].height
    dither = np.random.default_rng(0).random(size[::-1], dtype=np.float32)
    smooth = (np.asarray(plane.resize(size, Image.Resampling.BILINEAR)) for plane in planes)
    levels = [Image.fromarray((it + dither).clip(0, 255).astype(np.uint8)) for it in smooth]
    return texels_of(Image.merge("RGB", levels))


def reflected_lights(across: Floats) -> Floats:
    """Roughly the lamp and the window of `reflection`, (n, 2), at these shares of the width."""
    x = across * WIDTH
    lamp = np.exp(-(((x - _LAMP[0]) / 0.7) ** 2)) + 0.15 * np.exp(-(((x - 3) / 2) ** 2))
    dusk = np.exp(-((x - sum(_WINDOW) / 2) ** 4))
    return np.column_stack([0.012 + 0.3 * lamp, 0.01 + 0.08 * dusk])


def _painting() -> Plane:
    """Red, green and blue planes, each in rows from the lowest."""
    wall, random = _Canvas(), np.random.default_rng(11)
    _panelling(wall)
    for across in (-0.3, 2.35), (2.35, 5), (10.9, 12.6):
        _bookcase(wall, across, random)
    _curtains(wall)
    wall.planes *= _illumination(wall)
    _window(wall, random)
    _lamp(wall)
    for x, y in (4.15, 0.95), (4.5, 0.62), (11.75, 0.7):
        _candle(wall, x, y)
    wall.planes *= 0.1 + 0.8 * wall.glow(7.4, 0.9, 8.6, 4)
    return _out_of_focus(wall.planes)


class _Canvas:
    def __init__(self) -> None:
        self.x = np.arange(0, WIDTH, 1 / _PIXELS, dtype=np.float32)[None]
        self.y = np.arange(LOW, HIGH, 1 / _PIXELS, dtype=np.float32)[:, None]
        self.planes: Plane = np.zeros((3, self.y.size, self.x.size), np.float32)

    def part(self, across: Span, up: Span) -> Plane:
        left, right = (max(0, round(x * _PIXELS)) for x in across)
        low, high = (max(0, round((y - LOW) * _PIXELS)) for y in up)
        return self.planes[:, low:high, left:right]

    def fill(self, across: Span, up: Span, colour: ArrayLike) -> Plane:
        part = self.part(across, up)
        part[:] = _planar(colour)
        return part

    def spark(self, x: float, y: float, colour: ArrayLike) -> None:
        """A point of light, which the lens spreads into a disc."""
        self.fill((x, x + 1 / _PIXELS), (y, y + 1 / _PIXELS), np.multiply(colour, 42))

    def glow(self, x: float, y: float, width: float, height: float) -> Plane:
        return np.asarray(
            np.exp(-(((self.x - x) / width) ** 2)) * np.exp(-(((self.y - y) / height) ** 2))
        )


def _panelling(wall: _Canvas) -> None:
    wall.fill((0, WIDTH), (LOW, HIGH), _PAINT)
    for left in 5.3, 7.15, 9:
        for low, high in (-1.4, 0.25), (0.85, 5.6):
            wall.fill((left, left + 1.6), (low, high), 0.55 * _PAINT)
            wall.fill((left + 0.07, left + 1.6), (low, high - 0.07), 1.5 * _PAINT)
            wall.fill((left + 0.07, left + 1.53), (low + 0.07, high - 0.07), 0.92 * _PAINT)
    wall.fill((0, WIDTH), (0.44, 0.54), 0.5 * _PAINT)
    wall.fill((0, WIDTH), (0.54, 0.63), 1.6 * _PAINT)


def _bookcase(wall: _Canvas, across: Span, random: np.random.Generator) -> None:
    left, right = across
    wall.fill(across, (LOW, HIGH), 0.16 * _WOOD)
    for shelf in np.arange(-1.2, HIGH, 1.3):
        x = left + 0.15
        while x < right - 0.3:
            x = _set_of_books(wall, x, right, shelf, random) + random.choice([0, 0, 0.03, 0.35])
        shaded = wall.part(across, (shelf + 0.6, shelf + 1.2))
        shaded *= np.linspace(1, 0.25, shaded.shape[1], dtype=np.float32)[:, None]
        wall.fill(across, (shelf - 0.13, shelf), 1.5 * _WOOD)
    for x in across:
        wall.fill((x - 0.14, x + 0.14), (LOW, HIGH), _WOOD)
        wall.fill((x - 0.08, x - 0.02), (LOW, HIGH), 2.2 * _WOOD)


def _set_of_books(
    wall: _Canvas, x: float, end: float, shelf: float, random: np.random.Generator
) -> float:
    """A few books that are bound alike. Returns where they end."""
    leather = random.choice(_LEATHERS) / 100
    thick, tall, band = random.uniform((0.14, 0.68, 0.6), (0.27, 1.06, 0.85))
    for _ in range(min(int(random.integers(1, 4)), int((end - x) / thick))):
        spine = x, x + thick - 0.04
        wall.fill(spine, (shelf, shelf + tall), leather * random.uniform(0.7, 1.3))
        for y in shelf + tall * np.array([0.14, band]):
            wall.fill(spine, (y, y + 0.04), _GILT * random.uniform(0.2, 0.9))
        x += thick
    return x


def _curtains(wall: _Canvas) -> None:
    for across in (12.45, _WINDOW[0]), (_WINDOW[1], WIDTH):
        cloth = wall.fill(across, (LOW, HIGH), (0.1, 0.026, 0.016))
        cloth *= 1 + 0.7 * np.sin(0.55 * np.arange(cloth.shape[2], dtype=np.float32))


def _illumination(wall: _Canvas) -> Plane:
    lamp = 1.2 * wall.glow(*_LAMP, 1.3, 1.4) + 0.24 * wall.glow(*_LAMP, 3.8, 2.6)
    aside, above = np.abs(wall.x - _LAMP[0]), np.abs(wall.y - _LAMP[1])
    lamp += 1.5 * (2 * (0.95 * above - aside) + 0.5).clip(0, 1) * wall.glow(*_LAMP, 1.8, 1.5)
    candles = 0.55 * wall.glow(4.3, 0.9, 0.9, 1) + 0.75 * wall.glow(11.75, 0.8, 1.1, 1.3)
    wash = 0.72 * wall.glow(8.1, 3.1, 2.7, 2.9) + 0.035
    dusk = 0.4 * wall.glow(13.6, 1.5, 2.4, 3.5)
    return np.asarray(_planar(_WARM) * (lamp + candles) + _planar(_COOL) * dusk + wash)


def _window(wall: _Canvas, random: np.random.Generator) -> None:
    (left, right), sill = _WINDOW, 0.15
    sky = wall.fill(_WINDOW, (sill, HIGH), (0.06, 0.11, 0.2))
    up = np.arange(sky.shape[1], dtype=np.float32)[:, None] / _PIXELS
    sky *= 0.35 + 1.1 * np.exp(-up / 2.2)
    trees = 0.75 + 0.2 * np.sin(np.arange(sky.shape[2]) / 9) + 0.2 * random.random(sky.shape[2])
    sky *= np.where(up < trees, 0.22, 1)
    for x, y, power in random.uniform((left, sill, 0.05), (right, 1.1, 0.4), (9, 3)):
        wall.spark(x, y, power * _WARM)
    for x in np.linspace(left, right, 4):
        wall.fill((x - 0.05, x + 0.05), (sill, HIGH), 0.05 * _WOOD)
    for y in np.arange(sill + 1.15, HIGH, 1.15):
        wall.fill(_WINDOW, (y - 0.04, y + 0.04), 0.05 * _WOOD)
    wall.fill(_WINDOW, (sill - 0.1, sill), 0.09 * _COOL)


def _lamp(wall: _Canvas) -> None:
    x, y = _LAMP
    across, up = wall.x - x, wall.y - y
    belly = 0.05 + 0.27 * np.exp(-(((up + 1.05) / 0.36) ** 2))
    brass = 0.03 + 0.4 * np.exp(-(((across / belly + 0.3) / 0.35) ** 2))
    np.copyto(
        wall.planes, _planar((1.1, 0.55, 0.14)) * brass, where=(np.abs(across) < belly) & (up < 0)
    )
    heart = wall.glow(x, y - 0.1, 0.4, 0.42)
    shade = _planar((0.62, 0.21, 0.035)) + _planar((3.6, 1.9, 0.55)) * heart
    is_shade = (np.abs(across) < 0.6 - 0.34 * up) & (np.abs(up) < 0.44)
    np.copyto(wall.planes, shade, where=is_shade)
    wall.planes += _planar(0.08 * _WARM) * wall.glow(x, y, 1.3, 1.1)


def _candle(wall: _Canvas, x: float, y: float) -> None:
    wall.fill((x - 0.03, x + 0.06), (LOW, y - 0.55), 0.2 * _GILT)
    wall.fill((x - 0.04, x + 0.07), (y - 0.55, y - 0.12), (0.36, 0.22, 0.1))
    wall.spark(x, y, (2.2, 1.05, 0.3))
    wall.planes += _planar(0.07 * _WARM) * wall.glow(x, y, 0.3, 0.35)


def _out_of_focus(planes: Plane) -> Plane:
    """Spread each point into a disc, as a lens does."""
    shape = planes.shape[1:]
    y, x = (np.fft.fftfreq(side, 1 / side).astype(np.float32) for side in shape)
    disc = (_BLUR + 0.5 - np.hypot(x, y[:, None])).clip(0, 1)
    spectrum = np.fft.rfft2(planes) * np.fft.rfft2(disc / disc.sum())
    return np.asarray(np.fft.irfft2(spectrum, shape), np.float32)


def _planar(colour: ArrayLike) -> Plane:
    return np.asarray(colour, np.float32).reshape(3, 1, 1)
