"""What the coach draws: its switch, its card, its warning, and a sign on each piece in danger."""

from typing import Any

from rules.core.text import counted
from viewer.modes.play.coaching import Advice
from viewer.table import prompt
from viewer.table.layout import PROMPT_HEIGHT
from viewer.table.scene import Scene, SceneContext
from viewer.ui import Command, Panel, Rect, Spot, Ui, icons, text_height, theme
from viewer.ui.widgets import surface

SWITCH_WIDTH = 94
_AROUND_A_WARNING = 260  # its sign, its buttons and their margins
_SIGN = 22
_DIAMOND: icons.Icon = (((12, -1), (25, 12), (12, 25), (-1, 12), (12, -1)),)
_SWORD: icons.Icon = (((16, 8), (8, 16)), ((8, 13), (11, 16)))
_STORY = theme.SMALL.tinted(theme.TEXT)
_REASON = theme.SMALL.tinted(theme.ACCENT)


def draw_switch(panel: Panel, rect: Rect, is_on: bool, flip: Command) -> None:
    tip = "The coach (F3)\nMarks threats, explains each action, and warns before a losing one."
    surface(panel, Spot("Coach", rect, flip, tip=tip), theme.CLEAR)
    track, label = rect.inset(theme.GAP, 5).cut_right(30, 4)
    panel.text(label, "Coach", theme.LABEL.tinted(theme.TEXT if is_on else theme.MUTED))
    panel.disc(track, theme.ACCENT if is_on else theme.HOVERED)
    knob, _ = (track.cut_right if is_on else track.cut_left)(track.height)
    panel.disc(knob.inset(2), theme.INK if is_on else theme.MUTED)


def draw_card(ui: Ui, room: Rect, advice: Advice) -> Rect:
    """Draw the coach's card at the top of `room`. Returns the room left under it."""
    width, remark = room.width - 2 * theme.PAD, advice.remark
    story, reason = remark[:2] if remark else ("Each action will be explained here.", "")
    words = text_height(story, _STORY, width) + text_height(reason, _REASON, width)
    height = 26 + words + 2 * theme.GAP
    counts_threats = bool(advice.threatened) and height + 24 <= room.height
    rect, room = room.cut_top(min(height + 24 * counts_threats, room.height))
    panel = ui.panel(rect)
    head, body = rect.inset(theme.PAD, theme.GAP).cut_top(22, 4)
    panel.text(head, "Last action", theme.LABEL)
    for text, style in ((story, _STORY), (reason, _REASON)):
        if body.height + 1 >= style.leading:
            body = panel.paragraph(body, text, style)
    if counts_threats:
        sign, line = body.cut_bottom(20)[0].cut_left(18, 6)
        _sign(panel, Rect.around(sign.centre, 16))
        count = f"{counted(len(advice.threatened), 'piece')} of yours could be taken."
        panel.text(line, count, theme.SMALL.tinted(theme.DANGER))
    return room


def draw_threats(
    ui: Ui, board: Rect, scene: Scene[Any], context: SceneContext[Any], at: Advice
) -> None:
    """Draw crossed swords beside each threatened piece."""
    for pick in at.threatened:
        if (anchor := scene.anchor(pick, context)) is not None:
            x, y = scene.stage.camera.project(anchor)
            if board.holds((x, y)):
                rect = Rect.around((round(x) - 18, round(y) - 16), _SIGN)
                _sign(ui.layer(rect.inset(-4)), rect)


def warning_height(warning: str, width: float) -> float:
    """The height for a warning: the prompt's if it fits, so that nothing moves."""
    fits = text_height(warning, theme.SMALL, width - _AROUND_A_WARNING) <= 2 * theme.SMALL.leading
    return PROMPT_HEIGHT if fits else prompt.ENDING_HEIGHT


def draw_warning(ui: Ui, rect: Rect, warning: str, go_ahead: Command, let_go: Command) -> None:
    panel = ui.panel(rect, theme.DANGER, theme.PANEL.mixed(theme.DANGER, 0.09))
    row = Rect.around(rect.centre, rect.width - 2 * theme.PAD, theme.CONTROL)
    row = prompt.buttons(panel, row, {"Think again": let_go, "Play it": go_ahead})
    sign, row = row.cut_left(_SIGN, 4)
    _sign(panel, Rect.around(sign.centre, _SIGN))
    prompt.say(panel, row._replace(y=rect.y + 8, height=rect.height - 16), warning, theme.TEXT)


def _sign(panel: Panel, rect: Rect) -> None:
    panel.icon(rect, _DIAMOND, theme.INK, 3)
    panel.icon(rect, _DIAMOND, theme.DANGER, 0)
    panel.icon(rect, (*_SWORD, *icons.mirrored(_SWORD)), theme.INK, rect.width / 13)
