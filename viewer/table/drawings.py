"""A person's own arrows and rings: where they lie, and how a diagram shows them. No engine.

A record names places, and the table knows picks. `Game.places` leads from a name to its pick,
and `str` leads back.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rules.core import Pick, Picks
from rules.core.annotations import Drawing
from rules.core.game import AnyGame
from viewer.ui import Colour, Panel, Point, Rect, Ui, theme
from viewer.ui.arrows import EDGE, RING_LINE, arrow, ring_radius

# They differ in lightness as well as in hue, so that a print in black and white tells them apart.
INKS = {
    "gold": Colour(255, 200, 56),
    "green": Colour(62, 200, 104),
    "red": Colour(226, 48, 44),
    "blue": Colour(64, 142, 255),
}
_EDGE = theme.INK.faded(0.85)


class Drawn(NamedTuple):
    """A drawing on the board: a ring on one square, or an arrow between two."""

    squares: Picks
    colour: Colour
    inside: int = 0  # how many other rings lie round this one


def locate(drawings: Sequence[Drawing], game: AnyGame, state: Any) -> tuple[Drawn, ...]:
    return tuple(_locate(drawings, game.places(state))) if drawings else ()


def _locate(drawings: Iterable[Drawing], places: Mapping[str, Pick]) -> Iterator[Drawn]:
    before = Counter[Picks]()
    for drawing in dict.fromkeys(drawings):
        if not set(drawing.places) <= places.keys():  # the position editor may take a board away
            continue
        squares = tuple(places[name] for name in dict.fromkeys(drawing.places))
        yield Drawn(squares, INKS[drawing.colour], before[squares])
        before[squares] += 1


def draw_drawings(
    ui: Ui, places: Mapping[Pick, Rect], drawings: Iterable[Drawn], pieces: Iterable[Panel] = ()
) -> None:
    """Draw on a diagram, and put back its lifted `pieces`. Only arrows' heads lie over those."""
    shown = [it for it in drawings if all(square in places for square in it.squares)]
    arrows = [it for it in shown if len(it.squares) == 2]
    for (square,), colour, inside in (it for it in shown if len(it.squares) == 1):
        _draw_ring(ui, places[square], colour, inside)
    for (start, end), colour, _ in arrows:
        _draw_arrow(ui, places[start], places[end], colour, has_shaft=True)
    ui.panels += pieces
    for (start, end), colour, _ in arrows:
        _draw_arrow(ui, places[start], places[end], colour, has_shaft=False)


def _draw_ring(ui: Ui, square: Rect, colour: Colour, inside: int) -> None:
    side = min(square.width, square.height)
    panel = ui.layer(Rect.around(square.centre, side * 1.2))
    for edge, tint in (EDGE, _EDGE), (0, colour):
        circle = Rect.around(square.centre, 2 * (ring_radius(inside) + edge) * side)
        panel.disc(circle, theme.CLEAR, tint, (RING_LINE + 2 * edge) * side)


def _draw_arrow(ui: Ui, start: Rect, end: Rect, colour: Colour, has_shaft: bool) -> None:
    side, origin = min(start.width, start.height), complex(*start.centre)
    if not (way := complex(*end.centre) - origin):
        return

    def placed(outline: Iterable[Point]) -> list[Point]:
        points = (
            origin + complex(along, across) * side * way / abs(way) for across, along in outline
        )
        return [(it.real, it.imag) for it in points]

    def outline(edge: float) -> list[Point]:
        shaft, head = arrow(abs(way) / side, edge)
        return placed((*shaft[3:], *shaft[:3], *head[1:], head[0]) if has_shaft else head)

    xs, ys = zip(*outline(EDGE), strict=True)
    panel = ui.layer(
        Rect(min(xs) // 1, min(ys) // 1, max(xs) - min(xs), max(ys) - min(ys)).inset(-2)
    )
    panel.shape([outline(EDGE)], _EDGE)
    panel.shape([outline(0)], colour)
    if not has_shaft:  # join the head to its shaft again, across the edge
        (left, _), (right, _), _, (_, neck) = arrow(abs(way) / side).shaft
        back, on = neck - 2 * EDGE, neck + EDGE
        panel.shape([placed([(left, back), (right, back), (right, on), (left, on)])], colour)
