"""Small flat pictures of what is seen on the wheel, each to fill a square."""

from viewer.games.wheel import palette
from viewer.ui import CENTRE, Icon, Panel, Rect, theme

_POINT: Icon = (((13, 6), (23, 12), (13, 18)),)
_BARS: Icon = tuple(((x, 5), (x + 3, 5), (x + 3, 19), (x, 19)) for x in (1.5, 19.5))
_CLOSED_BOARDS: Icon = (((2, 6), (22, 6)), ((22, 9), (3, 13)), ((22, 13), (5, 20)))


def draw_resting(panel: Panel, rect: Rect) -> None:
    side = rect.width
    panel.disc(rect, theme.CHALK, theme.INK, side / 16)
    panel.text(rect.moved(0, -side / 16), "zz", theme.Style(0.8 * side, "Bold", theme.INK), CENTRE)


def draw_axle_square(panel: Panel, rect: Rect) -> None:
    panel.box(rect, palette.ENAMEL[True], 3, palette.OLD_GOLD, 1.5)
    panel.text(rect, "H", theme.LABEL.tinted(theme.CHALK), CENTRE)


def draw_socket(panel: Panel, rect: Rect) -> None:
    panel.box(rect, palette.SHADE, 0, palette.OLD_GOLD, 2)


def draw_point(panel: Panel, rect: Rect) -> None:
    _draw_base(panel, rect, _POINT, -0.17)


def draw_bars(panel: Panel, rect: Rect) -> None:
    _draw_base(panel, rect, _BARS, 0)


def draw_closed_boards(panel: Panel, rect: Rect) -> None:
    panel.icon(rect, _CLOSED_BOARDS, theme.MUTED, 2)


def _draw_base(panel: Panel, rect: Rect, inlay: Icon, set_back: float) -> None:
    """A pawn on its square, from above."""
    panel.box(rect, palette.BARE_WOOD, 2)
    panel.icon(rect, inlay, palette.IVORY, 0)
    pawn = rect.inset(0.22 * rect.width).moved(set_back * rect.width, 0)
    panel.disc(pawn, palette.dye(1), palette.EBONY, 2)
