"""A colour and a symbol for each seat, for the games that have none of their own."""

import math
from typing import NamedTuple

from PIL import Image

from rules.core import Seat
from viewer.ui import Colour, Panel, Point, Rect, Size, blank_panel, theme


class SeatStyle(NamedTuple):
    colour: Colour
    symbol: tuple[Point, ...]  # a polygon on the icons' grid


def _star(points: int, outer: float, inner: float, y: float = 12) -> tuple[Point, ...]:
    corners = [(math.pi * i / points, inner if i % 2 else outer) for i in range(2 * points)]
    return tuple((12 + r * math.sin(angle), y - r * math.cos(angle)) for angle, r in corners)


_CROSS = (
    (10, 5), (14, 5), (14, 10), (19, 10), (19, 14), (14, 14),
    (14, 19), (10, 19), (10, 14), (5, 14), (5, 10), (10, 10),
)  # fmt: skip

# The first four also differ in lightness, and stay apart under red-green colour blindness.
_STYLES = (
    SeatStyle(Colour(116, 184, 255), _star(12, 5.5, 5.5)),
    SeatStyle(Colour(240, 104, 72), _star(3, 8, 4, 13)),
    SeatStyle(Colour(250, 218, 92), ((7, 7), (17, 7), (17, 17), (7, 17))),
    SeatStyle(Colour(238, 236, 230), _star(2, 8, 6)),
    SeatStyle(Colour(72, 190, 120), _star(5, 8.5, 3.6, 12.5)),
    SeatStyle(Colour(178, 120, 240), _CROSS),
    SeatStyle(Colour(250, 150, 200), ((6, 6), (18, 6), (6, 18), (18, 18))),
    SeatStyle(Colour(176, 138, 96), ((12, 5), (19, 12), (19, 18), (12, 12), (5, 18), (5, 12))),
)


# Paper may be black and white, so there the first four seats' pieces are four steps of grey.
_ON_PAPER = {
    1: (Colour(164, 208, 255), theme.INK),
    2: (Colour(166, 42, 26), theme.CHALK),
    3: (Colour(208, 150, 8), theme.INK),
    4: (theme.WHITE, theme.INK),
}


def piece_colours(seat: Seat) -> tuple[Colour, Colour]:
    """The fill of a seat's pieces in a diagram, and the ink of the lines within them."""
    colour = seat_style(seat).colour
    fill, ink = _ON_PAPER.get(seat, (colour, theme.INK))
    return theme.Themed(colour, fill), theme.Themed(theme.INK, ink)


def seat_style(seat: Seat) -> SeatStyle:
    return _STYLES[seat - 1]


def draw_emblem(panel: Panel, rect: Rect, seat: Seat) -> None:
    disc = Rect.around(rect.centre, min(rect.width, rect.height))
    panel.disc(disc, seat_style(seat).colour)
    panel.icon(disc, (seat_style(seat).symbol,), theme.INK, 0)


def emblem(size: Size, seat: Seat) -> Image.Image:
    """The emblem as `Art`, for a badge or a decal on the board."""
    panel = blank_panel(size)
    panel.disc(panel.rect, theme.INK)
    draw_emblem(panel, panel.rect.inset(size[0] / 16), seat)
    return panel.image()
