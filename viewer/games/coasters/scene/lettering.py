"""What is inlaid in the woodwork: the files and ranks, and each player's name."""

from panda3d.core import LVecBase3f, Vec3

from rules.games.coasters.state import State
from viewer.games.coasters.drawings import engraved
from viewer.games.coasters.layout import NAME_SIZE
from viewer.games.coasters.palette import GOLD
from viewer.games.coasters.places import coordinate_places, name_place
from viewer.render import nodes
from viewer.render.nodes import Node
from viewer.render.orbit import Orbit
from viewer.table.scene import SceneContext
from viewer.ui import Art

_LIFT = Vec3(0, 0.004, 0)


def side_of(orbit: Orbit) -> int:
    """1 if the camera is south of the board, and -1 if it is north."""
    return 1 if orbit.axes()[0][0] >= 0 else -1


def heading(side: int) -> int:
    """The turn that makes a decal upright for a side."""
    return 90 - 90 * side


def write_coordinates(parent: Node, side: int) -> None:
    for text, place in coordinate_places(side).items():
        _lay(_write(parent, text, 0.36, 0.42, 0.86), place, side)


def write_names(parent: Node, context: SceneContext[State], side: int) -> None:
    for seat in context.state.seats:
        name = _write(parent, context.names(seat), *NAME_SIZE, 0.94)
        _lay(name, name_place(context.state.corner(seat)), side)


def _write(parent: Node, text: str, width: float, depth: float, height: float) -> Node:
    art = Art(engraved, (text, height, GOLD))
    size = (256, 64) if width > depth else (128, 128)
    return nodes.decal(parent, nodes.art_texture(art, *size), width, depth, 1)


def _lay(label: Node, place: LVecBase3f, side: int) -> None:
    label.set_pos(place + _LIFT)
    label.set_h(heading(side))
