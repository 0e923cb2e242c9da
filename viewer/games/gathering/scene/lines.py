"""Lines on the floor: a twin's sight, and a move's path."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from panda3d.core import Point3, Vec3

from models.geometry.mesh import Mesh, join
from models.geometry.shapes import sheet
from rules.games.gathering.board import Obstacle
from rules.games.gathering.cards import Card
from rules.games.gathering.movement import Path
from rules.games.gathering.sight import SightLine
from viewer.games.gathering.palette import HUES, SIGHT
from viewer.games.gathering.scene.dungeon import point
from viewer.games.gathering.scene.paths import legs
from viewer.render import nodes
from viewer.render.nodes import MARK_ORDER, Node
from viewer.ui import Colour, theme

LIFT = 0.02


def draw_sight(parent: Node, lines: Iterable[SightLine]) -> None:
    """Draw the lines of sight. Each ends in a bar, which is red unless rock ends it."""
    beams, bars = _sight_meshes(tuple(lines))
    if beams:
        nodes.flat(parent, beams, SIGHT.faded(0.9), MARK_ORDER + 1, "sight")
    if bars:
        nodes.flat(parent, bars, order=MARK_ORDER + 2, name="sight ends")


@lru_cache(maxsize=1)  # they are drawn again whenever the pointer moves to another tile
def _sight_meshes(lines: tuple[SightLine, ...]) -> tuple[Mesh | None, Mesh | None]:
    beams, bars = [], []
    for line in lines:
        way = Vec3(line.heading[0], 0, line.heading[1])
        start, end = point(line.twin.tile), point(line.end) - way * 0.56
        across = Vec3(way.z, 0, -way.x).normalized() * 0.2
        if line.seen:
            beams += [_strip(start, end, 0.2).tinted((1, 1, 1, 0.22)), _strip(start, end, 0.045)]
        colour = SIGHT if line.ended_by is Obstacle.ROCK else theme.DANGER
        bars.append(_strip(end - across, end + across, 0.08).tinted(colour.floats))
    return join(beams) if beams else None, join(bars) if bars else None


def draw_path(parent: Node, path: Path, colour: Colour, width: float) -> None:
    stretches = legs(path)
    before, end = stretches[-1][-2:]
    way = (end - before).normalized()
    tip = end - way * min(0.36, (end - before).length() - 0.3)
    neck = stretches[-1][-1] = tip - way * min(0.28, 4 * width)
    across = Vec3(way.z, 0, -way.x) * 1.9 * width
    parts = [_strip(a, b, width) for corners in stretches for a, b in pairwise(corners)]
    parts.append(_patch([tip, neck - across, neck + across]))
    nodes.flat(parent, join(parts), colour, MARK_ORDER + 1, "path")
    if path.bounce:
        rock = point(path.bounce.tile) + Vec3(path.bounce.edge[0], 0, path.bounce.edge[1]) * 0.44
        along = Vec3(path.bounce.edge[1], 0, path.bounce.edge[0]) * 0.36
        cushion = _strip(rock - along, rock + along, 0.1)
        nodes.flat(parent, cushion, HUES[Card.RICOCHET], MARK_ORDER + 1, "bounce")


def _strip(start: Point3, end: Point3, width: float) -> Mesh:
    way = (end - start).normalized()
    across = Vec3(way.z, 0, -way.x) * width / 2
    return _patch([start + across, end + across, end - across, start - across])


def _patch(corners: Sequence[Point3]) -> Mesh:
    return sheet([(corner.x, corner.z) for corner in corners]).moved(y=LIFT)
