"""Drawings of a known size that can be set side by side, stacked and scaled, as on a page.

A block draws nothing until it is painted or written, so a long document is cheap to lay out.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from PIL import Image

from viewer.ui import theme
from viewer.ui.frame import CENTRE, LEFT, Panel, Ui
from viewer.ui.geometry import Rect
from viewer.ui.strokes import Sheet, pixels
from viewer.ui.text import measure, wrap
from viewer.ui.theme import Colour, Style

_PART = re.compile(r".{1,4000}(?:\s|$)|.{4000}")  # so that a vast paragraph is broken as it is read


class Part(NamedTuple):
    """A drawing in its own units, and where in a block its origin lies."""

    draw: Callable[[Ui], object]
    x: float = 0
    y: float = 0
    scale: float = 1


class Block(NamedTuple):
    width: float
    height: float
    parts: tuple[Part, ...] = ()

    @classmethod
    def of(cls, width: float, height: float, draw: Callable[[Ui], object]) -> "Block":
        return cls(width, height, (Part(draw),))

    @classmethod
    def panel(cls, width: float, height: float, draw: Callable[[Panel, Rect], object]) -> "Block":
        """A drawing that needs just one panel."""
        rect = Rect(0, 0, width, height)
        return cls.of(width, height, lambda ui: draw(ui.layer(rect.inset(-4)), rect))

    def scaled(self, by: float) -> "Block":
        parts = (Part(draw, x * by, y * by, scale * by) for draw, x, y, scale in self.parts)
        return Block(self.width * by, self.height * by, tuple(parts))

    def fitted(self, width: float, height: float) -> "Block":
        """As large as fits."""
        return self.scaled(min(width / self.width, height / self.height))

    def within(self, width: float, height: float = math.inf) -> "Block":
        """Made smaller, if it must be."""
        return self if self.width <= width and self.height <= height else self.fitted(width, height)

    def padded(self, left: float, top: float, right: float = 0, bottom: float = 0) -> "Block":
        return Block(left + self.width + right, top + self.height + bottom, self.at(left, top))

    def centred(self, width: float, height: float) -> "Block":
        return Block(width, height, self.at((width - self.width) / 2, (height - self.height) / 2))

    def on(self, ground: Colour, radius: float = 0) -> "Block":
        under = Block.panel(*self[:2], lambda panel, rect: panel.box(rect, ground, radius))
        return self._replace(parts=under.parts + self.parts)

    def at(self, x: float, y: float) -> tuple[Part, ...]:
        return tuple(it._replace(x=it.x + x, y=it.y + y) for it in self.parts)

    def panels(self, scale: float, is_light: bool) -> Iterator[tuple[Part, list[Panel]]]:
        """Draw each part, for a picture with `scale` pixels to the unit."""
        for part in self.parts:
            ui = Ui((1, 1), fixed_scale=scale * part.scale, is_light=is_light)
            part.draw(ui)
            yield part, [it for it in ui.panels if it.strokes]

    def image(self, scale: float, is_light: bool) -> Image.Image:
        image = Image.new("RGBA", (round(self.width * scale), round(self.height * scale)))
        for part, panels in self.panels(scale, is_light):
            for panel in panels:
                x, y, *size = pixels(panel.rect, zoom := scale * part.scale)
                if min(size) > 0:
                    painted = Sheet((size[0], size[1]), zoom, tuple(panel.strokes)).image()
                    corner = x + round(part.x * scale), y + round(part.y * scale)
                    image.alpha_composite(painted, corner)
        return image


def column(blocks: Iterable[Block], gap: float = 0, align: float = LEFT) -> Block:
    listed = [it for it in blocks if it.height]
    width, y, parts = max((it.width for it in listed), default=0), 0.0, list[Part]()
    for block in listed:
        parts += block.at((width - block.width) * align, y)
        y += block.height + gap
    return Block(width, max(0, y - gap), tuple(parts))


def row(blocks: Iterable[Block], gap: float = 0, align: float = CENTRE) -> Block:
    """`align` is 0 for their tops and 1 for their feet."""
    listed = [it for it in blocks if it.width]
    height, x, parts = max((it.height for it in listed), default=0), 0.0, list[Part]()
    for block in listed:
        parts += block.at(x, (height - block.height) * align)
        x += block.width + gap
    return Block(max(0, x - gap), height, tuple(parts))


def flow(blocks: Iterable[Block], width: float, gap: float = theme.GAP) -> list[Block]:
    """Rows of the blocks, each as full as the width allows."""
    rows: list[Block] = []
    for block in blocks:
        if rows and rows[-1].width + gap + block.width <= width:
            block = row([rows.pop(), block], gap)
        rows.append(block)
    return rows


def words(text: str, style: Style) -> Block:
    """One line, just as wide as its text."""
    draw = partial(Panel.text, text=text, style=style)
    return Block.panel(measure(text, style), style.leading, draw)


def chip(text: str, style: Style, colour: Colour) -> Block:
    """A word in a tinted frame, such as the name of a card."""

    def draw(panel: Panel, rect: Rect) -> None:
        panel.box(rect, colour.faded(0.16), 4, colour)
        panel.text(rect, text, style, CENTRE)

    return Block.panel(round(measure(text, style)) + 12, style.leading + 2, draw)


def lines(text: str, style: Style, width: float) -> Iterator[Block]:
    """A text broken to a width. Its own line ends stay, and an empty line is half as high."""
    for paragraph in text.split("\n") if text else ():
        for part in _PART.finditer(paragraph):
            yield from (words(it, style) for it in wrap(part[0], style, width))
        if not paragraph.strip():
            yield Block(0, style.leading / 2)
