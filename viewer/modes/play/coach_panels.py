"""What the coach draws: its card, and its warning."""

from rules.coach.danger import Threats, pieces_at_risk
from rules.core.text import counted
from viewer.modes.play.coaching import Advice
from viewer.table import prompt
from viewer.table.layout import BAR_HEIGHT, LEFT_WIDTH, Layout
from viewer.ui import Command, Rect, Ui, icons, text_height, theme
from viewer.ui.marks import Mark, draw_mark

_AROUND_A_WARNING = 260  # its sign, its buttons and their margins
_SIGN = 22
_STORY = theme.SMALL.tinted(theme.TEXT)
_REASON = theme.SMALL.tinted(theme.GUIDE)


def draw_card(ui: Ui, layout: Layout, advice: Advice, threats: Threats) -> None:
    width, remark = LEFT_WIDTH - 2 * theme.PAD, advice.remark
    story, reason = remark[:2] if remark else ("Each action will be explained here.", "")
    at_risk = len(pieces_at_risk(threats))
    words = text_height(story, _STORY, width) + text_height(reason, _REASON, width)
    rect = layout.beside_board(26 + words + 2 * theme.GAP + 24 * bool(at_risk), prefers_left=True)
    panel = ui.panel(rect)
    head, body = rect.inset(theme.PAD, theme.GAP).cut_top(22, 4)
    panel.text(head, "Coach", theme.LABEL)
    panel.paragraph(panel.paragraph(body, story, _STORY), reason, _REASON)
    if at_risk:
        sign, line = body.cut_bottom(20)[0].cut_left(18, 6)
        draw_mark(panel, Rect.around(sign.centre, 16), Mark.THREAT)
        count = f"{counted(at_risk, 'piece')} could be taken."
        panel.text(line, count, theme.SMALL.tinted(theme.DANGER))


def warning_height(warning: str, width: float) -> float:
    """The height for a warning: the prompt's if it fits, so that nothing moves."""
    fits = text_height(warning, theme.SMALL, width - _AROUND_A_WARNING) <= 2 * theme.SMALL.leading
    return BAR_HEIGHT if fits else prompt.ENDING_HEIGHT


def draw_warning(ui: Ui, rect: Rect, warning: str, go_ahead: Command, let_go: Command) -> None:
    """With no `warning` yet, it says that the coach is still looking."""
    tint, icon = (theme.DANGER, icons.ALERT) if warning else (theme.GUIDE, icons.CAP)
    words = warning or "The coach is looking at that…"
    panel = ui.panel(rect, tint, theme.PANEL.mixed(tint, 0.09))
    row = Rect.around(rect.centre, rect.width - 10, 30)
    row = prompt.buttons(panel, row, {"Think again": let_go, "Play it": go_ahead})
    sign, row = row.cut_left(_SIGN, 4)
    panel.icon(Rect.around(sign.centre, _SIGN), icon, tint)
    prompt.say(panel, row._replace(y=rect.y + 5, height=rect.height - 10), words, theme.TEXT)
