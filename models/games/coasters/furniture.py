"""What lies round the coasters: their frame, the die, the trays and the coins.

`detail` is 1 for a mesh seen from afar, and more for a close-up.
"""

from dataclasses import replace
from functools import cache

import numpy as np

from models.games.coasters.parts import COASTER_SIDE
from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.sculpt import around, ball
from models.geometry.shapes import circle, lathe, loft, moulding, rounded_rectangle, sheet, slab

DIE_SIDE, DIE_ROUNDING = 0.64, 0.075
COIN_RADIUS, COIN_HEIGHT = 0.28, 0.06
TRAY_FLOOR = 0.04
BOARD_SIDE = 2 * COASTER_SIDE + 0.08
RAIL, RAIL_HEIGHT = 0.44, 0.085  # how far the frame reaches beyond the coasters, and its height
PLATE_DEPTH, PLATE_HEIGHT = 0.46, 0.14  # of the solid end of a tray, which bears a name

_WALL, _WALL_TOP = 0.085, 0.15
_REEDS = 60


@cache
def die(detail: int = 1) -> Mesh:
    """A cube with rounded edges, centred on the origin."""
    half, radius, steps = DIE_SIDE / 2, DIE_ROUNDING, 4 * detail
    angles = np.linspace(0, np.pi / 2, steps)
    upper = [(radius * (1 - np.cos(a)), half - radius * (1 - np.sin(a))) for a in angles]
    outline = rounded_rectangle(DIE_SIDE, DIE_SIDE, radius + 0.002, steps)
    sides = moulding(outline, [*((inset, -y) for inset, y in reversed(upper)), *upper])
    lid = sheet(sides.vertices[-len(outline) :, ::2])
    mesh = join([sides, lid.moved(y=half), lid.moved(y=half).turned(180, "x")])
    core = mesh.vertices.clip(radius - half, half - radius)
    return replace(mesh, normals=unit(mesh.vertices - core))


def frame_outline(detail: int = 1) -> Floats:
    side = BOARD_SIDE + 2 * RAIL
    return rounded_rectangle(side, side, RAIL + 0.03, 5 * detail)


@cache
def frame(detail: int = 1) -> Mesh:
    """The rail round the four coasters, which stands on y = 0. Its top is flat, for lettering."""
    angles, inner = np.linspace(0, np.pi / 2, 1 + 2 * detail), RAIL - 0.012
    shoulder = [(0.04 * (1 - np.cos(a)), RAIL_HEIGHT - 0.04 * (1 - np.sin(a))) for a in angles]
    top = [shoulder[-1], (inner, RAIL_HEIGHT), (inner, RAIL_HEIGHT), (inner, 0)]
    return moulding(frame_outline(detail), [(0, 0), *shoulder, *top])


@cache
def frame_inlay(detail: int = 1) -> Mesh:
    return moulding(
        frame_outline(detail), _arch(0.03, 0.056, RAIL_HEIGHT - 0.003, 0.012, 1 + 2 * detail)
    )


def tray_outline(width: float, depth: float, detail: int = 1) -> Floats:
    return rounded_rectangle(width, depth, 0.2, 5 * detail)


@cache
def tray_wall(width: float, depth: float, detail: int = 1) -> Mesh:
    """A rounded wall that stands on y = 0."""
    top = _arch(0, _WALL, _WALL_TOP - 0.03, 0.03, 3 + 2 * (detail - 1))
    return moulding(tray_outline(width, depth, detail), [(0.012, 0), *top, (_WALL, TRAY_FLOOR)])


@cache
def tray_plate(width: float, detail: int = 1) -> Mesh:
    """The block that fills one end of a tray."""
    return slab(
        rounded_rectangle(width - _WALL, PLATE_DEPTH - 0.02, 0.12, 3 * detail), PLATE_HEIGHT, 0.02
    )


@cache
def tray_inlay(width: float, depth: float, detail: int = 1) -> Mesh:
    """A wire set into the top of the wall."""
    wire = _arch(0.036, 0.066, _WALL_TOP - 0.007, 0.015, 1 + 2 * detail)
    return moulding(tray_outline(width, depth, detail), wire)


@cache
def tray_lining(width: float, depth: float) -> Mesh:
    return sheet(rounded_rectangle(width - _WALL, depth - _WALL, 0.16)).moved(y=TRAY_FLOOR)


@cache
def coin(detail: int = 1) -> Mesh:
    """The coin that bears a player's emblem. A close-up shows its beads and its milled edge."""
    rim = _arch(0, 0.04, COIN_HEIGHT - 0.004, 0.02, 2 + 2 * detail)
    profile = [(COIN_RADIUS - inset, y) for inset, y in [(0, 0), *rim]]
    face = sheet(circle(COIN_RADIUS - 0.03, 24)).moved(y=COIN_HEIGHT)
    # Normals that fan out from the middle give a struck coin's sweep of light.
    face = replace(face, normals=unit(face.normals + face.vertices * (0.9, 0, 0.9)))
    plain = [lathe(profile, 28 * detail), face]
    if detail == 1:
        return join(plain)
    edge = circle(COIN_RADIUS, 2 * _REEDS) * np.resize((1, 1.025), 2 * _REEDS)[:, None]
    reeds = loft(
        [np.insert(edge.repeat(2, axis=0), 1, y, axis=1) for y in (0, COIN_HEIGHT - 0.006)]
    )
    beads = around(ball(0.009, 6, 4).moved(COIN_RADIUS - 0.056, COIN_HEIGHT), 44)
    return join([*plain, reeds, beads])


def _arch(
    start: float, end: float, foot: float, rise: float, count: int
) -> list[tuple[float, float]]:
    """Half an ellipse, as (inset, height) points."""
    angles = np.linspace(0, np.pi, count)
    return [(start + (end - start) * (1 - np.cos(a)) / 2, foot + rise * np.sin(a)) for a in angles]
