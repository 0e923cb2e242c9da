"""The round walnut table under every game, and the room that shows beyond its edge."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from panda3d.core import (
    ColorAttrib,
    CullBinManager,
    GeomNode,
    LMatrix4f,
    Point3,
    PTA_LMatrix4f,
    ShaderAttrib,
    TextureStage,
    TransparencyAttrib,
)

from models.geometry.mesh import Floats, Indices, Mesh
from viewer.render import grains, layers, room, scenery, surfaces
from viewer.render.camera import Camera
from viewer.render.geoms import geom
from viewer.render.materials import Material
from viewer.render.nodes import Node
from viewer.ui import Colour, Rect

VENEER = Material(Colour(110, 69, 46), gloss=0.5, rim=0, coat=0.5, grain=grains.FIGURE)
_WOOD = np.array(VENEER.colour.floats[:3]) ** room.GAMMA * room.diffuse(np.array([0.0, 1, 0]))
_LIGHTS = np.array([_WOOD, room.LAMP_LIGHT, room.DUSK_LIGHT])  # of the pool, and of the two gleams
_MARGIN = 1.03  # it reaches a little past the screen's edges
_FARTHEST = 0.98  # of the way to the far plane
_ACROSS = np.linspace(-_MARGIN, _MARGIN, 29)
_DOWN = np.linspace(0, 1, 12)[1:, None] ** 1.3
# The table's moulded edge, in rows: how far below it each is, and how much of the window it shows.
_MOULDING = np.array([(-0.007, 0), (0.004, 1), (0.018, 0)])
_SOFT_EDGE = np.array([-_MOULDING[0, 0], _MOULDING[0, 0]])
_SHEEN = np.array([0.014, 0.03])  # warm and cool
_CURVE = 0.16  # how far the edge comes forward, in radii of the game, one radius to the side
_AFTER_SOLIDS = 25  # so that what they hide is never painted

CullBinManager.get_global_ptr().add_bin("tabletop", CullBinManager.BT_fixed, _AFTER_SOLIDS)


@dataclass(frozen=True, eq=False)
class Setting:
    """How a game sits in the room."""

    ground: float  # the height of the table
    extent: Floats  # (n, 3): points round all that stands on it
    daylight: float = 1  # how bright the room is
    aperture: float = 1  # how soft a photo is, away from its focus
    base: Rect | None = None  # in x and z: a part of the table that the game always hides

    @cached_property
    def centre(self) -> Floats:
        x, _, z = (self.extent.min(axis=0) + self.extent.max(axis=0)) / 2
        return np.array([x, self.ground, z])

    @cached_property
    def radius(self) -> float:
        return float(np.hypot(*(self.extent - self.centre).T[::2]).max())


class _View:
    """What the camera sees. On the screen, x and y run from -1 to 1, and y is up."""

    def __init__(self, camera: Camera, screen: Rect) -> None:
        top, lens = camera.node.get_top(), camera.node.node().get_lens()
        self.eye, self.aspect = np.array(camera.node.get_pos(top)), screen.width / screen.height
        self.orbit = camera.orbit

        def farthest(x: float, y: float) -> Floats:
            near, far = Point3(), Point3()
            lens.extrude((x, y), near, far)
            return np.asarray(np.array(top.get_relative_point(camera.node, far)) - self.eye)

        self.middle = farthest(0, 0)
        self.right, self.up = farthest(1, 0) - self.middle, farthest(0, 1) - self.middle
        self.from_world = np.linalg.inv([self.right, self.up, self.middle])

    def rays(self, x: Floats, y: Floats) -> Floats:
        """From the eye to the far plane."""
        return np.asarray(self.middle + x[..., None] * self.right + y[..., None] * self.up)

    def project(self, point: Floats) -> Floats:
        seen = (point - self.eye) @ self.from_world
        return np.asarray(seen[:2] / max(seen[2], 1e-6))


class Tabletop:
    """Two grids over the screen: one is laid onto the table's plane, so it suits any scale."""

    def __init__(self, parent: Node) -> None:
        parent.find_all_matches("tabletop").detach()  # an earlier stage's, on the same engine
        root = parent.attach_new_node("tabletop")
        root.set_attrib(ColorAttrib.make_vertex())
        root.set_depth_write(False)
        root.set_fog_off()
        root.hide(layers.SUBSTANCE)
        self._table, self._room = (root.attach_new_node(GeomNode(it)) for it in ("table", "room"))
        self._table.set_bin("tabletop", 0)
        self._table.set_tag(surfaces.TAG, "TABLE GRAIN")
        self._to_scenery = PTA_LMatrix4f.empty_array(1)
        self._room.set_bin("tabletop", 1)
        self._room.set_transparency(TransparencyAttrib.M_alpha)
        self._spread_for: Hashable = None
        self.is_in_view = False

    def spread(self, camera: Camera, screen: Rect, setting: Setting | None, is_whole: bool) -> None:
        """Cover all that the camera now sees. With no setting, there is no table."""
        if (wanted := (camera.pose, screen, setting, is_whole)) == self._spread_for:
            return
        self._spread_for, self.is_in_view = wanted, False
        for each in self._table, self._room:
            each.node().remove_all_geoms()
        if setting is None:
            return
        view = _View(camera, screen)
        edge = _edge(view, setting)
        if not self._table.has_texture():  # the menu starts without it
            self._table.set_attrib(surfaces.state(VENEER).get_attrib(ShaderAttrib))
            self._table.set_shader_input("toScenery", self._to_scenery)
            self._table.set_texture(grains.grain_texture(grains.FIGURE)[0])
            self._table.set_tex_scale(TextureStage.get_default(), 1 / grains.FIGURE.span)
        self._to_scenery[0] = LMatrix4f(*_mirror_matrix(view, edge).ravel())
        table = _table(view, setting, edge, is_whole)
        self.is_in_view = len(table.triangles) > 0
        self._table.node().add_geom(geom(table))
        if edge.min() < _MARGIN:
            self._hang_scenery(view, edge)
            dimmed = setting.daylight ** (1 / room.GAMMA)
            self._room.set_color_scale(dimmed, dimmed, dimmed, 1)

    def _hang_scenery(self, view: _View, edge: Floats) -> None:
        """Its mesh is in the picture's own space, which gives it its texture coordinates."""
        width, height, low = _scenery_frame(view, edge)
        y = np.vstack([np.full_like(edge, _MARGIN), edge + _SOFT_EDGE[:, None]]).clip(max=_MARGIN)
        places = np.dstack(np.broadcast_arrays(_ACROSS / width + 0.5, 0, (y - low) / height))
        colours = np.ones((*y.shape, 4))
        colours[-1, :, 3] = 0
        points = places.reshape(-1, 3)
        self._room.node().add_geom(
            geom(Mesh(points, points, _faces(len(y)), colours.reshape(-1, 4)))
        )
        corner = view.eye + _FARTHEST * (view.middle - view.right * width / 2 + view.up * low)
        axes = _FARTHEST * np.array([view.right * width, -view.middle, view.up * height])
        matrix = np.column_stack([np.vstack([axes, corner]), (0, 0, 0, 1)])
        self._room.set_mat(LMatrix4f(*matrix.ravel()))
        self._room.set_texture(scenery.picture())


def _edge(view: _View, setting: Setting) -> Floats:
    """How high on the screen the table ends, in each column. It recedes as the camera rises."""
    right, radius = view.orbit.axes()[0], setting.radius
    ahead, around = np.array([-right[2], 0, right[0]]), setting.extent - setting.centre
    spare = 0.07 * radius + 0.62 * around[:, 1].max()
    spare += radius * (max(view.orbit.pitch - 33, 0) / 12) ** 2
    needed = around @ ahead + _CURVE * (around @ right) ** 2 / radius
    apex = setting.centre + ahead * (needed.max() + spare)
    x, y = view.project(apex)
    aside, lower = view.project(apex + radius * (right - _CURVE * ahead))
    curve = y - (y - lower) * ((_ACROSS - x) / (aside - x)) ** 2
    return np.asarray(curve.clip(-1.2, 3))


def _scenery_frame(view: _View, edge: Floats) -> tuple[float, float, float]:
    """The scenery's width and height on the screen, and where its foot is."""
    width = 2 * _MARGIN * max(1, 1.5 / view.aspect)
    unit = width * view.aspect / scenery.WIDTH
    # When only a strip of it shows, that is the strip with the lamp.
    level = max(min(edge.max(), 1 - 1.5 * unit), 1 - unit * scenery.HIGH)
    return width, unit * (scenery.HIGH - scenery.LOW), level + unit * scenery.LOW


def _mirror_matrix(view: _View, edge: Floats) -> Floats:
    """From the table to the point of the scenery that it mirrors, and how far down the screen
    that is from the edge. All three are to be divided by the fourth coordinate.
    """
    (width, height, low), top = _scenery_frame(view, edge), edge.max()
    from_screen = [
        (1 / width, 0, 0, 0),
        (0, -1 / height, -1, 0),
        (0.5, (2 * top - low) / height, top, 1),
    ]
    return np.asarray(np.vstack([np.eye(3), -view.eye]) @ view.from_world @ from_screen)


def _table(view: _View, setting: Setting, edge: Floats, is_whole: bool) -> Mesh:
    """Its colours are for draft. Its normals tell the shader the pool of light and the sheen."""
    moulding = (edge - _MOULDING[:, :1]).clip(max=_MARGIN)
    y = np.vstack([moulding, moulding[-1] - _DOWN * (moulding[-1] + _MARGIN).clip(0)])
    x = np.broadcast_to(_ACROSS, y.shape)
    rays = view.rays(x, y)
    reach = (view.eye[1] - setting.ground) / (-rays[..., 1:2]).clip(1e-6)
    points = view.eye + rays * reach.clip(0, _FARTHEST)

    away = np.linalg.norm(points - setting.centre, axis=-1) / setting.radius
    vignette = 0.1 + 0.9 * np.exp(-((1.15 * (x + 0.08) ** 2 + 0.55 * y**2) ** 1.3))
    pool = (0.2 + 1.15 / (1 + (away / 1.3) ** 3)) * vignette * setting.daylight
    sheen, mirrored = _gleams(view, x, y, edge)
    amounts = np.dstack([pool, sheen]).reshape(-1, 3)
    shown = room.tone_mapped(amounts @ _LIGHTS + mirrored.reshape(-1, 2) @ _LIGHTS[1:])
    colours = np.column_stack([shown * grains.grain_texture(grains.FIGURE)[1], np.ones(y.size)])
    faces = _faces(len(y))
    if setting.base and not is_whole:
        (x, _, z), (left, near, width, depth) = points.reshape(-1, 3).T, setting.base
        is_under = (x > left) & (x < left + width) & (z > near) & (z < near + depth)
        faces = faces[~is_under[faces].all(axis=1)]
    return Mesh(points.reshape(-1, 3), amounts, faces, colours)


def _gleams(view: _View, x: Floats, y: Floats, edge: Floats) -> tuple[Floats, Floats]:
    """The warm and cool light on the varnish: its sheen, and draft's image of the scenery."""
    grazing = 1 - math.sin(math.radians(view.orbit.pitch))
    window = np.exp(-(((x - 0.62 - 0.1 * y) / 0.34) ** 2) - ((y - 0.35) / 0.8) ** 2)
    sheen = window[..., None] * _SHEEN * (1 - 0.6 * grazing)
    lights = scenery.reflected_lights(_ACROSS / _scenery_frame(view, edge)[0] + 0.5)
    caught = _MOULDING[:, 1, None, None] * (0.3 * lights + 0.016)
    sheen[: len(_MOULDING)] += caught * (edge < _MARGIN)[:, None]
    below = (edge - y).clip(0)[..., None]
    return sheen, lights * 0.6 * grazing * np.exp(-below / 0.35) * (1 - below).clip(0)


@cache
def _faces(rows: int) -> Indices:
    """The triangles of a grid whose first row is the highest on the screen."""
    step = len(_ACROSS)
    corners = np.arange(rows * step).reshape(rows, step)[:-1, :-1].reshape(-1, 1)
    return np.asarray(corners + np.array([0, 1, step, 1, step + 1, step])).reshape(-1, 3)
