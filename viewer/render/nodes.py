"""Putting things on the stage: solids, flat colour, pictures and shadows."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import (
    BillboardEffect,
    CardMaker,
    ColorAttrib,
    CullBinManager,
    GeomNode,
    NodePath,
    OmniBoundingVolume,
    TexGenAttrib,
    TexMatrixAttrib,
    Texture,
    TransformState,
    TransparencyAttrib,
    Vec3,
)

from models.geometry.mesh import Mesh, copies
from viewer.render import layers, surfaces
from viewer.render.detail import offer_fine_mesh
from viewer.render.disk_cache import Texels, kept_texels
from viewer.render.geoms import geom, mapped_geom
from viewer.render.materials import Material
from viewer.render.silhouettes import soft_patch, soft_spot, streak
from viewer.render.textures import texels_of, texture_of
from viewer.ui import Art, Colour, Rect
from viewer.ui.theme import BLACK, WHITE

Node: TypeAlias = "NodePath[Any]"

# See-through things are painted in a fixed order, lowest first, since sorting by distance gets
# glass wrong. A scene with several storeys adds to these for each.
SHADOW_ORDER, MARK_ORDER, BADGE_ORDER = 2, 4, 900

MIRROR, LAMP = "mirror-top", "lamp-light"  # the names that the lit renderer looks for
_TOWARD_KEY = (-8000, 500, -4500)  # as the camera sees it
_CORNERS, _CARD = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]), ((0, 2, 1), (0, 3, 2))
_BEHIND = 22  # after the solids, and before the table

CullBinManager.get_global_ptr().add_bin("behind", CullBinManager.BT_fixed, _BEHIND)


def solid(
    parent: Node,
    mesh: Mesh,
    material: Material,
    name: str = "solid",
    fine: Callable[[], Mesh] | None = None,
) -> Node:
    """A thing that light falls on. `fine` makes, and caches, the mesh for a close-up."""
    node = _attach(parent, mesh, name)
    if fine:
        offer_fine_mesh(node, mesh, fine)
    set_material(node, material)
    if material.is_mirror:
        top, (x, _, z) = node.attach_new_node(MIRROR), (mesh.low + mesh.high) / 2
        top.set_pos(x, mesh.high[1], z)
        top.set_scale(mesh.high[0] - x, 1, mesh.high[2] - z)
    return node


def set_material(node: Node, material: Material) -> None:
    node.clear_texture()
    for kind in TexGenAttrib, TexMatrixAttrib:
        node.node().clear_attrib(kind.get_class_type())
    node.set_state(node.get_state().compose(surfaces.state(material)))
    node.set_tag(surfaces.TAG, surfaces.features(material))
    (node.hide if material.is_glass else node.show)(layers.SUBSTANCE)
    if material.opacity < 1:
        node.set_transparency(TransparencyAttrib.M_alpha)


def flat(
    parent: Node, mesh: Mesh, colour: Colour = WHITE, order: int | None = None, name: str = "flat"
) -> Node:
    """A mesh in its own colours times `colour`, unlit. With an `order`, it is see-through."""
    node = _attach(parent, mesh, name)
    node.set_color_scale(*colour.floats)
    node.hide(layers.SUBSTANCE)
    if order is not None:
        see_through(node, order)
        node.set_collide_mask(0)
    return node


def see_through(node: Node, order: int) -> None:
    node.set_transparency(TransparencyAttrib.M_alpha)
    node.set_depth_write(False)
    node.set_bin("fixed", order)


def behind(node: Node, order: int) -> Node:
    """Paint a large thing after those that hide most of it, which is quicker with no GPU."""
    node.set_bin("behind", order)
    return node


def ghost(node: Node, opacity: float = 0.55) -> Node:
    """Make a solid into a preview of itself."""
    node.set_transparency(TransparencyAttrib.M_alpha)
    node.set_bin("fixed", BADGE_ORDER - 1)
    node.set_alpha_scale(opacity)
    node.hide(layers.SUBSTANCE)
    return node


def card(parent: Node, picture: Texture, width: float, height: float, name: str = "card") -> Node:
    """An upright picture, centred on its node and facing -z."""
    maker = CardMaker(name)
    maker.set_frame(-width / 2, width / 2, -height / 2, height / 2)
    node = parent.attach_new_node(maker.generate())
    node.set_texture(picture)
    node.set_two_sided(True)
    node.hide(layers.SUBSTANCE)
    node.set_collide_mask(0)  # a shadow or a glow is no part of a piece's shape
    return node


def cards(
    parent: Node, frame: Rect, hpr: Vec3, places: ArrayLike, cells: ArrayLike, name: str
) -> Node:
    """Many cards of one size and turn, as one mesh. Each shows its own cell of a picture.

    `frame` is round a card's place, and a cell is a `Rect` in shares. Both have y upward.
    """
    turn, parts = TransformState.make_hpr(hpr).get_mat(), np.reshape(cells, (-1, 1, 4))
    corners = (_CORNERS * frame[2:] + frame[:2]).tolist()
    one = Mesh.smooth([tuple(turn.xform_point((x, y, 0))) for x, y in corners], _CARD)
    node = parent.attach_new_node(GeomNode(name))
    shown = parts[..., :2] + _CORNERS * parts[..., 2:]
    node.node().add_geom(mapped_geom(copies(one, places), shown.reshape(-1, 2)))
    node.set_two_sided(True)
    node.set_collide_mask(0)
    return node


def decal(parent: Node, picture: Texture, width: float, depth: float, order: int) -> Node:
    """A see-through picture lying face up, with its top toward +z."""
    node = card(parent, picture, width, depth, "decal")
    node.set_p(-90)
    see_through(node, order)
    return node


def badge(parent: Node, art: Art, size: float, offset: tuple[float, float, float]) -> Node:
    """A square picture that faces the camera. `offset` is rightward, upward and away, on screen."""
    pivot = parent.attach_new_node("badge")
    pivot.set_billboard_point_eye()
    # Bounds ignore a billboard's turn, so one near the edge of a tile would be culled from it.
    pivot.node().set_bounds(OmniBoundingVolume())
    pivot.node().set_final(True)
    card(pivot, art_texture(art), size, size).set_pos(*offset)
    see_through(pivot, BADGE_ORDER)
    return pivot


def shadow(
    parent: Node,
    radius: float,
    order: int = SHADOW_ORDER,
    depth: float = 0.6,
    height: float | None = None,
) -> Node:
    """The shadow of a figure that stands at `parent`'s origin. A `height` of 0 casts none aside."""
    node = decal(parent, soft_spot(), 2 * radius, 2 * radius, order)
    node.set_color_scale(0, 0, 0, depth)
    _lay_on_floor(node)
    if length := 1.15 * (2.3 * radius if height is None else height):
        floor = draft_only(node.attach_new_node("cast"))
        floor.set_p(90)
        pivot = floor.attach_new_node("pivot")
        turn = BillboardEffect.make((0, 1, 0), False, True, 0, NodePath(), _TOWARD_KEY)
        pivot.set_effect(turn)
        cast = card(pivot, streak(), 2.4 * radius, length, "streak")
        cast.set_pos_hpr((0, 0, length / 2), (0, -90, 0))
        cast.set_alpha_scale(0.75)
    order_shadow(node, order)
    return node


def order_shadow(shadow: Node, order: int) -> None:
    """All streaks go before all spots, since changing pictures for each figure is slow."""
    shadow.set_bin("fixed", order)
    for cast in shadow.children:
        cast.set_bin("fixed", order - 1)


def shadow_under(
    parent: Node,
    outline: ArrayLike,
    softness: float = 0.3,
    order: int = 0,
    depth: float = 0.55,
    is_hollow: bool = False,
) -> Node:
    """The shadow round a board or a tray, whose foot has this convex outline of (x, z) points.

    Under a large thing that never lifts, make it hollow: with no GPU, even hidden pixels cost.
    """
    node = flat(
        parent, soft_patch(outline, softness, is_hollow), BLACK.faded(depth), order, "shadow"
    )
    _lay_on_floor(node)
    return draft_only(node)


def draft_only(node: Node) -> Node:
    """Leave out, where there are shaders, what only imitates light."""
    node.hide(layers.LIT | layers.SUBSTANCE)
    return node


def lit_only(node: Node) -> Node:
    """Leave out, where there are no shaders, what has a `draft_only` copy with light baked in."""
    node.hide(layers.DRAFT)
    return node


def lamp(parent: Node, colour: Colour, reach: float) -> Node:
    """A point of light, where there are shaders. Its alpha scale dims it."""
    node = parent.attach_new_node(LAMP)
    node.set_color_scale(*colour.floats)
    node.set_scale(reach)
    return node


@lru_cache(maxsize=128)
def art_texture(art: Art, width: int = 128, height: int = 128) -> Texture:
    return texture_of(kept_texels(_art_texels, art, width, height))


def _art_texels(art: Art, width: int, height: int) -> Texels:
    return texels_of(art.make((width, height), *art.args))


def show_if(node: Node, is_shown: bool) -> None:
    if is_shown:
        node.show()
    else:
        node.hide()


def clear(node: Node) -> None:
    node.node().remove_all_children()


def _lay_on_floor(node: Node) -> None:
    node.set_y(0.008)
    node.set_depth_offset(2)  # the software renderer's depth is out by as much as a pixel


def _attach(parent: Node, mesh: Mesh, name: str) -> Node:
    node = GeomNode(name)
    node.add_geom(geom(mesh))
    path = parent.attach_new_node(node)
    path.set_attrib(ColorAttrib.make_vertex())
    return path
