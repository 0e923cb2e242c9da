"""Putting things on the stage: solids, flat colour, pictures and shadows."""

from functools import cache, lru_cache
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np
from panda3d.core import (
    CardMaker,
    ColorAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    TexGenAttrib,
    Texture,
    TextureStage,
    TransparencyAttrib,
)
from PIL import Image

from models.geometry.mesh import Mesh
from viewer.render.materials import Material, matcap
from viewer.render.textures import texture
from viewer.ui import Art, Colour
from viewer.ui.theme import WHITE

Node: TypeAlias = "NodePath[Any]"

# See-through things are painted in a fixed order, lowest first, since sorting by distance gets
# glass wrong. A scene with several storeys adds to these for each.
SHADOW_ORDER, MARK_ORDER, BADGE_ORDER = 2, 4, 900

_geoms: WeakKeyDictionary[Mesh, Geom] = WeakKeyDictionary()


def solid(parent: Node, mesh: Mesh, material: Material, name: str = "solid") -> Node:
    node = _attach(parent, mesh, name)
    set_material(node, material)
    return node


def set_material(node: Node, material: Material) -> None:
    node.set_tex_gen(TextureStage.get_default(), TexGenAttrib.M_eye_sphere_map)
    node.set_texture(matcap(material))


def flat(
    parent: Node, mesh: Mesh, colour: Colour = WHITE, order: int | None = None, name: str = "flat"
) -> Node:
    """A mesh in its own colours times `colour`, unlit. With an `order`, it is see-through."""
    node = _attach(parent, mesh, name)
    node.set_color_scale(*colour.floats)
    if order is not None:
        see_through(node, order)
    return node


def see_through(node: Node, order: int) -> None:
    node.set_transparency(TransparencyAttrib.M_alpha)
    node.set_depth_write(False)
    node.set_bin("fixed", order)


def ghost(node: Node, opacity: float = 0.55) -> Node:
    """Make a solid into a preview of itself."""
    node.set_transparency(TransparencyAttrib.M_alpha)
    node.set_bin("fixed", BADGE_ORDER - 1)
    node.set_alpha_scale(opacity)
    return node


def card(parent: Node, picture: Texture, width: float, height: float, name: str = "card") -> Node:
    """An upright picture, centred on its node and facing -z."""
    maker = CardMaker(name)
    maker.set_frame(-width / 2, width / 2, -height / 2, height / 2)
    node = parent.attach_new_node(maker.generate())
    node.set_texture(picture)
    node.set_two_sided(True)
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


def shadow(parent: Node, radius: float, order: int = SHADOW_ORDER, depth: float = 0.6) -> Node:
    """A soft contact shadow."""
    node = decal(parent, soft_spot(), 2 * radius, 2 * radius, order)
    node.set_color_scale(0, 0, 0, depth)
    node.set_y(0.004)
    return node


@lru_cache(maxsize=128)
def art_texture(art: Art, width: int = 128, height: int = 128) -> Texture:
    return texture(art.make((width, height), *art.args))


@cache
def soft_spot() -> Texture:
    """White, fading from the middle to nothing: for shadows and glows."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, 64)] * 2)
    inward = ((1 - np.hypot(x, y)) / 0.62).clip(0, 1)
    image = Image.new("RGBA", (64, 64), WHITE)
    image.putalpha(Image.fromarray((inward**2 * (3 - 2 * inward) * 255).astype(np.uint8)))
    return texture(image, mipmaps=False)


def clear(node: Node) -> None:
    node.node().remove_all_children()


def _attach(parent: Node, mesh: Mesh, name: str) -> Node:
    if mesh not in _geoms:
        _geoms[mesh] = _geom(mesh)
    node = GeomNode(name)
    node.add_geom(_geoms[mesh])
    path = parent.attach_new_node(node)
    path.set_attrib(ColorAttrib.make_vertex())
    return path


def _geom(mesh: Mesh) -> Geom:
    layout = GeomVertexArrayFormat()
    layout.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    layout.add_column("normal", 3, Geom.NT_float32, Geom.C_normal)
    layout.add_column("color", 4, Geom.NT_float32, Geom.C_color)
    data = GeomVertexData("mesh", GeomVertexFormat.register_format(layout), Geom.UH_static)
    rows = np.hstack([mesh.vertices, mesh.normals, mesh.colours.clip(0, 1)]).astype(np.float32)
    data.modify_array_handle(0).copy_data_from(rows.tobytes())

    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    # In a left-handed space, a face that points outward winds clockwise. Panda wants the opposite.
    indices = mesh.triangles[:, ::-1].astype(np.uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(indices.tobytes())
    geom = Geom(data)
    geom.add_primitive(triangles)
    return geom
