"""Measuring, breaking and rasterising text. There is no markup: a user's text stays text.

Every sentence on screen passes through here, so this is where one is `addressed` to a lone human.
"""

import math
from collections.abc import Iterable
from functools import lru_cache

from PIL import Image, ImageDraw

from rules.core.text import printable
from rules.core.you import addressed
from viewer.ui.fonts import font_for
from viewer.ui.picture_cache import picture_cache
from viewer.ui.theme import Style

# Glyphs are drawn at least this large and then reduced. Hinting at small sizes would space them
# unevenly, and would make a line's width depend on the window's size.
_UNHINTED = 56
_LINE_BOX = 1.5  # a mask's height, in ems
_BASELINE = 1.06  # puts the middle of the capitals close to the middle of the mask
BASELINE_DROP = _BASELINE - _LINE_BOX / 2  # from the middle of a line, in ems
_WEIGHT = [round(255 * (level / 255) ** 0.85) for level in range(256)]


@lru_cache(maxsize=8192)
def measure(text: str, style: Style) -> float:
    text = printable(addressed(text))
    return font_for(text, style.face, 200).getlength(text) * style.size / 200


@lru_cache(maxsize=2048)
def measure_start(text: str, count: int, style: Style) -> float:
    """The width of a line's first `count` letters, in the font that the whole line is set in."""
    text = printable(text)
    return font_for(text, style.face, 200).getlength(text[:count]) * style.size / 200


@lru_cache(maxsize=2048)
def shorten(text: str, style: Style, width: float) -> str:
    """`text`, or as much of it as fits before an ellipsis."""
    text = addressed(text)
    if measure(text, style) <= width + 0.5:
        return text
    return text[: _fitting(text, style, width - measure("…", style))].rstrip() + "…"


def first_fitting(wordings: Iterable[str], style: Style, width: float) -> str:
    """The first text that fits the width; empty if none does."""
    return next((text for text in wordings if measure(text, style) <= width), "")


@lru_cache(maxsize=2048)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in addressed(text).split():
        if lines and measure(f"{lines[-1]} {word}", style) <= width:
            lines[-1] += f" {word}"
            continue
        while measure(word, style) > width and len(word) > 1:
            cut = max(1, _fitting(word, style, width))
            cut = word.rfind("/", 1, cut) + 1 or cut  # a path breaks between its folders
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
    return tuple(lines)


@picture_cache(512)
def text_mask(text: str, face: str, pixels: float) -> Image.Image:
    """The line's coverage, to be centred vertically where the line belongs."""
    factor = math.ceil(_UNHINTED / pixels)
    text = printable(text)
    large = font_for(text, face, pixels * factor)
    width, height = math.ceil(large.getlength(text) / factor) + 2, round(pixels * _LINE_BOX)
    mask = Image.new("L", (width * factor, height * factor))
    baseline = round(pixels * _BASELINE) * factor
    ImageDraw.Draw(mask).text((factor, baseline), text, 255, large, anchor="ls")
    return mask.reduce(factor).point(_WEIGHT)


def _fitting(text: str, style: Style, width: float) -> int:
    count = 0
    while count < len(text) and measure(text[: count + 1], style) <= width:
        count += 1
    return count
