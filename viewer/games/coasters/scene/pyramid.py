"""One pyramid: its body, its lettering, and the ways in which it can move."""

from functools import cache

from panda3d.core import Point3, Vec3

from models.games.coasters.parts import (
    face_lean,
    on_face,
    pyramid,
    pyramid_edges,
    pyramid_pips,
    pyramid_size,
)
from models.geometry.mesh import Mesh, join
from rules.games.coasters.pieces import Pyramid as Piece
from viewer.games.coasters.drawings import letter_picture
from viewer.games.coasters.palette import HUES, LETTER_INKS, PAINT, PLASTICS
from viewer.render import nodes
from viewer.render.animation import ease, hump
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.nodes import Node
from viewer.ui import Art, theme

STANCE = -10  # turned a little, a pyramid shows two faces
_SHADE = 0.5


def pyramid_body(parent: Node, piece: Piece) -> Node:
    node = parent.attach_new_node("pyramid")
    nodes.solid(node, pyramid(piece.size), PLASTICS[piece.colour], "plastic")
    front = node.attach_new_node("front")
    nodes.solid(front, _trim(piece), PAINT, "trim")
    size = 0.14 + 0.055 * piece.size
    picture = nodes.art_texture(Art(letter_picture, (piece.colour,)), 64, 64)
    letter = nodes.card(front, picture, size, 1.3 * size, "letter")
    letter.set_pos(Point3(*on_face(piece.size, 0.125 + 0.5 * size)) + Vec3(0, 0, -0.006))
    letter.set_p(-face_lean(piece.size))
    nodes.see_through(letter, nodes.BADGE_ORDER)
    node.set_h(STANCE)
    return node


@cache
def _trim(piece: Piece) -> Mesh:
    edges = pyramid_edges(piece.size).tinted(HUES[piece.colour].mixed(theme.WHITE, 0.55).floats)
    return join([edges, pyramid_pips(piece.size).tinted(LETTER_INKS[piece.colour].floats)])


def show_front(body: Node, yaw: float) -> None:
    """Letter only the face toward the camera. On two faces, pips would be miscounted."""
    body.find("front").set_h(90 * round((yaw - body.get_h(body.get_top())) / 90) % 360)


class Pyramid(SceneObject):
    def __init__(self, parent: SceneObject, piece: Piece) -> None:
        super().__init__(parent, str(piece))
        self.base, self.height = pyramid_size(piece.size)
        self.shadow = nodes.shadow(self, 0.85 * self.base, depth=_SHADE, height=0.7 * self.height)
        self.shadow.set_y(0.01)
        self.lifted = self.attach_new_node("lifted")  # rises while the shadow stays down
        self.body = pyramid_body(self.lifted, piece)

    def face_camera(self, orbit: Orbit) -> None:
        show_front(self.body, orbit.yaw)

    def leap(self, rise: float, twirl: float, share: float) -> None:
        """Jump up and land again, spinning by whole quarters."""
        height = rise * hump(ease(share))
        self.lifted.set_y(height / self.get_sy())
        self.shadow.set_alpha_scale(_SHADE / (1 + height))
        self.body.set_h(STANCE + twirl * ease(share) % 90)

    def somersault(self, share: float) -> None:
        """Turn head over heels about the pyramid's middle."""
        self.body.set_r(360 * ease(share) % 360)
        middle = Vec3(0, self.height / 3, 0)
        self.body.set_pos(middle - self.body.get_quat().xform(middle))

    def squash(self, share: float) -> None:
        give = 0.32 * hump(share)
        self.body.set_scale(1 + give / 2, 1 - give, 1 + give / 2)

    def bore(self, start: float, end: float, share: float) -> None:
        """Drill between two depths, of which 1 is out of sight."""
        depth = start + (end - start) * ease(share)
        self.lifted.set_y(-1.1 * self.height * depth)
        self.body.set_h(STANCE + 450 * depth)
        self.shadow.set_alpha_scale(_SHADE * (1 - depth))
        self.visible = depth != 1
