"""One coaster: its artwork, and the pose that carries it and its riders."""

from functools import cache

from panda3d.core import LVecBase3f, Point3, Quat, Vec3

from models.games.coasters import parts
from models.geometry.mesh import Mesh, join
from rules.games.coasters.board import DOT_SPOT, PRINTED_ARROWS, SPOTS
from rules.games.coasters.board import Coaster as Placement
from rules.games.coasters.pieces import Colour
from viewer.games.coasters.drawings import printed
from viewer.games.coasters.palette import ARROW_INKS, INKS, LETTERS, PAINT
from viewer.games.coasters.places import LETTERED_SPOTS, TABLE, corner_place, spot_place
from viewer.render import nodes
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.materials import CARD
from viewer.render.nodes import Node
from viewer.ui import Art, theme

_UP = Vec3(0, 1, 0)
_SHADE = 0.6


class Coaster(SceneObject):
    def __init__(self, parent: SceneObject, colour: Colour) -> None:
        super().__init__(parent, f"{colour} coaster")
        self._shadow = nodes.shadow_under(parent, parts.coaster_outline(), 0.22)
        nodes.solid(self, _body(colour), CARD, "body")
        nodes.solid(self, _arrows(colour), PAINT, "arrows")
        ink = INKS[colour].mixed(theme.WHITE, 0.2)
        picture = nodes.art_texture(Art(printed, (LETTERS[colour], 0.95, ink)))
        self._letters = [nodes.decal(self, picture, 0.42, 0.42, 1) for _ in LETTERED_SPOTS]
        for letter, spot in zip(self._letters, LETTERED_SPOTS, strict=True):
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
        (x, height, z), shadow = place, self._shadow
        shadow.set_pos(Point3(x + 0.05 + 0.3 * height, TABLE + 0.004, z - 0.02 + 0.1 * height))
        shadow.set_h(-90 * turns)
        shadow.set_alpha_scale(_SHADE / (1 + 0.35 * height))


def ghost_coaster(parent: Node, coaster: Placement) -> Node:
    """The artwork alone, as one mesh, lying as `coaster` does."""
    node = nodes.solid(parent, _whole(coaster.colour), CARD, "ghost coaster")
    node.set_pos_hpr(corner_place(coaster.corner), Vec3(-90 * coaster.turns, 0, 0))
    return node


@cache
def _whole(colour: Colour) -> Mesh:
    return join([_body(colour), _arrows(colour)])


@cache
def _body(colour: Colour) -> Mesh:
    ink = INKS[colour]
    # What lies next to an arrow is as unlike it as can be, and only yellow's arrows are dark.
    ground = ink.mixed(theme.WHITE, 0.6) if colour is Colour.YELLOW else ink.mixed(theme.BLACK, 0.5)
    squares = join(parts.tile().moved(*spot_place(spot)) for spot in SPOTS)
    printing = [
        squares.tinted(ink.floats),
        parts.portal_well().tinted(ink.mixed(theme.BLACK, 0.42).floats),
        parts.bullseye().tinted(ink.mixed(theme.WHITE, 0.7).floats),
        _on_every_exit(parts.arrow_seam()).tinted(ground.floats),
        parts.alignment_dot().tinted(theme.INK.floats).moved(*spot_place(DOT_SPOT)),
    ]
    return join([parts.blank(), *printing])


@cache
def _arrows(colour: Colour) -> Mesh:
    return _on_every_exit(parts.arrowhead()).tinted(ARROW_INKS[colour].floats)


@cache
def _on_every_exit(mesh: Mesh) -> Mesh:
    turned = [mesh.turned(90 * way) for way in range(4)]
    return join(
        turned[way].moved(*spot_place(spot)) for spot in SPOTS for way in PRINTED_ARROWS[spot]
    )
