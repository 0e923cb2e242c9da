"""The turn's card, the legend of control, and a seat's figures."""

from rules.core.text import capital, counted
from rules.games.coasters.picks import EndPick
from rules.games.coasters.pieces import Colour, Face
from rules.games.coasters.queries import Control, Part, control, is_possible, parts_left
from rules.games.coasters.state import State
from viewer.games.coasters.palette import LETTERS, control_badge, draw_swatch, piece_picture
from viewer.games.coasters.panels.wording import END_KEY, explain_die, must_end
from viewer.table.layout import Layout
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, RIGHT, Art, Panel, Rect, Spot, Ui, icons, theme
from viewer.ui.widgets import surface

TURN_HEIGHT = 212
CONTROL_HEIGHT = 152
_ROW = 26


def draw_standing(panel: Panel, emblem: Rect, body: Rect, colour: Colour, points: int) -> None:
    draw_swatch(panel, Rect.around(emblem.centre, min(emblem.width, emblem.height) - 2), colour)
    panel.text(
        body, f"{capital(colour)} · {counted(points, 'point')}", theme.BODY.tinted(theme.MUTED)
    )


def draw_turn(
    ui: Ui, rect: Rect, context: SceneContext[State], colour: Colour, face: Face | None
) -> None:
    """Draw the turn's card from the `colour` and `face` now shown, which trail the state."""
    state, panel = context.state, ui.panel(rect)
    head, room = rect.inset(theme.PAD).cut_top(42)
    swatch, head = head.cut_left(42, 10)
    draw_swatch(panel, swatch, colour)
    name, under = head.cut_top(23, 0)
    panel.text(name, context.names(state.turn), theme.Style(18, "Semibold"))
    panel.text(under, f"plays {colour}", theme.BODY)
    limit = f" of {state.last_round:,}" if state.last_round else ""
    panel.text(under, f"Round {state.round:,}{limit}", theme.SMALL, RIGHT)

    die = f"Use the die: {face.word}" if face else "Use the die"
    for part, label in (Part.MOVE, "Move a piece"), (Part.DIE, die):
        row, room = room.cut_top(_ROW, 0)
        _draw_part(panel, row, label, *_progress(state, part, face))
    foot, room = room.cut_bottom(theme.CONTROL)
    panel.paragraph(room.moved(0, 4), explain_die(context, face), theme.SMALL)
    _draw_end(ui.layer(foot), context, face is not None and EndPick() in context.offered)


def _progress(state: State, part: Part, face: Face | None) -> tuple[bool, str]:
    """Whether a part of the turn is done, and a word about it."""
    if face is None:
        return False, "not rolled yet" if part is Part.DIE else ""
    if part not in parts_left(state):
        return True, "done"
    return False, "to do" if is_possible(state, part) else "not possible"


def _draw_part(panel: Panel, row: Rect, label: str, is_done: bool, remark: str) -> None:
    box, row = row.cut_left(18)
    box = Rect.around(box.centre, 18)
    is_open = remark == "to do"
    if is_done:
        panel.disc(box, theme.MUTED)
        panel.icon(box, icons.TICK, theme.INK, 2)
    else:
        panel.disc(box, theme.CLEAR, theme.ACCENT if is_open else theme.DISABLED, 2)
    panel.text(row, label, theme.Style(15, "Semibold", theme.TEXT if is_open else theme.MUTED))
    panel.text(row, remark, theme.SMALL.tinted(theme.ACCENT if is_open else theme.MUTED), RIGHT)


def _draw_end(panel: Panel, context: SceneContext[State], is_offered: bool) -> None:
    """Draw the End button, which is lit when nothing else can be done."""
    pick, rect = EndPick(), panel.rect
    if not is_offered:
        fill, ink = theme.SUNKEN, theme.DISABLED
    elif must_end(context):
        fill, ink = theme.ACCENT, theme.INK
    else:
        fill, ink = theme.HOVERED, theme.TEXT
    surface(panel, Spot(pick, rect, stands_for=(pick,)), fill)
    if is_offered and pick == context.hover:
        panel.box(rect, theme.CLEAR, 7, theme.WHITE, 2)
    panel.text(rect, "End the turn", theme.LABEL.tinted(ink), CENTRE)
    key = Rect.around((rect.right - 18, rect.centre[1]), 20)
    panel.box(key, theme.CLEAR, 5, ink)
    panel.text(key, END_KEY.upper(), theme.LABEL.tinted(ink), CENTRE)


def draw_control(ui: Ui, rect: Rect, context: SceneContext[State]) -> None:
    """What the two badges on the board mean, each with the pieces that wear it."""
    state, panel = context.state, ui.panel(rect)
    colour, controlled = state.colour(state.turn), control(state, state.turn)
    title, room = rect.inset(theme.PAD, theme.GAP).cut_top(24, 2)
    panel.text(title, f"{context.names(state.turn)} controls", theme.LABEL)
    labels = {
        Control.COLOUR: f"Every {colour} piece",
        Control.COASTER: f"Others on the {colour} coaster",
    }
    for (reason, label), row in zip(labels.items(), room.rows(2, 2), strict=True):
        badge, row = row.cut_left(22)
        letter = LETTERS[colour] if reason is Control.COLOUR else ""
        panel.picture(badge._replace(height=22), Art(control_badge, (letter, reason)))
        words, shelf = row.cut_top(22, 0)
        panel.text(words, label, theme.BODY)
        pieces = sorted(it for it, reasons in controlled.items() if next(iter(reasons)) is reason)
        for index, piece in enumerate(pieces):
            height = 12 + 6 * piece.size
            cell = Rect(shelf.x + 21 * index, shelf.bottom - height - 1, 20, height)
            panel.picture(cell, piece_picture(piece))
        if not pieces:
            panel.text(shelf._replace(height=20), "None", theme.SMALL)


def draw_scores(ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
    """Draw each seat's final hand, the best first, in place of the turn's card."""
    state = context.state
    panel = ui.panel(layout.top_right(48 + 52 * len(state.seats)))
    title, room = panel.rect.inset(theme.PAD).cut_top(24)
    panel.text(title, "Final scores", theme.STRONG)
    ranking = sorted(state.seats, key=state.points, reverse=True)
    for seat, row in zip(ranking, room.rows(len(ranking)), strict=True):
        is_best = state.points(seat) == state.points(ranking[0])
        swatch, row = row.cut_left(32, 10)
        draw_swatch(panel, Rect.around(swatch.centre, 32), state.colour(seat))
        points, row = row.cut_right(32)
        ink = theme.ACCENT if is_best else theme.TEXT
        panel.text(points, str(state.points(seat)), theme.HEADING.tinted(ink), RIGHT)
        name, shelf = row.cut_top(20, 0)
        panel.text(name, context.names(seat), theme.LABEL.tinted(ink))
        step = min(18, shelf.width / max(1, len(state.hand(seat))))
        for index, piece in enumerate(state.hand(seat)):
            height = 9 + 5 * piece.size
            cell = Rect(round(shelf.x + step * index), shelf.bottom - height, 17, height)
            panel.picture(cell, piece_picture(piece))
        if not state.hand(seat):
            panel.text(shelf, "An empty hand", theme.SMALL)
