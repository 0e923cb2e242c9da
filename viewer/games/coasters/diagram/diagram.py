"""The flat view: the pieces, the marks and the handles, on the furniture."""

from typing import Any

from models.games.coasters.parts import COASTER_SIDE
from rules.core import Event, Pick
from rules.games.coasters.advance import advance
from rules.games.coasters.board import CORNER_OF, SQUARES, Corner
from rules.games.coasters.events import Dug, Entered, Hopped, Moved, Rearranged
from rules.games.coasters.picks import FacePick, PiecePick, SquarePick
from rules.games.coasters.state import State
from rules.setup.drafting import HandPick
from viewer.games.coasters import layout
from viewer.games.coasters.diagram import furniture
from viewer.games.coasters.diagram.plan import Plan
from viewer.games.coasters.drawings import draw_pyramid
from viewer.games.coasters.handles import draw_handle, handle_picks
from viewer.games.coasters.highlights import Highlights, find_highlights, intended, square_of
from viewer.table.context import SceneContext
from viewer.table.diagram import add_place, begin_pieces, draw_arrow
from viewer.ui import CENTRE, Colour, Panel, Rect, Spot, Ui, theme
from viewer.ui.marks import draw_mark

_Rects = dict[Pick, Rect]
_HANDLE_WIDTH = 172
_HELD = 0.52  # the room of a full-sized piece in a tray, in squares


def draw_diagram(ui: Ui, room: Rect, context: SceneContext[State], scene: Any) -> None:
    plan = Plan.fitted(room, context)
    for seat in context.state.seats if context.is_draft else ():
        tray = plan.rect(layout.tray(context.state.corner(seat)), *layout.TRAY_SIZE)
        add_place(ui.layer(tray), tray, HandPick(seat))
    draw_table(ui, plan, context, find_highlights(context))
    if plan.handle_row:
        _draw_handles(ui, plan, plan.handle_row, context)


def draw_table(ui: Ui, plan: Plan, context: SceneContext[State], found: Highlights) -> None:
    state, action = context.state, intended(context)
    shown = advance(state, action) if action and isinstance(found.ghost, Rearranged) else state
    names = tuple(context.names(seat) for seat in state.seats)
    furniture.draw_furniture(ui, plan, shown.coasters(), names, layout.has_box(state))
    rects = _rects(plan, shown)
    _draw_floor(ui, plan, found, rects, shown)
    furniture.draw_arrows(ui, plan, shown.coasters())
    _draw_lines(ui, plan, found, rects, state)
    begin_pieces(ui)
    for pick, rect in rects.items():
        if isinstance(pick, PiecePick):
            size = rect.width if pick.pyramid in shown.board else rect.width / _HELD * 0.8
            panel = _layer(ui, rect.inset(-6))
            draw_pyramid(panel, rect.centre, size, pick.pyramid, plan.is_printed)
    if plan.has_trays:
        _draw_die(ui, plan, state)
    _add_places(ui, _rects(plan, state), state)


def _rects(plan: Plan, state: State) -> _Rects:
    """Where each square and piece is shown, and the die."""
    rects: _Rects = {SquarePick(square): plan.square(square) for square in SQUARES}
    rects |= {PiecePick(piece): plan.square(at) for at, piece in state.standing().items()}
    if not plan.has_trays:
        return rects
    hands = [(state.corner(seat), state.hand(seat)) for seat in state.seats]
    for corner, hand in (*hands, (None, state.box)):
        for index, piece in enumerate(hand):
            place, scale = layout.slot(corner, index, len(hand))
            rects[PiecePick(piece)] = plan.rect(place, _HELD * scale)
    if state.face:
        rects[FacePick(state.face)] = plan.rect(layout.DIE, 1.1)
    return rects


def _add_places(ui: Ui, rects: _Rects, state: State) -> None:
    panel = ui.layer(Rect(0, 0, 0, 0))
    for pick, rect in rects.items():
        add_place(panel, rect, *dict.fromkeys((pick, square_of(pick, state))))


def _draw_floor(ui: Ui, plan: Plan, found: Highlights, rects: _Rects, state: State) -> None:
    for marks, colour in (found.marks, None), (found.rival_reach, theme.DANGER):
        for kind, picks in marks.items():
            for rect in (rects[it] for it in picks if it in rects):
                rect = rect if rect.width >= plan.unit else rect.inset(-0.22 * rect.width)
                panel = _layer(ui, rect.inset(-0.08 * rect.width))
                draw_mark(panel, rect, kind, colour=colour)
    corners = [] if found.own_corner is None else [found.own_corner]
    if isinstance(found.ghost, Rearranged):
        corners = [journey.after.corner for journey in found.ghost.journeys]
    for corner in corners:
        _frame_coaster(ui, plan, corner)
    for piece in found.own_pieces:
        rect = rects[PiecePick(piece)]
        rect = rect.inset(0.17 * plan.unit) if piece in state.board else rect
        line = max(1.5, 0.045 * plan.unit)
        _layer(ui, rect).box(rect, theme.ACCENT.faded(0.2), rect.width / 4, theme.ACCENT, line)
    for square in found.moved_dots:
        ring = furniture.dot_rect(plan, state.coaster(CORNER_OF[square]), 0.24)
        _layer(ui, ring).disc(ring, theme.CLEAR, theme.TEXT, max(1, 0.03 * plan.unit))


def _frame_coaster(ui: Ui, plan: Plan, corner: Corner) -> None:
    rect = plan.rect(layout.coaster(corner), COASTER_SIDE + 0.04)
    _layer(ui, rect).box(rect, theme.CLEAR, 0.24 * plan.unit, theme.ACCENT, 0.09 * plan.unit)


def _draw_lines(ui: Ui, plan: Plan, found: Highlights, rects: _Rects, state: State) -> None:
    def arrow(stops: list[Rect], colour: Colour, weight: float = 1) -> None:
        draw_arrow(ui, [it.centre for it in stops], colour, weight * plan.unit)

    for square, way in found.lit_arrows:
        panel = _layer(ui, plan.square(square).inset(-0.15 * plan.unit))
        panel.shape([furniture.arrow_points(plan, square, way, 1.8)], theme.ON_COLOUR)
        panel.shape([furniture.arrow_points(plan, square, way, 1.4)], theme.ACCENT)
    for trail in found.trails:
        arrow([plan.square(it) for it in trail.squares], theme.TEXT.faded(0.8), 0.6)
    for jump in found.rival_jumps:
        arrow([plan.square(it) for it in jump], theme.DANGER)
    arrow(_way_of(found.ghost, plan, rects, state), theme.ACCENT)


def _way_of(event: Event | None, plan: Plan, rects: _Rects, state: State) -> list[Rect]:
    """The places that an event's piece would pass through."""
    match event:
        case Moved(pyramid=piece, path=path):
            return [rects[PiecePick(piece)], *(plan.square(step.target) for step in path)]
        case Entered(pyramid=piece, portal=portal) | Hopped(pyramid=piece, portal=portal):
            return [rects[PiecePick(piece)], plan.square(portal)]
        case Dug(pyramid=piece, seat=seat):
            return [rects[PiecePick(piece)], plan.rect(layout.tray(state.corner(seat)), 1)]
    return []


def _draw_die(ui: Ui, plan: Plan, state: State) -> None:
    rect = plan.rect(layout.DIE, 0.84)
    panel = _layer(ui, rect)
    panel.box(rect, theme.CHALK, 0.16 * plan.unit, theme.MUTED)
    if state.face and plan.is_lettered:
        style = theme.Style(max(14, round(0.25 * plan.unit)), "Bold", theme.INK)
        panel.text(rect, state.face.word, style, CENTRE)


def _draw_handles(ui: Ui, plan: Plan, row: Rect, context: SceneContext[State]) -> None:
    picks = handle_picks(context)
    row = Rect.around(row.centre, min(row.width, _HANDLE_WIDTH * len(picks)), row.height)
    for pick, rect in zip(picks, row.columns(len(picks), 6), strict=True):
        panel = _layer(ui, rect)
        fill = theme.ACCENT.on(False) if pick == context.hover else theme.CHALK
        panel.box(rect, fill, theme.RADIUS, theme.ACCENT, 2)
        draw_handle(panel, rect, pick, context.state.colours, plan.side)
        panel.spot(Spot(pick, rect, stands_for=(pick,)))


def _layer(ui: Ui, rect: Rect) -> Panel:
    """A layer on whole pixels, with room for the edge of what is drawn in `rect`."""
    return ui.layer(Rect(*map(round, rect.inset(-2))))
