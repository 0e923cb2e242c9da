"""What a panel is made of: boxes, labels, shapes and pictures, as values that paint themselves.

Canvases hold premultiplied colour, for which Pillow's masked paste is exactly 'paint over'.
"""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageChops, ImageDraw, ImageOps

from viewer.ui.geometry import Point, Rect, Size
from viewer.ui.picture_cache import picture_cache
from viewer.ui.text import text_mask
from viewer.ui.theme import Colour, Style

_OVERSAMPLE = 4
_SMALL, _LARGE = 64 * 64, 512 * 512  # pixels

_Ink: TypeAlias = tuple[Image.Image, Image.Image]  # solid colour, and how much of it covers


class Box(NamedTuple):
    rect: Rect
    colour: Colour
    radius: float
    line: float = 0  # the width of an outline; with none, the box is filled

    def paint(self, canvas: Image.Image, scale: float) -> None:
        x, y, width, height = pixels(self.rect, scale)
        if width <= 0 or height <= 0:
            return
        radius = min(round(self.radius * scale), width // 2, height // 2)
        line = max(1, round(self.line * scale)) if self.line else 0
        make = _small_box if width * height <= _SMALL else _box
        fill, mask = make(width, height, radius, line, self.colour)
        canvas.paste(fill, (x, y), mask)


class Label(NamedTuple):
    anchor: Point  # on the line's middle
    text: str
    style: Style
    align: float  # 0 starts the text at the anchor, 0.5 centres it, 1 ends it there

    def paint(self, canvas: Image.Image, scale: float) -> None:
        mask = text_mask(self.text, self.style.face, self.style.size * scale)
        x = self.anchor[0] * scale - 1 - (mask.width - 2) * self.align
        y = self.anchor[1] * scale - mask.height / 2
        _stamp(canvas, self.style.colour, mask, round(x), round(y))


class Shape(NamedTuple):
    """Lines with round ends or, with no `line`, filled polygons."""

    paths: tuple[tuple[Point, ...], ...]  # from `origin`, so that a repeated shape has one mask
    colour: Colour
    line: float
    origin: Point = (0, 0)
    is_aligned: bool = False  # to whole pixels, so that an icon looks the same wherever it is

    def paint(self, canvas: Image.Image, scale: float) -> None:
        corner = [round(it * scale, 0 if self.is_aligned else 2) for it in self.origin]
        (x, x_part), (y, y_part) = (divmod(round(it * _OVERSAMPLE), _OVERSAMPLE) for it in corner)
        mask, left, top = _shape_mask(self.paths, self.line, scale, (x_part, y_part))
        _stamp(canvas, self.colour, mask, x + left, y + top)


class Art(NamedTuple):
    """A picture as a recipe, `make(size, *args)`, so that it can be made at just the size shown."""

    make: Callable[..., Image.Image]
    args: tuple[Hashable, ...] = ()


class Picture(NamedTuple):
    rect: Rect
    art: Art
    opacity: float
    radius: float

    def paint(self, canvas: Image.Image, scale: float) -> None:
        x, y, width, height = pixels(self.rect, scale)
        if width <= 0 or height <= 0:
            return
        make = _large_picture if width * height > _LARGE else _picture
        colour, mask = make(self.art, (width, height))
        if self.radius:
            mask = ImageChops.multiply(mask, _box_mask(width, height, round(self.radius * scale)))
        canvas.paste(colour, (x, y), _thinned(mask, self.opacity))


Stroke: TypeAlias = Box | Label | Shape | Picture


class Sheet(NamedTuple):
    """A panel's whole look, without its place: equal sheets need painting only once."""

    size: Size
    scale: float
    strokes: tuple[Stroke, ...]

    def painted(self) -> Image.Image:
        # A panel's fill and edge are its largest strokes, and outlast what is written on it.
        ground = tuple(takewhile(lambda it: isinstance(it, Box), self.strokes[:2]))
        if ground and self.size[0] * self.size[1] <= _LARGE:
            canvas = _ground(self._replace(strokes=ground)).copy()
            return _paint(canvas, self.strokes[len(ground) :], self.scale)
        return _paint(Image.new("RGBA", self.size), self.strokes, self.scale)

    def image(self) -> Image.Image:
        """The sheet as an ordinary picture, with straight alpha."""
        return Image.frombytes("RGBa", self.size, self.painted().tobytes()).convert("RGBA")


@picture_cache(16)
def _ground(sheet: Sheet) -> Image.Image:
    return _paint(Image.new("RGBA", sheet.size), sheet.strokes, sheet.scale)


def _paint(canvas: Image.Image, strokes: tuple[Stroke, ...], scale: float) -> Image.Image:
    for stroke in strokes:
        stroke.paint(canvas, scale)
    return canvas


def pixels(rect: Rect, scale: float) -> tuple[int, int, int, int]:
    x, y = round(rect.x * scale), round(rect.y * scale)
    return x, y, round(rect.right * scale) - x, round(rect.bottom * scale) - y


def _stamp(canvas: Image.Image, colour: Colour, mask: Image.Image, x: int, y: int) -> None:
    fill, mask = _ink(colour, mask)
    canvas.paste(fill, (x, y), mask)


def _ink(colour: Colour, mask: Image.Image) -> _Ink:
    # Pasting a bare colour would be quicker, but Pillow then takes the canvas for straight alpha.
    return Image.new("RGBA", mask.size, (*colour[:3], 255)), _thinned(mask, colour.alpha / 255)


def _thinned(mask: Image.Image, opacity: float) -> Image.Image:
    return mask if opacity >= 1 else mask.point(_thinning(opacity))


@lru_cache(maxsize=64)
def _thinning(opacity: float) -> list[int]:
    return [round(level * opacity) for level in range(256)]


def _box(width: int, height: int, radius: int, line: int, colour: Colour) -> _Ink:
    mask = _box_mask(width, height, radius)
    if line:
        hole = _box_mask(width - 2 * line, height - 2 * line, max(0, radius - line))
        mask = ImageChops.subtract(mask, ImageOps.expand(hole, line))
    return _ink(colour, mask)


_small_box = picture_cache(128)(_box)  # a board's squares and marks come by the hundred


def _box_mask(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (max(width, 0), max(height, 0)), 255)
    places = [(x, y) for y in (0, height - radius) for x in (0, width - radius)]
    for corner, place in zip(_corners(radius), places, strict=False):
        mask.paste(corner, place)
    return mask


@picture_cache(128)
def _corners(radius: int) -> list[Image.Image]:
    if radius <= 0:
        return []
    side = 2 * radius * _OVERSAMPLE
    disc = Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), 255)
    disc = disc.reduce(_OVERSAMPLE)
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


@picture_cache(512)
def _shape_mask(
    paths: tuple[tuple[Point, ...], ...], line: float, scale: float, shift: Point
) -> tuple[Image.Image, int, int]:
    """The mask and its corner. `shift` is the part of a pixel to move it by, in samples."""
    xs, ys = zip(*(point for path in paths for point in path), strict=True)
    left, top = (math.floor((min(values) - line) * scale) for values in (xs, ys))
    right, bottom = (math.ceil((max(values) + line) * scale) + 1 for values in (xs, ys))
    mask = Image.new("L", ((right - left) * _OVERSAMPLE, (bottom - top) * _OVERSAMPLE))
    pen, nib = ImageDraw.Draw(mask), line * scale * _OVERSAMPLE / 2
    reach = max(0, nib - 0.5)
    for path in paths:
        points = [
            (
                (x * scale - left) * _OVERSAMPLE + shift[0],
                (y * scale - top) * _OVERSAMPLE + shift[1],
            )
            for x, y in path
        ]
        if not line:
            pen.polygon(points, 255)
            continue
        pen.line(points, 255, round(2 * nib))
        for x, y in points:
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), 255)
    return mask.reduce(_OVERSAMPLE), left, top


def _made(art: Art, size: Size) -> _Ink:
    image = art.make(size, *art.args).convert("RGBA")
    mask = image.getchannel("A")
    image.putalpha(255)
    return image, mask


_picture = picture_cache(96)(_made)
_large_picture = picture_cache(3)(_made)  # dragging a window's edge asks for one of every size
