"""The turn's card: what is done, what is left, and the button that ends the turn."""

from rules.games.coasters.picks import EndPick
from rules.games.coasters.pieces import Face
from rules.games.coasters.queries import Part, is_over, is_possible, parts_left
from rules.games.coasters.state import State
from viewer.games.coasters.panels.wording import END_KEY, explain_ending, must_end, scoring_rule
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, RIGHT, Panel, Rect, Spot, Ui, icons, theme
from viewer.ui.text import measure
from viewer.ui.widgets import surface

HEIGHT = 114
_ROW = 22


def draw_turn(ui: Ui, rect: Rect, context: SceneContext[State], face: Face | None) -> None:
    """Draw the card from the `face` now shown, which trails the state."""
    state, panel = context.state, ui.panel(rect)
    head, room = rect.inset(theme.GAP + 2, 6).cut_top(_ROW, 0)
    played = min(state.round, state.last_round or state.round)
    limit = f" of {state.last_round:,}" if state.last_round else ""
    rounds = f"Round {played:,}{limit}"
    panel.text(head, rounds, theme.SMALL)
    name, rule = scoring_rule(state)
    if measure(f"{rounds}  {name}", theme.SMALL) <= head.width:
        panel.text(head, name, theme.SMALL, RIGHT)
    panel.spot(Spot("scoring", head, tip=f"{name}\n{rule}"))
    if is_over(state):
        if face is state.face:
            panel.paragraph(room, explain_ending(context), theme.BODY)
        return
    for part, label in (Part.MOVE, "Move"), (Part.DIE, f"Use {face.word}" if face else "The die"):
        row, room = room.cut_top(_ROW, 0)
        _draw_part(panel, row, label, *_progress(state, part, face))
    foot = room.moved(0, -3).cut_bottom(28)[0]
    _draw_end(ui.layer(foot), context, face is not None and EndPick() in context.offered)


def _progress(state: State, part: Part, face: Face | None) -> tuple[bool, str]:
    """Whether a part of the turn is done, and a word about it."""
    if face is None:
        return False, "not rolled yet" if part is Part.DIE else ""
    if part not in parts_left(state):
        return True, "done"
    return False, "to do" if is_possible(state, part) else "not possible"


def _draw_part(panel: Panel, row: Rect, label: str, is_done: bool, remark: str) -> None:
    box, row = row.cut_left(16)
    box = Rect.around(box.centre, 16)
    is_open = remark == "to do"
    if is_done:
        panel.disc(box, theme.MUTED)
        panel.icon(box, icons.TICK, theme.PANEL, 2)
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
        fill, ink = theme.ACCENT, theme.ON_COLOUR
    else:
        fill, ink = theme.HOVERED, theme.TEXT
    surface(panel, Spot(pick, rect, stands_for=(pick,)), fill)
    if is_offered and pick == context.hover:
        panel.box(rect, theme.CLEAR, 7, theme.TEXT, 2)
    panel.text(rect, "End turn", theme.LABEL.tinted(ink), CENTRE)
    key = Rect.around((rect.right - 18, rect.centre[1]), 20)
    panel.box(key, theme.CLEAR, 5, ink)
    panel.text(key, END_KEY.upper(), theme.LABEL.tinted(ink), CENTRE)
