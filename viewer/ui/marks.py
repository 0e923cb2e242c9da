"""The marks that every board uses. Each has its own shape, so none depends on colour.

The colour says whose a mark is: the accent for the player's own, `DANGER` for a rival's, and
`GUIDE` for advice.
"""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from models.geometry.mesh import Floats
from models.geometry.shapes import circle, rounded_rectangle
from viewer.ui import icons, theme
from viewer.ui.frame import Panel
from viewer.ui.geometry import Rect
from viewer.ui.icons import Icon
from viewer.ui.theme import Colour


class Mark(Enum):
    QUIET = auto()  # a dot
    CAPTURE = auto()  # four wedges closing in
    SPECIAL = auto()  # a diamond
    CHOSEN = auto()  # a filled frame
    HOVER = auto()  # a frame
    LAST = auto()  # a wash
    GUIDE = auto()  # a bold ring
    THREAT = auto()  # a toothed ring
    EXPOSED = auto()  # a broken ring
    TARGET = auto()  # a ring with cross hairs
    WATCHED = auto()  # a wash with a stroke
    TRAP = auto()  # a triangle
    ESCAPE = auto()  # a small ring
    CLOSED = auto()  # a cross


MARK_COLOURS = {
    **dict.fromkeys(Mark, theme.ACCENT),
    **dict.fromkeys((Mark.HOVER, Mark.LAST), theme.TEXT),
    **dict.fromkeys((Mark.THREAT, Mark.WATCHED, Mark.TRAP, Mark.CLOSED), theme.DANGER),
    Mark.EXPOSED: theme.DANGER,
    Mark.GUIDE: theme.GUIDE,
}


class _Part(NamedTuple):
    """A convex outline, counterclockwise, on a square of side 1 about the origin."""

    outline: Floats
    line: float = 0  # with none, it is filled
    opacity: float = 1


def _round_about(outline: ArrayLike, count: int) -> list[_Part]:
    """Filled copies of an outline, evenly turned about the centre."""
    turns = np.exp(2j * np.pi * np.arange(count) / count)[:, None]
    return [_Part(np.column_stack([it.real, it.imag])) for it in np.dot(outline, [1, 1j]) * turns]


_SQUARE = rounded_rectangle(0.94, 0.94, 0.09)
_WEDGE = (0.48, 0.48), (0.12, 0.48), (0.48, 0.12)
_TOOTH = (0.56, 0), (0.42, 0.085), (0.42, -0.085)
_DASH = (0.48, -0.135), (0.5, 0), (0.48, 0.135), (0.35, 0.098), (0.35, -0.098)
_HAIR = (0.56, -0.05), (0.56, 0.05), (0.24, 0.03), (0.24, -0.03)
_BAR = (0.19, 0.14), (0.14, 0.19), (-0.19, -0.14), (-0.14, -0.19)
_STROKE = np.array([(0.14, 0.1), (0.1, 0.14), (-0.14, -0.1), (-0.1, -0.14)])
_TRIANGLE = np.array([(0, 0.36), (-0.36, -0.28), (0.36, -0.28)])
MARK_PARTS = {
    Mark.QUIET: [_Part(circle(0.13, 20))],
    Mark.CAPTURE: [_Part(_SQUARE, 0.03), *_round_about(_WEDGE, 4)],
    Mark.SPECIAL: [_Part(circle(0.5, 4), 0.065)],
    Mark.CHOSEN: [_Part(_SQUARE, 0, 0.28), _Part(_SQUARE, 0.06)],
    Mark.HOVER: [_Part(_SQUARE, 0, 0.12), _Part(_SQUARE, 0.05)],
    Mark.LAST: [_Part(_SQUARE, 0, 0.22), _Part(_SQUARE, 0.04, 0.6)],
    Mark.GUIDE: [_Part(circle(0.49, 32), 0, 0.22), _Part(circle(0.49, 32), 0.075)],
    Mark.THREAT: [
        _Part(circle(0.44), 0, 0.3),
        _Part(circle(0.44), 0.06),
        *_round_about(_TOOTH, 12),
    ],
    Mark.EXPOSED: _round_about(_DASH, 8),
    Mark.TARGET: [_Part(circle(0.44), 0.075), *_round_about(_HAIR, 4)],
    Mark.WATCHED: [_Part(_SQUARE, 0, 0.22), _Part(_STROKE, 0, 0.7)],
    Mark.TRAP: [_Part(_TRIANGLE, 0, 0.35), _Part(_TRIANGLE, 0.07)],
    Mark.ESCAPE: [_Part(circle(0.24), 0.07)],
    Mark.CLOSED: _round_about(_BAR, 4)[:2],
}


def draw_mark(
    panel: Panel,
    rect: Rect,
    kind: Mark,
    opacity: float = 1,
    colour: Colour | None = None,
    is_hollow: bool = False,
) -> None:
    """The same mark on a square of a flat view. A hollow one does not tint what is under it."""
    for (line, strength), paths in _flat_parts(kind).items():
        if is_hollow and not line and strength < 1:
            continue
        tint = (colour or MARK_COLOURS[kind]).faded(opacity * strength)
        panel.icon(rect, paths, tint, line and max(1, line * rect.width))


@cache
def _flat_parts(kind: Mark) -> dict[tuple[float, float], Icon]:
    """A mark's outlines on the icons' grid, by their line and opacity."""
    groups: dict[tuple[float, float], Icon] = {}
    for outline, line, opacity in MARK_PARTS[kind]:
        points = (np.vstack([outline, outline[0]]) * (1 - line) * [1, -1] + 0.5) * icons.GRID
        path = tuple(map(tuple, points.tolist()))
        groups[line, opacity] = (*groups.get((line, opacity), ()), path)
    return groups
