"""The highlights, laid on the floor."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from panda3d.core import Vec3

from models.games.coasters.parts import DOT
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
from viewer.render.marks import Mark, mark
from viewer.render.nodes import MARK_ORDER, Node
from viewer.ui import Colour, theme

_SQUARE = sheet(rounded_rectangle(0.972, 0.972, 0.085))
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
    squares, opacity = [], 0.45 if kind is Mark.LAST else 1
    for pick in picks:
        match square_of(pick, state):
            case SquarePick(square):
                squares.append(square_place(square))
            case PiecePick(piece) if figure := pieces.by_piece.get(piece):
                size = (figure.base + 0.34) * figure.get_sx(parent)
                place = figure.get_pos(parent) + Vec3(0, 0.01, 0)
                mark(parent, kind, [place], size=size, opacity=opacity, order=MARK_ORDER + 2)
            case FacePick(face) if face is state.face:
                mark(parent, kind, [DIE_PLACE], size=1.22, order=MARK_ORDER + 2)
    if squares and kind not in _FAINT:
        shade = copies(_SQUARE, [(x, 0.011, z) for x, _, z in squares])
        nodes.flat(parent, shade, theme.INK.faded(0.5), MARK_ORDER - 1, "shade")
    if squares and kind is Mark.THREAT:
        frames = copies(_toothed_frame(), [tuple(it) for it in squares])
        nodes.flat(parent, frames, order=MARK_ORDER + 2, name=kind.name)
    else:
        mark(parent, kind, squares, opacity=opacity, order=MARK_ORDER + 2, colour=colour)


@cache
def _toothed_frame() -> Mesh:
    """The toothed ring, opened out to the square's edge. A round one would cross the arrows."""
    tooth = sheet([(0.036, 0.47), (0, 0.528), (-0.036, 0.47)])
    teeth = around(join(tooth.moved(x) for x in np.linspace(-0.4, 0.4, 11)), 4)
    line = band(rounded_rectangle(0.97, 0.97, 0.08), 0.04)
    casing = band(rounded_rectangle(1.06, 1.06, 0.1), 0.075).tinted(theme.INK.floats)
    glow = band(rounded_rectangle(0.9, 0.9, 0.2), 0.19)
    glow = glow.tinted(np.repeat([(1, 1, 1, 0.45), (1, 1, 1, 0)], len(glow.vertices) // 2, axis=0))
    return join([casing, join([glow, teeth, line]).tinted(theme.DANGER.floats)]).moved(y=0.013)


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
    return band(circle(0.105, 20), 0.024).moved(DOT[0], 0.016, DOT[1])
