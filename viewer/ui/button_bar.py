"""A slim floating panel of buttons in a row."""

from collections.abc import Sequence
from typing import NamedTuple

from viewer.ui import theme
from viewer.ui.frame import Command, Spot, Ui
from viewer.ui.geometry import Rect
from viewer.ui.icons import Icon
from viewer.ui.text import measure
from viewer.ui.widgets import caption, surface

_BORDER = 4
_HEIGHT = theme.CONTROL + 2 * _BORDER


class BarButton(NamedTuple):
    label: str
    icon: Icon | None
    command: Command | None  # with none, it is greyed out
    tip: str
    shows_label: bool = True

    @property
    def width(self) -> int:
        words = round(measure(self.label, theme.LABEL)) + 18 + 24 * bool(self.icon)
        return words if self.shows_label else theme.CONTROL


def draw_bar(ui: Ui, room: Rect, buttons: Sequence[BarButton]) -> None:
    """Draw it in the top right corner of `room`."""
    row = room.cut_top(_HEIGHT)[0]
    panel = ui.panel(row.cut_right(sum(it.width for it in buttons) + 2 * _BORDER)[0])
    row = panel.rect.inset(_BORDER)
    for it in buttons:
        cell, row = row.cut_left(it.width, 0)
        surface(panel, Spot(it.label, cell, it.command, tip=it.tip), theme.CLEAR)
        colour = theme.TEXT if it.command else theme.DISABLED
        caption(panel, cell, it.label * it.shows_label, colour, it.icon)
