"""What the board's cards have in common: marks, percentages, icons and small buttons."""

from collections.abc import Iterable

from viewer.table.tools import Tool
from viewer.ui import CENTRE, Colour, Icon, Panel, Rect, Spot, icons, theme
from viewer.ui.text import first_fitting
from viewer.ui.widgets import surface

ROW = 24
EMBLEM = 16
MARK_SIZE = 22, 18
WORDS = theme.SMALL.tinted(theme.TEXT)

_DOUBT = theme.Themed(Colour(140, 196, 255), Colour(20, 84, 160))
_INTEREST = theme.Themed(Colour(214, 170, 255), Colour(110, 50, 160))
MARK_COLOURS = {
    "!!": theme.ACCENT,
    "!": theme.ACCENT,
    "!?": _INTEREST,
    "?!": _DOUBT,
    "?": theme.GUIDE,
    "??": theme.DANGER,
}

DIE: Icon = (
    ((4, 4), (20, 4), (20, 20), (4, 20), (4, 4)),
    *(((at, at), (at + 0.2, at)) for at in (8.2, 12, 15.8)),
)
RETURN: Icon = (((4, 3), (4, 21)), ((13, 5), (8, 10), (13, 15)), ((8, 10), (20, 10), (20, 21)))
POWER: Icon = (icons.arc(12, 13, 8, -55, 235), ((12, 3), (12, 12)))


def percent(share: float, is_sure: bool = False) -> str:
    """Only a proof or the game's end is ever 0% or 100%."""
    words = f"{share:.0%}"
    return words if is_sure else {"0%": "<1%", "100%": ">99%"}.get(words, words)


def draw_mark(panel: Panel, cell: Rect, mark: str) -> None:
    chip = Rect.around(cell.centre, *MARK_SIZE)
    panel.box(chip, MARK_COLOURS[mark], 6, theme.PANEL)
    panel.text(chip, mark, theme.Style(14, "Bold", theme.ON_COLOUR), CENTRE)


def draw_words(
    panel: Panel, row: Rect, wordings: Iterable[str], style: theme.Style = WORDS
) -> None:
    """The longest that fits or, if none does, as much of the last as does."""
    options = list(wordings)
    panel.text(row, first_fitting(options, style, row.width) or options[-1], style)


def draw_tool(panel: Panel, cell: Rect, tool: Tool) -> None:
    """A tool as a bare icon."""
    command = tool.key.command
    surface(panel, Spot(tool.label, cell, command, tip=tool.tip), theme.CLEAR)
    colour = theme.ACCENT if tool.is_on else theme.TEXT if command else theme.DISABLED
    panel.icon(Rect.around(cell.centre, 18), tool.icon, colour)
