"""Solids whose meshes are slow to make."""

from collections.abc import Callable, Hashable
from functools import partial

from models.geometry.mesh import Mesh
from viewer.render import nodes
from viewer.render.disk_cache import kept_mesh
from viewer.render.materials import Material
from viewer.render.nodes import Node


def lay_kept(
    parent: Node, material: Material, name: str, make: Callable[..., Mesh], *args: Hashable
) -> Node:
    """A solid of `make(*args, is_fine)`, which is kept from one start to the next."""
    fine = partial(kept_mesh, make, *args, True)
    return nodes.solid(parent, kept_mesh(make, *args, False), material, name, fine)
