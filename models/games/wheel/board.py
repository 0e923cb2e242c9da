"""The parts of a board. Its top is at y = 0, and it reaches toward +z from a hinge at z = 0."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from models.games.wheel.outlines import Cells, filled, grown, halved, outlines
from models.games.wheel.turning import turned
from models.geometry.mesh import Floats, Mesh, copies, join, unit
from models.geometry.shapes import circle, loft, moulding, rectangle, sheet

THICKNESS = 0.38
RIM = 0.5  # the flat border round the squares
NOSE = 0.17  # the moulding round that
SEAL = 0.24  # the radius of the enamel in a corner

_INLAID = 0.004  # how far a line stands above the wood that it is let into
_WELL = 0.3  # the depth of the socket that a square leaves

# Profiles of (inset, height) from the border's edge: a bead, a flat for the banding, and an ovolo.
_EDGE = (
    (-0.08, -THICKNESS), (-NOSE, -0.34), (-0.13, -0.29), (-0.13, -0.29), (-0.13, -0.16),
    (-0.13, -0.16), (-NOSE, -0.125), (-0.145, -0.05), (-0.07, -0.005), (-0.05, 0), (0, 0),
)  # fmt: skip
_TOP_BAND = (-0.035, _INLAID), (0.045, _INLAID)
_SIDE_BAND = (-0.137, -0.275), (-0.137, -0.175)
_BESIDE_BAND = ((-0.052, _INLAID), _TOP_BAND[0]), (_TOP_BAND[1], (0.062, _INLAID))
# One arm of the mount on a corner, which is at the origin. The board lies toward -x and -z.
_ARM = (0.2, 0.2), (-0.46, 0.2), (-0.62, 0.06), (-0.46, -0.085), (-0.085, -0.085)
_MOUNT = (
    (0.04, -THICKNESS - 0.015), (0, -0.34), (0.028, -0.28), (0.028, -0.16), (0, -0.1),
    (0.01, -0.02), (0.055, 0.018),
)  # fmt: skip
_BEZEL = [[(SEAL + 0.05, 0), (SEAL + 0.04, 0.035), (SEAL + 0.01, 0.04), (SEAL - 0.005, 0.02)]]


class Frame(NamedTuple):
    wood: Mesh
    banding: Mesh  # in the owner's colour
    stringing: Mesh  # the fine pale lines
    brass: Mesh


@lru_cache(maxsize=16)
def frame(squares: Cells, is_fine: bool = False) -> Frame:
    """All that holds these squares together, whatever shape they have been built into."""
    inside = halved(squares)
    whole = frozenset(it for it in grown(inside) if it[1] >= 0)
    edges = [it / 2 for it in outlines(whole)]
    top, bottom = filled(whole - inside).scaled(0.5), filled(whole).scaled(0.5, -1, 0.5)
    lines = [_edging(edges, it) for it in _BESIDE_BAND]
    lines.append(_edging([*outlines(squares)], [(-0.06, _INLAID), (-0.03, _INLAID)]))
    return Frame(
        join([top, bottom.moved(y=-THICKNESS), _edging(edges, _EDGE)]),
        join([_edging(edges, _TOP_BAND), _edging(edges, _SIDE_BAND)]),
        join([*lines, *(_lozenges(edges) if is_fine else ())]),
        join(_mounts(edges, is_fine)),
    )


@cache
def veneer() -> Mesh:
    """The polished face of one square."""
    return sheet(rectangle(1, 1)).domed(0.1)


@cache
def socket() -> tuple[Mesh, Mesh, Mesh]:
    """What a vanished square leaves: a floor, the bare walls round it, and a lip of brass."""
    edge = rectangle(1, 1)
    walls = _mitred(edge, [(0.05, 0), (0.05, -_WELL)]).shaded(np.repeat([1, 0.45], 8))
    lip = _mitred(edge, [(0, 0), (0.015, 0.008), (0.05, 0.008), (0.065, -0.03)])
    return sheet(edge).moved(y=-_WELL), walls, lip


@cache
def bezel(is_fine: bool = False) -> Mesh:
    """The ring that holds the enamel in a corner."""
    return turned(_BEZEL, 12, is_fine)


def _edging(edges: Sequence[Floats], profile: Sequence[tuple[float, float]]) -> Mesh:
    """A moulding along each edge, mitred at the corners, and stopped at the hinge."""
    mesh = join(_mitred(edge, profile) for edge in edges)
    keeps = (mesh.vertices[mesh.triangles, 2] > 0.07).any(axis=1)
    vertices = mesh.vertices.clip([-np.inf, -np.inf, 0])
    return replace(mesh, vertices=vertices, triangles=mesh.triangles[keeps])


def _mitred(outline: Floats, profile: Sequence[tuple[float, float]]) -> Mesh:
    """A moulding with a crease at each corner."""
    rings = moulding(outline, profile).vertices.reshape(len(profile), -1, 3)
    return loft(rings.repeat(2, axis=1))


def _sides(edges: Sequence[Floats]) -> Iterator[tuple[Floats, Floats, Floats]]:
    """The start and the end of each side, and the corner after those."""
    for edge in edges:
        yield from zip(edge, np.roll(edge, -1, axis=0), np.roll(edge, -2, axis=0), strict=True)


def _lozenges(edges: Sequence[Floats]) -> Iterator[Mesh]:
    """A string of diamonds in the banding."""
    lozenge = sheet(circle(1, 4) * (0.028, 0.055)).moved(y=2 * _INLAID)
    for start, end, _ in _sides(edges):
        if start[1] or end[1]:
            count = round(2 * float(np.abs(end - start).sum()))
            places = np.insert(np.linspace(start, end, 2 * count + 1)[1::2], 1, 0, axis=1)
            yield copies(lozenge.turned(90 * (start[1] == end[1])), places)


def _mounts(edges: Sequence[Floats], is_fine: bool) -> Iterator[Mesh]:
    """A mount on each outer corner, and a spine along the hinge."""
    for start, (x, z), after in _sides(edges):
        (a, b), (c, d) = unit(np.array([(x, z) - start, after - (x, z)]))
        if z == start[1] == 0:
            spine = rectangle(x - start[0] + 2 * NOSE + 0.04, 0.12)
            yield _brass_block(spine).moved((x + start[0]) / 2, 0, -0.06)
        elif z and a * d - b * c > 0:
            yield _mount(is_fine).turned(np.degrees(np.arctan2(a, b))).moved(x, 0, z)


@cache
def _mount(is_fine: bool) -> Mesh:
    arm = _brass_block(np.array(_ARM))
    if is_fine:
        screw = turned([[(0.04, 0.012), (0.028, 0.03), (0, 0.037)]], 4, True)
        arm = join([arm, copies(screw, [(-0.43, 0, 0.06), (-0.1, 0, 0.06)])])
    return join([arm, arm.scaled(-1, 1, 1).turned(90)])


def _brass_block(outline: Floats) -> Mesh:
    """A block of this outline that stands a little proud of both faces."""
    edge = _mitred(outline, _MOUNT)
    return join([edge, sheet(edge.vertices[-2 * len(outline) :: 2, ::2])])
