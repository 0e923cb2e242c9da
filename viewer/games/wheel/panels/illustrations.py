"""The cards' illustrations, each painted on a square of 100 units."""

import math
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import cycle, pairwise
from random import Random

from PIL import Image, ImageColor, ImageOps

from rules.games.wheel.cards import Card
from rules.games.wheel.shop import RANDOM, RandomCard
from viewer.render.disk_cache import kept_art
from viewer.ui import CENTRE, Art, Colour, Panel, Point, Size, blank_panel, icons
from viewer.ui.theme import Style

_GOLD, _CREAM, _NIGHT = "#f0c264", "#fff3d6", "#17121f"
_arc = partial(icons.oval, steps=48)


def picture(card: Card | RandomCard) -> Art:
    return kept_art(_illustration, card)


def _illustration(size: Size, card: Card | RandomCard) -> Image.Image:
    """As much of the picture as fills `size`."""
    return ImageOps.fit(_painting(card, 1 if max(size) < 80 else 3), size, Image.Resampling.LANCZOS)


@cache
def _painting(card: Card | RandomCard, scale: int) -> Image.Image:
    (draw, *ground), panel = _PAINTINGS[card], blank_panel((100, 100))
    panel.picture(panel.rect, Art(_glow, tuple(ground)))
    draw(panel)
    return panel.image(scale)


def _glow(size: Size, middle: str, edge: str) -> Image.Image:
    return ImageOps.colorize(Image.radial_gradient("L").resize(size), middle, edge, whitepoint=210)


def _shape(panel: Panel, points: Iterable[Point], colour: str, line: float = 0) -> None:
    panel.shape([points], Colour(*ImageColor.getrgb(colour)), line)


def _stars(panel: Panel, count: int) -> None:
    rng = Random(count)
    for _ in range(count):
        x, y, size = rng.uniform(3, 97), rng.uniform(3, 97), rng.uniform(0.8, 2.4)
        rays = zip(_arc(0, 0, size, size, steps=8), cycle((1, 3)), strict=False)
        _shape(panel, [(x + a / short, y + b / short) for (a, b), short in rays], "#fff3d6b0")


def _turned(profile: Iterable[Point], share: float = 1, shift: float = 0) -> list[Point]:
    """The smoothed outline of a vessel, from (half width, y) points."""
    side = list(profile)
    for _ in range(3):
        pairs = pairwise(side)
        cuts = [
            (a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairs for t in (0.25, 0.75)
        ]
        side = [side[0], *cuts, side[-1]]
    return [(50 + x * (shift + way * share), y) for way in (1, -1) for x, y in side[::way]]


def _urn(panel: Panel) -> None:
    _stars(panel, 14)
    for x, lean in (41, -0.35), (59, 0.35):
        cos, sin = math.cos(lean), math.sin(lean)
        for wide, tall, colour in (9, 13, _CREAM), (7, 11, "#7c2f45"):
            corners = (-wide, -tall), (wide, -tall), (wide, tall), (-wide, tall)
            _shape(
                panel, [(x + a * cos - b * sin, 25 + a * sin + b * cos) for a, b in corners], colour
            )
        _shape(panel, _arc(x, 24, 3.5, 5, steps=4), _GOLD)
    _shape(panel, _arc(50, 91, 24, 3.5), "#00000070")
    for x in 30, 70:
        _shape(panel, _arc(x, 50, 8, 9), "#a8552a", 3.2)
    body = (17, 36), (9, 41), (10, 47), (25, 53), (24, 70), (7, 82), (6, 86), (15, 90)
    for share, shift, colour in (1, 0, "#a04a22"), (0.82, -0.14, "#d4763a"), (0.2, -0.5, "#eda065"):
        _shape(panel, _turned(body, share, shift), colour)
    _shape(panel, [(27.2, 57), (72.8, 57), (72.4, 67), (27.6, 67)], "#2a1618")
    for x in range(30, 70, 7):
        _shape(panel, [(x, 65), (x, 59), (x + 4.5, 59), (x + 4.5, 62.5), (x + 2, 62.5)], _GOLD, 1)
    _shape(panel, _arc(50, 36, 18, 2.6), _GOLD)


def _record(panel: Panel) -> None:
    _shape(panel, _arc(51, 54, 35, 35), "#00000060")
    _shape(panel, _arc(50, 51, 34, 34), "#14141b")
    for start in 205, 25:
        _shape(panel, [(50, 51), *_arc(50, 51, 33, 33, start, start + 32)], "#ffffff30")
    for groove in range(16, 33, 3):
        _shape(panel, _arc(50, 51, groove, groove), "#ffffff22", 0.5)
    _shape(panel, _arc(50, 51, 12, 12), "#e8583f")
    _shape(panel, _arc(50, 51, 7.5, 7.5, 100, 350), _CREAM, 1.8)
    _shape(panel, [(53.5, 49), (61, 48.5), (57.8, 54.5)], _CREAM)
    _shape(panel, _arc(50, 51, 1.8, 1.8), _NIGHT)
    _shape(panel, [(80, 15), (82, 48), (70, 68)], _GOLD, 2.4)
    _shape(panel, [(69.7, 63.1), (74.3, 65.9), (68.8, 74.9), (64.2, 72.1)], _CREAM)
    _shape(panel, _arc(80, 15, 5.5, 5.5), _GOLD)
    _shape(panel, _arc(80, 15, 2.2, 2.2), "#8a6224")


def _eyes(panel: Panel, y: float, apart: float, size: float, colour: str) -> None:
    for x in 50 - apart, 50 + apart:
        _shape(panel, _arc(x, y, size, size * 0.7), colour)
        _shape(panel, _arc(x, y, size * 0.24, size * 0.66), _NIGHT)
        _shape(panel, _arc(x - size * 0.36, y - size * 0.26, size * 0.14, size * 0.14), "#ffffff")


def _cat(panel: Panel) -> None:
    _stars(panel, 17)
    _shape(panel, _arc(50, 44, 35, 35), "#fbe9bd")
    _shape(panel, [(58, 86), *_arc(68, 74, 11, 12, 90, -70)], _NIGHT, 5)
    _shape(panel, _turned([(9, 50), (15, 62), (21, 80), (17, 89)]), _NIGHT)
    _shape(panel, _arc(50, 42, 19, 15.5), _NIGHT)
    for way in 1, -1:
        _shape(panel, [(50 + way * 18.5, 40), (50 + way * 19, 17), (50 + way * 4, 29)], _NIGHT)
        _shape(
            panel, [(50 + way * 16, 32), (50 + way * 16.6, 22), (50 + way * 9.5, 28.5)], "#8b4f73"
        )
        for rise in -3, 1, 5:
            _shape(panel, [(50 + way * 7, 48), (50 + way * 28, 47 + rise)], "#8d86a0", 0.6)
    _eyes(panel, 40, 8, 5, "#a8e66c")
    _shape(panel, [(47.8, 46), (52.2, 46), (50, 48.6)], "#e59ab4")
    for i in range(10):  # the floor goes from under it
        alpha = f"{round(255 * min(1, 1.5 - abs(i - 4.5) / 3.4)):02x}"
        colour = ("#b2926c" if i % 2 else "#6c4934") + alpha
        _shape(panel, [(10 * i, 88), (10 * i + 10, 88), (10 * i + 10, 100), (10 * i, 100)], colour)


def _grin(panel: Panel) -> None:
    _stars(panel, 26)
    _eyes(panel, 33, 15, 7.5, "#f7dc5c")

    def lip(depth: float, x: float) -> Point:
        return 50 + 33 * x, 46 + depth * (1 - x * x) ** 0.8

    spread = [i / 20 for i in range(-20, 21)]
    mouth = [*(lip(11, x) for x in spread), *(lip(33, x) for x in reversed(spread))]
    _shape(panel, [*mouth, mouth[0]], "#ff8fc040", 7)
    _shape(panel, [*mouth, mouth[0]], "#e2679f", 3)
    _shape(panel, mouth, _CREAM)
    _shape(panel, [lip(22, x) for x in spread], "#5b2a58", 0.9)
    for x in spread[4:-1:4]:
        _shape(panel, [lip(11, x * 0.94), lip(33, x)], "#5b2a58", 0.9)


def _sand(panel: Panel) -> None:
    _stars(panel, 22)
    glass = (16, 16), (21, 28), (12, 42), (0.5, 50), (12, 58), (21, 72), (16, 84)
    _shape(panel, _turned(glass), "#cfeaff48")
    _shape(panel, _turned([(16, 31), (11.5, 40), (1, 49)]), "#ffd470")
    _shape(panel, _turned([(0, 66), (8, 71), (17.5, 77), (15.5, 84)]), "#ffd470")
    _shape(panel, [(50, 48), (50, 68)], "#ffe9ae", 1.3)
    _shape(panel, _turned(glass), "#e4f4ffc0", 0.9)
    _shape(panel, _arc(50, 27, 14, 12, 150, 215), "#ffffffc0", 1.5)
    for x in 26, 74:
        _shape(panel, [(x, 15), (x, 85)], "#b9863a", 2.6)
        _shape(panel, _arc(x, 50, 2.6, 3.4), _GOLD)
    for y in 13.5, 86.5:
        _shape(panel, [(21, y - 3), (79, y - 3), (79, y + 3), (21, y + 3)], "#7a4630")
        _shape(panel, [(21, y - 2.2), (79, y - 2.2)], _GOLD, 1.4)


def _back(panel: Panel) -> None:
    for angle in range(0, 360, 45):
        _shape(panel, [(50, 50), *_arc(50, 50, 80, 80, angle - 8, angle + 8)], "#f0c26430")
    _shape(panel, _arc(50, 50, 27, 27), _GOLD)
    _shape(panel, _arc(50, 50, 24, 24), "#471c2c")
    panel.text(panel.rect, "?", Style(42, "Bold", Colour(*ImageColor.getrgb(_CREAM))), CENTRE)


# Each painter, and the colours at the middle and the edge of its ground.
_PAINTINGS: dict[Card | RandomCard, tuple[Callable[[Panel], None], str, str]] = {
    Card.URN: (_urn, "#3f9484", "#0f3233"),
    Card.RECORD: (_record, "#f3b969", "#a2452f"),
    Card.CAT: (_cat, "#5a6cc0", "#181c48"),
    Card.GRIN: (_grin, "#69338c", "#1d0f33"),
    Card.SAND: (_sand, "#2f7cb4", "#0d2143"),
    RANDOM: (_back, "#8d3550", "#351321"),
}
