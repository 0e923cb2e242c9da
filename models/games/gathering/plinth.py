"""What a dungeon is set in: a wooden plinth, filled with rock wherever there is no floor."""

from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from models.games.gathering.floor_plan import Plan
from models.geometry.mesh import Floats, Mesh, copies, join
from models.geometry.shapes import band, lathe, moulding

DEPTH = 0.52  # from the floor down to the table
BORDER = 1.36  # from the middle of the outermost tile to the plinth's edge

_TOP = -0.2
_RIM = 0.3  # the width of the wood
_MOST_RUGGED = 560  # tiles of rock; with more, its facets stay large from close by
_MOST_BOULDERS = 80
_FRINGE = 2  # tiles over which the rock rises
# (inset, height) from the foot, over the top and down the inside.
_PROFILE = (
    (0, -DEPTH), (0, -0.44), (0.012, -0.415), (0.04, -0.4), (0.05, -0.37), (0.05, -0.27),
    (0.035, -0.255), (0.035, -0.23), (0.05, -0.208), (0.08, _TOP), (_RIM, _TOP), (_RIM, -0.26),
)  # fmt: skip


def outline(plan: Plan) -> Floats:
    (west, south), (east, north) = plan.low - BORDER, plan.high + BORDER
    return np.array([(east, north), (west, north), (west, south), (east, south)])


def frame(plan: Plan) -> Mesh:
    """The wood. Its faces are flat, which keeps the mitres sharp."""
    return _faceted(moulding(outline(plan), _PROFILE))


def inlay(plan: Plan) -> Mesh:
    """A line of metal along the top of the frame."""
    corners = outline(plan)
    return band(corners - 0.14 * np.sign(corners - corners.mean(axis=0)), 0.035).moved(
        y=_TOP + 0.004
    )


def bedrock(plan: Plan, is_fine: bool = False) -> Mesh:
    """Crags that rise behind the walls, and sink again to the frame."""
    span = plan.high - plan.low + 3  # in tiles, with one more on each side
    cuts = 4 if is_fine and span.prod() - len(plan.tiles) <= _MOST_RUGGED else 1
    floor = np.zeros(span, dtype=bool)
    floor[tuple((plan.tiles - plan.low + 1).T)] = True
    floor = floor.repeat(cuts, axis=0).repeat(cuts, axis=1)
    # How far the floor is from each corner of the cells: cell (i, j) has corners i and i + 1.
    reach = _FRINGE * cuts
    gaps = (np.abs(np.arange(2 * reach) - reach + 0.5) - 0.5) / cuts
    windows = sliding_window_view(np.pad(floor, reach), (2 * reach,) * 2)
    far = np.where(windows, np.hypot(gaps[:, None], gaps), _FRINGE).min(axis=(2, 3))

    index, rng = np.arange(far.size).reshape(far.shape), np.random.default_rng(4)
    low, high = plan.low - BORDER + _RIM - 0.02, plan.high + BORDER - _RIM + 0.02
    places = (np.argwhere(index >= 0) / cuts + plan.low - 1.5).clip(low, high)
    inside = np.minimum(places - low, high - places).min(axis=1)
    rise = np.minimum((far.ravel() - 0.5) / 0.7, inside / 0.5).clip(0, 1)
    places += rng.uniform(-0.36, 0.36, places.shape) * rise[:, None] / cuts
    x, z = places.T
    ridges = np.abs(np.sin(1.3 * x + 2 * np.sin(0.9 * z)) + np.sin(1.5 * z + 2 * np.sin(0.7 * x)))
    heights = (
        _TOP - 0.04 + rise * (0.26 + 0.22 * ridges + rng.uniform(0, 0.52, len(x)) / max(2, cuts))
    )

    quads = np.stack([index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]], axis=-1)
    quads = quads[~floor]
    quads = np.where(rng.random((len(quads), 1)) < 0.5, np.roll(quads, 1, axis=1), quads)
    ground = Mesh.smooth(np.insert(places, 1, heights, axis=1), quads[:, [0, 1, 2, 0, 2, 3]])
    ground = ground.shaded((0.45 + 0.7 * heights).clip(0, 1))  # paler where it is worn
    spots = np.flatnonzero(rise > 0.7)
    spots = rng.permutation(spots)[: min(len(spots) // 3, _MOST_BOULDERS if is_fine else 20)]
    boulders = [_boulders(it, rng) for it in np.array_split(ground.vertices[spots], 4) if len(it)]
    return _faceted(join([ground, *boulders]))


def _boulders(places: Floats, rng: "np.random.Generator") -> Mesh:
    """One shape in many proportions."""
    lump = lathe([(0.95, -0.5), (1, 0.25), (0.55, 0.85), (0, 1)], 5).turned(rng.uniform(0, 72))
    dents = rng.uniform(-0.2, 0.2, lump.vertices.shape) * (lump.vertices[:, 1:2] < 1)
    lump = replace(lump, vertices=lump.vertices + dents).shaded(np.repeat([0.3, 0.7, 0.95, 1], 5))
    sizes = rng.uniform(0.13, 0.3, (len(places), 1)) * rng.uniform(0.75, 1.2, places.shape)
    return copies(lump, places, sizes * (1.15, 0.8, 1))


def _faceted(mesh: Mesh) -> Mesh:
    corners = mesh.triangles.ravel()
    apart = Mesh.smooth(mesh.vertices[corners], np.arange(len(corners)))
    return apart.tinted(mesh.colours[corners])
