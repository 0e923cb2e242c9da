"""Line icons on a grid of 24, since the type has none."""

import math
from typing import TypeAlias

from viewer.ui.geometry import Point

Icon: TypeAlias = tuple[tuple[Point, ...], ...]

GRID = 24


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> tuple[Point, ...]:
    """Clockwise from three o'clock, in degrees."""
    return oval(x, y, radius, radius, start, end)


def oval(
    x: float, y: float, rx: float, ry: float, start: float = 0, end: float = 360, steps: int = 20
) -> tuple[Point, ...]:
    """An arc with two radii."""
    angles = (math.radians(start + (end - start) * i / steps) for i in range(steps + 1))
    return tuple((x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles)


def mirrored(icon: Icon) -> Icon:
    return tuple(tuple((GRID - x, y) for x, y in path) for path in icon)


UNDO: Icon = (((8, 4), (3, 9), (8, 14)), ((3, 9), *arc(15, 14.5, 5.5, -90, 90), (10, 20)))
REDO = mirrored(UNDO)
REPLAY: Icon = (
    arc(12, 12, 9, -150, 160),
    ((3.5, 3), (4, 7.6), (8.6, 7.4)),
    ((10, 8.5), (16, 12), (10, 15.5), (10, 8.5)),
)
MINUS: Icon = (((5, 12), (19, 12)),)
NEW: Icon = (((12, 5), (12, 19)), ((5, 12), (19, 12)))
SAVE: Icon = (
    ((12, 3), (12, 15)),
    ((7, 10), (12, 15), (17, 10)),
    ((4, 16), (4, 20), (20, 20), (20, 16)),
)
FOLDER: Icon = (((3, 5), (9, 5), (11, 8), (21, 8), (21, 19), (3, 19), (3, 5)),)
FILE: Icon = (((6, 3), (14, 3), (19, 8), (19, 21), (6, 21), (6, 3)), ((14, 3), (14, 8), (19, 8)))
CAMERA: Icon = (
    ((3, 7), (7, 7), (9, 4), (15, 4), (17, 7), (21, 7), (21, 20), (3, 20), (3, 7)),
    arc(12, 13, 3.6),
)
BOOK: Icon = (
    ((12, 7), (9, 5), (3, 5), (3, 18), (9, 18), (12, 20), (15, 18), (21, 18), (21, 5), (15, 5)),
    ((15, 5), (12, 7), (12, 20)),
)
SLIDERS: Icon = (
    ((3, 7), (6, 7)), arc(9, 7, 3), ((12, 7), (21, 7)),
    ((3, 17), (12, 17)), arc(15, 17, 3), ((18, 17), (21, 17)),
)  # fmt: skip
COPY: Icon = (
    ((9, 9), (20, 9), (20, 21), (9, 21), (9, 9)),
    ((5, 15), (4, 15), (4, 3), (15, 3), (15, 5)),
)
FLAG: Icon = (((6, 21), (6, 4), (19, 4), (16, 8.5), (19, 13), (6, 13)),)
EQUAL: Icon = (((5, 9), (19, 9)), ((5, 15), (19, 15)))
NOTE: Icon = (((3, 5), (21, 5), (21, 16), (11, 16), (7, 20), (7, 16), (3, 16), (3, 5)),)
MORE: Icon = tuple(((4, y), (20, y)) for y in (6, 12, 18))
CLOSE: Icon = (((6, 6), (18, 18)), ((18, 6), (6, 18)))
LEFT: Icon = (((15, 5), (8, 12), (15, 19)),)
RIGHT = mirrored(LEFT)
UP: Icon = (((12, 20), (12, 5)), ((6, 11), (12, 5), (18, 11)))
PERSON: Icon = (arc(12, 8, 4), arc(12, 22, 7.5, 190, 350))
COMPUTER: Icon = (((3, 5), (21, 5), (21, 16), (3, 16), (3, 5)), ((8, 20), (16, 20)))
SHIELD: Icon = (
    ((12, 2), (20, 5), (20, 12), (17, 18), (12, 22), (7, 18), (4, 12), (4, 5), (12, 2)),
)
TICK: Icon = (((6, 12), (10.5, 16.5), (18, 7.5)),)
TRIANGLE: Icon = (((12, 2), (23, 21), (1, 21), (12, 2)),)
FILM: Icon = (
    ((3, 4), (21, 4), (21, 20), (3, 20), (3, 4)),
    *(((x, 4), (x, 20)) for x in (7.5, 16.5)),
    *(((x, y), (x + 4.5, y)) for x in (3, 16.5) for y in (9.3, 14.7)),
)
PLAY: Icon = (((7, 4), (20, 12), (7, 20), (7, 4)),)
CAP: Icon = (
    ((12, 4), (23, 9), (12, 14), (1, 9), (12, 4)),
    ((6, 12), (6, 17), (12, 20), (18, 17), (18, 12)),
)
ALERT: Icon = (*TRIANGLE, ((12, 9), (12, 14)), ((12, 17.4), (12, 17.6)))
PENCIL: Icon = (((4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20)), ((13, 7), (17, 11)))
BIN: Icon = (
    ((4, 7), (20, 7)),
    ((9, 7), (9, 4), (15, 4), (15, 7)),
    ((6, 7), (7, 21), (17, 21), (18, 7)),
    *(((x, 11), (x, 17)) for x in (10, 14)),
)
BOARD: Icon = (
    ((3, 3), (21, 3), (21, 21), (3, 21), (3, 3)),
    *(((at, 3), (at, 21)) for at in (9, 15)),
    *(((3, at), (21, at)) for at in (9, 15)),
)
EYE: Icon = (oval(12, 17, 12, 11, 207, 333), oval(12, 7, 12, 11, 27, 153), arc(12, 12, 3))
LIST: Icon = tuple(((x, y), (to, y)) for y in (6, 12, 18) for x, to in ((4, 5), (9, 20)))
INFO: Icon = (arc(12, 12, 9.5), ((12, 11), (12, 17)), ((12, 7.2), (12, 7.4)))
MAP: Icon = (
    ((3, 6), (9, 4), (15, 6), (21, 4), (21, 18), (15, 20), (9, 18), (3, 20), (3, 6)),
    ((9, 4), (9, 18)),
    ((15, 6), (15, 20)),
)
CORNERS: Icon = tuple(
    ((x, abs(y - 6) if y > 12 else y + 6), (x, y), (abs(x - 6) if x > 12 else x + 6, y))
    for x in (4, 20)
    for y in (4, 20)
)
KEYBOARD: Icon = (
    ((2, 6), (22, 6), (22, 19), (2, 19), (2, 6)),
    ((8, 15), (16, 15)),
    *(((x, 10.5), (x + 0.2, 10.5)) for x in (6, 10, 14, 18)),
)
GRAPH: Icon = (((3, 4), (3, 20), (21, 20)), ((7, 15), (11, 9), (15, 13), (20, 6)))
