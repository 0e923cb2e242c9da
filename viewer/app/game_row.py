"""One game's row on the Games page."""

from collections.abc import Sequence

from rules.core.text import capital, counted
from rules.registry import GAMES
from viewer.storage.library.entry import Entry
from viewer.table.tools import Tool
from viewer.ui import CENTRE, Art, Command, Panel, Rect, Spot, icons, theme
from viewer.ui.widgets import surface

_PICTURE_SHAPE = 18 / 11
_TOOL = 34


def draw_row(
    panel: Panel,
    entry: Entry,
    picture: Art | None,
    click: Command,
    tools: Sequence[Tool],
    is_chosen: bool,
) -> None:
    rect, summary = panel.rect, entry.summary
    fill = theme.PANEL.mixed(theme.ACCENT, 0.09 * is_chosen)
    surface(panel, Spot(("entry", entry.stamp.file), rect, click, is_tab_stop=False), fill, 10)
    panel.box(rect, theme.CLEAR, edge=theme.ACCENT if is_chosen else theme.EDGE)
    rect = rect.inset(6)
    frame, rect = rect.cut_left(round(rect.height * _PICTURE_SHAPE), theme.MARGIN)
    _draw_picture(panel, frame, entry, picture)
    cells, rect = Rect.around(rect.centre, rect.width, 44).cut_right(
        len(tools) * _TOOL + 6, theme.PAD
    )
    for tool, cell in zip(tools, cells.cut_right(6, 0)[1].columns(len(tools), 0), strict=True):
        _draw_tool(panel, Rect.around(cell.centre, _TOOL), entry, tool, is_chosen)

    if not summary:
        about = f"Damaged: {entry.damage}" if entry.damage else "Waiting to be read"
        ink = theme.DANGER if entry.damage else theme.MUTED
        _draw_lines(panel, rect, entry.title, theme.STRONG, about, theme.SMALL.tinted(ink))
        return
    result, rect = rect.cut_right(round(rect.width * 0.4), theme.MARGIN)
    when, rect = rect.cut_right(100, theme.MARGIN)
    game = GAMES[summary.game].title
    about = " · ".join([*[game] * (entry.title != game), summary.players])
    _draw_lines(panel, rect, entry.title, theme.STRONG, about)
    _draw_lines(panel, when, entry.date, theme.BODY, counted(summary.length, "action"))
    if summary.is_over:
        _draw_lines(panel, result, summary.status, theme.BODY, summary.reason)
    else:
        style = theme.Style(15, "Semibold", theme.ACCENT)
        _draw_lines(panel, result, "Unfinished", style, capital(summary.status))


def _draw_picture(panel: Panel, rect: Rect, entry: Entry, picture: Art | None) -> None:
    if picture:
        panel.picture(rect, picture, radius=6)
    else:
        panel.box(rect, theme.SUNKEN, 6)
        icon, ink = (icons.ALERT, theme.DANGER) if entry.damage else (icons.BOARD, theme.DISABLED)
        panel.icon(Rect.around(rect.centre, 26), icon, ink)
    if entry.is_save:
        tag = Rect(rect.x + 4, rect.bottom - 24, 44, 20)
        panel.box(tag, theme.SUNKEN, 4, theme.HOVERED)
        panel.text(tag, "Save", theme.SMALL, CENTRE)


def _draw_tool(panel: Panel, rect: Rect, entry: Entry, tool: Tool, is_chosen: bool) -> None:
    if command := tool.key.command:
        tip = f"{tool.label} ({tool.shortcut})"
        spot = Spot((tool.label, entry.stamp.file), rect, command, tip=tip, is_tab_stop=is_chosen)
        surface(panel, spot, theme.CLEAR)
        is_lit = is_chosen or panel.ui.attention.hovered == spot.key
        panel.icon(Rect.around(rect.centre, 18), tool.icon, theme.TEXT if is_lit else theme.MUTED)


def _draw_lines(
    panel: Panel,
    rect: Rect,
    first: str,
    style: theme.Style,
    second: str,
    second_style: theme.Style = theme.SMALL,
) -> None:
    upper, lower = rect.rows(2, 0)
    panel.text(upper, first, style)
    panel.text(lower, second, second_style)
