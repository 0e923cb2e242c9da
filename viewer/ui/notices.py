"""The messages that float over every screen for a few seconds."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core.text import capital
from viewer.ui import theme
from viewer.ui.frame import CENTRE, Ui, text_height
from viewer.ui.geometry import Rect
from viewer.ui.text import measure

MOST_NOTICES = 3

_WIDTH = 440
_TOP = 60  # clear of the table's prompt


class Notice(NamedTuple):
    text: str
    is_trouble: bool
    ends_at: float  # by the shell's clock

    @classmethod
    def of(cls, text: str, is_trouble: bool, now: float) -> "Notice":
        """One that stays up for long enough to be read."""
        return cls(capital(text), is_trouble, now + 3 + len(text) / 16)


def draw_notices(ui: Ui, notices: Iterable[Notice]) -> None:
    y: float = _TOP
    for notice in notices:
        width = min(_WIDTH, round(measure(notice.text, theme.BODY)) + 2)
        height = min(text_height(notice.text, theme.BODY, width), 6 * theme.BODY.leading)
        rect = Rect(ui.screen.centre[0] - width / 2, y + 10, width, height).inset(-16, -10)
        panel = ui.layer(rect)
        panel.box(rect, theme.RAISED, edge=theme.DANGER if notice.is_trouble else theme.ACCENT)
        panel.paragraph(rect.inset(16, 10), notice.text, align=CENTRE)
        y = rect.bottom + theme.GAP
