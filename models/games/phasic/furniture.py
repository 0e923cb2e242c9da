"""Phasic Chess's stand and trays. A cell is one unit wide, and what is stood on lies at y = 0."""

from functools import cache
from itertools import product

import numpy as np

from models.geometry.mesh import Floats, Mesh, copies, join
from models.geometry.sculpt import spline, tube
from models.geometry.shapes import (
    band,
    circle,
    lathe,
    loft,
    moulding,
    rectangle,
    rounded_rectangle,
    sheet,
)

BORDER = 0.1  # of clear glass, round a level's cells
THICKNESS = 0.15  # of the glass
FOOT_HEIGHT = 0.4  # of the lowest pane, above the table
PLINTH_MARGIN = 0.24  # beyond the glass
TRAY_FLOOR = 0.09  # above the table
_PLINTH_HEIGHT = 0.22
_POST_RADIUS = 0.058

# fmt: off
# Mouldings are (inset, height) points, and turnings (radius, height) points.
# The edge also has a brightness: its face is dark with depth, and its chamfers are bright.
_EDGE = (
    (0.012, -THICKNESS, 0.8), (0, -0.138, 0.6), (0, -0.125, 0.34), (0, -0.026, 0.56),
    (0.003, -0.01, 0.95), (0.02, 0, 1),
)
_PLINTH = ((0.03, 0.05), (0.03, 0.15), (0.045, 0.2), (0.1, _PLINTH_HEIGHT), (0.12, _PLINTH_HEIGHT))
_SHOE = ((0, 0), (-0.008, 0.03), (0.004, 0.056), (0.03, 0.068))
_CLAMP = (
    (0.06, -0.33), (0.095, -0.29), (0.075, -0.25), (0.14, -0.19), (0.135, -THICKNESS),
    (0.1, -0.075), (0.135, 0), (0.14, 0.035), (0.08, 0.09), (0.066, 0.15), (0.088, 0.18),
    (0.045, 0.215), (0.09, 0.27), (0.092, 0.33), (0.05, 0.385), (0, 0.4),
)
_FOOT = ((0.15, 0), (0.145, 0.025), (0.08, 0.05), (0.1, 0.095))
_TRAY_RIM = (
    (0.05, 0), (0.01, 0.04), (0, 0.12), (0.025, 0.175), (0.07, 0.19), (0.14, 0.19), (0.175, 0.165),
    (0.19, 0.08),
)
# A bracket under the glass, as (outward, height, thickness): a sweep that ends in a curl.
_BRACKET = (
    (0.05, -0.48, 0.016), (0.09, -0.28, 0.026), (0.19, -0.11, 0.028), (0.33, -0.028, 0.025),
    (0.43, -0.065, 0.021), (0.42, -0.14, 0.018), (0.355, -0.14, 0.02), (0.35, -0.095, 0),
)
# fmt: on


@cache
def squares(cells: int, parity: int) -> Mesh:
    """Every other cell of a level."""
    first, tile = (1 - cells) / 2, sheet(rectangle(1, 1))
    grid = product(range(cells), repeat=2)
    mesh = copies(tile, [(first + x, 0, first + z) for x, z in grid if (x + z + parity) % 2])
    return mesh.domed(0.045)


@cache
def clear_glass(cells: int, parity: int) -> Mesh:
    """All of a pane but its frosted `squares`."""
    side = cells + 2 * BORDER - 0.04
    return join([squares(cells, parity + 1), band(rectangle(side, side), (side - cells) / 2)])


@cache
def glass_edge(cells: int) -> Mesh:
    """The polished edge of a pane, and its inner face as seen through the top."""
    outline = rounded_rectangle(cells + 2 * BORDER, cells + 2 * BORDER, 0.07, 4)
    shades = np.repeat([row[2] for row in _EDGE], len(outline))
    outer = moulding(outline, [row[:2] for row in _EDGE]).shaded(shades)
    return join([outer, moulding(outline, [(0.02, 0), (0.014, -0.05)]).shaded(0.4)])


@cache
def shared_mat() -> Mesh:
    outline = rounded_rectangle(1, 0.94, 0.2, 8)
    mat = sheet(outline).tinted((0.08, 0.09, 0.1, 0.55))
    return join([mat, band(outline, 0.03).tinted((0.96, 0.88, 0.68, 1))])


def post_places(cells: int) -> list[tuple[float, float, float]]:
    """The two corners that lie at the far left and right, as either player sees the stand."""
    out = cells / 2 + BORDER - 0.01
    return [(-out, 0, -out), (out, 0, out)]


@cache
def clamps(cells: int, is_fine: bool) -> Mesh:
    """What grips a pane at each post, and the gilt line round its cells."""
    clamp = lathe(spline(_CLAMP, 46), 28) if is_fine else lathe(_CLAMP, 8)
    line = band(rectangle(cells + 0.05, cells + 0.05), 0.025).moved(y=0.004)
    return join([copies(clamp, post_places(cells)), line])


@cache
def posts(cells: int, is_fine: bool) -> Mesh:
    """Two reeded columns that reach one unit down."""
    sides = 48 if is_fine else 8
    reeds = 1 + 0.07 * is_fine * np.cos(np.arange(sides) * np.pi / 2)
    section = circle(_POST_RADIUS, sides) * reeds[:, None]
    return copies(loft([np.insert(section, 1, y, axis=1) for y in (-1, 0)]), post_places(cells))


@cache
def brackets(cells: int, is_fine: bool) -> Mesh:
    """From each post, one along each edge of the pane that they carry."""
    x, y, size = spline(_BRACKET, 36 if is_fine else 9).T
    path = np.column_stack([x, y - THICKNESS, 0 * x, size])
    arm = tube(path, circle(1, 10 if is_fine else 4))
    pair = join([arm, arm.turned(-90)]).moved(*post_places(cells)[0])
    return join([pair, pair.turned(180)])


def plinth_outline(cells: int) -> Floats:
    side = cells + 2 * (BORDER + PLINTH_MARGIN)
    return rounded_rectangle(side, side, 0.22, 6)


@cache
def plinth(cells: int) -> Mesh:
    """The slab under a pane that is on the table, from y = 0 up."""
    side = cells + 2 * (BORDER + PLINTH_MARGIN - _PLINTH[-1][0])
    top = sheet(rounded_rectangle(side, side, 0.22 - _PLINTH[-1][0], 6)).moved(y=_PLINTH_HEIGHT)
    return join([moulding(plinth_outline(cells), _PLINTH).shaded(0.5), top])


@cache
def plinth_mounts(cells: int, is_fine: bool) -> Mesh:
    """The band round the plinth's foot, and the four feet that carry the pane."""
    foot = lathe(spline(_FOOT, 10), 28) if is_fine else lathe(_FOOT, 8)
    out = post_places(cells)[1][0]
    corners = [(x, _PLINTH_HEIGHT, z) for x, z in product((-out, out), repeat=2)]
    return join([moulding(plinth_outline(cells), _SHOE), copies(foot, corners)])


@cache
def tray(width: float, depth: float) -> tuple[Mesh, Mesh, Mesh]:
    """A shallow tray that stands on y = 0: its wood, its felt, and its inlay."""
    outline = rounded_rectangle(width, depth, 0.26, 6)
    floor = rounded_rectangle(width - 0.34, depth - 0.34, 0.1)
    inlay = moulding(outline, [(0.09, 0.19), (0.104, 0.198), (0.118, 0.19)])
    # The game's sign is tooled in the felt: three tokens that overlap.
    rings = copies(band(circle(0.4, 36), 0.022), np.insert(circle(0.23, 3), 1, 0.004, axis=1))
    return (
        moulding(outline, _TRAY_RIM),
        sheet(floor).moved(y=TRAY_FLOOR),
        join([inlay, rings.turned(30).moved(y=TRAY_FLOOR)]),
    )
