"""The top of the menu: the product's name, and the buttons that belong to no one game."""

from functools import partial

from rules.core import Match
from viewer.table.host import Host
from viewer.ui import Command, Icon, Panel, Rect, Spot, Ui, icons, theme
from viewer.ui.symbols import draw_symbol
from viewer.ui.text import measure
from viewer.ui.widgets import caption, surface

_NAME = theme.Style(19, "Bold")
_BAR_HEIGHT = 40


def draw_brand(panel: Panel) -> None:
    emblem, rest = panel.rect.cut_left(panel.rect.height - 2, 6)
    draw_symbol(panel, emblem.moved(0, -1), "unicorn", theme.ACCENT, theme.ON_COLOUR, theme.ACCENT)
    name, rest = rest.cut_left(measure("Oddboard", _NAME) + 1, theme.PAD)
    panel.text(name, "Oddboard", _NAME)
    panel.text(rest.moved(0, 1), "A table for strange chess", theme.BODY.tinted(theme.MUTED))


def draw_buttons(ui: Ui, room: Rect, host: Host, last: Match | None) -> None:
    """One slim bar, in the top right corner of `room`."""
    buttons: list[tuple[str, Icon | None, Command, str]] = [
        ("Games", icons.BOARD, host.show_games, "Every game that you have played (G)"),
        ("Load", icons.FOLDER, host.ask_to_load, "Open a file (Ctrl+O)"),
        ("Settings", icons.SLIDERS, host.show_settings, "Theme, size, sound and more (F2)"),
    ]
    if last and last.outcome:
        buttons.insert(0, ("Last game", None, partial(host.play, last), "Back to its end (C)"))
    widths = [round(measure(it[0], theme.LABEL)) + 18 + 24 * bool(it[1]) for it in buttons]
    panel = ui.panel(room.cut_top(_BAR_HEIGHT)[0].cut_right(sum(widths) + _BAR_HEIGHT)[0])
    row = panel.rect.inset(4)
    for (label, icon, command, tip), width in zip(buttons, widths, strict=True):
        cell, row = row.cut_left(width, 0)
        surface(panel, Spot(label, cell, command, tip=tip), theme.CLEAR)
        caption(panel, cell, label, theme.TEXT, icon)
    surface(panel, Spot("Quit", row, host.quit, tip="Quit (Ctrl+Q)"), theme.CLEAR)
    caption(panel, row, "", theme.TEXT, icons.CLOSE)
