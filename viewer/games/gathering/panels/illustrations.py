"""The picture on each card. They are drawn in a frame of 116 by 72, at any size."""

import math
from collections.abc import Iterable
from itertools import product

import numpy as np
from PIL import Image

from models.games.gathering.figurines import whole_figurine
from rules.games.gathering.cards import PIECES, Card
from rules.games.gathering.movement import HEADINGS
from viewer.games.gathering.palette import GOLD, HUES
from viewer.render.disk_cache import Texels, kept_texels
from viewer.render.portrait import portrait
from viewer.ui import Art, Colour, Panel, Point, Rect, Size, blank_panel, icons, theme
from viewer.ui.picture_cache import picture_cache

FRAME = (116, 72)
_IVORY = Colour(250, 240, 218)


def illustration(size: Size, card: Card) -> Image.Image:
    """As much of the picture as fills `size`; a narrow one shows the subject alone."""
    return Image.fromarray(kept_texels(_illustration, size, card))


def _illustration(size: Size, card: Card) -> Texels:
    panel = blank_panel(FRAME)
    focus = 40 if card in PIECES else 58
    panel.picture(panel.rect, Art(_glow, (HUES[card], focus / FRAME[0])))
    if card in PIECES:
        _creature(panel, card)
    else:
        _SPELLS[card](panel)
    scale = size[1] / FRAME[1]
    whole = panel.image(scale)
    left = min(max(round(focus * scale - size[0] / 2), 0), max(0, whole.width - size[0]))
    shown = whole.crop((left, 0, min(left + size[0], whole.width), whole.height))
    return np.asarray(shown.resize(size).convert("RGBA"))


def _glow(size: Size, hue: Colour, centre: float) -> Image.Image:
    """Rays of light from behind the subject."""
    levels = np.linspace(0, 1.1, 256)[:, None] * hue[:3] + (4, 4, 12)
    picture = _rays(size, centre).convert("P")
    picture.putpalette(levels.clip(0, 255).astype(np.uint8).tobytes())
    return picture.convert("RGB")


@picture_cache(8)
def _rays(size: Size, centre: float) -> Image.Image:
    x = np.linspace(-centre, 1 - centre, size[0], dtype=np.float32) * 1.6
    y = np.linspace(-0.5, 0.5, size[1], dtype=np.float32)[:, None]
    rays = 1 + 0.16 * np.tanh(3 * np.sin(11 * np.arctan2(y, x)))
    light = 0.18 + 0.68 * np.exp(-3.2 * (x * x + y * y)) * rays
    return Image.fromarray((255 * light).astype(np.uint8))


def _creature(panel: Panel, card: Card) -> None:
    """The figurine, beside a diagram of its moves."""
    panel.shape([icons.oval(40, 67, 26, 4)], theme.BLACK.faded(0.4))
    colour = GOLD.mixed(_IVORY, 0.45) if card is Card.TWIN else _IVORY
    panel.picture(Rect(5, 1, 70, 70), portrait(whole_figurine, card, colour, theme.INK))
    board = Rect(77, 32, 35, 35)
    panel.box(board.inset(-1), theme.INK.faded(0.75), 3)
    _chequer(panel, board, 7, _IVORY.faded(0.16))
    x, y = board.centre
    for (dx, dy), step in product(HEADINGS[card], (1,) if card is Card.TWIN else (1, 2)):
        panel.disc(Rect.around((x + 7 * dx * step, y + 7 * dy * step), 4), theme.ACCENT)
    panel.disc(Rect.around(board.centre, 6), _IVORY)


def _ricochet(panel: Panel) -> None:
    _chequer(panel, Rect(-2, 16, 120, 60), 15, theme.BLACK.faded(0.2))
    _bricks(panel, Rect(-6, -2, 132, 18), 2, 6, Colour(128, 122, 120))
    spark = [(math.pi * i / 8, 6 if i % 2 else 15) for i in range(16)]
    panel.shape([[(58 + r * math.cos(a), 19 + r * math.sin(a)) for a, r in spark]], theme.GUIDE)
    _arrow(panel, [(18, 61), (58, 21), (98, 61)])
    panel.disc(Rect.around((18, 61), 13), _IVORY, theme.INK, 1.5)


def _wrap(panel: Panel) -> None:
    _chequer(panel, Rect(13, 21, 90, 45), 15, theme.BLACK.faded(0.22))
    loop = icons.arc(0, 0, 1, 195, 345)
    for x, y in loop[::2]:
        panel.disc(Rect.around((58 + 46 * x, 26 + 20 * y), 3), _IVORY.faded(0.8))
    for x in (13, 103):
        panel.shape([icons.oval(x, 44, 9, 22)], HUES[Card.WRAP].mixed(theme.WHITE, 0.4))
        panel.shape([icons.oval(x, 44, 6, 18)], Colour(40, 16, 72))
    _arrow(panel, [(68, 44), (102, 44)])
    _arrow(panel, [(14, 44), (48, 44)])
    panel.disc(Rect.around((68, 44), 13), _IVORY, theme.INK, 1.5)


def _swamp(panel: Panel) -> None:
    panel.disc(Rect.around((62, 17), 18), Colour(232, 244, 196))
    panel.shape([icons.oval(58, 58, 72, 25)], Colour(26, 40, 22))
    for width, colour in (
        (52, Colour(34, 96, 52)),
        (38, Colour(58, 138, 66)),
        (18, Colour(110, 184, 96)),
    ):
        panel.shape([icons.oval(58, 55, width, width * 0.3)], colour)
    for x, y, width in (36, 56, 9), (78, 60, 8), (70, 47, 5):
        panel.shape([[(x, y), *icons.oval(x, y, width, width * 0.42)[1:-2]]], Colour(160, 214, 104))
    panel.disc(Rect.around((34, 53), 5), Colour(255, 200, 220))
    for x, lean, top in (
        (9, -3, 22),
        (15, 1, 12),
        (22, 5, 26),
        (96, -5, 24),
        (103, -1, 10),
        (109, 3, 20),
    ):
        panel.shape([[(x, 64), (x + lean / 3, 40), (x + lean, top)]], Colour(18, 44, 22), 1.8)
        panel.shape([[(x + lean, top + 1), (x + lean * 0.8, top + 9)]], Colour(134, 82, 44), 4)


def _wall(panel: Panel) -> None:
    panel.box(Rect(0, 58, 116, 14), theme.BLACK.faded(0.45), 0)
    brick = HUES[Card.WALL].mixed(theme.WHITE, 0.08)
    _bricks(panel, Rect(14, 24, 88, 40), 4, 4, brick)
    for x in (14, 47, 80):
        _bricks(panel, Rect(x, 13, 22, 11), 1, 1, brick)


_SPELLS = {Card.RICOCHET: _ricochet, Card.WRAP: _wrap, Card.SWAMP: _swamp, Card.WALL: _wall}


def _bricks(panel: Panel, rect: Rect, courses: int, count: int, colour: Colour) -> None:
    panel.box(rect, colour.mixed(theme.BLACK, 0.75), 1)
    width = rect.width / count
    for course, row in enumerate(rect.rows(courses, 0)):
        for index in range(count + course % 2):
            start = row.x + (index - course % 2 / 2) * width
            left, right = max(start, row.x), min(start + width, row.right)
            face = Rect(left, row.y, right - left, row.height).inset(0.7)
            shade = colour.mixed(theme.BLACK, 0.06 * ((index * 2 + course * 3) % 4 + course))
            panel.box(face, shade.mixed(theme.WHITE, 0.25), 1.5)
            panel.box(face.cut_top(1.5, 0)[1], shade, 1.5)


def _chequer(panel: Panel, rect: Rect, side: int, colour: Colour) -> None:
    for x, y in product(range(int(rect.width // side)), range(int(rect.height // side))):
        if (x + y) % 2:
            panel.box(Rect(rect.x + x * side, rect.y + y * side, side, side), colour, 0)


def _arrow(panel: Panel, points: Iterable[Point]) -> None:
    *_, (x0, y0), (x, y) = shaft = list(points)
    angle = math.atan2(y - y0, x - x0)
    barbs = [(x - 10 * math.cos(angle + a), y - 10 * math.sin(angle + a)) for a in (-0.6, 0.6)]
    for colour, width in (theme.INK, 6.5), (_IVORY, 3.5):
        panel.shape([shaft, [barbs[0], (x, y), barbs[1]]], colour, width)
