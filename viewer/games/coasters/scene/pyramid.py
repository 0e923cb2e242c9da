"""One pyramid: its body, its lettering, and the ways in which it can move."""

from dataclasses import replace
from functools import cache, partial

import numpy as np
from panda3d.core import Vec3

from models.games.coasters import pyramids
from models.geometry.mesh import Mesh
from rules.games.coasters.pieces import Pyramid as Piece
from viewer.games.coasters.palette import HUES, LETTER_INKS, LETTERS
from viewer.games.coasters.scene.materials import CRYSTALS, PLASTICS, SHADES, SKINS, TRIM
from viewer.render import layers, nodes
from viewer.render.animation import ease, hump
from viewer.render.disk_cache import kept_mesh
from viewer.render.entity import SceneObject
from viewer.render.nodes import Node
from viewer.render.orbit import Orbit
from viewer.ui import theme

STANCE = 17  # so turned, a pyramid shows two faces and hides the least of its square's arrows
_SHADE = 0.75
_CAST = 0.64  # the share of its height that casts a shadow
_GLEAM = replace(TRIM, glow=0.8)
_POLISHED = 0.1  # how far the faces bulge where light is traced through them


def pyramid_body(parent: Node, piece: Piece) -> Node:
    node, pips, colour = parent.attach_new_node("pyramid"), piece.size, piece.colour
    # Shaders trace the light through the plastic. Without them, meshes stand in for what it shows.
    clear = replace(CRYSTALS[colour], facets=pyramids.facets(pips))
    polished = partial(kept_mesh, _polished, pips)
    crystal = nodes.solid(node, polished(1), clear, "crystal", partial(polished, 4))
    nodes.lit_only(crystal).hide(layers.SHADOWS)
    # A lower pyramid casts the shadow, which then keeps to its own square.
    caster = nodes.solid(node, polished(1), SHADES[colour], "caster")
    caster.set_sy(_CAST)
    caster.hide(layers.DRAFT | layers.LIT | layers.REFLECTIONS)
    caster.set_collide_mask(0)
    painted = nodes.draft_only(node.attach_new_node("painted"))
    nodes.solid(painted, pyramids.interior(pips), PLASTICS[colour], "interior")
    nodes.solid(painted, _edges(piece), _GLEAM, "edges", partial(_edges, piece, 3))
    fine_skin = partial(pyramids.pyramid, pips, 4)
    skin = nodes.solid(painted, pyramids.pyramid(pips), SKINS[colour], "skin", fine_skin)
    skin.set_bin("fixed", 0)  # after the interior, and still hiding the marks behind it
    markings = partial(kept_mesh, _markings, piece)
    nodes.solid(node, markings(1), TRIM, "front", partial(markings, 4)).hide(layers.SUBSTANCE)
    node.set_h(STANCE)
    return node


@cache
def _edges(piece: Piece, detail: int = 1) -> Mesh:
    edges, hue = pyramids.edges(piece.size, detail), HUES[piece.colour]
    foot, tip = (hue.mixed(theme.WHITE, paleness).floats for paleness in (0.3, 0.8))
    return edges.tinted(np.where(edges.vertices[:, 1:2] > 0.1, tip, foot))


def _polished(pips: int, detail: int) -> Mesh:
    return pyramids.pyramid(pips, detail, _POLISHED)


def _markings(piece: Piece, detail: int) -> Mesh:
    moulded = pyramids.markings(piece.size, LETTERS[piece.colour], detail)
    return moulded.tinted(LETTER_INKS[piece.colour].floats)


def show_front(body: Node, yaw: float) -> None:
    """Letter only the face toward the camera. On two faces, pips would be miscounted."""
    body.find("front").set_h(90 * round((yaw - body.get_h(body.get_top())) / 90) % 360)


class Pyramid(SceneObject):
    def __init__(self, parent: SceneObject, piece: Piece) -> None:
        super().__init__(parent, str(piece))
        self.base, self.height = pyramids.pyramid_size(piece.size)
        self.shadow = nodes.shadow(self, 0.95 * self.base, depth=_SHADE, height=_CAST * self.height)
        self.shadow.set_y(0.01)
        self.shadow.set_color_scale(
            *HUES[piece.colour].mixed(theme.BLACK, 0.86).faded(_SHADE).floats
        )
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
