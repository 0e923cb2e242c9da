"""What lies on the table while the die's action is chosen: arrows, dials, and WILD's five words."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from panda3d.core import Point3

from models.games.coasters.handles import arch, arrow, curve
from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.shapes import band, circle, rounded_rectangle, slab
from rules.core import Pick
from rules.games.coasters.actions import Aim, Swap, Tip
from rules.games.coasters.picks import FacePick, HandlePick
from rules.games.coasters.pieces import Face
from rules.games.coasters.state import State
from viewer.games.coasters.palette import IVORY
from viewer.games.coasters.scene.die import word_texture
from viewer.games.coasters.scene.lights import glow, paint_over
from viewer.games.coasters.scene.places import LANE, TABLE, corner_place
from viewer.render import nodes
from viewer.render.materials import Material
from viewer.render.nodes import BADGE_ORDER, Node
from viewer.render.ray import Ray
from viewer.table.scene import SceneContext
from viewer.ui import theme

WORDS = tuple(face for face in Face if face is not Face.WILD)

_RESTING = Material(theme.ACCENT, gloss=0.8, glow=0.4, rim=0.1)
_LIT = Material(theme.WHITE, gloss=0.8, glow=0.7)
_OUTLINE = 0.035
_TILE, _TILE_HEIGHT = 0.7, 0.14
_DIAL = 0.38


@dataclass(frozen=True, eq=False)
class Handle:
    mesh: Mesh
    ground: Mesh | None  # dark, to part it from whatever is behind
    spine: Floats  # the pointer is on it when within `reach` of one of these points
    reach: float
    anchor: Point3

    def miss(self, ray: Ray) -> float | None:
        """The ray's distance from the handle's spine, or None if that is beyond `reach`."""
        offsets = self.spine - np.array(ray.origin)
        least = float(np.linalg.norm(np.cross(offsets, np.array(ray.direction)), axis=1).min())
        return least if least <= self.reach else None


def handles(context: SceneContext[State]) -> Iterator[tuple[Pick, Handle]]:
    """The handles that are on the table now."""
    for pick in context.offered:
        if isinstance(pick, HandlePick):
            yield pick, handle_for(pick.action)
        elif isinstance(pick, FacePick) and context.state.face is Face.WILD:
            yield pick, _word_tile(pick.face)


def lay_handles(parent: Node, context: SceneContext[State], yaw: float) -> None:
    for index, (pick, handle) in enumerate(handles(context)):
        is_lit = pick == context.hover
        if isinstance(pick, FacePick):
            nodes.solid(parent, handle.mesh, _RESTING if is_lit else IVORY, "word tile")
            glow(parent, Point3(handle.anchor.x, TABLE, handle.anchor.z), 0.56)
            word = nodes.decal(parent, word_texture(pick.face), 0.66, 0.66, nodes.MARK_ORDER + 2)
            word.set_pos(handle.anchor)
            word.set_h(yaw)
        elif handle.ground is not None:
            # Arrows are painted over everything, so that no pyramid can hide one.
            order = BADGE_ORDER + 10 + 2 * (len(context.offered) if is_lit else index)
            paint_over(nodes.flat(parent, handle.ground, theme.INK.faded(0.9)), order)
            paint_over(nodes.solid(parent, handle.mesh, _LIT if is_lit else _RESTING), order + 1)


@cache
def handle_for(action: Aim | Swap | Tip) -> Handle:
    match action:
        case Aim(quarters):  # both run away from the south, one on each side of the board
            spine = curve(LANE + 0.28, -106 * quarters, -74 * quarters) + np.array([0, TABLE, 0])
            return _arrow(spine, 0.2, 0.4)
        case Swap(first, second):
            start, end = np.array(corner_place(first)), np.array(corner_place(second))
            middle, way = (start + end) / 2, unit(end - start)
            half = way * (0.5 if middle.any() else 0.72)
            middle = middle * 1.31 + np.array([0, 0.08, 0])  # between two rows of pieces
            return _arrow(
                arch(middle - half, middle + half, (0, 0.1, 0)), 0.125, 0.22, both_ways=True
            )
        case Tip(quarters):
            centre = np.array([LANE, TABLE, 1.4 * (2 - quarters)])
            puck = slab(circle(_DIAL, 32), 0.08, 0.03).moved(*centre)
            top = centre + np.array([0, 0.08, 0])
            sweep = arrow(curve(0.22, 0, 90 * quarters) + top, 0.075)
            bezel = band(circle(_DIAL, 32), 0.025).moved(*top)
            return Handle(join([bezel, sweep]), puck, top[None], _DIAL + 0.05, Point3(*top))


def _arrow(spine: Floats, width: float, reach: float, both_ways: bool = False) -> Handle:
    outline = arrow(spine, width, both_ways, _OUTLINE)
    ground = join([outline.moved(0.03, -0.07, 0).tinted((1, 1, 1, 0.5)), outline])
    anchor = Point3(*spine[len(spine) // 5])  # clear of where two arrows cross
    return Handle(arrow(spine, width, both_ways), ground, spine, reach, anchor)


@cache
def _word_tile(face: Face) -> Handle:
    centre = np.array([LANE, TABLE, 0.92 * (2 - WORDS.index(face))])
    mesh = slab(rounded_rectangle(_TILE, _TILE, 0.14), _TILE_HEIGHT, 0.05).moved(*centre)
    top = centre + np.array([0, _TILE_HEIGHT + 0.004, 0])
    return Handle(mesh, None, top[None], 0.42, Point3(*top))
