"""The cards' illustrations, each painted on a square of 100 units."""

import math
from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw, ImageOps

from rules.games.wheel.cards import Card
from rules.games.wheel.shop import RANDOM, RandomCard
from viewer.ui.fonts import font_for
from viewer.ui.geometry import Point, Size
from viewer.ui.strokes import Art

_UNIT = 6
_GOLD, _CREAM, _NIGHT = "#f0c264", "#fff3d6", "#17121f"


def picture(card: Card | RandomCard) -> Art:
    return Art(_fitted, (card,))


def _fitted(size: Size, card: Card | RandomCard) -> Image.Image:
    return ImageOps.fit(_painting(card), size, Image.Resampling.LANCZOS)


@cache
def _painting(card: Card | RandomCard) -> Image.Image:
    paint, middle, edge = _PAINTINGS[card]
    glow = Image.radial_gradient("L").resize((100 * _UNIT, 100 * _UNIT), Image.Resampling.BILINEAR)
    image = ImageOps.colorize(glow, middle, edge, whitepoint=210)
    paint(_Easel(image))
    return image.reduce(2)


class _Easel:
    def __init__(self, image: Image.Image) -> None:
        self.pen = ImageDraw.Draw(image, "RGBA")

    def fill(self, points: Iterable[Point], colour: str) -> None:
        self.pen.polygon([(x * _UNIT, y * _UNIT) for x, y in points], colour)

    def line(self, points: Iterable[Point], colour: str, width: float) -> None:
        path = [(x * _UNIT, y * _UNIT) for x, y in points]
        self.pen.line(path, colour, round(width * _UNIT), joint="curve")

    def oval(self, x: float, y: float, wide: float, tall: float, colour: str) -> None:
        self.fill(_arc(x, y, wide, tall), colour)

    def stars(self, count: int) -> None:
        luck = Random(count)
        for _ in range(count):
            x, y, size = luck.uniform(3, 97), luck.uniform(3, 97), luck.uniform(0.8, 2.4)
            rays = _arc(0, 0, size, size, steps=8)
            self.fill(
                [
                    (x + a / (1 + i % 2 * 2), y + b / (1 + i % 2 * 2))
                    for i, (a, b) in enumerate(rays)
                ],
                "#fff3d6b0",
            )


def _arc(
    x: float,
    y: float,
    wide: float,
    tall: float,
    start: float = 0,
    end: float = 360,
    steps: int = 48,
) -> list[Point]:
    angles = [math.radians(start + (end - start) * i / steps) for i in range(steps + 1)]
    return [(x + wide * math.cos(angle), y + tall * math.sin(angle)) for angle in angles]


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


def _urn(easel: _Easel) -> None:
    easel.stars(14)
    for x, lean in (41, -0.35), (59, 0.35):
        cos, sin = math.cos(lean), math.sin(lean)
        for wide, tall, colour in (9, 13, _CREAM), (7, 11, "#7c2f45"):
            corners = (-wide, -tall), (wide, -tall), (wide, tall), (-wide, tall)
            easel.fill(
                [(x + a * cos - b * sin, 25 + a * sin + b * cos) for a, b in corners], colour
            )
        easel.fill(_arc(x, 24, 3.5, 5, steps=4), _GOLD)
    easel.oval(50, 91, 24, 3.5, "#00000070")
    for x in 30, 70:
        easel.line(_arc(x, 50, 8, 9), "#a8552a", 3.2)
    body = (17, 36), (9, 41), (10, 47), (25, 53), (24, 70), (7, 82), (6, 86), (15, 90)
    for share, shift, colour in (1, 0, "#a04a22"), (0.82, -0.14, "#d4763a"), (0.2, -0.5, "#eda065"):
        easel.fill(_turned(body, share, shift), colour)
    easel.fill([(27.2, 57), (72.8, 57), (72.4, 67), (27.6, 67)], "#2a1618")
    for x in range(30, 70, 7):
        easel.line([(x, 65), (x, 59), (x + 4.5, 59), (x + 4.5, 62.5), (x + 2, 62.5)], _GOLD, 1)
    easel.oval(50, 36, 18, 2.6, _GOLD)


def _record(easel: _Easel) -> None:
    easel.oval(51, 54, 35, 35, "#00000060")
    easel.oval(50, 51, 34, 34, "#14141b")
    for start in 205, 25:
        easel.fill([(50, 51), *_arc(50, 51, 33, 33, start, start + 32)], "#ffffff30")
    for groove in range(16, 33, 3):
        easel.line(_arc(50, 51, groove, groove), "#ffffff22", 0.5)
    easel.oval(50, 51, 12, 12, "#e8583f")
    easel.line(_arc(50, 51, 7.5, 7.5, 100, 350), _CREAM, 1.8)
    easel.fill([(53.5, 49), (61, 48.5), (57.8, 54.5)], _CREAM)
    easel.oval(50, 51, 1.8, 1.8, _NIGHT)
    easel.line([(80, 15), (82, 48), (70, 68)], _GOLD, 2.4)
    easel.line([(72, 64.5), (66.5, 73.5)], _CREAM, 5.5)
    easel.oval(80, 15, 5.5, 5.5, _GOLD)
    easel.oval(80, 15, 2.2, 2.2, "#8a6224")


def _eyes(easel: _Easel, y: float, apart: float, size: float, colour: str) -> None:
    for x in 50 - apart, 50 + apart:
        easel.oval(x, y, size, size * 0.7, colour)
        easel.oval(x, y, size * 0.24, size * 0.66, _NIGHT)
        easel.oval(x - size * 0.36, y - size * 0.26, size * 0.14, size * 0.14, "#ffffff")


def _cat(easel: _Easel) -> None:
    easel.stars(17)
    easel.oval(50, 44, 35, 35, "#fbe9bd")
    easel.line([(58, 86), *_arc(68, 74, 11, 12, 90, -70)], _NIGHT, 5)
    easel.fill(_turned([(9, 50), (15, 62), (21, 80), (17, 89)]), _NIGHT)
    easel.oval(50, 42, 19, 15.5, _NIGHT)
    for way in 1, -1:
        easel.fill([(50 + way * 18.5, 40), (50 + way * 19, 17), (50 + way * 4, 29)], _NIGHT)
        easel.fill([(50 + way * 16, 32), (50 + way * 16.6, 22), (50 + way * 9.5, 28.5)], "#8b4f73")
        for rise in -3, 1, 5:
            easel.line([(50 + way * 7, 48), (50 + way * 28, 47 + rise)], "#8d86a0", 0.6)
    _eyes(easel, 40, 8, 5, "#a8e66c")
    easel.fill([(47.8, 46), (52.2, 46), (50, 48.6)], "#e59ab4")
    for i in range(10):  # the floor goes from under it
        alpha = f"{round(255 * min(1, 1.5 - abs(i - 4.5) / 3.4)):02x}"
        colour = ("#b2926c" if i % 2 else "#6c4934") + alpha
        easel.fill([(10 * i, 88), (10 * i + 10, 88), (10 * i + 10, 100), (10 * i, 100)], colour)


def _grin(easel: _Easel) -> None:
    easel.stars(26)
    _eyes(easel, 33, 15, 7.5, "#f7dc5c")

    def lip(depth: float, x: float) -> Point:
        return 50 + 33 * x, 46 + depth * (1 - x * x) ** 0.8

    spread = [i / 20 for i in range(-20, 21)]
    mouth = [*(lip(11, x) for x in spread), *(lip(33, x) for x in reversed(spread))]
    easel.line([*mouth, mouth[0]], "#ff8fc040", 7)
    easel.line([*mouth, mouth[0]], "#e2679f", 3)
    easel.fill(mouth, _CREAM)
    easel.line([lip(22, x) for x in spread], "#5b2a58", 0.9)
    for x in spread[4:-1:4]:
        easel.line([lip(11, x * 0.94), lip(33, x)], "#5b2a58", 0.9)


def _sand(easel: _Easel) -> None:
    easel.stars(22)
    glass = (16, 16), (21, 28), (12, 42), (0.5, 50), (12, 58), (21, 72), (16, 84)
    easel.fill(_turned(glass), "#cfeaff48")
    easel.fill(_turned([(16, 31), (11.5, 40), (1, 49)]), "#ffd470")
    easel.fill(_turned([(0, 66), (8, 71), (17.5, 77), (15.5, 84)]), "#ffd470")
    easel.line([(50, 48), (50, 68)], "#ffe9ae", 1.3)
    easel.line(_turned(glass), "#e4f4ffc0", 0.9)
    easel.line(_arc(50, 27, 14, 12, 150, 215), "#ffffffc0", 1.5)
    for x in 26, 74:
        easel.line([(x, 15), (x, 85)], "#b9863a", 2.6)
        easel.oval(x, 50, 2.6, 3.4, _GOLD)
    for y in 13.5, 86.5:
        easel.line([(21, y), (79, y)], "#7a4630", 6)
        easel.line([(21, y - 2.2), (79, y - 2.2)], _GOLD, 1.4)


def _back(easel: _Easel) -> None:
    for angle in range(0, 360, 45):
        easel.fill([(50, 50), *_arc(50, 50, 80, 80, angle - 8, angle + 8)], "#f0c26430")
    easel.oval(50, 50, 27, 27, _GOLD)
    easel.oval(50, 50, 24, 24, "#471c2c")
    easel.pen.text(
        (50 * _UNIT, 50 * _UNIT), "?", _CREAM, font_for("?", "Bold", 42 * _UNIT), anchor="mm"
    )


# Each painter, and the colours at the middle and the edge of its ground.
_PAINTINGS: dict[Card | RandomCard, tuple[Callable[[_Easel], None], str, str]] = {
    Card.URN: (_urn, "#3f9484", "#0f3233"),
    Card.RECORD: (_record, "#f3b969", "#a2452f"),
    Card.CAT: (_cat, "#5a6cc0", "#181c48"),
    Card.GRIN: (_grin, "#69338c", "#1d0f33"),
    Card.SAND: (_sand, "#2f7cb4", "#0d2143"),
    RANDOM: (_back, "#8d3550", "#351321"),
}
