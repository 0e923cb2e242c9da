"""The dungeon on the stage, with the swamps and walls that are cast in it."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
from panda3d.core import Point3, TextureStage, Vec3

from models.games.gathering import dungeon as meshes
from models.games.gathering import plinth, torchlight
from models.games.gathering.floor_plan import Plan, Square
from models.games.gathering.props import bricks, cast_wall
from models.games.gathering.swamp import SWAMP_DEPTH, VARIETIES, banks, water
from models.geometry.mesh import Mesh, join
from models.geometry.shapes import rounded_rectangle
from rules.core import Event
from rules.games.gathering.events import SwampCast, WallCast
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile, Wall
from viewer.games.gathering.places import is_upright, plan_of
from viewer.games.gathering.scene import materials
from viewer.games.gathering.scene.lettering import Lettering
from viewer.games.gathering.scene.torches import Torches, gust
from viewer.render import layers, nodes
from viewer.render.animation import Animation, Motion, Tween, during, ease, glide, resize, swivel
from viewer.render.detail import offer_fine_mesh
from viewer.render.disk_cache import kept_mesh, stored_mesh
from viewer.render.entity import SceneObject
from viewer.render.grains import grain_texture
from viewer.render.materials import BRASS, Material
from viewer.render.nodes import Node
from viewer.render.sound import Sound

_Maker = Callable[..., Mesh]  # takes a plan first, and last whether to make the fine mesh


def point(tile: Tile, height: float = 0) -> Point3:
    return Point3(tile.x, height, tile.y)


def middle(wall: Wall, height: float = 0) -> Point3:
    return Point3((point(wall.first, height) + point(wall.second, height)) / 2)


class BrickWall(SceneObject):
    def __init__(self, parent: SceneObject, wall: Wall) -> None:
        super().__init__(parent, "wall")
        self.set_pos(middle(wall))
        size = (0.66, 1.96) if is_upright(wall) else (1.96, 0.66)
        nodes.shadow_under(self, rounded_rectangle(*size, 0.1), 0.2, nodes.SHADOW_ORDER, 0.75)
        make = partial(kept_mesh, cast_wall, 90 * is_upright(wall))
        nodes.solid(self, make(), materials.BRICK, "bricks", partial(make, True))


class Swamp(SceneObject):
    def __init__(self, parent: SceneObject, tile: Tile) -> None:
        super().__init__(parent, "swamp")
        make = partial(kept_mesh, banks, (tile.x + 2 * tile.y) % VARIETIES)
        nodes.solid(self, water(), materials.SWAMP_WATER, "water")
        nodes.solid(self, make(False), materials.FOLIAGE, "banks", partial(make, True))
        self.set_pos(point(tile))


class Dungeon(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "dungeon")

    def build(self, state: State) -> None:
        self.empty()
        terrain = state.board.terrain
        self._plan = plan = plan_of(terrain.dungeon, len(state.players))
        width, depth = plan.high - plan.low + 2 * plinth.BORDER
        foot = rounded_rectangle(width, depth, 0.3) + (plan.low + plan.high) / 2
        nodes.shadow_under(self, foot, 0.4, is_hollow=True).set_y(0.004 - plinth.DEPTH)
        nodes.solid(self, _built(plinth.frame, plan), materials.DARK_WOOD, "plinth")
        nodes.solid(self, _built(_brass, plan), BRASS, "brass", partial(_built, _brass, plan, True))
        self._stone = self.attach_new_node("stone")
        self._stone.hide(layers.IN_FLOORS)  # none of it stands in a swamp
        nodes.behind(self._stonework(materials.MASONRY, "masonry", meshes.masonry), 0)
        nodes.behind(self._stonework(materials.ROCK, "rock", plinth.bedrock), 2)
        if len((ornaments := _built(meshes.ornaments, plan)).triangles):
            fine = partial(_built, meshes.ornaments, plan, True)
            nodes.solid(self, ornaments, materials.FOLIAGE, "ornaments", fine)
        self._torches = Torches(self, plan)
        Lettering(self, plan)
        self._swamps = {tile: Swamp(self, tile) for tile in terrain.swamps}
        self._walls = {wall: BrickWall(self, wall) for wall in terrain.walls}
        self._floor = self._pave(frozenset(self._swamps))

    def react(self, event: Event) -> Animation:
        if isinstance(event, WallCast):
            wall = self._walls[event.wall] = BrickWall(self, event.wall)
            yield Tween(0.45, _heighten(wall, 0.02), self._flicker, sound=Sound.SLIDE)
        elif isinstance(event, SwampCast):
            pool = self._swamps[event.tile] = Swamp(self, event.tile)
            self._floor.detach_node()
            self._floor = self._pave(frozenset(self._swamps))
            stone = self._pave(frozenset(self._plan.tiles) - {event.tile})
            sink = glide(stone, Point3(0, -1.2 * SWAMP_DEPTH, 0))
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
            aside = rng.uniform(-1, 1) * (0.45 + 1.6 * y)  # the higher it was, the farther it falls
            rest = Point3(x * 1.25 + rng.uniform(-0.2, 0.2), 0, aside)
            falls += [
                during(0, 0.7, glide(brick, rest, y * rng.uniform(0.5, 1.4))),
                during(0, 0.7, swivel(brick, Vec3(*rng.uniform(-60, 60, 3)))),
                during(0.6, 1, resize(brick, 0)),
            ]
        yield Tween(0.6, *falls, *also, self._flicker, sound=Sound.CRUMBLE)
        rubble.detach_node()

    def _flicker(self, share: float) -> None:
        self._torches.flicker(share)
        dimmed = 0.3 * abs(gust(share))
        for baked in self._stone.find_all_matches("*/baked"):
            baked.set_color_scale(1 - dimmed, 1 - 0.9 * dimmed, 1 - 0.75 * dimmed, 1)

    def _pave(self, holes: frozenset[Square]) -> Node:
        floor = self._stonework(materials.FLAGSTONES, "floor", meshes.flagstones, holes)
        floor.hide(layers.REFLECTIONS)
        return nodes.behind(floor, 1)

    def _stonework(self, material: Material, name: str, make: _Maker, *more: object) -> Node:
        """With no shaders there are no lamps, so all the light is baked into a copy.

        That copy needs no matcap, which halves the textures on most of the screen.
        """
        node = self._stone.attach_new_node(name)
        plain = partial(_built, make, self._plan, *more)
        nodes.lit_only(nodes.solid(node, plain(), material, "plain", partial(plain, True)))
        assert material.grain
        picture, (gain, *_) = grain_texture(material.grain)
        # Lit walls stand out by their shadows. These have none, so they must be darker.
        gain *= torchlight.GAIN * (0.78 if material is materials.FLAGSTONES else 0.68)
        colour = tuple(gain * it for it in material.colour.floats[:3])
        bake = partial(_baked, colour, make, self._plan, *more)
        baked = nodes.draft_only(nodes.flat(node, bake(), name="baked"))
        offer_fine_mesh(baked, bake(), partial(bake, True))
        baked.set_texture(picture)
        baked.set_tex_scale(TextureStage.get_default(), 1 / material.grain.span)
        return node


def _heighten(node: Node, start: float) -> Motion:
    return lambda share: node.set_sy(start + (1 - start) * ease(share))


@lru_cache(maxsize=14)
def _built(make: _Maker, plan: Plan, *more: object) -> Mesh:
    return _once_a_map(make, make, plan, *more)


@lru_cache(maxsize=8)
def _baked(colour: tuple[float, ...], make: _Maker, plan: Plan, *more: object) -> Mesh:
    return _once_a_map(make, _torchlit, colour, make, plan, *more)


def _torchlit(colour: tuple[float, ...], make: _Maker, plan: Plan, *more: object) -> Mesh:
    return torchlight.torchlit(_built(make, plan, *more), plan).tinted((*colour, 1))


def _once_a_map(part: _Maker, make: _Maker, *args: object) -> Mesh:
    """All but the floor, which each swamp changes, is kept from one start to the next."""
    return make(*args) if part is meshes.flagstones else stored_mesh(make, *args)


def _brass(plan: Plan, is_fine: bool = False) -> Mesh:
    return join([meshes.braziers(plan, is_fine), plinth.inlay(plan)])
