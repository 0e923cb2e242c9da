"""The highlights, laid on the open boards, and the dial on which a pawn's bearing is picked."""

from collections import defaultdict
from collections.abc import Iterable

from panda3d.core import Point3

from models.geometry.mesh import copies
from models.geometry.shapes import circle, rounded_rectangle, sheet
from rules.games.wheel.pieces import Bearing
from rules.games.wheel.squares import AXLE_RANK, Line, Square
from viewer.games.wheel.dial import draw_dial, ways_on
from viewer.games.wheel.highlights import RINGS, Highlights
from viewer.games.wheel.scene.chessmen import Chessman
from viewer.games.wheel.scene.wheel import Wheel
from viewer.games.wheel.signs import draw_resting
from viewer.render import nodes
from viewer.render.entity import SceneObject
from viewer.render.marks import line, mark
from viewer.render.nodes import MARK_ORDER, Node
from viewer.render.orbit import Orbit
from viewer.render.ray import Ray
from viewer.ui import Art, Colour, theme
from viewer.ui.frame import picture_of
from viewer.ui.marks import Mark

_SIZES = {Mark.QUIET: 1.1, Mark.SPECIAL: 0.8, Mark.GUIDE: 1.12, **dict.fromkeys(RINGS, 1.2)}
_RING_GROUND = sheet(circle(0.63, 24))
_GROUND = theme.INK.faded(0.7)
_DIAL_REACH = 0.33  # from the dial's middle to each of its arrows


def mark_wheel(parent: SceneObject, wheel: Wheel, highlights: Highlights, orbit: Orbit) -> None:
    if highlights.is_building:
        _lay_plots(parent, wheel, highlights.targets)
        # The cogs stand in front of the places at the axle's ends.
        ends = [it for it in highlights.targets if it.rank >= AXLE_RANK - 1 and not it.is_original]
        through = parent.attach_new_node("through")
        through.set_depth_test(False)
        _lay_plots(through, wheel, ends)
        lay_marks(through, wheel, [(Mark.SPECIAL, it) for it in ends])
    lay_marks(parent, wheel, highlights.previews, 0.85, highlights.is_rivals)
    lay_marks(parent, wheel, [(Mark.CHOSEN, it) for it in highlights.attackers], is_rivals=True)
    lay_marks(parent, wheel, highlights.marks)
    for square in highlights.resting:
        art = Art(picture_of, (draw_resting,))
        _lay_picture(parent, wheel, square, art, 0.46, Point3(0.38, 0.14, 0.38))
    for move in () if highlights.targets else highlights.last:
        lay_arrow(parent, wheel, move, theme.CHALK, 0.085)
    for threat in highlights.threats:
        lay_arrow(parent, wheel, threat, theme.DANGER, 0.05)
    for check in highlights.checks:
        lay_arrow(parent, wheel, check, theme.ACCENT, 0.05)
    lay_arrow(parent, wheel, highlights.planned, theme.ACCENT)
    if dial := highlights.dial:
        art = Art(picture_of, (draw_dial, dial, wheel.paddles[dial.square.board].outward))
        _lay_picture(parent, wheel, dial.square, art, 1.06, Point3(0, 0.04, 0))
    if highlights.ghost:
        ghost = Chessman(parent, wheel, highlights.ghost)
        ghost.face_camera(orbit)
        nodes.ghost(ghost, 0.75)


def lay_marks(
    parent: Node,
    wheel: Wheel,
    marks: Iterable[tuple[Mark, Square]],
    opacity: float = 1,
    is_rivals: bool = False,
) -> None:
    groups: dict[Mark, list[Point3]] = defaultdict(list)
    for kind, square in marks:
        if wheel.book.shows(square.board):
            groups[kind].append(wheel.point(square, 0.01))
    for kind, places in groups.items():
        size, colour = _SIZES.get(kind, 1), theme.DANGER if is_rivals else None
        # A dark ground, since maple and brass are as light as the marks.
        if kind in RINGS:
            discs = copies(_RING_GROUND, [(x, y + 0.006, z) for x, y, z in places])
            nodes.flat(parent, discs, theme.INK.faded(0.92), MARK_ORDER - 1)
        elif kind is not Mark.LAST:
            for share in (1.4,) if kind is Mark.QUIET else (0.92, 1.08):
                mark(parent, kind, places, size=size * share, order=MARK_ORDER - 1, colour=_GROUND)
        mark(parent, kind, places, size=size, opacity=opacity, colour=colour)


def lay_arrow(parent: Node, wheel: Wheel, path: Line, colour: Colour, width: float = 0.07) -> None:
    """An arrow along the floor, as far as its squares are in view."""
    points = [wheel.point(square, 0.05) for square in path if wheel.book.shows(square.board)]
    if len(points) > 1:
        for end, neighbour in (0, 1), (-1, -2):  # clear of the pieces' bases
            points[end] += (points[neighbour] - points[end]).normalized() * 0.36
        line(parent, points, colour, width, arrow=True)


def bearing_point(wheel: Wheel, square: Square, bearing: Bearing) -> Point3:
    ranks, files = next(way for way, it in ways_on(square).items() if it is bearing)
    paddle = wheel.paddles[square.board]
    return paddle.point(square.rank + _DIAL_REACH * ranks, square.file + _DIAL_REACH * files)


def bearing_on(ray: Ray, wheel: Wheel, square: Square) -> Bearing | None:
    """The bearing of the arrow that is nearest to a ray, if that meets the dial's square."""
    if not (found := wheel.paddles[square.board].meet(ray)):
        return None
    at, ways = complex(found[1] - square.rank, found[2] - square.file), ways_on(square)
    nearest = min(ways, key=lambda way: abs(complex(*way) * _DIAL_REACH - at))
    return ways[nearest] if max(abs(at.real), abs(at.imag)) < 0.55 else None


def _lay_plots(parent: Node, wheel: Wheel, squares: list[Square]) -> None:
    """A floor for each place where a Grin could build."""
    plot = sheet(rounded_rectangle(0.92, 0.92, 0.08))
    for square in squares:
        if wheel.book.shows(square.board):
            node = nodes.flat(parent, plot, theme.INK.faded(0.45), MARK_ORDER - 2)
            node.set_pos(wheel.point(square, 0.012))


def _lay_picture(
    parent: Node, wheel: Wheel, square: Square, art: Art, size: float, offset: Point3
) -> None:
    if wheel.book.shows(square.board):
        node = nodes.decal(parent, nodes.art_texture(art), size, size, MARK_ORDER + 1)
        node.set_h(90)
        node.set_pos(wheel.point(square) + offset)
