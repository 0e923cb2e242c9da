"""Flat pictures of the pieces, for diagrams and print."""

from collections.abc import Mapping
from typing import NamedTuple

from viewer.ui import icons
from viewer.ui.curves import Path
from viewer.ui.frame import Panel
from viewer.ui.geometry import Rect
from viewer.ui.icons import Icon
from viewer.ui.symbol_drawings import DRAWINGS, SIDE
from viewer.ui.theme import Colour

_OUTLINE, _DETAIL = 0.024, 0.026  # of a symbol's width
_DETAILED_FROM = 22  # pixels. Below this the inner lines would only blur the fill.


class Symbol(NamedTuple):
    """On the icons' grid."""

    body: Icon  # polygons that overlap, and share one outline
    lines: Icon
    dots: Icon  # eyes and the like: polygons filled with ink


def _on_grid(paths: tuple[Path, ...]) -> Icon:
    unit = icons.GRID / SIDE
    return tuple(tuple((x * unit, y * unit) for x, y in path) for path in paths)


SYMBOLS: Mapping[str, Symbol] = {
    name: Symbol(*map(_on_grid, drawing)) for name, drawing in DRAWINGS.items()
}


def draw_symbol(
    panel: Panel, rect: Rect, name: str, fill: Colour, ink: Colour, outline: Colour | None = None
) -> None:
    """Draw a piece in the largest square that `rect` holds. Its `outline` is `ink` unless given."""
    symbol, side = SYMBOLS[name], min(rect.width, rect.height)
    rect, pixel = Rect.around(rect.centre, side), 1 / max(panel.ui.scale, 1)
    # The fill covers the inner half of this line, and all of it where two polygons overlap.
    panel.icon(rect, symbol.body, outline or ink, 2 * max(side * _OUTLINE, 0.6 * pixel))
    panel.icon(rect, symbol.body, fill, line=0)
    if side >= _DETAILED_FROM * pixel:
        panel.icon(rect, symbol.lines, ink, max(side * _DETAIL, 0.8 * pixel))
    if symbol.dots:
        panel.icon(rect, symbol.dots, ink, line=0)
