"""The wheel's joinery and brasswork. The axle runs along x, through the origin."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from models.geometry.mesh import Mesh, join
from models.geometry.shapes import band, circle, lathe, moulding, rounded_rectangle, sheet, slab

BARREL = 0.5  # the axle's radius
DECK = 0.52  # the height of the squares that ride on it
THICKNESS = 0.16  # of a board
RIM = 0.26
JOURNAL = 1.25  # from the barrel's end to the middle of its bearing
STAND = 3.3  # from the axle down to the soles of the feet

_GRAINS = 7
# (radius, length) outward from the barrel's end: a flange, a neck, and a finial past the bearing.
_SPINDLE = (
    (0.5, 0), (0.62, 0.03), (0.66, 0.12), (0.62, 0.21), (0.42, 0.25), (0.42, 0.25), (0.3, 0.4),
    (0.25, 0.7), (0.34, 0.78), (0.34, 0.86), (0.22, 0.92), (0.22, 1.6), (0.33, 1.64), (0.33, 1.72),
    (0.15, 1.8), (0.13, 1.88), (0.23, 1.98), (0.24, 2.08), (0.14, 2.2), (0, 2.24),
)  # fmt: skip
_HOUSING = (
    (0.2, -0.3), (0.4, -0.3), (0.4, -0.3), (0.46, -0.2), (0.46, -0.2), (0.54, -0.18), (0.57, 0),
    (0.54, 0.18), (0.46, 0.2), (0.46, 0.2), (0.4, 0.3), (0.4, 0.3), (0.2, 0.3),
)  # fmt: skip
# (radius, height) from the sole up.
_BALUSTER = (
    (0.95, 0.1), (0.97, 0.22), (0.86, 0.32), (0.55, 0.42), (0.36, 0.58), (0.42, 0.68), (0.28, 0.8),
    (0.38, 0.98), (0.45, 1.2), (0.42, 1.45), (0.29, 1.85), (0.21, 2.2), (0.31, 2.3), (0.21, 2.4),
    (0.21, 2.5),
)  # fmt: skip
_SOLE = ((1.04, 0), (1.06, 0.06), (1.02, 0.13), (0.9, 0.15))
_CAPITAL = ((0.22, 2.42), (0.32, 2.46), (0.32, 2.54), (0.2, 2.6), (0.22, 2.7), (0.34, 2.84))


@cache
def block(width: float, depth: float, height: float = THICKNESS, bevel: float = 0.025) -> Mesh:
    """A chamfered block that hangs from y = 0, with its light baked in."""
    outline = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * (width / 2, depth / 2)
    top = np.sign(outline) * (np.abs(outline) - bevel)
    return join(
        [
            sheet(top),
            moulding(outline, [(0, -bevel), (bevel, 0)]).shaded([0.6] * 4 + [0.9] * 4),
            moulding(outline, [(0, -height), (0, -bevel)]).shaded([0.38] * 4 + [0.56] * 4),
            sheet(outline).scaled(1, -1, 1).moved(y=-height).shaded(0.5),
        ]
    )


@cache
def veneer(cut: int) -> Mesh:
    """A square of inlay. Each `cut` has its own figure, and odd ones run across the even ones."""
    luck, half = np.random.default_rng(cut), 0.475
    across = np.linspace(-half, half, _GRAINS + 1)[:, None] + np.zeros(2)
    across[1:-1] += luck.uniform(-0.05, 0.05, (_GRAINS - 1, 2))
    points = [(x, 0, z) for pair in across for x, z in zip(pair, (-half, half), strict=True)]
    faces = [(i, i + 1, i + 2, i + 2, i + 1, i + 3) for i in range(0, 2 * _GRAINS, 2)]
    figure = luck.uniform(0.88, 1, _GRAINS + 1).repeat(2) * luck.uniform(0.95, 1, len(points))
    edges = block(1, 1)
    edges = Mesh(edges.vertices, edges.normals, edges.triangles[2:], edges.colours)
    return join([Mesh.smooth(points, faces).shaded(figure), edges]).turned(90 * (cut % 2))


@cache
def plate() -> Mesh:
    """A square of the axle: a polished plate with an engraved border."""
    face = slab(rounded_rectangle(0.97, 1.04, 0.06), 0.14, 0.04).moved(y=-0.14)
    x, y, z = face.vertices.T
    border = band(rounded_rectangle(0.8, 0.86, 0.04), 0.02).moved(y=0.004).shaded(0.7)
    return join([face.shaded((0.9 + 0.12 * (z - x)) * (1 + 3 * y)), border])


@cache
def outline() -> Mesh:
    """The dashed wire that is left of a square that has vanished."""
    dashes = [
        sheet(rounded_rectangle(0.19, 0.05, 0.02, 2)).moved(x, 0, 0.42) for x in (-0.3, 0, 0.3)
    ]
    return join(join(dashes).turned(90 * side) for side in range(4))


@cache
def axle(first: float, last: float) -> Mesh:
    """The barrel from x = `first` to `last`, with a collar between squares, in its two bearings."""
    profile = [(BARREL, first)]
    for x in np.arange(first + 1, last):
        ring = (0.96, -0.1), (0.86, -0.07), (1, -0.03), (1, 0.03), (0.86, 0.07), (0.96, 0.1)
        profile += [(BARREL * radius, x + along) for radius, along in ring]
    end = join(
        [
            _along_x(_SPINDLE),
            _along_x(_HOUSING).moved(x=JOURNAL),
            _cog().moved(x=0.52),
            join([lathe(_SOLE, 28), lathe(_CAPITAL, 14)]).moved(JOURNAL, -STAND),
        ]
    )
    return join([_along_x([*profile, (BARREL, last)]), *_both_ends(end, first, last)])


@cache
def pillars(first: float, last: float) -> Mesh:
    """The turned wood under the bearings of `axle`."""
    return join(_both_ends(lathe(_BALUSTER, 24).moved(JOURNAL, -STAND), first, last))


@lru_cache(maxsize=4)
def cloth(span: float) -> tuple[Mesh, Mesh, Mesh]:
    """The round cloth under feet `span` apart: its middle, its fading fringe, and its gilding.

    The light is baked in, and so is the shadow of the boards.
    """
    edge = span / 2 + 2.6
    radii = np.linspace(edge, 0, 9)
    middle = lathe(np.column_stack([radii, 0 * radii]), 64)
    x, _, z = middle.vertices.T
    shadow = np.exp(-((x / (span / 2 - 0.6)) ** 4) - ((z - 0.5) / 6.5) ** 4)
    fringe = moulding(circle(edge + 2.4, 64), [(0, 0), (1.2, 0), (2.4, 0)])
    ticks = [sheet(rounded_rectangle(0.05, 0.3, 0, 1)).moved(z=edge - 0.55)] * 64
    rings = [band(circle(edge - inset, 96), width) for inset, width in ((0.3, 0.1), (0.7, 0.05))]
    gilding = join([*rings, *(tick.turned(5.625 * i) for i, tick in enumerate(ticks))])
    return (
        middle.shaded(1 - 0.72 * shadow),
        fringe.tinted(np.repeat([(1, 1, 1, 0), (1, 1, 1, 0.35), (1, 1, 1, 1)], 64, axis=0)),
        gilding.moved(y=0.01).tinted((1, 1, 1, 0.3)),
    )


@cache
def arrow(bold: bool) -> Mesh:
    """A bearing's arrowhead, beyond a piece's foot and pointing along +z."""
    wide, start, tip = (0.2, 0.28, 0.7) if bold else (0.1, 0.36, 0.6)
    notch = start + (tip - start) / 4  # a plain triangle could be pointing any of three ways
    return sheet([(0, notch), (wide, start), (0, tip), (-wide, start)])


@cache
def pool(radius: float) -> Mesh:
    """A disc that fades to nothing at its edge: a shadow that needs no texture."""
    fading = moulding(circle(radius, 12), [(0, 0), (radius * 0.5, 0), (radius, 0)])
    return fading.tinted([(0, 0, 0, depth) for depth in (0, 0.55, 0.7) for _ in range(12)])


@cache
def coarse(mesh: Mesh, grain: float = 0.07) -> Mesh:
    """`mesh` with near vertices merged, for a piece that is seen small."""
    _, first, merged = np.unique(
        np.round(mesh.vertices / grain), axis=0, return_index=True, return_inverse=True
    )
    merged = merged.ravel()
    points = np.zeros((len(first), 3))
    np.add.at(points, merged, mesh.vertices)
    faces = merged[mesh.triangles]
    faces = faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)]
    return Mesh.smooth(points / np.bincount(merged)[:, None], faces)


def _along_x(profile: Sequence[tuple[float, float]]) -> Mesh:
    return lathe(profile, 18).turned(-90, "z")


def _both_ends(end: Mesh, first: float, last: float) -> list[Mesh]:
    return [end.moved(x=last), end.turned(180).moved(x=first)]


def _cog() -> Mesh:
    """The spoked wheel by which the axle is turned."""
    teeth = circle(1, 96) * np.tile([1.04, 1.04, 0.94, 0.94], 24)[:, None]
    rim = lathe(
        [(0.96, 0.07), (0.86, 0.1), (0.76, 0.06), (0.76, -0.06), (0.86, -0.1), (0.96, -0.07)][::-1],
        32,
    )
    cut = [moulding(teeth, [(0, -0.06), (0, 0.06)])]
    for y, way in (0.06, 1), (-0.06, -1):
        ring = np.insert(np.vstack([teeth, circle(0.9, 96)]), 1, 0, axis=1)
        faces = [
            (i, 96 + i, (i + 1) % 96, (i + 1) % 96, 96 + i, 96 + (i + 1) % 96) for i in range(96)
        ]
        cut.append(Mesh.smooth(ring, faces).scaled(1, way, 1).moved(y=y))
    spoke = lathe([(0.07, 0.25), (0.045, 0.5), (0.06, 0.8)], 6).turned(90, "x")
    return join([rim, *cut, *(spoke.turned(60 * i) for i in range(6))]).turned(-90, "z")
