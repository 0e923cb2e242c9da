"""The wheel's joinery and brasswork. The axle runs along x, and the open boards lie at y = 0."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from models.geometry.mesh import Mesh, join
from models.geometry.sculpt import around
from models.geometry.shapes import band, circle, lathe, moulding, rounded_rectangle, sheet, slab

BARREL = 0.6  # the axle's radius
HUB = -0.52  # the height of its centre
DECK = 0.12  # and of the squares that ride on it
THICKNESS = 0.2  # of a board
RIM = 0.46  # the wood round its squares
BEAD = 0.11  # the colour round that
COG, JOURNAL = 0.68, 1.15  # from the barrel's end to the cog, and to the middle of the bearing
GROUND = -2.5
FOOT = 0.78  # the radius of a pillar's sole

# (radius, length) outward from the barrel's end: a flange, a neck, a bearing and a finial.
_SPINDLE = (
    (0.6, 0), (0.66, 0.02), (0.68, 0.09), (0.64, 0.16), (0.64, 0.16), (0.3, 0.2), (0.22, 0.36),
    (0.22, 0.9), (0.22, 0.9), (0.32, 0.92), (0.38, 1.02), (0.4, 1.15), (0.38, 1.28), (0.32, 1.38),
    (0.32, 1.38), (0.14, 1.42), (0.12, 1.5), (0.18, 1.57), (0.17, 1.66), (0.1, 1.73), (0, 1.75),
)  # fmt: skip
# (radius, height) from the table up.
_BALUSTER = (
    (0.7, 0.08), (0.72, 0.16), (0.64, 0.25), (0.4, 0.32), (0.26, 0.42), (0.31, 0.49), (0.22, 0.57),
    (0.33, 0.72), (0.36, 0.88), (0.29, 1.08), (0.19, 1.3), (0.17, 1.45),
)  # fmt: skip
_SOLE = ((FOOT, 0), (FOOT, 0.05), (0.75, 0.1), (0.66, 0.12))
_CAPITAL = ((0.17, 1.36), (0.27, 1.4), (0.27, 1.46), (0.17, 1.52), (0.28, 1.68))
_TEETH = 20


@lru_cache(maxsize=256)
def plank(left: float, right: float, near: float, far: float, top: float, depth: float) -> Mesh:
    """A plank with eased edges, between two values of x and two of z, that hangs from `top`."""
    edge = rounded_rectangle(right - left, far - near, 0.04, 2)
    wood = join([slab(edge, depth, 0.025), sheet(edge).scaled(1, -1, 1)])
    return wood.moved((left + right) / 2, top - depth, (near + far) / 2)


@cache
def veneer() -> Mesh:
    """A square of a board."""
    return sheet(rounded_rectangle(1, 1, 0, 1))


@cache
def plate() -> Mesh:
    """A square of the axle: a plate with an engraved border."""
    face = slab(rounded_rectangle(0.97, 0.97, 0.06, 3), 0.3, 0.04).moved(y=-0.3)
    border = band(rounded_rectangle(0.82, 0.82, 0.04, 2), 0.02).moved(y=0.004).shaded(0.7)
    return join([face, border])


@cache
def gap() -> Mesh:
    """What is left of a square that has vanished: a dashed line round a dark well."""
    dash = sheet(rounded_rectangle(0.19, 0.05, 0, 1))
    dashes = join(dash.moved(x, 0.005, 0.42) for x in (-0.3, 0, 0.3))
    return join([veneer().shaded(0.08), around(dashes, 4)])


@lru_cache(maxsize=4)
def axle(first: float, last: float) -> Mesh:
    """The barrel from x = `first` to `last`, with a collar between squares, in its two bearings."""
    profile = [(BARREL, first)]
    for x in np.arange(first + 1, last):
        profile += [(BARREL, x - 0.08), (BARREL * 0.94, x), (BARREL, x + 0.08)]
    fittings = join([lathe(_SOLE, 28), lathe(_CAPITAL, 14)]).moved(JOURNAL, GROUND)
    end = join([_along_x(_SPINDLE), fittings])
    return join([_along_x([*profile, (BARREL, last)]), *_both_ends(end, first, last)])


@lru_cache(maxsize=4)
def pillars(first: float, last: float) -> Mesh:
    """The turned wood under the bearings of `axle`, and the rail between them."""
    rail = plank(first - JOURNAL, last + JOURNAL, -0.22, 0.22, GROUND + 0.2, 0.2)
    return join([rail, *_both_ends(lathe(_BALUSTER, 24).moved(JOURNAL, GROUND), first, last)])


@cache
def cog() -> Mesh:
    """The spoked wheel by which the axle is turned, about the x axis."""
    teeth = circle(1, 4 * _TEETH) * np.tile([0.98, 0.98, 0.86, 0.86], _TEETH)[:, None]
    count, cut = len(teeth), [moulding(teeth, [(0, -0.06), (0, 0.06)])]
    ring = np.insert(np.vstack([teeth, circle(0.75, count)]), 1, 0, axis=1)
    after = [(i, (i + 1) % count) for i in range(count)]
    face = Mesh.smooth(ring, [(i, count + i, j, j, count + i, count + j) for i, j in after])
    cut += [face.moved(y=0.06), face.scaled(1, -1, 1).moved(y=-0.06)]
    bead = (0.72, -0.1), (0.8, -0.06), (0.8, 0.06), (0.72, 0.1), (0.65, 0), (0.72, -0.1)
    spoke = lathe([(0.07, 0.2), (0.045, 0.42), (0.06, 0.7)], 6).turned(90, "x")
    return join([lathe(bead, 28), *cut, around(spoke, 6)]).turned(-90, "z")


def _along_x(profile: Sequence[tuple[float, float]]) -> Mesh:
    return lathe(profile, 18).turned(-90, "z").moved(y=HUB)


def _both_ends(end: Mesh, first: float, last: float) -> list[Mesh]:
    return [end.moved(x=last), end.turned(180).moved(x=first)]
