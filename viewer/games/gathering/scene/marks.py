"""The highlights, laid on the dungeon's floor."""

from collections import defaultdict
from functools import lru_cache

from models.games.gathering.props import CAST_WALL_HEIGHT
from models.games.gathering.strips import patch, strips
from models.games.gathering.swamp import SWAMP_DEPTH
from models.geometry.mesh import Mesh, copies, join
from models.geometry.shapes import circle, sheet
from rules.games.gathering.cards import Card
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile, Wall
from viewer.games.gathering.highlights import Line, find_highlights, head_of
from viewer.games.gathering.scene.dungeon import BrickWall, Swamp, point
from viewer.games.gathering.scene.figurine import Figurine
from viewer.games.gathering.scene.paths import open_gates
from viewer.render import nodes
from viewer.render.entity import SceneObject
from viewer.render.marks import mark
from viewer.render.nodes import MARK_ORDER
from viewer.render.orbit import Orbit
from viewer.table.scene import SceneContext
from viewer.ui import theme
from viewer.ui.marks import Mark

_LIFT = 0.02


def mark_dungeon(parent: SceneObject, context: SceneContext[State], orbit: Orbit) -> None:
    found, walled = find_highlights(context), context.state.board.terrain.wall_on
    for kind, tiles, size, opacity, colour in found.marks:
        is_target = kind in (Mark.QUIET, Mark.SPECIAL)
        places = [point(it, CAST_WALL_HEIGHT * (is_target and it in walled)) for it in tiles]
        order = MARK_ORDER + 2 * is_target
        mark(parent, kind, places, size=size, opacity=opacity, order=order, colour=colour)
    lines = defaultdict(list)
    for line in found.lines:
        lines[line.name].append(line)
    for name, alike in lines.items():
        nodes.flat(parent, _painted(tuple(alike)), order=MARK_ORDER + 1, name=name)
    if found.dots:
        nodes.flat(parent, _dots(found.dots), theme.ACCENT.faded(0.8), MARK_ORDER, "choices")
    if found.path:
        open_gates(parent, found.path)
    match found.preview:
        case _, Wall() as wall:
            nodes.ghost(BrickWall(parent, wall), 0.75)
        case Card.SWAMP, Tile() as tile:
            nodes.ghost(Swamp(parent, tile), 0.85).set_y(SWAMP_DEPTH + _LIFT)
        case card, Tile() as tile:
            figure = Figurine(parent, context.state.turn, card)
            figure.face_camera(orbit)
            nodes.ghost(figure, 0.7).set_pos(point(tile))


@lru_cache(maxsize=4)  # they are drawn again whenever the pointer moves to another tile
def _painted(lines: tuple[Line, ...]) -> Mesh:
    shafts, parts, casings = defaultdict(list), [], []
    for line in lines:
        shaft, head = head_of(line)
        shafts[line.colour, line.width].append(shaft)
        casings += [shaft] if line.name == "path" else []
        parts += [patch(head).tinted(line.colour.floats)] if head else []
    parts += [strips(it, width).tinted(colour.floats) for (colour, width), it in shafts.items()]
    if casings:  # a dark edge, so that an arrow shows on pale stone and over other marks
        parts.insert(0, strips(casings, 0.13).tinted(theme.INK.faded(0.7).floats))
    return join(parts).moved(y=_LIFT)


@lru_cache(maxsize=2)
def _dots(tiles: frozenset[Tile]) -> Mesh:
    dot = sheet(circle(0.075, 12 if len(tiles) < 500 else 4))
    return copies(dot, [(tile.x, _LIFT, tile.y) for tile in sorted(tiles)])
