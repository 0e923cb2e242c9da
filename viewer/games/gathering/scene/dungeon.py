"""The dungeon on the stage, with the swamps and walls that are cast in it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d.core import Point3, Vec3

from models.games.gathering import dungeon as meshes
from models.games.gathering.floor_plan import Plan
from models.games.gathering.props import SWAMP_DEPTH, bricks, cast_wall, swamp
from models.games.gathering.stones import sunlit
from models.geometry.mesh import Floats, Mesh
from rules.games.gathering.board import Terrain
from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.tiles import Tile, Wall
from viewer.games.gathering.scene.textures import pave, roughen
from viewer.render import nodes
from viewer.render.animation import Animation, Motion, Tween, during, ease, glide, resize, swivel
from viewer.render.nodes import Node
from viewer.render.sound import Sound

_BORDER = 1.2  # from the middle of the outermost tile to a little beyond its wall
_HALO_ORDER = 20


class _Meshes(NamedTuple):
    plan: Plan
    floor: Mesh
    masonry: Mesh
    torches: Mesh
    haloes: Mesh
    bedrock: Mesh
    outline: Floats


def point(tile: Tile, height: float = 0) -> Point3:
    return Point3(tile.x, height, tile.y)


def middle(wall: Wall, height: float = 0) -> Point3:
    return Point3((point(wall.first, height) + point(wall.second, height)) / 2)


def is_upright(wall: Wall) -> bool:
    """Whether it runs from south to north."""
    return wall.first.x == wall.second.x


def stand_wall(parent: Node, wall: Wall) -> Node:
    node = parent.attach_new_node("wall")
    node.set_pos(middle(wall))
    nodes.shadow(node, 0.72).set_scale(*((1, 1.9, 1) if is_upright(wall) else (1.9, 1, 1)))
    roughen(nodes.flat(node, cast_wall(90 * is_upright(wall)), name="bricks"))
    return node


def lay_swamp(parent: Node, tile: Tile) -> Node:
    node = nodes.flat(parent, swamp(), name="swamp")
    node.set_pos_hpr(point(tile), Vec3(90 * ((tile.x + 3 * tile.y) % 4), 0, 0))
    return node


class Scenery:
    def __init__(self, parent: Node) -> None:
        self._root = parent.attach_new_node("scenery")
        self._walls: dict[Wall, Node] = {}
        self._swamps: set[Tile] = set()

    def build(self, terrain: Terrain) -> None:
        nodes.clear(self._root)
        self._meshes = works = _meshes(terrain.dungeon)
        nodes.flat(self._root, works.bedrock, order=0, name="bedrock")
        roughen(nodes.flat(self._root, works.masonry, name="masonry"))
        nodes.flat(self._root, works.torches, name="torches")
        nodes.flat(self._root, works.haloes, order=_HALO_ORDER, name="haloes")
        self._floor = pave(self._root.attach_new_node("floor"))
        self._swamps = set(terrain.swamps)
        self._lay_floor()
        for tile in terrain.swamps:
            lay_swamp(self._root, tile)
        self._walls = {wall: stand_wall(self._root, wall) for wall in terrain.walls}

    @property
    def outline(self) -> Floats:
        """Points round the whole dungeon."""
        return self._meshes.outline

    def footing(self, tile: Tile) -> Point3:
        """Where a piece stands on a tile."""
        return point(tile, 0.02 - SWAMP_DEPTH if tile in self._swamps else 0)

    def is_walled(self, tile: Tile) -> bool:
        return any(tile in wall for wall in self._walls)

    def sink_swamp(self, tile: Tile) -> Animation:
        """The flagstone goes under, and reeds come up."""
        self._swamps.add(tile)
        self._lay_floor()
        works = self._meshes
        lone = meshes.without(works.floor, works.plan, set(works.plan.tiles) - {tile})
        stone, pit = nodes.flat(self._floor, lone), lay_swamp(self._root, tile)
        sink = glide(stone, Point3(0, -1.7 * SWAMP_DEPTH, 0))
        yield Tween(0.5, sink, _heighten(pit, 0.3), sound=Sound.MAGIC)
        stone.detach_node()

    def raise_wall(self, wall: Wall) -> Animation:
        node = self._walls[wall] = stand_wall(self._root, wall)
        yield Tween(0.45, _heighten(node, 0.02), sound=Sound.PLACE)

    def crumble(self, wall: Wall, *also: Motion) -> Animation:
        self._walls.pop(wall).detach_node()
        rubble, rng = roughen(self._root.attach_new_node("rubble")), np.random.default_rng(0)
        rubble.set_pos_hpr(middle(wall), Vec3(-90 * is_upright(wall), 0, 0))
        falls: list[Motion] = []
        for mesh, (x, y, z) in bricks():
            brick = nodes.flat(rubble, sunlit(mesh))
            brick.set_pos(x, y, z)
            rest = Point3(x * 1.25 + rng.uniform(-0.2, 0.2), 0, z * rng.uniform(1.5, 3 + 8 * y))
            falls += [
                during(0, 0.7, glide(brick, rest, y * rng.uniform(0.5, 1.4))),
                during(0, 0.7, swivel(brick, Vec3(*rng.uniform(-60, 60, 3)))),
                during(0.6, 1, resize(brick, 0)),
            ]
        yield Tween(0, sound=Sound.RATTLE)
        yield Tween(0.6, *falls, *also)
        rubble.detach_node()

    def _lay_floor(self) -> None:
        nodes.clear(self._floor)
        works = self._meshes
        nodes.flat(self._floor, meshes.without(works.floor, works.plan, self._swamps))


def _heighten(node: Node, start: float) -> Motion:
    return lambda share: node.set_sy(start + (1 - start) * ease(share))


@lru_cache(maxsize=2)
def _meshes(dungeon: Dungeon) -> _Meshes:
    plan = Plan(dungeon.floor)
    return _Meshes(
        plan,
        meshes.flagstones(plan),
        meshes.masonry(plan),
        meshes.torches(plan),
        meshes.haloes(plan),
        meshes.bedrock(plan),
        _outline(plan),
    )


def _outline(plan: Plan) -> Floats:
    """The outermost tiles in each of many directions, with room for their walls and torches."""
    tiles, angles = np.array(plan.tiles), np.linspace(0.05, 2 * np.pi, 24, endpoint=False)
    ways = np.array([np.cos(angles), np.sin(angles)])
    corners = tiles[(tiles @ ways).argmax(axis=0)] + _BORDER * np.sign(ways.T)
    return np.vstack([np.insert(corners, 1, y, axis=1) for y in (-0.5, 0.85)])
