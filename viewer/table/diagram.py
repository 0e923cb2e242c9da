"""What the games' flat views share: their squares, and arrows between them."""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from rules.core import Pick
from viewer.table.context import SceneContext
from viewer.ui import Colour, Panel, Point, Rect, Spot, Ui

# Draws the board as large as fits, for the context's seat. The last argument is the game's scene.
# It uses boxes, shapes and text alone, so that it can be written as vectors too.
DrawDiagram: TypeAlias = Callable[[Ui, Rect, SceneContext[Any], Any], None]

_PLACE = "place"
_PIECES = Rect(0, 0, 0, 0)


def add_place(panel: Panel, rect: Rect, *picks: Pick) -> None:
    """Make an area of a diagram stand for picks: a square, or a piece and then its square."""
    panel.spot(Spot((_PLACE, rect), rect, stands_for=picks))


def begin_pieces(ui: Ui) -> None:
    """Say that the rest of a diagram is its pieces, so that the table's marks go under them."""
    ui.layer(_PIECES)


def lift_pieces(ui: Ui) -> list[Panel]:
    """Take off the panels that have been drawn since `begin_pieces`."""
    at = next((at for at, it in enumerate(ui.panels) if it.rect is _PIECES), len(ui.panels))
    pieces, ui.panels[at:] = ui.panels[at + 1 :], []
    return pieces


def is_place(spot: Spot) -> bool:
    return isinstance(spot.key, tuple) and spot.key[0] == _PLACE


def places_in(spots: Sequence[Spot]) -> dict[Pick, Rect]:
    """Where a diagram shows each pick. A square keeps its own area, not that of a piece on it."""
    places = list(filter(is_place, spots))
    pairs = [(pick, it.rect) for it in places for pick in it.stands_for[1:]]
    pairs += [(it.stands_for[0], it.rect) for it in places]
    return {pick: rect for pick, rect in pairs if isinstance(pick, Pick)}


def draw_arrow(ui: Ui, points: Sequence[Point], colour: Colour, square: float) -> None:
    """An arrow through the centres of squares of the given size, stopping short at both ends."""
    path = [complex(*it) for at, it in enumerate(points) if not at or it != points[at - 1]]
    if len(path) < 2:
        return
    first, last = ((b - a) / abs(b - a) for a, b in (path[:2], path[-2:]))
    head = max(6, square * 0.26)
    tip = path[-1] - last * square * 0.24
    neck = tip - last * head
    shaft = [path[0] + first * square * 0.24, *path[1:-1], neck]
    point = [tip, neck + last * head * 0.5j, neck - last * head * 0.5j]
    xs, ys = [it.real for it in shaft + point], [it.imag for it in shaft + point]
    left, top = math.floor(min(xs)), math.floor(min(ys))
    panel = ui.layer(Rect(left, top, max(xs) - left, max(ys) - top).inset(-math.ceil(head)))
    panel.shape([[(it.real, it.imag) for it in shaft]], colour, max(1.5, square * 0.07))
    panel.shape([[(it.real, it.imag) for it in point]], colour)
