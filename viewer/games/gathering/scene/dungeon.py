"""The dungeon on the stage, with the swamps and walls that are cast in it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d.core import Point3, Vec3

from models.games.gathering import dungeon as meshes
from models.games.gathering import plinth, torchlight
from models.games.gathering.floor_plan import Plan
from models.games.gathering.props import SWAMP_DEPTH, bricks, cast_wall, swamp, swamp_water
from models.geometry.mesh import Mesh, join
from rules.core import Event
from rules.games.gathering.events import SwampCast, WallCast
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile, Wall
from viewer.games.gathering.places import plan_of
from viewer.games.gathering.scene import materials
from viewer.games.gathering.scene.lettering import Lettering
from viewer.render import nodes
from viewer.render.animation import Animation, Motion, Tween, during, ease, glide, resize, swivel
from viewer.render.entity import SceneObject
from viewer.render.materials import BRASS, Material
from viewer.render.nodes import Node
from viewer.render.sound import Sound
from viewer.ui import Colour

_FIRE = Colour(255, 184, 112, 190)
_torchlit = lru_cache(maxsize=6)(torchlight.torchlit)


class _Scenery(NamedTuple):
    frame: Mesh
    brass: Mesh
    rock: Mesh
    masonry: Mesh
    flames: Mesh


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
        contact = nodes.shadow(self, 0.72, height=0)
        contact.set_scale(*((1, 1.9, 1) if is_upright(wall) else (1.9, 1, 1)))
        nodes.solid(self, cast_wall(90 * is_upright(wall)), materials.BRICK, "bricks")


class Swamp(SceneObject):
    def __init__(self, parent: SceneObject, tile: Tile) -> None:
        super().__init__(parent, "swamp")
        nodes.solid(self, swamp_water(), materials.SWAMP_WATER, "water")
        nodes.solid(self, swamp(), materials.PAINT, "banks")
        self.set_pos(point(tile))


class Dungeon(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "dungeon")

    def build(self, state: State) -> None:
        self.empty()
        terrain = state.board.terrain
        self._plan = plan = plan_of(terrain.dungeon)
        nodes.shadow_under(self, plinth.outline(plan), 0.5).set_y(0.004 - plinth.DEPTH)
        built = _scenery(plan)
        nodes.solid(self, built.frame, materials.DARK_WOOD, "plinth")
        nodes.solid(self, built.brass, BRASS, "brass")
        self._stonework(built.rock, materials.ROCK, "rock")
        self._stonework(built.masonry, materials.MASONRY, "masonry")
        nodes.flat(self, built.flames, name="flames")
        lamps = self.attach_new_node("lamps")
        for x, _, z in meshes.torch_places(plan):
            nodes.lamp(lamps, _FIRE, torchlight.REACH).set_pos(x, meshes.FLAME_HEIGHT + 0.3, z)
        Lettering(self, plan)
        self._swamps = {tile: Swamp(self, tile) for tile in terrain.swamps}
        self._walls = {wall: BrickWall(self, wall) for wall in terrain.walls}
        self._floor = self._pave()

    def react(self, event: Event) -> Animation:
        if isinstance(event, WallCast):
            wall = self._walls[event.wall] = BrickWall(self, event.wall)
            yield Tween(0.45, _heighten(wall, 0.02), sound=Sound.SLIDE)
        elif isinstance(event, SwampCast):
            pool = self._swamps[event.tile] = Swamp(self, event.tile)
            self._floor.detach_node()
            self._floor = self._pave()
            others = set(self._plan.tiles) - {event.tile}
            stone = self._stonework(meshes.flagstones(self._plan, others), materials.FLAGSTONES)
            sink = glide(stone, Point3(0, -1.7 * SWAMP_DEPTH, 0))
            yield Tween(0.5, sink, _heighten(pool, 0.3), sound=Sound.MAGIC)
            stone.detach_node()

    def footing(self, tile: Tile) -> Point3:
        """Where a piece stands on a tile."""
        return point(tile, 0.02 - SWAMP_DEPTH if tile in self._swamps else 0)

    def is_walled(self, tile: Tile) -> bool:
        return any(tile in wall for wall in self._walls)

    def crumble(self, wall: Wall, *also: Motion) -> Animation:
        self._walls.pop(wall).destroy()
        rubble, rng = self.attach_new_node("rubble"), np.random.default_rng(0)
        rubble.set_pos_hpr(middle(wall), Vec3(-90 * is_upright(wall), 0, 0))
        falls: list[Motion] = []
        for mesh, (x, y, z) in bricks():
            brick = nodes.solid(rubble, mesh, materials.BRICK)
            brick.set_pos(x, y, z)
            rest = Point3(x * 1.25 + rng.uniform(-0.2, 0.2), 0, z * rng.uniform(1.5, 3 + 8 * y))
            falls += [
                during(0, 0.7, glide(brick, rest, y * rng.uniform(0.5, 1.4))),
                during(0, 0.7, swivel(brick, Vec3(*rng.uniform(-60, 60, 3)))),
                during(0.6, 1, resize(brick, 0)),
            ]
        yield Tween(0.6, *falls, *also, sound=Sound.CRUMBLE)
        rubble.detach_node()

    def _pave(self) -> Node:
        stones = meshes.flagstones(self._plan, self._swamps)
        return self._stonework(stones, materials.FLAGSTONES, "floor")

    def _stonework(self, mesh: Mesh, material: Material, name: str = "stone") -> Node:
        """With no shaders there are no lamps, so their light is baked into a copy."""
        node = self.attach_new_node(name)
        brighter = Colour(*(round(it * torchlight.GAIN) for it in material.colour[:3]))
        nodes.lit_only(nodes.solid(node, mesh, material))
        nodes.draft_only(
            nodes.solid(node, _torchlit(mesh, self._plan), material.coloured(brighter))
        )
        return node


def _heighten(node: Node, start: float) -> Motion:
    return lambda share: node.set_sy(start + (1 - start) * ease(share))


@lru_cache(maxsize=2)
def _scenery(plan: Plan) -> _Scenery:
    brass = join([meshes.cressets(plan), plinth.inlay(plan)])
    rock, masonry = plinth.bedrock(plan), meshes.masonry(plan)
    return _Scenery(plinth.frame(plan), brass, rock, masonry, meshes.flames(plan))
