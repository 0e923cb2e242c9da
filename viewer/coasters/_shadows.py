"""The soft shadows of square things. They are meshes, which are quicker to draw than pictures."""

from functools import cache

import numpy as np

from models._mesh import Mesh, join
from models._shapes import moulding, rounded_rectangle, sheet
from viewer._hud import theme
from viewer._stage import nodes
from viewer._stage.nodes import Node

_FALL = ((0.28, 0), (0.15, 0.22), (0, 1))  # how far outside the full shade, and how dark
_PENUMBRA = 0.08  # how far inside the outline the full shade ends


def box_shadow(parent: Node, width: float, depth: float, darkness: float = 0.7) -> Node:
    """At the height of its parent."""
    node = nodes.flat(parent, _soft_box(width, depth), theme.BLACK.faded(darkness), 1, "shadow")
    node.set_y(0.006)
    return node


@cache
def _soft_box(width: float, depth: float) -> Mesh:
    core = rounded_rectangle(width - 2 * _PENUMBRA, depth - 2 * _PENUMBRA, 0.16)
    fringe = moulding(core, [(-out, 0) for out, _ in _FALL])
    shades = np.repeat([(1, 1, 1, shade) for _, shade in _FALL], len(core), axis=0)
    return join([fringe.tinted(shades), sheet(core)])
