"""Solids whose maker can give either a light mesh or one for a close-up."""

from collections.abc import Callable, Hashable
from functools import partial

from models.geometry.mesh import Mesh
from viewer.render import nodes
from viewer.render.disk_cache import kept_mesh
from viewer.render.materials import Material
from viewer.render.nodes import Node


def detailed(
    parent: Node, material: Material, make: Callable[..., Mesh], *args: Hashable, name: str = ""
) -> Node:
    """A solid of `make(*args, is_fine)`, cached on disk. By default it has its maker's name."""
    mesh = partial(kept_mesh, make, *args)
    return nodes.solid(parent, mesh(False), material, name or make.__name__, partial(mesh, True))
