"""A small menu beside the button that opened it. A click anywhere else closes it."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from viewer.ui import RIGHT, Command, Icon, Key, Rect, Screen, Shell, Spot, Ui, icons, theme
from viewer.ui.widgets import surface

_WIDTH, _ROW = 236, 30


class MenuItem(NamedTuple):
    key: Hashable
    label: str
    icon: Icon
    command: Command | None  # None greys it out
    shortcut: str = ""
    is_ticked: bool = False


class PopupMenu(Screen):
    shows_what_is_under = True

    def __init__(self, shell: Shell, opener: Hashable, title: str, items: Sequence[MenuItem]):
        self._shell = shell
        self._opener = opener
        self._title = title
        self._items = items

    def keys(self) -> Sequence[Key]:
        return [Key(("escape",), "", self._shell.pop)]

    def draw(self, ui: Ui) -> None:
        opener, count = ui.spot(self._opener), len(self._items) + 1
        x, y = (opener.rect.right + 14, opener.rect.y - 8) if opener else ui.screen.centre
        ui.spots[:] = [Spot("elsewhere", ui.screen, self._shell.pop, is_tab_stop=False)]
        rect = Rect(x, y, _WIDTH, count * _ROW + 2 * theme.GAP)
        panel = ui.panel(rect.kept_in(ui.screen.inset(theme.PAD)), theme.ACCENT)
        title, *rows = panel.rect.inset(theme.GAP).rows(count, 0)
        panel.text(title.inset(6, 0), self._title, theme.STRONG)
        for item, row in zip(self._items, rows, strict=True):
            click = partial(self._choose, item.command) if item.command else None
            surface(panel, Spot(item.key, row, click), theme.CLEAR)
            colour = theme.ACCENT if item.is_ticked else theme.TEXT if click else theme.DISABLED
            icon, words = row.inset(theme.GAP, 6).cut_left(18)
            panel.icon(icon, item.icon, colour, 1.4)
            panel.text(words, item.label, theme.BODY.tinted(colour))
            if item.is_ticked:
                panel.icon(words.cut_right(18)[0], icons.TICK, colour)
            elif item.shortcut:
                panel.text(words, item.shortcut, theme.SMALL, RIGHT)

    def _choose(self, command: Command) -> None:
        self._shell.pop()
        command()
