"""The top of the menu: the product's name, and the buttons that belong to no one game."""

from functools import partial

from rules.core import Match
from viewer.table.host import Host
from viewer.ui import Panel, Rect, Ui, icons, key_label, theme
from viewer.ui.button_bar import BarButton, draw_bar
from viewer.ui.symbols import draw_symbol
from viewer.ui.text import measure

_NAME = theme.Style(19, "Bold")


def draw_brand(panel: Panel) -> None:
    emblem, rest = panel.rect.cut_left(panel.rect.height - 2, 6)
    draw_symbol(panel, emblem.moved(0, -1), "unicorn", theme.ACCENT, theme.ON_COLOUR, theme.ACCENT)
    name, rest = rest.cut_left(measure("Oddboard", _NAME) + 1, theme.PAD)
    panel.text(name, "Oddboard", _NAME)
    panel.text(rest.moved(0, 1), "A table for strange chess", theme.BODY.tinted(theme.MUTED))


def draw_buttons(ui: Ui, room: Rect, host: Host, last: Match | None) -> None:
    buttons = [
        BarButton("Games", icons.BOARD, host.show_games, "Every game that you have played (G)"),
        BarButton("Load", icons.FOLDER, host.ask_to_load, f"Open a file ({key_label('ctrl+o')})"),
        BarButton("Settings", icons.SLIDERS, host.show_settings, "Theme, size and more (F2)"),
        BarButton(
            "Quit", icons.CLOSE, host.quit, f"Quit ({key_label('ctrl+q')})", shows_label=False
        ),
    ]
    if last and last.outcome:
        back = partial(host.play, last)
        buttons.insert(0, BarButton("Last game", None, back, "Back to its end (C)"))
    draw_bar(ui, room, buttons)
