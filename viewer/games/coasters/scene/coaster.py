"""One coaster: its artwork, and the pose that carries it and its riders."""

from functools import cache

import numpy as np
from panda3d.core import LVecBase3f, Point3, Quat, Vec3

from models.games.coasters.parts import (
    COASTER_SIDE,
    alignment_dot,
    arrow_shade,
    arrowhead,
    blank,
    bullseye,
    portal_well,
    tile,
)
from models.geometry.mesh import Mesh, join
from rules.games.coasters.board import DOT_SPOT, PRINTED_ARROWS, SPOTS
from rules.games.coasters.board import Coaster as Placement
from rules.games.coasters.pieces import Colour
from viewer.games.coasters.palette import (
    ARROW_INKS,
    CARD,
    CARDBOARD,
    HUES,
    INKS,
    LETTERS,
    PORTAL_LIGHT,
    printed,
)
from viewer.games.coasters.scene.places import TABLE, corner_place, spot_place
from viewer.games.coasters.scene.shadows import BoxShadow
from viewer.render import nodes
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.nodes import Node
from viewer.ui import theme
from viewer.ui.strokes import Art

_UP = Vec3(0, 1, 0)
_SHADE = 0.7
_LETTERED = (2, 6)  # the spots that carry the letter: two corners that start empty


class Coaster(SceneObject):
    def __init__(self, parent: SceneObject, colour: Colour) -> None:
        super().__init__(parent, f"{colour} coaster")
        self._shadow = BoxShadow(parent, COASTER_SIDE, COASTER_SIDE, _SHADE)
        nodes.solid(self, _body(colour), CARD, "body")
        nodes.solid(self, _arrows(colour), CARD, "arrows")
        nodes.flat(self, _portal(colour), name="portal")
        ink = INKS[colour].mixed(theme.WHITE, 0.3)
        picture = nodes.art_texture(Art(printed, (LETTERS[colour], 0.95, ink)))
        self._letters = [nodes.decal(self, picture, 0.42, 0.42, 1) for _ in _LETTERED]
        for letter, spot in zip(self._letters, _LETTERED, strict=True):
            letter.set_pos(spot_place(spot) + Vec3(0, 0.004, 0))

    def face(self, orbit: Orbit) -> None:
        """Its letters stay upright for whoever looks, however it lies."""
        for letter in self._letters:
            letter.set_h(orbit.yaw - self.get_h())

    def lay(self, coaster: Placement) -> None:
        self.pose(corner_place(coaster.corner), coaster.turns)

    def pose(self, place: LVecBase3f, turns: float, lean: LVecBase3f | None = None) -> None:
        """`turns` are clockwise quarters. `lean` is how far its up is pushed off the vertical."""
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
    node = nodes.solid(parent, _whole(coaster.colour), CARD, "ghost coaster")
    node.set_pos_hpr(corner_place(coaster.corner), Vec3(-90 * coaster.turns, 0, 0))
    return node


@cache
def _whole(colour: Colour) -> Mesh:
    return join([_body(colour), _portal(colour), _arrows(colour)])


@cache
def _body(colour: Colour) -> Mesh:
    ink = INKS[colour]
    squares = join(tile().moved(*spot_place(spot)) for spot in SPOTS).tinted(ink.floats)
    dot = alignment_dot().tinted(theme.INK.floats).moved(*spot_place(DOT_SPOT))
    seams = _on_every_exit(arrow_shade()).tinted(ink.mixed(theme.BLACK, 0.35).floats)
    return join([blank().tinted(CARDBOARD.floats), squares, seams, dot])


@cache
def _portal(colour: Colour) -> Mesh:
    """It glows from the middle, and leaves its arrows a ground that they stand out on."""
    ink, well = INKS[colour], portal_well()
    if colour is Colour.YELLOW:  # the only one with dark arrows
        shades, rings = [PORTAL_LIGHT.mixed(ink, s) for s in (0.55, 0.4, 0)], ARROW_INKS[colour]
    else:
        shades = [ink.mixed(theme.BLACK, 0.6), ink.mixed(theme.BLACK, 0.35), HUES[colour]]
        rings = PORTAL_LIGHT
    glow = np.repeat([shade.floats for shade in shades], len(well.vertices) // len(shades), axis=0)
    return join([well.tinted(glow), bullseye().tinted(rings.floats)])


@cache
def _arrows(colour: Colour) -> Mesh:
    return _on_every_exit(arrowhead()).tinted(ARROW_INKS[colour].floats)


@cache
def _on_every_exit(mesh: Mesh) -> Mesh:
    turned = [mesh.turned(90 * way) for way in range(4)]
    return join(
        turned[way].moved(*spot_place(spot)) for spot in SPOTS for way in PRINTED_ARROWS[spot]
    )
