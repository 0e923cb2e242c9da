"""A few things on the table, and the colours that a small picture of them shows."""

import numpy as np
from panda3d.core import Point3

from models.geometry.shapes import lathe, rounded_rectangle, slab
from viewer.render import nodes
from viewer.render.image import ImageRenderer
from viewer.render.orbit import Orbit, Subject
from viewer.render.tabletop import Setting
from viewer.ui import Ui

PEG = lathe([(0, 0), (0.3, 0), (0.3, 0), (0.3, 1), (0.3, 1), (0, 1)])
TILE = slab(rounded_rectangle(0.9, 0.9, 0.05), 0.1, 0.02)
FLOOR = slab(rounded_rectangle(5, 4, 0.1), 0.1, 0.02).moved(y=-0.1)


class StillLife:
    def __init__(self, stage):
        self.stage, self.ui = stage, Ui((160, 120), fixed_scale=1)
        self.root = stage.world.attach_new_node("still life")
        stage.camera.frame(self.ui.screen)
        corners = np.array([(-3, 0, -2), (3, 1, 2)], float)
        stage.furnish(Setting(-0.1, corners))
        stage.camera.follow(Subject(lambda _: corners, 5, 1), Orbit(0, 50))

    def add(self, mesh, material, *place):
        node = self.root.attach_new_node("thing")
        node.set_pos(*place or (0, 0, 0))
        nodes.solid(node, mesh, material)
        return node

    def picture(self, quality, **options):
        with ImageRenderer(self.stage, self.ui.size, quality=quality, **options) as renderer:
            return np.asarray(renderer.take(self.ui)).astype(int)

    def colours(self, quality, *places):
        picture = self.picture(quality)
        points = [self.stage.camera.project(Point3(*place)) for place in places]
        return [picture[int(y), int(x)] for x, y in points]
