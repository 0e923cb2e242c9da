"""One coaster: its artwork, and the pose that carries it and its riders."""

from functools import cache

import numpy as np
from panda3d.core import LVecBase3f, Point3, Quat, Vec3

from models.games.coasters import parts
from models.geometry.mesh import Mesh, join
from rules.games.coasters.board import DOT_SPOT, PRINTED_ARROWS, SPOTS
from rules.games.coasters.board import Coaster as Placement
from rules.games.coasters.pieces import Colour
from viewer.games.coasters import palette
from viewer.games.coasters.scene.places import TABLE, corner_place, spot_place
from viewer.games.coasters.scene.shadows import BoxShadow
from viewer.render import nodes
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.nodes import Node
from viewer.ui import Art, theme

_UP = Vec3(0, 1, 0)
_SHADE = 0.7
_LETTERED = (2, 6)  # the spots that carry the letter: two corners that start empty


class Coaster(SceneObject):
    def __init__(self, parent: SceneObject, colour: Colour) -> None:
        super().__init__(parent, f"{colour} coaster")
        self._shadow = BoxShadow(parent, parts.COASTER_SIDE, parts.COASTER_SIDE, _SHADE)
        nodes.solid(self, _body(colour), palette.CARD, "body")
        nodes.solid(self, _arrows(colour), palette.CARD, "arrows")
        nodes.flat(self, _portal(colour), name="portal")
        ink = palette.INKS[colour].mixed(theme.WHITE, 0.3)
        picture = nodes.art_texture(Art(palette.printed, (palette.LETTERS[colour], 0.95, ink)))
        self._letters = [nodes.decal(self, picture, 0.42, 0.42, 1) for _ in _LETTERED]
        for letter, spot in zip(self._letters, _LETTERED, strict=True):
            letter.set_pos(spot_place(spot) + Vec3(0, 0.004, 0))

    def face_camera(self, orbit: Orbit) -> None:
        """Keep the letters upright for the camera, however the coaster lies."""
        for letter in self._letters:
            letter.set_h(orbit.yaw - self.get_h())

    def lay(self, coaster: Placement) -> None:
        self.pose(corner_place(coaster.corner), coaster.turns)

    def pose(self, place: LVecBase3f, turns: float, lean: LVecBase3f | None = None) -> None:
        """Place the coaster. `turns` are clockwise quarters, and `lean` tilts it."""
        self.set_pos_hpr(place, Vec3(-90 * turns, 0, 0))
        if lean is not None:
            # The shortest turn from one unit vector to another, as a quaternion.
            normal = (_UP + lean).normalized()
            tilt = Quat(1 + normal.y, _UP.cross(normal))
            tilt.normalize()
            self.set_quat(self.get_quat() * tilt)
        (x, height, z), shadow = place, self._shadow.node
        self._shadow.uncover(height > 0)
        shadow.set_pos(Point3(x + 0.04 + 0.2 * height, TABLE + 0.006, z - 0.06 - 0.1 * height))
        shadow.set_h(-90 * turns)
        shadow.set_alpha_scale(_SHADE / (1 + 0.35 * height))


def ghost_coaster(parent: Node, coaster: Placement) -> Node:
    """The artwork alone, as one mesh, lying as `coaster` does."""
    node = nodes.solid(parent, _whole(coaster.colour), palette.CARD, "ghost coaster")
    node.set_pos_hpr(corner_place(coaster.corner), Vec3(-90 * coaster.turns, 0, 0))
    return node


@cache
def _whole(colour: Colour) -> Mesh:
    return join([_body(colour), _portal(colour), _arrows(colour)])


@cache
def _body(colour: Colour) -> Mesh:
    ink = palette.INKS[colour]
    squares = join(parts.tile().moved(*spot_place(spot)) for spot in SPOTS).tinted(ink.floats)
    dot = parts.alignment_dot().tinted(theme.INK.floats).moved(*spot_place(DOT_SPOT))
    seams = _on_every_exit(parts.arrow_shade()).tinted(ink.mixed(theme.BLACK, 0.35).floats)
    return join([parts.blank().tinted(palette.CARDBOARD.floats), squares, seams, dot])


@cache
def _portal(colour: Colour) -> Mesh:
    """A portal that glows from the middle, on a ground that contrasts with its arrows."""
    ink, well = palette.INKS[colour], parts.portal_well()
    if colour is Colour.YELLOW:  # the only one with dark arrows
        shades = [palette.PORTAL_LIGHT.mixed(ink, s) for s in (0.55, 0.4, 0)]
        rings = palette.ARROW_INKS[colour]
    else:
        shades = [ink.mixed(theme.BLACK, 0.6), ink.mixed(theme.BLACK, 0.35), palette.HUES[colour]]
        rings = palette.PORTAL_LIGHT
    glow = np.repeat([shade.floats for shade in shades], len(well.vertices) // len(shades), axis=0)
    return join([well.tinted(glow), parts.bullseye().tinted(rings.floats)])


@cache
def _arrows(colour: Colour) -> Mesh:
    return _on_every_exit(parts.arrowhead()).tinted(palette.ARROW_INKS[colour].floats)


@cache
def _on_every_exit(mesh: Mesh) -> Mesh:
    turned = [mesh.turned(90 * way) for way in range(4)]
    return join(
        turned[way].moved(*spot_place(spot)) for spot in SPOTS for way in PRINTED_ARROWS[spot]
    )
