"""The wooden table under every game."""

import numpy as np
from panda3d.core import (
    ColorAttrib,
    CullBinManager,
    GeomNode,
    Point3,
    ShaderAttrib,
    TextureStage,
)

from models.geometry.mesh import Floats, Mesh
from viewer.render import grains, layers, room, surfaces
from viewer.render.geoms import geom
from viewer.render.materials import Material
from viewer.render.nodes import Node
from viewer.ui import Colour

OAK = Material(Colour(138, 98, 68), gloss=0.5, rim=0, coat=0.5, grain=grains.PLANKS)
_COLUMNS, _ROWS = 25, 19
_MARGIN = 1.03  # it reaches a little past the screen's edges
_AFTER_SOLIDS = 25  # so that what they hide is never painted

CullBinManager.get_global_ptr().add_bin("tabletop", CullBinManager.BT_unsorted, _AFTER_SOLIDS)


class Tabletop:
    """A grid over the screen, laid onto the table's plane. So it has no edge, at any scale."""

    def __init__(self, parent: Node) -> None:
        parent.find_all_matches("tabletop").detach()  # an earlier stage's, on the same engine
        self._geoms = GeomNode("tabletop")
        self.node = parent.attach_new_node(self._geoms)
        self.node.set_attrib(ColorAttrib.make_vertex())
        self.node.set_bin("tabletop", 0)
        self.node.set_depth_write(False)
        self.node.set_fog_off()
        self.node.hide(layers.SUBSTANCE)
        self.node.set_tag(surfaces.TAG, "TABLE GRAIN")

    def spread(self, camera: Node, height: float | None, daylight: float) -> None:
        """Cover all that the camera now sees. With no height, there is no table."""
        self._geoms.remove_all_geoms()
        if height is None:
            return
        wood, gain = grains.grain_texture(grains.PLANKS)
        self.node.set_attrib(surfaces.state(OAK).get_attrib(ShaderAttrib))
        self.node.set_texture(wood)
        self.node.set_tex_scale(TextureStage.get_default(), 1 / grains.PLANKS.span)
        red, green, blue = np.multiply(OAK.colour.floats[:3], gain) * daylight ** (1 / room.GAMMA)
        self.node.set_color_scale(red, green, blue, 1)  # the shader ignores this
        self._geoms.add_geom(geom(_grid(camera, height)))


def _grid(camera: Node, height: float) -> Mesh:
    top, lens = camera.get_top(), camera.node().get_lens()
    eye = np.array(camera.get_pos(top))

    def farthest(x: float, y: float) -> Floats:
        near, far = Point3(), Point3()
        lens.extrude((x, y), near, far)
        return np.asarray(np.array(top.get_relative_point(camera, far)) - eye)

    across, up = np.meshgrid(np.linspace(-1, 1, _COLUMNS), np.linspace(-1, 1, _ROWS))
    x, y, middle = across.reshape(-1, 1), up.reshape(-1, 1), farthest(0, 0)
    rays = middle + _MARGIN * (x * (farthest(1, 0) - middle) + y * (farthest(0, 1) - middle))
    # Rays that pass over the horizon end in the dark of the room.
    reach = ((eye[1] - height) / (-rays[:, 1:2]).clip(1e-6)).clip(0, 0.98)
    pool = 0.2 + 0.8 * np.exp(-((0.78 * (x + 0.06) ** 2 + 0.5 * (y + 0.04) ** 2) ** 1.25))
    light = pool * (1 - 0.75 * ((reach - 0.2) / 0.6).clip(0, 1))

    corners = np.arange(x.size).reshape(_ROWS, _COLUMNS)[:-1, :-1].reshape(-1, 1)
    faces = corners + np.array([0, _COLUMNS, 1, 1, _COLUMNS, _COLUMNS + 1])
    normals, warm = np.tile([0.0, 1, 0], (x.size, 1)), light ** np.array([0.94, 1, 1.1, 0])
    return Mesh(eye + rays * reach, normals, faces.reshape(-1, 3), warm)
