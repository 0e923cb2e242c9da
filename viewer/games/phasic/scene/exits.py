"""The plates that lie on the cells round a king, and tell whether he could escape there."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations, pairwise

from panda3d.core import Point3, Vec3

from models.geometry.mesh import Mesh, join
from models.geometry.shapes import band, circle, rounded_rectangle, sheet
from rules.core import Seat
from rules.games.phasic.field import Cell, coordinates
from rules.games.phasic.state import WHITE
from viewer.games.phasic.highlights import Exits
from viewer.games.phasic.palette import SIDE_COLOURS, ink_on
from viewer.games.phasic.scene.chessman import Chessman
from viewer.games.phasic.scene.level import order
from viewer.games.phasic.scene.stand import Stand
from viewer.games.phasic.signs import draw_verdict
from viewer.render import nodes
from viewer.render.entity import SceneObject
from viewer.render.orbit import Orbit
from viewer.ui import Art, theme
from viewer.ui.frame import picture_of

_SIGN = 0.18  # the height of what a plate bears, as it looks
_PLACES = (-0.44, -0.24, 0, 0.24, 0.44)  # across a cell, as the camera sees it
_APART = 0.44  # the least distance between two plates
_HIDDEN_WIDTH, _HIDDEN_DEPTH = 0.42, 2.4  # a piece hides a sign this far aside, and behind
_OVER_MARKS = nodes.MARK_ORDER + 2


def lay_exits(
    parent: SceneObject,
    stand: Stand,
    exits: Mapping[Cell, list[Exits]],
    men: Iterable[Chessman],
    orbit: Orbit,
) -> None:
    """Lay each cell's plates, for one king or both, where pieces hide them least from `orbit`."""
    right, _, ahead = (Vec3(*it) for it in Orbit(orbit.yaw, 0).axes())
    feet = [(man.get_pos(parent), coordinates(man.cell)[0]) for man in men if man.cell is not None]
    plates: dict[int, list[Mesh]] = defaultdict(list)
    for cell in filter(stand.arrangement.shows, exits):
        middle, level = stand.point(cell), coordinates(cell)[0]
        near = [foot - middle for foot, at in feet if at == level]
        blockers = [it.dot(right) for it in near if -_HIDDEN_DEPTH < it.dot(ahead) < _HIDDEN_WIDTH]
        for each, aside in zip(exits[cell], _clearest(blockers, len(exits[cell])), strict=True):
            place = Point3(middle + right * aside + Vec3(0, 0.02, 0))
            plates[level].append(_plate(each.side).moved(*place))
            sign = parent.attach_new_node("sign")
            sign.set_pos(place)
            picture = nodes.art_texture(Art(picture_of, (draw_verdict, each)), 64, 64)
            nodes.decal(sign, picture, 1.15 * _SIGN, _SIGN, order(level) + _OVER_MARKS + 1)
    for level, meshes in plates.items():
        nodes.flat(parent, join(meshes), theme.WHITE, order(level) + _OVER_MARKS)


def turn_signs(parent: SceneObject, orbit: Orbit) -> None:
    """Stretch each sign along the line of sight, as words are painted on a road."""
    stretch = min(3.7, 1.3 / math.sin(math.radians(orbit.pitch)))
    for sign in parent.find_all_matches("sign"):
        sign.set_h(orbit.yaw)
        sign.get_child(0).set_sy(stretch)


def _clearest(blockers: list[float], count: int) -> tuple[float, ...]:
    """The places for so many plates that are clear of these pieces, and else near the middle."""

    def cost(places: tuple[float, ...]) -> float:
        hidden = sum(max(0, _HIDDEN_WIDTH - abs(x - it)) for x in places for it in blockers)
        return hidden + 0.3 * sum(map(abs, places))

    rows = combinations(_PLACES, count)
    return min((it for it in rows if all(b - a >= _APART for a, b in pairwise(it))), key=cost)


@cache
def _plate(side: Seat) -> Mesh:
    oval, oblong = circle(0.23, 16) * (1, 1.55), rounded_rectangle(0.38, 0.7, 0.03, 2)
    outline = oval if side == WHITE else oblong
    face = sheet(outline).tinted(SIDE_COLOURS[side].floats)
    return join([face, band(outline, 0.022).tinted(ink_on(side).faded(0.8).floats)])
