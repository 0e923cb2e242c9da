"""Phasic Chess's stand and trays. A cell is one unit wide, and what is stood on lies at y = 0."""

from functools import cache
from itertools import product

from models.geometry.mesh import Mesh, copies, join
from models.geometry.shapes import band, lathe, moulding, rounded_rectangle, sheet

BORDER = 0.075  # round a level's cells
FOOT_HEIGHT = 0.2
TRAY_FLOOR = 0.07  # above the table
_FRAME = ((0.02, -0.05), (0, -0.035), (0, 0), (0.018, 0.016), (0.045, 0.016), (0.055, 0))
_COLLAR = ((0.05, -0.13), (0.085, -0.09), (0.07, -0.07), (0.115, -0.04), (0.115, 0.01))
_FINIAL = ((0.06, 0.05), (0.035, 0.08), (0.066, 0.12), (0.066, 0.16), (0.035, 0.195), (0, 0.205))
_FOOT = ((0.13, 0), (0.13, 0.025), (0.06, 0.055), (0.04, 0.1), (0.075, 0.16))
_TRAY_RIM = (
    (0.02, 0),
    (0, 0.03),
    (0, 0.12),
    (0.03, 0.15),
    (0.08, 0.15),
    (0.11, 0.12),
    (0.11, 0.06),
)


@cache
def pane(cells: int, parity: int) -> Mesh:
    """A sheet of smoked glass, of which every other cell is frosted."""
    first, tile = (1 - cells) / 2, sheet(rounded_rectangle(0.985, 0.96, 0.03, 2))
    grid = list(product(range(cells), repeat=2))
    tints = [(1, 1, 1, 1) if (x + z + parity) % 2 else (0.5, 0.52, 0.55, 1) for x, z in grid]
    return copies(tile, [(first + x, 0, first + z) for x, z in grid], tints=tints)


@cache
def shared_mat() -> Mesh:
    outline = rounded_rectangle(1, 0.94, 0.2)
    return join([sheet(outline).tinted((0.1, 0.1, 0.11, 0.6)), band(outline, 0.035)])


def post_places(cells: int) -> list[tuple[float, float, float]]:
    """The two corners that lie at the far left and right, as either player sees the stand."""
    out = cells / 2 + BORDER + 0.03
    return [(-out, 0, -out), (out, 0, out)]


@cache
def frame(cells: int) -> Mesh:
    """The rim of a level, with a collar for each post."""
    side = cells + 2 * BORDER
    rim = moulding(rounded_rectangle(side, side, 0.08, 3), _FRAME)
    return join([rim, copies(lathe([*_COLLAR, *_FINIAL], 9), post_places(cells))])


@cache
def posts(cells: int) -> Mesh:
    """Two rods that reach one unit down."""
    return copies(lathe([(0.045, -1), (0.045, 0)], 10), post_places(cells))


@cache
def feet(cells: int) -> Mesh:
    """Four feet, from y = 0 up."""
    out = cells / 2 + BORDER - 0.03
    return copies(lathe(_FOOT, 10), [*post_places(cells), (-out, 0, out), (out, 0, -out)])


@cache
def tray(width: float, depth: float) -> tuple[Mesh, Mesh]:
    """A shallow tray that stands on y = 0, and its felt."""
    felt = sheet(rounded_rectangle(width - 0.16, depth - 0.16, 0.12)).moved(y=TRAY_FLOOR)
    return moulding(rounded_rectangle(width, depth, 0.2, 5), _TRAY_RIM), felt
