"""One coaster: its artwork, and the pose that carries it and its riders."""

from dataclasses import replace
from functools import cache, partial

from panda3d.core import LVecBase3f, Point3, Quat, Vec3

from models.games.coasters import parts
from models.geometry.mesh import Mesh, join
from rules.games.coasters.board import DOT_SPOT, PRINTED_ARROWS, SPOTS
from rules.games.coasters.board import Coaster as Placement
from rules.games.coasters.pieces import Colour
from viewer.games.coasters.drawings import engraved
from viewer.games.coasters.palette import ARROW_INKS, CREAM, GOLD, INKS, LETTERS
from viewer.games.coasters.places import TABLE, corner_place, spot_place
from viewer.render import nodes
from viewer.render.disk_cache import kept_mesh
from viewer.render.entity import SceneObject
from viewer.render.materials import BRASS, CARD, Material
from viewer.render.nodes import Node
from viewer.render.orbit import Orbit
from viewer.ui import Art, theme

_UP = Vec3(0, 1, 0)
_SHADE = 0.7
# A matcap cannot be brighter than white, so a white card would be darker in `draft` than in `lit`.
_GREY = 0.84
_VARNISHED = replace(CARD, gloss=0.55, coat=0.55, grain=None, is_mirror=True).coloured(
    theme.BLACK.mixed(theme.WHITE, _GREY)
)
_FOIL = replace(BRASS, metal=0.7, gloss=0.65, glow=0.6)
_INLAY = Material(theme.WHITE, gloss=0.4, metal=0.2, rim=0)


class Coaster(SceneObject):
    def __init__(self, parent: SceneObject, colour: Colour) -> None:
        super().__init__(parent, f"{colour} coaster")
        self._shadow = nodes.shadow_under(parent, parts.coaster_outline(), 0.22)
        nodes.solid(self, kept_mesh(_body, colour), _VARNISHED, "body", partial(_body, colour, 3))
        nodes.solid(self, kept_mesh(_arrows, colour), _INLAY, "arrows")
        nodes.lit_only(
            nodes.solid(self, kept_mesh(parts.foil), _FOIL, "foil", partial(parts.foil, 3))
        )
        art = Art(engraved, (LETTERS[colour], 0.86, CREAM))
        self._letter = nodes.decal(self, nodes.art_texture(art), 0.33, 0.365, 1)
        x, z = parts.DOT
        self._letter.set_pos(spot_place(DOT_SPOT) + Vec3(x, parts.ARROW_HEIGHT, z))

    def face_camera(self, orbit: Orbit) -> None:
        """Keep the colour's letter the right way up, however the coaster lies."""
        self._letter.set_h(90 * round((orbit.yaw - self.get_h()) / 90) % 360)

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
    return join([_body(colour).shaded(_GREY), _arrows(colour)])


@cache
def _body(colour: Colour, detail: int = 1) -> Mesh:
    ink, (plies, core) = INKS[colour], parts.card(detail)
    squares = join(parts.tile(detail).moved(*spot_place(spot)) for spot in SPOTS)
    printing = [
        (plies, CREAM.mixed(theme.BLACK, 0.14)),
        (core, ink),
        (squares, ink),
        (parts.portal_well(detail), ink.mixed(theme.BLACK, 0.26)),
        (parts.bullseye(detail), GOLD),
        # In the coaster's own ink, so that its letter is not read as that of a piece beside it.
        (parts.alignment_dot(detail).moved(*spot_place(DOT_SPOT)), ink.mixed(theme.BLACK, 0.35)),
        (_on_every_exit(parts.arrow_foot(detail)), ink.mixed(theme.BLACK, 0.55)),
    ]
    return join(mesh.tinted(tint.floats) for mesh, tint in printing).shaded(1 / _GREY)


@cache
def _arrows(colour: Colour) -> Mesh:
    return _on_every_exit(parts.arrowhead()).tinted(ARROW_INKS[colour].floats)


@cache
def _on_every_exit(mesh: Mesh) -> Mesh:
    turned = [mesh.turned(90 * way) for way in range(4)]
    return join(
        turned[way].moved(*spot_place(spot)) for spot in SPOTS for way in PRINTED_ARROWS[spot]
    )
