"""What tells one room from another: the stone of its floor, and what stands on its walls.

A seat's home is glazed in its colour, with its emblem inlaid, in a room hung with its cloths.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import cycle, pairwise
from typing import NamedTuple

import numpy as np

from models.games.gathering import furnishings
from models.games.gathering.floor_plan import Home, Plan, Square
from models.games.gathering.strips import strips
from models.geometry.mesh import Floats, Mesh, copies, join

_Tint = tuple[float, float, float]


class _Theme(NamedTuple):
    pale: _Tint  # the two stones of the chequer
    dark: _Tint
    ornament: Callable[[int], Mesh]


_THEMES = (
    _Theme((1, 0.9, 0.68), (0.78, 0.64, 0.46), furnishings.barrel),  # sandstone
    _Theme((0.72, 0.84, 1), (0.5, 0.6, 0.76), furnishings.skull),  # slate
    _Theme((0.86, 0.92, 0.76), (0.6, 0.66, 0.57), furnishings.fern),  # moss
    _Theme((1, 0.82, 0.72), (0.74, 0.57, 0.51), furnishings.urn),  # terracotta
    _Theme((0.9, 0.85, 1), (0.63, 0.59, 0.74), furnishings.crystals),  # porphyry
    _Theme((1, 1, 1), (0.5, 0.5, 0.55), furnishings.hoard),  # marble
)
_PLAIN = (1, 0.96, 0.9), (0.72, 0.71, 0.75)
_CORRIDOR = (0.86, 0.9, 0.96)
_GLAZE = (0.94, 0.68)  # the brightness of a home's two stones, which its pieces must outshine
_RED_DIMMED = 0.55
_INLAY_LIFT, _INLAY_STEP = 0.003, 0.25  # a line is laid in steps, so that a swamp can break it
_BORDER = 0.42  # from the middle of a home tile
_MOST_ORNAMENTS = 80
_FEW_GAPS = 8  # a room with more has every other one left bare


def floor_tints(plan: Plan) -> Floats:
    """A colour for each of the plan's tiles."""
    stones = dict.fromkeys(plan.tiles, np.multiply(_PLAIN, _CORRIDOR))
    for area, look in _looks(plan):
        stones |= dict.fromkeys(area, np.array(look[:2] if isinstance(look, _Theme) else _PLAIN))
    for home in plan.homes:
        stones |= dict.fromkeys(home.tiles, np.outer(_GLAZE, _glaze(home)))
    return np.array([(*stones[x, z][1 - (x + z) % 2], 1) for x, z in plan.tiles])


def inlays(plan: Plan, without: Collection[Square]) -> list[Mesh]:
    """A pale line round each home, and its emblem in the middle, but not over a swamp."""
    found = []
    for home in plan.homes:
        lines = join([strips(_border(home), 0.06), *_device(home)]).moved(y=_INLAY_LIFT)
        under = lines.vertices[lines.triangles].mean(axis=1)[:, ::2].round().astype(int).tolist()
        kept = [(x, z) not in without for x, z in under]
        found.append(replace(lines, triangles=lines.triangles[kept]))
    return found


def trimmings(plan: Plan, height: float, width: float, is_fine: bool) -> list[Mesh]:
    """What lies and stands in the gaps of the battlements, which are `height` up."""
    parts = []
    looks = [(look, _gaps(plan, area, width)) for area, look in _looks(plan)]
    sparsest = 1 + sum(len(gaps) for _, gaps in looks) // _MOST_ORNAMENTS
    for look, gaps in looks:
        shown = gaps[:: max(sparsest, 1 + (len(gaps) > _FEW_GAPS))]
        for is_upright in False, True:
            if not (places := [(x, height, z) for x, z, it in shown if it == is_upright]):
                continue
            if isinstance(look, _Theme):
                parts.append(copies(look.ornament(14 if is_fine else 6), places))
            elif look:
                cloth = furnishings.drape(0.54 * _glaze(look), width + 0.02).turned(90 * is_upright)
                badge = furnishings.emblem(look.emblem).moved(y=0.014)
                parts.append(copies(join([cloth, badge]).moved(y=0.014), places))
    return parts


def _looks(plan: Plan) -> Iterator[tuple[frozenset[Square], Home | _Theme | None]]:
    """Each room with its one owner, or else a theme. A lone room needs telling from no other."""
    themes = cycle(_THEMES)
    for area in plan.areas:
        owners = [home for home in plan.homes if not area.isdisjoint(home.tiles)]
        if len(owners) == 1:
            yield area, owners[0]
        else:
            yield area, next(themes) if len(plan.areas) > 1 else None


def _gaps(plan: Plan, area: frozenset[Square], width: float) -> list[tuple[float, float, bool]]:
    """Where two lengths of a room's wall meet with no pillar, and whether they run northward."""
    walls = {wall for wall in plan.straight_walls if wall[0] in area}
    out = 0.5 + width / 2
    gaps = (
        (x + dx * out + abs(dz) / 2, z + dz * out + abs(dx) / 2, bool(dx))
        for (x, z), (dx, dz) in sorted(walls, key=lambda wall: wall[::-1])
        if ((x + abs(dz), z + abs(dx)), (dx, dz)) in walls
    )
    pillars = {(round(2 * x), round(2 * z)) for x, z, _ in plan.pillars}
    return [it for it in gaps if (round(2 * it[0]), round(2 * it[1])) not in pillars]


def _glaze(home: Home) -> Floats:
    """A deep shade of a seat's colour. White has none, and gets charcoal to stand on."""
    colour = np.array(home.colour)
    if np.ptp(colour) < 0.2:
        return np.array([0.56, 0.58, 0.66])
    glaze = (colour / colour.max()) ** [1.5, 1.8, 1.3]  # less green, or yellow is olive
    redness = max(0, glaze[0] - glaze[1:].max())  # torchlight brightens red most
    return np.asarray(glaze * (1 - _RED_DIMMED * redness))


def _border(home: Home) -> Iterator[list[complex]]:
    tiles = {complex(*it) for it in home.tiles}
    for tile in (complex(*it) for it in home.tiles):
        for side in 1, 1j, -1, -1j:
            if tile + side not in tiles:
                ends = (way * side for way in (1j, -1j))
                reach = ((it, 0.5 if tile + it in tiles else _BORDER + 0.03) for it in ends)
                yield [tile + side * _BORDER + way * length for way, length in reach]


def _device(home: Home) -> list[Mesh]:
    """The emblem, if the home is solid enough in the middle to hold it."""
    low, high = np.min(home.tiles, axis=0), np.max(home.tiles, axis=0)
    if np.prod(high - low + 1) != len(home.tiles) or min(high - low) < 1:
        return []
    middle, size = complex(*(low + high) / 2), min(0.3 * (min(high - low) + 1), 1.3)
    corners = [middle + size * it for it in home.emblem]
    # Each side runs on by half its width, to fill the corners.
    sides = ((a, b, (b - a) / abs(b - a) * 0.03) for a, b in pairwise([*corners, corners[0]]))
    lines = (
        np.linspace(a - more, b + more, 2 + int(abs(b - a) / _INLAY_STEP)).tolist()
        for a, b, more in sides
    )
    return [strips(lines, 0.09)]
