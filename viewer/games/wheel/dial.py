"""The arrows from which a new pawn's bearing is picked. They keep to the pawn's own square."""

from typing import NamedTuple

from rules.games.wheel.pieces import BEARINGS, Bearing
from rules.games.wheel.squares import AXLE, Offset, Square
from viewer.ui import Panel, Rect, icons, theme

_ARROW = 0.46, 0.2 + 0.18j, 0.2 - 0.18j  # in squares from the dial's middle


class Dial(NamedTuple):
    square: Square
    hovered: Bearing | None
    stuck: frozenset[Bearing]  # with which the pawn could never move


def ways_on(square: Square) -> dict[Offset, Bearing]:
    """Where on the dial each bearing is. From the axle, `out` leads to both sides."""
    ways = {bearing.step: bearing for bearing in BEARINGS}
    if square.board == AXLE:
        ways |= {Bearing.IN.step: Bearing.OUT, (0, 0): Bearing.IN}
    return ways


def on_screen(way: Offset, outward: int) -> complex:
    """A step of ranks and files, as a step right and down when the axle runs up the screen."""
    return complex(-outward * way[0], way[1])


def draw_dial(panel: Panel, rect: Rect, dial: Dial, outward: int) -> None:
    side, centre = rect.width, complex(*rect.centre)
    panel.box(rect, theme.INK, side / 10, theme.ACCENT.on(False), side / 30)
    for way, bearing in ways_on(dial.square).items():
        step, is_stuck = on_screen(way, outward), bearing in dial.stuck
        colour = (theme.DANGER if is_stuck else theme.ACCENT).on(False)
        colour = theme.WHITE if bearing is dial.hovered else colour
        if is_stuck:
            at = centre + 0.3 * side * step
            panel.icon(Rect.around((at.real, at.imag), 0.42 * side), icons.CLOSE, colour, side / 15)
        else:
            corners = (centre + side * step * it for it in _ARROW)
            panel.shape([[(it.real, it.imag) for it in corners]], colour)
