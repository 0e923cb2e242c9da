"""The few buttons that are always in sight, and the menu that holds the rest."""

from collections.abc import Sequence

from viewer.table.layout import BAR_HEIGHT, Layout
from viewer.table.popup_menu import MenuItem, PopupMenu
from viewer.table.tools import GAME, MORE, VIEW, Tool
from viewer.ui import Rect, Shell, Spot, Ui, theme
from viewer.ui.widgets import surface

MENU = "Table menu"
_BUTTON = 36


def draw_toolbar(ui: Ui, layout: Layout, tools: Sequence[Tool]) -> Rect:
    pinned = [tool for tool in tools if tool.group is None]
    panel = ui.panel(layout.top_right(BAR_HEIGHT).cut_right(len(pinned) * _BUTTON + 8)[0])
    for tool, cell in zip(pinned, panel.rect.inset(4).columns(len(pinned), 0), strict=True):
        spot = Spot(tool.label, cell.inset(1, 0), tool.key.command, tip=tool.tip)
        surface(panel, spot, theme.ACCENT if tool.is_on else theme.CLEAR)
        colour = theme.ON_COLOUR if tool.is_on else theme.TEXT if spot.click else theme.DISABLED
        panel.icon(Rect.around(cell.centre, 20), tool.icon, colour)
    return panel.rect


def open_menu(shell: Shell, title: str, tools: Sequence[Tool]) -> None:
    columns = {
        title if group == GAME else group: [
            MenuItem(it.label, it.label, it.icon, it.key.command, it.shortcut, it.is_on)
            for it in tools
            if it.group == group
        ]
        for group in (GAME, VIEW, MORE)
    }
    shell.push(PopupMenu(shell, MENU, columns))
