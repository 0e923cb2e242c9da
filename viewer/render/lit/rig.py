"""The lights, placed for one frame, and all else that the shaders are told about it."""

import math
from typing import Any

import numpy as np
from panda3d.core import Camera as CameraNode
from panda3d.core import (
    LMatrix4f,
    LVecBase2i,
    LVecBase3f,
    LVecBase4f,
    OrthographicLens,
    Point3,
    PTA_float,
    PTA_LMatrix4f,
    PTA_LVecBase2i,
    PTA_LVecBase3f,
    PTA_LVecBase4f,
    Vec3,
)

from viewer.render import nodes, room
from viewer.render.lit.programs import MOST_LAMPS, MOST_MIRRORS
from viewer.render.lit.samples import Sample
from viewer.render.nodes import Node
from viewer.render.stage import Stage
from viewer.ui import Rect

_KEY_WANDER, _SKY_WANDER = 0.05, 0.3  # in radians
_NEARER = 0.14  # the focus is this share of the view's radius in front of its middle
_APERTURE = 0.0036  # the radius of the blur, for each square out of focus
_LAMP_POWER = 1.5


class Rig:
    """Its inputs are arrays that are changed in place, so that no node's state ever changes."""

    def __init__(self, stage: Stage, map_side: int) -> None:
        self._stage, self._map_side = stage, map_side
        self._room: Node = stage.world.get_parent().attach_new_node("lights")
        self._lens = OrthographicLens()
        self.key, self.sky = (
            self._room.attach_new_node(CameraNode(name, self._lens)) for name in ("key", "sky")
        )
        self.has_mirrors = self.has_lamps = False
        self.inputs: dict[str, Any] = {
            **{name: PTA_LMatrix4f.empty_array(1) for name in ("toRoom", "toKey", "toSky")},
            **{name: PTA_LVecBase3f.empty_array(1) for name in ("eye", "keyToward")},
            **{name: PTA_LVecBase4f.empty_array(1) for name in ("mapShape", "lens")},
            **{name: PTA_float.empty_array(1) for name in ("dice", "daylight", "ground")},
            **{it: PTA_LVecBase4f.empty_array(MOST_LAMPS) for it in ("lampPlaces", "lampLights")},
            "mirrors": PTA_LMatrix4f.empty_array(MOST_MIRRORS),
            "counts": PTA_LVecBase2i.empty_array(1),
        }

    def close(self) -> None:
        self._room.remove_node()

    def place(self, screen: Rect, sample: Sample) -> None:
        """Light what the whole screen shows, so that the tiles of a picture agree."""
        camera, top = self._stage.camera, self._room.get_top()
        ray, eye = camera.ray(screen.centre), camera.node.get_pos(top)
        focus = Point3(ray.origin + ray.direction * camera.distance)
        lens = camera.node.node().get_lens()
        radius = np.hypot(screen.width, screen.height) / 2 * camera.distance / lens.focal_length
        width, depth = 2.4 * radius, 2 * camera.distance
        self._lens.set_film_size(width, width)
        self._lens.set_near_far(-depth / 2, depth / 2)
        self._room.set_pos_hpr(top, focus, Vec3(camera.orbit.yaw, 0, 0))

        key = _nudged(Vec3(*room.KEY), sample.key, _KEY_WANDER)
        self.key.look_at(Point3(-key), Vec3(0, 0, 1))
        self.sky.look_at(Point3(-_nudged(Vec3(0, 1, 0), sample.sky, _SKY_WANDER)), Vec3(0, 0, 1))
        flip, setting = LMatrix4f.scale_mat(1, 1, -1), self._stage.setting
        self._set(
            toRoom=top.get_mat(self._room),
            toKey=top.get_mat(self.key) * flip,
            toSky=top.get_mat(self.sky) * flip,
            eye=eye,
            keyToward=key,
            mapShape=LVecBase4f(1 / width, depth, width / self._map_side, sample.reach),
            lens=self._blur(sample, camera.distance - _NEARER * radius),
            dice=sample.dice,
            daylight=setting.daylight if setting else 1,
            ground=setting.ground if setting else 0,
            counts=LVecBase2i(self._place_mirrors(top), self._place_lamps(top, focus, radius)),
        )

    def _set(self, **values: object) -> None:
        for name, value in values.items():
            self.inputs[name][0] = value

    def _blur(self, sample: Sample, focus: float) -> LVecBase4f:
        camera = self._stage.camera
        aperture = _APERTURE * (self._stage.setting.aperture if self._stage.setting else 1)
        lens, shift = camera.node.node().get_lens(), np.array(sample.lens) * aperture
        x, y = shift * 2 * lens.focal_length / np.array(lens.film_size)
        push = 2.5 * np.hypot(*shift) * 2 * lens.near / camera.distance
        return LVecBase4f(x, y, focus, push)

    def _place_mirrors(self, top: Node) -> int:
        found = _shown(self._stage.world, nodes.MIRROR)
        found.sort(key=lambda floor: -floor.get_sx(top) * floor.get_sz(top))
        for index, floor in enumerate(found[:MOST_MIRRORS]):
            self.inputs["mirrors"][index] = top.get_mat(floor)
        self.has_mirrors = bool(found)
        return min(len(found), MOST_MIRRORS)

    def _place_lamps(self, top: Node, focus: LVecBase3f, radius: float) -> int:
        """Light the nearest. They fade toward the first unlit one, and as the view widens."""
        found = _shown(self._stage.world, nodes.LAMP)
        away = {lamp: (lamp.get_pos(top) - focus).length() for lamp in found}
        found.sort(key=away.__getitem__)
        edge = away[found[MOST_LAMPS]] + 1e-3 if len(found) > MOST_LAMPS else math.inf
        for index, lamp in enumerate(found[:MOST_LAMPS]):
            *colour, strength = lamp.get_color_scale()
            strength *= min(1, 4 * (1 - away[lamp] / edge)) * min(1, 2 * edge / radius) ** 3
            light = np.array(colour) ** room.GAMMA * strength * _LAMP_POWER
            self.inputs["lampPlaces"][index] = LVecBase4f(lamp.get_pos(top), lamp.get_sx(top) ** -2)
            self.inputs["lampLights"][index] = LVecBase4f(Vec3(*light), 0)
        self.has_lamps = bool(found)
        return min(len(found), MOST_LAMPS)


def _shown(world: Node, name: str) -> list[Node]:
    """The nodes of this name, less any that an animation has shrunk to nothing."""
    found = world.find_all_matches(f"**/{name};-h")
    return [node for node in found if min(node.get_scale(world)) > 1e-3]


def _nudged(toward: Vec3, by: tuple[float, float], angle: float) -> Vec3:
    across = toward.cross(Vec3(0, 0, 1)).normalized()
    return (toward + (across * by[0] + toward.cross(across) * by[1]) * angle).normalized()
