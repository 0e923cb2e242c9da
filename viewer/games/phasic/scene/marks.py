"""The highlights, laid on the glass."""

from collections import defaultdict
from collections.abc import Iterable

from panda3d.core import Point3, Vec3

from models.games.phasic.furniture import shared_mat
from rules.games.phasic.field import Cell, coordinates
from rules.games.phasic.picks import PhasePick, SparePick, piece_of
from rules.games.phasic.state import State
from viewer.games.phasic.highlights import Marked, Path, target_of
from viewer.games.phasic.scene.chessman import Chessman, figure
from viewer.games.phasic.scene.level import order
from viewer.games.phasic.scene.stand import Stand
from viewer.render import nodes
from viewer.render.entity import SceneObject
from viewer.render.marks import line, mark
from viewer.render.materials import enamel
from viewer.render.nodes import MARK_ORDER
from viewer.render.orbit import Orbit
from viewer.table.scene import SceneContext
from viewer.ui import Colour, theme
from viewer.ui.marks import Mark

_SIZES = {Mark.QUIET: 1.4}  # a dot is small, from so low
# A larger copy in ink parts a pale mark from the frosted glass.
_BACKINGS = {Mark.QUIET: 1.3, Mark.THREAT: 1.13}
_SPARE_TINTS = {Mark.CHOSEN: theme.ACCENT, Mark.GUIDE: theme.GUIDE}
_LIFT = Vec3(0, 0.04, 0)
_MOAT = 2.85  # the size of the dark dot that parts a threat's ring from the base inside it


class Marks:
    def __init__(self, parent: SceneObject, stand: Stand) -> None:
        self._parent, self._stand = parent, stand

    def lay(self, marks: Iterable[Marked]) -> None:
        groups: dict[tuple[Mark, int, Colour | None], list[Point3]] = defaultdict(list)
        for kind, cell, colour in marks:
            if self._shows(cell):
                groups[kind, _order(cell), colour].append(self._stand.point(cell))
        for (kind, at, colour), points in groups.items():
            size = _SIZES.get(kind, 1)
            if kind in _BACKINGS:
                wider, ink = size * _BACKINGS[kind], theme.INK.faded(0.8)
                mark(self._parent, kind, points, size=wider, order=at - 1, colour=ink)
            mark(self._parent, kind, points, size=size, order=at, colour=colour)
            if kind is Mark.THREAT:
                mark(self._parent, Mark.QUIET, points, size=_MOAT, order=at + 1, colour=theme.INK)

    def mark_spare(self, kind: Mark, man: Chessman) -> None:
        """A tray has little floor to show, so a wanted piece also takes the mark's colour."""
        mark(self._parent, kind, [man.get_pos(self._parent)], size=0.5)
        if kind in _SPARE_TINTS:
            film = figure(self._parent, man.kind, enamel(_SPARE_TINTS[kind]))
            film.set_mat(man.figure.get_mat(self._parent))
            film.set_scale(film.get_scale() * 1.02)
            nodes.see_through(nodes.ghost(film, 0.45), MARK_ORDER)

    def single_out(self, man: Chessman, colour: Colour) -> None:
        """Lay a ring round one of the pieces that share a cell."""
        if man.cell is not None and self._shows(man.cell):
            foot, at = [man.body.get_pos(self._parent)], _order(man.cell) + 1
            mark(self._parent, Mark.GUIDE, foot, size=0.76, order=at, colour=colour)

    def lay_arrow(self, cells: Path, colour: Colour, mover: Chessman | None = None) -> None:
        """An arrow from floor to floor, with a dot on each cell between."""
        if len(set(cells)) < 2 or not (self._shows(cells[0]) and self._shows(cells[-1])):
            return
        start, end = (self._stand.point(it) for it in (cells[0], cells[-1]))
        if mover:  # from its waist, since its foot may be hidden
            start = self._parent.get_relative_point(mover.body, Point3(0, 0.45 * mover.height, 0))
        self.lay_line(start, end, colour)
        for cell in filter(self._shows, cells[1:-1]):
            point = [self._stand.point(cell)]
            mark(self._parent, Mark.QUIET, point, size=0.7, order=_order(cell), colour=colour)

    def lay_line(self, start: Point3, end: Point3, colour: Colour) -> None:
        step = (end - start).normalized() * 0.3
        line(self._parent, [start + _LIFT, end + _LIFT - step], colour, 0.04, arrow=True)

    def lay_mat(self, cell: Cell) -> None:
        """A dark mat under the pieces that share a cell, so that they are seen to be together."""
        if self._shows(cell):
            nodes.flat(self._parent, shared_mat(), theme.WHITE, _order(cell) - 3).set_pos(
                self._stand.point(cell) + Vec3(0, 0.003, 0)
            )

    def show_ghost(self, context: SceneContext[State]) -> None:
        """The chosen piece as it would stand in an empty cell, in the phase being hovered."""
        target = target_of(context)
        if target is None or context.state.at(target) or not self._shows(target):
            return
        first = context.chosen[0]
        if who := first if isinstance(first, SparePick) else piece_of(context.state, first):
            ghost = Chessman(self._parent, who.side, who.kind, cell=target)
            if isinstance(context.hover, PhasePick) and context.hover in context.offered:
                ghost.set_phase(context.hover.phase)
            else:
                nodes.ghost(ghost, 0.6)
            ghost.set_pos(self._stand.point(target))

    def face_camera(self, orbit: Orbit) -> None:
        for ghost in self._parent.descendants():
            ghost.face_camera(orbit)

    def _shows(self, cell: Cell) -> bool:
        return self._stand.arrangement.shows(cell)


def _order(cell: Cell) -> int:
    return order(coordinates(cell)[0]) + MARK_ORDER
