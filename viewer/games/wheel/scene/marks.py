"""The highlights, drawn on the wheel, and the four arrows from which a bearing is picked."""

from collections import defaultdict
from collections.abc import Iterable

from panda3d.core import Point3

from models.geometry.mesh import join
from models.geometry.shapes import circle, sheet
from rules.core import Pick
from rules.games.wheel.picks import BearingPick
from rules.games.wheel.pieces import BEARINGS, Bearing
from rules.games.wheel.squares import AXLE, Line, Square
from viewer.games.wheel.highlights import Highlights
from viewer.games.wheel.palette import ATTACKED, DOOMED, RESTING, word_dial
from viewer.games.wheel.scene.chessmen import Chessman, heading
from viewer.games.wheel.scene.wheel import Wheel
from viewer.render import nodes
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.marks import Mark, line, mark
from viewer.render.nodes import BADGE_ORDER, MARK_ORDER, Node
from viewer.render.ray import Ray
from viewer.ui import Art, Colour, theme

_ARROW_REACH = 1.1  # from the square's middle to each of its arrows
_AIMING_REACH = 1.6
_SIZES = {Mark.QUIET: 1.1, Mark.SPECIAL: 0.74, Mark.THREAT: 1.2}
_GROUND = theme.INK.faded(0.5)


def mark_wheel(parent: SceneObject, wheel: Wheel, highlights: Highlights, orbit: Orbit) -> None:
    _lay(parent, wheel, highlights.previews, 0.7)
    # The gears stand just where the axle would grow, so those marks are drawn through them.
    ends = [it for it in highlights.marks if highlights.is_building and it[1].board == AXLE]
    _lay(parent, wheel, [it for it in highlights.marks if it not in ends], 1)
    _lay(through := parent.attach_new_node("axle ends"), wheel, ends, 1)
    through.set_depth_test(False, 1)
    kings = {king for _, king in highlights.threats}
    prey = {square for kind, square in highlights.marks if kind is Mark.CAPTURE} - kings
    # A king wears its warning on its chest, where that cannot hide the attacker behind it.
    badges = (RESTING, highlights.resting, 0.42), (ATTACKED, kings, 0), (DOOMED, prey, 0.42)
    for art, squares, aside in badges:
        for square in squares:
            badge = nodes.badge(parent, art, 0.52, (aside, 0, -0.8))
            badge.set_pos(wheel.point(square, 0.8 * wheel.paddles[square.board].stature))
    if not highlights.targets:
        _join(parent, wheel, highlights.last, theme.WHITE.faded(0.6), 0.05)
    for threat in highlights.threats:
        _join(parent, wheel, threat, theme.DANGER, 0.07)
    _join(parent, wheel, highlights.planned, theme.ACCENT, 0.08)
    if highlights.ghost:
        ghost = Chessman(parent, wheel, highlights.ghost)
        ghost.face_camera(orbit)
        nodes.ghost(ghost, 0.75)


def mark_bearings(parent: Node, wheel: Wheel, square: Square, hover: Pick | None) -> None:
    paddle = wheel.paddles[square.board]
    shaft = sheet([(0.07, 0.05), (-0.07, 0.05), (-0.07, -0.26), (0.07, -0.26)])
    pointer = join([shaft, sheet([(0.22, 0), (0, 0.3), (-0.22, 0)])])
    for bearing in BEARINGS:
        is_hovered = hover == BearingPick(bearing)
        ground, ink = (theme.ACCENT, theme.INK) if is_hovered else (theme.PANEL, theme.ACCENT)
        if square.board == AXLE and bearing in (Bearing.IN, Bearing.OUT):
            # Here both point along every board at once, so an arrow into one would mislead.
            badge = nodes.badge(parent, Art(word_dial, (bearing, ground, ink)), 0.96, (0, 0, 0))
            badge.set_pos(bearing_point(wheel, square, bearing))
            badge.set_depth_test(False)
            continue
        parts = (sheet(circle(0.46)), theme.ACCENT), (sheet(circle(0.42)), ground), (pointer, ink)
        dial = join(mesh.tinted(colour.floats) for mesh, colour in parts)
        node = nodes.flat(
            parent, dial.turned(-heading(bearing, paddle.outward)), order=BADGE_ORDER + 1
        )
        node.set_pos_hpr(bearing_point(wheel, square, bearing), paddle.get_hpr())
        node.set_depth_test(False)


def bearing_point(wheel: Wheel, square: Square, bearing: Bearing) -> Point3:
    ranks, files = (_ARROW_REACH * step for step in bearing.step)
    return wheel.paddles[square.board].point(square.rank + ranks, square.file + files)


def bearing_on(ray: Ray, wheel: Wheel, square: Square) -> Bearing | None:
    """The bearing that points from a square toward the ray, if that passes close by."""
    if not (found := wheel.paddles[square.board].meet(ray)):
        return None
    ranks, files = found[1] - square.rank, found[2] - square.file
    if not 0.5 < max(abs(ranks), abs(files)) < _AIMING_REACH:
        return None
    return max(BEARINGS, key=lambda it: it.step[0] * ranks + it.step[1] * files)


def _lay(parent: Node, wheel: Wheel, marks: Iterable[tuple[Mark, Square]], opacity: float) -> None:
    groups: dict[tuple[Mark, int], list[Square]] = defaultdict(list)
    for kind, square in marks:
        groups[kind, square.board].append(square)
    for (kind, board), squares in groups.items():
        paddle, holder = wheel.paddles[board], parent.attach_new_node("marks")
        holder.set_transform(paddle.get_transform())
        places = [paddle.place(square.rank, square.file, 0.03) for square in squares]
        size = _SIZES.get(kind, 0.98)
        if kind is not Mark.LAST:  # a dark ground, since the brass is as light as the marks
            under = size * (1.3 if kind is Mark.QUIET else 1.09)
            mark(holder, kind, places, size=under, order=MARK_ORDER - 1, colour=_GROUND)
        mark(holder, kind, places, size=size, opacity=opacity)


def _join(parent: Node, wheel: Wheel, ends: Line, colour: Colour, width: float) -> None:
    if len(ends) == 2:
        start, end = (wheel.point(square, 0.14) for square in ends)
        step = (end - start).normalized()
        line(parent, [start + step * 0.2, end - step * 0.35], colour, width, arrow=True)
