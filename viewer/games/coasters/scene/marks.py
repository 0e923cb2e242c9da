"""The highlights, laid on the floor."""

from collections.abc import Iterable
from functools import cache

from panda3d.core import Vec3

from models.games.coasters.parts import DOT, DOT_RADIUS
from models.games.coasters.pyramids import pyramid_size
from models.geometry.mesh import Mesh, copies, join
from models.geometry.sculpt import around
from models.geometry.shapes import band, circle, rounded_rectangle, sheet
from rules.core import Pick
from rules.games.coasters.board import CORNER_OF
from rules.games.coasters.picks import FacePick, PiecePick, SquarePick
from rules.games.coasters.state import State
from viewer.games.coasters.highlights import Highlights, square_of
from viewer.games.coasters.places import DIE_PLACE, corner_place, square_place
from viewer.games.coasters.scene.lights import light_arrow
from viewer.games.coasters.scene.previews import COASTER_FRAME, lay_arc
from viewer.games.coasters.scene.pyramid import STANCE
from viewer.games.coasters.scene.pyramids import Pyramids
from viewer.games.coasters.scene.trails import lay_trails
from viewer.render import nodes
from viewer.render.marks import mark
from viewer.render.nodes import MARK_ORDER, Node
from viewer.ui import Colour, theme
from viewer.ui.marks import Mark

_SQUARE = sheet(rounded_rectangle(0.95, 0.95, 0.075))
_FAINT = Mark.LAST, Mark.HOVER  # every other mark darkens its square, so as to show on any colour


def lay_highlights(parent: Node, found: Highlights, state: State, pieces: Pyramids) -> None:
    for kind, picks in found.marks.items():
        lay_marks(parent, kind, picks, state, pieces)
    for kind, picks in found.rival_reach.items():
        lay_marks(parent, kind, picks, state, pieces, theme.DANGER)
    if found.own_corner is not None:
        frame = nodes.flat(parent, COASTER_FRAME, theme.ACCENT, MARK_ORDER, "own coaster")
        frame.set_pos(corner_place(found.own_corner))
    for piece in found.own_pieces:
        figure = pieces.by_piece[piece]
        collar = nodes.flat(parent, _collar(piece.size), order=MARK_ORDER + 3, name="collar")
        collar.set_pos(figure.get_pos(parent) + Vec3(0, 0.016, 0))
        collar.set_scale(figure.get_sx(parent))
    for square, way in found.lit_arrows:
        light_arrow(parent, square, way)
    lay_trails(parent, found.trails)
    for square in found.moved_dots:
        ring = nodes.flat(parent, _dot_ring(), theme.CHALK, MARK_ORDER + 3, "moved coaster")
        ring.set_pos_hpr(square_place(square), (-90 * state.coaster(CORNER_OF[square]).turns, 0, 0))
    for start, end in found.rival_jumps:
        lay_arc(parent, square_place(start), square_place(end), theme.DANGER)


def lay_marks(
    parent: Node,
    kind: Mark,
    picks: Iterable[Pick],
    state: State,
    pieces: Pyramids,
    colour: Colour | None = None,
) -> None:
    """Mark squares, pieces wherever they are, and the die."""
    squares = []
    for pick in picks:
        match square_of(pick, state):
            case SquarePick(square):
                squares.append(square_place(square))
            case PiecePick(piece) if figure := pieces.by_piece.get(piece):
                size = (figure.base + 0.34) * figure.get_sx(parent)
                place = figure.get_pos(parent) + Vec3(0, 0.01, 0)
                mark(parent, kind, [place], size=size, order=MARK_ORDER + 2)
            case FacePick(face) if face is state.face:
                mark(parent, kind, [DIE_PLACE], size=1.22, order=MARK_ORDER + 2)
    if squares and kind not in _FAINT:
        shade = copies(_SQUARE, [(x, 0.011, z) for x, _, z in squares])
        nodes.flat(parent, shade, theme.INK.faded(0.5), MARK_ORDER - 1, "shade")
    if squares and kind is Mark.THREAT:
        rings = copies(_toothed_ring(), [tuple(it) for it in squares])
        nodes.flat(parent, rings, theme.DANGER, MARK_ORDER + 2, kind.name)
    else:
        size = 0.96 if kind is Mark.LAST else 1  # a pale frame would merge with the pale grid
        mark(parent, kind, squares, size=size, order=MARK_ORDER + 2, colour=colour)


@cache
def _toothed_ring() -> Mesh:
    """The common mark with finer teeth, since large ones would pass for the square's arrows."""
    teeth = around(sheet([(0.036, 0.385), (0, 0.445), (-0.036, 0.385)]), 24)
    wash = sheet(circle(0.39)).tinted((1, 1, 1, 0.24))
    return join([wash, teeth, band(circle(0.395), 0.042)]).moved(y=0.013)


@cache
def _collar(pips: int) -> Mesh:
    """A bright line round a pyramid's foot, with a dark one outside it."""
    base = pyramid_size(pips)[0]
    rings = (0.15, 0.02, theme.INK.faded(0.6)), (0.112, 0.028, theme.ACCENT)
    return join(
        band(rounded_rectangle(base + extra, base + extra, extra / 2), width).tinted(ink.floats)
        for extra, width, ink in rings
    ).turned(-STANCE)


@cache
def _dot_ring() -> Mesh:
    rings = (0.07, 0.07, theme.INK), (0.048, 0.042, theme.WHITE)
    return join(
        band(circle(DOT_RADIUS + extra), width).tinted(ink.floats) for extra, width, ink in rings
    ).moved(DOT[0], 0.016, DOT[1])
