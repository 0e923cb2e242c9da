"""The highlights, drawn in the cube."""

from collections import defaultdict

from panda3d.core import Point3

from rules.games.phasic.field import coordinates
from rules.games.phasic.picks import PhasePick, SparePick
from rules.games.phasic.state import State
from viewer.games.phasic.highlights import Path, find_highlights, piece_of, target_of
from viewer.games.phasic.palette import shield_badge
from viewer.games.phasic.scene.chessman import Chessman
from viewer.games.phasic.scene.cube import Cube, order
from viewer.render import nodes
from viewer.render.entity import SceneObject
from viewer.render.marks import Mark, line, mark
from viewer.render.nodes import MARK_ORDER, Node
from viewer.table.scene import SceneContext
from viewer.ui import Art, theme

_TARGETS = (Mark.QUIET, Mark.CAPTURE, Mark.SPECIAL)


def mark_cube(parent: Node, cube: Cube, context: SceneContext[State]) -> None:
    highlights = find_highlights(context)
    groups: dict[tuple[Mark, int], list[Point3]] = defaultdict(list)
    for kind, cell in highlights.marks:
        if cube.shows(cell):
            groups[kind, coordinates(cell)[0]].append(cube.point(cell))
    for (kind, level), points in groups.items():
        opacity = 0.6 if highlights.is_preview and kind in _TARGETS else 0.9
        mark(parent, kind, points, opacity=opacity, order=order(level) + MARK_ORDER)

    for cell in filter(cube.shows, highlights.sealed):
        shield = nodes.badge(parent, Art(shield_badge), 0.34, (-0.66, 0.04, -0.7))
        shield.set_pos(cube.point(cell))
    if not context.chosen:
        _draw_path(parent, cube, highlights.last, theme.WHITE.faded(0.4), 0.025)
    for check in highlights.checks:
        _draw_path(parent, cube, check, theme.DANGER, 0.045, 0.4)
    _draw_path(parent, cube, highlights.planned, theme.ACCENT, 0.04)


def mark_ghost(parent: SceneObject, cube: Cube, context: SceneContext[State], yaw: float) -> None:
    """The chosen piece as it would stand in an empty cell, in the phase being hovered."""
    target = target_of(context)
    if target is None or context.state.at(target) or not cube.shows(target):
        return
    first = context.chosen[0]
    who = first if isinstance(first, SparePick) else piece_of(context.state, first)
    if who is not None:
        ghost = Chessman(parent, who.side, who.kind)
        if isinstance(context.hover, PhasePick) and context.hover in context.offered:
            ghost.set_phase(context.hover.phase)
        else:
            nodes.ghost(ghost, 0.7)
        ghost.set_pos_hpr(cube.point(target), (yaw, 0, 0))


def _draw_path(
    parent: Node, cube: Cube, cells: Path, colour: theme.Colour, width: float, height: float = 0.04
) -> None:
    if len(cells) < 2 or not (cube.shows(cells[0]) and cube.shows(cells[-1])):
        return
    start, end = cube.point(cells[0], height), cube.point(cells[-1], height)
    step = (end - start).normalized()
    line(parent, [start + step * 0.15, end - step * 0.3], colour, width, arrow=True)
    for cell in cells[1:-1]:  # where it pierces the levels between
        level = order(coordinates(cell)[0]) + MARK_ORDER
        mark(parent, Mark.QUIET, [cube.point(cell)], size=0.6, order=level, colour=colour)
