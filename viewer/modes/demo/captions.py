"""A demo's caption, in the largest type that fits, and the dialog for taking a seat."""

from collections.abc import Callable, Mapping
from functools import partial

from rules.coach.remarks import Remark
from rules.core import Seat
from viewer.ui import CENTRE, Panel, Rect, Shell, text_height, theme
from viewer.ui.dialog import Dialog
from viewer.ui.widgets import button

_SIZES = ((24, 16), (20, 15), (19, 15), (17, 15), (16, 14), (14, 14))  # of the story and the reason


def draw_caption(panel: Panel, room: Rect, remark: Remark) -> None:
    for large, small in _SIZES:
        story, reason = theme.Style(large, "Semibold"), theme.Style(small, colour=theme.ACCENT)
        above = text_height(remark.story, story, room.width)
        height = above + text_height(remark.reason, reason, room.width)
        if height <= room.height:
            break
    room = Rect.around(room.centre, room.width, min(height, room.height))
    room = panel.paragraph(room, remark.story, story, CENTRE)
    if room.height >= reason.leading:
        panel.paragraph(room, remark.reason, reason, CENTRE)


class SeatChoice(Dialog):
    _WORDS = "Play on from this position. The computer keeps the other seats."
    _ROW = 40

    def __init__(self, shell: Shell, names: Mapping[Seat, str], take: Callable[[Seat], object]):
        self._rows = (len(names) + 1) // 2
        super().__init__(shell, "Take over a seat", 420, 24 + self._rows * (self._ROW + theme.GAP))
        self._names = names
        self._take = take

    def fill(self, panel: Panel, rect: Rect) -> None:
        line, rect = rect.cut_top(24)
        panel.text(line, self._WORDS, theme.BODY.tinted(theme.MUTED))
        cells = [cell for row in rect.rows(self._rows) for cell in row.columns(2)]
        for (seat, name), cell in zip(self._names.items(), cells, strict=False):
            button(panel, cell, name, partial(self._take, seat), key=("take", seat))
