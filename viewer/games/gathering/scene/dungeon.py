"""The dungeon on the stage, with the swamps and walls that are cast in it."""

from collections.abc import Set
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d.core import Point3, Vec3

from models.games.gathering import dungeon as meshes
from models.games.gathering.floor_plan import Plan, Square
from models.games.gathering.props import SWAMP_DEPTH, bricks, cast_wall, swamp
from models.games.gathering.stones import sunlit
from models.geometry.mesh import Floats, Mesh
from rules.core import Event
from rules.games.gathering.events import SwampCast, WallCast
from rules.games.gathering.maps.dungeon import Dungeon as Map
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile, Wall
from viewer.games.gathering.scene.textures import pave, roughen
from viewer.render import nodes
from viewer.render.animation import Animation, Motion, Tween, during, ease, glide, resize, swivel
from viewer.render.entity import SceneObject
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


class BrickWall(SceneObject):
    def __init__(self, parent: SceneObject, wall: Wall) -> None:
        super().__init__(parent, "wall")
        self.set_pos(middle(wall))
        nodes.shadow(self, 0.72).set_scale(*((1, 1.9, 1) if is_upright(wall) else (1.9, 1, 1)))
        roughen(nodes.flat(self, cast_wall(90 * is_upright(wall)), name="bricks"))


class Swamp(SceneObject):
    def __init__(self, parent: SceneObject, tile: Tile) -> None:
        super().__init__(parent, "swamp")
        nodes.flat(self, swamp(), name="swamp")
        self.set_pos_hpr(point(tile), Vec3(90 * ((tile.x + 3 * tile.y) % 4), 0, 0))


class Room(SceneObject):
    """The floor of one room, or of all the corridors: flagstones as one mesh, and swamps."""

    def __init__(self, parent: SceneObject, built: _Meshes, tiles: Set[Square], swamps: Set[Tile]):
        super().__init__(parent, "room")
        self.swamps = {tile for tile in swamps if tile in tiles}
        self._built, self._tiles = built, tiles
        self._floor = pave(self.attach_new_node("floor"))
        self._lay(tiles - self.swamps)
        for tile in self.swamps:
            Swamp(self, tile)

    def react(self, event: Event) -> Animation:
        if isinstance(event, SwampCast) and event.tile in self._tiles:
            self.swamps.add(event.tile)
            nodes.clear(self._floor)
            self._lay(self._tiles - self.swamps)
            stone = self._lay({event.tile})  # it goes under, and the reeds come up
            sink = glide(stone, Point3(0, -1.7 * SWAMP_DEPTH, 0))
            yield Tween(0.5, sink, _heighten(Swamp(self, event.tile), 0.3), sound=Sound.MAGIC)
            stone.detach_node()

    def _lay(self, tiles: Set[Square]) -> Node:
        return nodes.flat(self._floor, meshes.only(self._built.floor, self._built.plan, tiles))


class Dungeon(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "dungeon")

    def build(self, state: State) -> None:
        self.empty()
        terrain = state.board.terrain
        built = _meshes(terrain.dungeon)
        self.outline = built.outline  # points round the whole of it
        nodes.flat(self, built.bedrock, order=0, name="bedrock")
        roughen(nodes.flat(self, built.masonry, name="masonry"))
        nodes.flat(self, built.torches, name="torches")
        nodes.flat(self, built.haloes, order=_HALO_ORDER, name="haloes")
        self._rooms = [Room(self, built, tiles, terrain.swamps) for tiles in built.plan.areas]
        self._walls = {wall: BrickWall(self, wall) for wall in terrain.walls}

    def react(self, event: Event) -> Animation:
        if isinstance(event, WallCast):
            wall = self._walls[event.wall] = BrickWall(self, event.wall)
            yield Tween(0.45, _heighten(wall, 0.02), sound=Sound.PLACE)

    def footing(self, tile: Tile) -> Point3:
        """Where a piece stands on a tile."""
        is_swamp = any(tile in room.swamps for room in self._rooms)
        return point(tile, 0.02 - SWAMP_DEPTH if is_swamp else 0)

    def is_walled(self, tile: Tile) -> bool:
        return any(tile in wall for wall in self._walls)

    def crumble(self, wall: Wall, *also: Motion) -> Animation:
        self._walls.pop(wall).destroy()
        rubble, rng = roughen(self.attach_new_node("rubble")), np.random.default_rng(0)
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


def _heighten(node: Node, start: float) -> Motion:
    return lambda share: node.set_sy(start + (1 - start) * ease(share))


@lru_cache(maxsize=2)
def _meshes(dungeon: Map) -> _Meshes:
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
