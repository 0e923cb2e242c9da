"""The marks: who controls what, where a piece can go, and what happened last."""

from functools import cache

from panda3d.core import Point3, Vec3

from models.games.coasters.parts import TRAY_FLOOR
from models.geometry.mesh import Mesh, join
from models.geometry.shapes import band, circle, rounded_rectangle, sheet
from rules.core import Pick
from rules.games.coasters.actions import Dig, Move
from rules.games.coasters.board import Square
from rules.games.coasters.events import Dug
from rules.games.coasters.picks import FacePick, PiecePick, SquarePick
from rules.games.coasters.queries import control, destinations, exits
from rules.games.coasters.state import State
from viewer.games.coasters.palette import LETTERS, control_badge
from viewer.games.coasters.scene.last_turn import traces
from viewer.games.coasters.scene.lights import glow, light_arrow
from viewer.games.coasters.scene.places import DIE_PLACE, corner_place, square_place
from viewer.games.coasters.scene.previews import COASTER_FRAME, intended
from viewer.games.coasters.scene.pyramids import Pyramids, add_badge
from viewer.render import nodes
from viewer.render.marks import Mark, line, mark
from viewer.render.nodes import BADGE_ORDER, MARK_ORDER, Node
from viewer.table.scene import SceneContext
from viewer.ui import Art, theme

_BADGE = 0.28
_SQUARE = sheet(rounded_rectangle(0.94, 0.94, 0.13))


def mark_control(parent: Node, state: State, pieces: Pyramids) -> None:
    """A frame round the player's coaster, and a lit letter on each of their pieces."""
    frame = nodes.flat(parent, COASTER_FRAME, theme.ACCENT, MARK_ORDER, "own coaster")
    frame.set_pos(corner_place(state.corner(state.turn)))
    for piece, reasons in control(state, state.turn).items():
        art = Art(control_badge, (LETTERS[piece.colour], reasons))
        badge = add_badge(parent, piece, art, _BADGE)
        badge.set_pos(pieces.by_piece[piece].get_pos(parent))
        nodes.see_through(badge, BADGE_ORDER + 1)


def mark_choices(parent: Node, context: SceneContext[State], pieces: Pyramids) -> None:
    state, hover = context.state, context.hover
    for pick, actions in context.offered.items():
        if isinstance(pick, PiecePick) and pick.pyramid not in state.board:
            place = pieces.by_piece[pick.pyramid].get_pos(parent)
            glow(parent, place, 0.42)
            if isinstance(actions[0], Dig):
                size = 0.44 + 0.12 * pick.pyramid.size  # or a queen would hide her own ring
                mark(parent, Mark.SPECIAL, [place + Vec3(0, 0.09, 0)], size=size)
        elif isinstance(pick, FacePick) and pick.face is state.face:
            _ring_die(parent, hover == pick)

    targets = {
        pick.square: _target_mark(state, pick.square) if isinstance(its[0], Move) else Mark.SPECIAL
        for pick, its in context.offered.items()
        if isinstance(pick, SquarePick)
    }
    if not context.chosen and isinstance(hover, PiecePick):
        targets = {at: _target_mark(state, at) for at in destinations(state, hover.pyramid)}
    _mark_targets(parent, targets)
    if intended(context) is None:  # or else the path is lit
        _light_exits(parent, state, context.chosen[-1] if context.chosen else hover)

    for kind, picks in (Mark.CHOSEN, context.chosen), (Mark.HOVER, [hover]):
        for chosen in picks:
            _frame(parent, kind, chosen, pieces)
    if state.face and FacePick(state.face) in context.chosen:
        _ring_die(parent, is_lit=True)


def mark_last(parent: Node, context: SceneContext[State], pieces: Pyramids) -> None:
    found = traces(context.last)
    ends = {trace.squares[end] for trace in found for end in (0, -1)}
    mark(parent, Mark.LAST, [square_place(square) for square in sorted(ends)])
    for trace in found:
        if trace.is_joined:
            trail = [square_place(square, 0.07) for square in trace.squares]
            trail[-1] += (trail[-2] - trail[-1]).normalized() * 0.32
            line(parent, trail, theme.WHITE.faded(0.7), 0.035, arrow=True)
    for event in context.last:
        if isinstance(event, Dug) and context.state.holder(event.pyramid) == event.seat:
            _frame(parent, Mark.LAST, PiecePick(event.pyramid), pieces)


def _light_exits(parent: Node, state: State, pick: Pick | None) -> None:
    """The arrows that a piece may leave by, shown through it and its neighbours."""
    if isinstance(pick, PiecePick) and (square := state.square_of(pick.pyramid)) is not None:
        for way, beyond in exits(state, square).items():
            if beyond is not None:
                light_arrow(parent, square, way)


def _target_mark(state: State, square: Square) -> Mark:
    return Mark.CAPTURE if state.board[square] else Mark.QUIET


def _mark_targets(parent: Node, targets: dict[Square, Mark]) -> None:
    """Mark the targets, dimming each square so that its mark shows on any colour."""
    if targets:
        shade = join(_SQUARE.moved(*square_place(square, 0.011)) for square in targets)
        nodes.flat(parent, shade, theme.INK.faded(0.45), MARK_ORDER - 1, "shade")
    for kind in set(targets.values()):
        places = [square_place(square) for square, its in targets.items() if its is kind]
        mark(parent, kind, places, order=MARK_ORDER + 2)


def _frame(parent: Node, kind: Mark, pick: Pick | None, pieces: Pyramids) -> None:
    if isinstance(pick, SquarePick):
        mark(parent, kind, [square_place(pick.square)], order=MARK_ORDER + 2)
    elif isinstance(pick, PiecePick):
        node = pieces.by_piece[pick.pyramid]
        size = 1 if node.get_sx(parent) > 0.99 else 0.8 * node.get_sx(parent)
        mark(parent, kind, [node.get_pos(parent)], size=size, order=MARK_ORDER + 2)


def _ring_die(parent: Node, is_lit: bool) -> None:
    glow(parent, DIE_PLACE, 0.8)
    ring = nodes.flat(parent, _die_ring(), theme.WHITE if is_lit else theme.ACCENT, MARK_ORDER + 2)
    ring.set_pos(Point3(DIE_PLACE + Vec3(0, TRAY_FLOOR, 0)))


@cache
def _die_ring() -> Mesh:
    return band(circle(0.6, 36), 0.06)
