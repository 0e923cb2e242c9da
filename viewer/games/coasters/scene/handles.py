"""The handles as tiles on the table."""

from functools import cache, lru_cache
from typing import NamedTuple

from panda3d.core import Point3, Texture, Vec3

from models.geometry.mesh import Floats, Mesh
from models.geometry.shapes import band, rounded_rectangle, slab
from rules.games.coasters.picks import FacePick, HandlePick
from rules.games.coasters.pieces import Colour
from rules.games.coasters.state import State
from viewer.games.coasters.handles import draw_handle, handle_picks
from viewer.games.coasters.palette import CREAM
from viewer.games.coasters.places import HANDLE_DEPTH, HANDLE_REACH, HANDLE_ROW, TABLE
from viewer.games.coasters.scene.lettering import heading
from viewer.render import nodes
from viewer.render.materials import enamel
from viewer.render.nodes import MARK_ORDER, Node
from viewer.render.ray import Ray
from viewer.render.textures import texture
from viewer.table.scene import SceneContext
from viewer.ui import Size, blank_panel, theme

HEIGHT = 0.09
_GAP, _WIDEST = 0.07, 2.1
_RESTING, _LIT = enamel(CREAM), enamel(theme.ACCENT)
# A tile is printed for its size on screen, so that its words stay legible when the board shrinks.
_UNITS = 48, 96
_FORESHORTENING = 0.82


class Handle(NamedTuple):
    pick: FacePick | HandlePick
    place: Point3
    width: float


def handles(context: SceneContext[State], side: int) -> list[Handle]:
    """The handles that are on the table now, from left to right."""
    picks = handle_picks(context)
    width = min(_WIDEST, 2 * HANDLE_REACH / max(1, len(picks)) - _GAP)
    step, first = side * (width + _GAP), (len(picks) - 1) / 2
    return [
        Handle(pick, Point3(step * (index - first), TABLE, -side * HANDLE_ROW), width)
        for index, pick in enumerate(picks)
    ]


def lay_handles(parent: Node, context: SceneContext[State], side: int, unit: int) -> None:
    unit = min(max(unit, _UNITS[0]), _UNITS[1])
    depth = round(HANDLE_DEPTH * _FORESHORTENING * unit)
    for handle in handles(context, side):
        tile = parent.attach_new_node("handle")
        tile.set_pos(handle.place)
        material = _LIT if handle.pick == context.hover else _RESTING
        nodes.solid(tile, _tile(handle.width), material, "tile")
        nodes.shadow_under(tile, _outline(handle.width, 0), 0.1).set_x(0.03)
        frame_handle(parent, handle, theme.ACCENT, 0.016)
        picture = _printing(
            handle.pick, (round(handle.width * unit), depth), context.state.colours, side
        )
        words = nodes.decal(tile, picture, handle.width, HANDLE_DEPTH, MARK_ORDER)
        words.set_y(HEIGHT + 0.004)
        words.set_h(heading(side))


def frame_handle(parent: Node, handle: Handle, colour: theme.Colour, line: float) -> None:
    frame = nodes.flat(parent, _frame(handle.width, line), colour, MARK_ORDER, "handle frame")
    frame.set_pos(handle.place + Vec3(0, HEIGHT, 0))


def hit_handle(handle: Handle, ray: Ray) -> float | None:
    half = Vec3(handle.width / 2, HEIGHT, HANDLE_DEPTH / 2)
    return ray.box(tuple(handle.place - half), tuple(handle.place + half))


def _outline(width: float, margin: float) -> Floats:
    return rounded_rectangle(width + 2 * margin, HANDLE_DEPTH + 2 * margin, 0.09 + margin, 6)


@cache
def _tile(width: float) -> Mesh:
    return slab(_outline(width, 0), HEIGHT, 0.025)


@cache
def _frame(width: float, line: float) -> Mesh:
    return band(_outline(width, line - 0.02), line)


@lru_cache(maxsize=16)
def _printing(
    pick: FacePick | HandlePick, size: Size, colours: tuple[Colour, ...], side: int
) -> Texture:
    panel = blank_panel(size)
    draw_handle(panel, panel.rect, pick, colours, side)
    return texture(panel.image(3).resize((512, 128)), mipmaps=False)
