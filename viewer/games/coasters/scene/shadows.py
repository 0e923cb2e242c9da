"""The soft shadows of square things. They are meshes, which are quicker to draw than pictures."""

from functools import cache

import numpy as np

from models.geometry.mesh import Mesh
from models.geometry.shapes import moulding, rounded_rectangle, sheet
from viewer.render import nodes
from viewer.render.nodes import Node
from viewer.ui import theme

_FALL = ((0.28, 0), (0.15, 0.22), (0, 1))  # how far outside the full shade, and how dark
_PENUMBRA = 0.08  # how far inside the outline the full shade ends


class BoxShadow:
    """The shadow of a square object, at the height of its parent."""

    def __init__(self, parent: Node, width: float, depth: float, darkness: float) -> None:
        fringe, core = _parts(width, depth)
        self.node = nodes.flat(parent, fringe, theme.BLACK.faded(darkness), 1, "shadow")
        self.node.set_y(0.006)
        self._core = nodes.flat(self.node, core, name="core")
        self.uncover(False)

    def uncover(self, is_uncovered: bool) -> None:
        """Show or hide the shadow's middle, which is seen only while the object is lifted."""
        (self._core.show if is_uncovered else self._core.hide)()


@cache
def _parts(width: float, depth: float) -> tuple[Mesh, Mesh]:
    core = rounded_rectangle(width - 2 * _PENUMBRA, depth - 2 * _PENUMBRA, 0.16)
    fringe = moulding(core, [(-out, 0) for out, _ in _FALL])
    shades = np.repeat([(1, 1, 1, shade) for _, shade in _FALL], len(core), axis=0)
    return fringe.tinted(shades), sheet(core)
