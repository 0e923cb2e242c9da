"""The outline of a bold arrow and a bold ring, for a scene and a diagram alike. A square is 1."""

from typing import NamedTuple

from viewer.ui.geometry import Point

EDGE = 0.028  # of the dark line round them, which parts any colour from any floor
RING_LINE = 0.085
_RING_RADIUS, _RING_PITCH = 0.5, 0.095
_TAIL_GAP, _TIP_GAP = 0.2, 0.16  # from the middles of the two squares
_HEAD, _HEAD_WIDTH, _SHAFT_WIDTH = 0.38, 0.46, 0.15


class Arrow(NamedTuple):
    """Two convex outlines that do not overlap, counterclockwise, as (across, along)."""

    shaft: tuple[Point, ...]
    head: tuple[Point, ...]


def arrow(length: float, edge: float = 0) -> Arrow:
    """The arrow between two squares that are `length` apart, grown all round by `edge`."""
    tip = max(length, 1) - _TIP_GAP
    tail, neck, tip = _TAIL_GAP - edge, tip - _HEAD - edge, tip + 1.9 * edge
    shaft, wing = _SHAFT_WIDTH / 2 + edge, _HEAD_WIDTH / 2 + 1.8 * edge
    return Arrow(
        ((-shaft, tail), (shaft, tail), (shaft, neck), (-shaft, neck)),
        ((-wing, neck), (wing, neck), (0, tip)),
    )


def ring_radius(inside: int) -> float:
    """The outer radius of a ring that lies inside so many others."""
    return _RING_RADIUS - _RING_PITCH * min(inside, 3)
