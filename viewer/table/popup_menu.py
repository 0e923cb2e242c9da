"""A small menu beside the button that opened it. A click anywhere else closes it."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from viewer.ui import RIGHT, Command, Icon, Key, Panel, Rect, Screen, Shell, Spot, Ui, icons, theme
from viewer.ui.widgets import surface

_WIDTH, _ROW = 240, 30


class MenuItem(NamedTuple):
    key: Hashable
    label: str
    icon: Icon
    command: Command | None  # None greys it out
    shortcut: str = ""
    is_ticked: bool = False


class PopupMenu(Screen):
    shows_what_is_under = True

    def __init__(self, shell: Shell, opener: Hashable, columns: Mapping[str, Sequence[MenuItem]]):
        """`columns` has each column's items under its title."""
        self._shell = shell
        self._opener = opener
        self._columns = columns

    def keys(self) -> Sequence[Key]:
        return [Key(("escape", "f10"), "", self._shell.pop)]

    def draw(self, ui: Ui) -> None:
        opener, count = ui.spot(self._opener), max(map(len, self._columns.values())) + 1
        x, y = (opener.rect.x, opener.rect.bottom + theme.GAP) if opener else ui.screen.centre
        ui.spots[:] = [Spot("elsewhere", ui.screen, self._shell.pop, is_tab_stop=False)]
        rect = Rect(x, y, _WIDTH * len(self._columns), count * _ROW + 2 * theme.GAP)
        panel = ui.panel(rect.kept_in(ui.screen.inset(theme.PAD)))
        places = panel.rect.inset(theme.GAP).columns(len(self._columns), theme.PAD)
        for (title, items), place in zip(self._columns.items(), places, strict=True):
            head, *rows = place.rows(count, 0)
            panel.text(head.inset(theme.GAP, 0), title, theme.LABEL.tinted(theme.MUTED))
            for item, row in zip(items, rows, strict=False):
                self._draw_item(panel, row, item)

    def _draw_item(self, panel: Panel, row: Rect, item: MenuItem) -> None:
        click = partial(self._choose, item.command) if item.command else None
        surface(panel, Spot(item.key, row, click), theme.CLEAR)
        colour = theme.ACCENT if item.is_ticked else theme.TEXT if click else theme.DISABLED
        icon, words = row.inset(theme.GAP, 6).cut_left(18)
        panel.icon(icon, icons.TICK if item.is_ticked else item.icon, colour, 1.4)
        panel.text(words, item.label, theme.BODY.tinted(colour))
        panel.text(words, item.shortcut, theme.SMALL, RIGHT)

    def _choose(self, command: Command) -> None:
        self._shell.pop()
        command()
