"""The editor's panels: the tools, the verdict on the map, and the prompt."""

from functools import partial

from rules.core.text import capital, counted
from rules.games.gathering.maps.dungeon import LONGEST_SIDE
from viewer.games.gathering.editor.map_picture import preview
from viewer.games.gathering.editor.pen import CORRIDOR, ERASE, TOOLS, WIDTHS, Pen
from viewer.ui import CENTRE, Panel, Rect, Spot, Ui, icons, text_height, theme
from viewer.ui.text import measure
from viewer.ui.widgets import caption, surface, switch

TOOLS_HEIGHT = 56 + theme.GAP + theme.CONTROL

_REASON = theme.SMALL.tinted(theme.TEXT)
_ICON = 18


def draw_tools(panel: Panel, rect: Rect, pen: Pen) -> None:
    widths, rect = rect.cut_bottom(theme.CONTROL)
    for tool, cell in zip(TOOLS, rect.columns(len(TOOLS), 4), strict=True):
        is_on = tool is pen.tool
        tip = f"{tool.label} ({tool.key.upper()})\n{tool.prompt}"
        spot = Spot(tool.label, cell, partial(setattr, pen, "tool", tool), tip=tip)
        surface(panel, spot, theme.ACCENT if is_on else theme.RAISED)
        caption(panel, cell, tool.label, theme.ON_COLOUR if is_on else theme.TEXT, tool.icon)

    label, widths = widths.cut_left(cell.width, 4)
    panel.text(label, "Brush", theme.LABEL.tinted(theme.MUTED), CENTRE)
    now = pen.width if pen.tool in (CORRIDOR, ERASE) else None
    switch(panel, widths, "brush", {width: f"{width}×{width}" for width in WIDTHS}, now, pen.widen)


def draw_verdict(panel: Panel, rect: Rect, pen: Pen, name: str, is_unsaved: bool) -> None:
    """The map's name and size, and then either its faults or the news that it has none."""
    draft, dungeon = pen.draft, pen.draft.dungeon
    panel.box(rect, theme.SUNKEN)
    title, rect = rect.inset(theme.PAD).cut_top(22, 0)
    if is_unsaved:
        mark, title = title.cut_right(68)
        panel.disc(mark, theme.RAISED)
        panel.text(mark, "Unsaved", theme.SMALL, CENTRE)
    panel.text(title, name, theme.STRONG)
    if not draft.floor:
        advice = "Stamp a few rooms and join them with corridors."
        limit = f"The sheet is {LONGEST_SIDE}×{LONGEST_SIDE} tiles, the largest a map may be."
        panel.paragraph(rect.moved(0, 4), f"{advice} {limit}", theme.SMALL)
        return
    size, rect = rect.cut_top(22)
    floor = counted(len(draft.floor), "floor tile")
    panel.text(size, f"{dungeon.width}×{dungeon.height} · {floor}", theme.SMALL)
    if draft.faults:
        _draw_faults(panel, rect, pen)
    else:
        row, picture = rect.cut_top(_ICON + 4)
        icon, words = row.cut_left(row.height, 4)
        panel.picture(picture, preview(pen.history.now.dungeon))
        panel.icon(icon, icons.TICK, theme.ACCENT, 2)
        panel.text(words, "Ready to play", theme.LABEL.tinted(theme.ACCENT))


def _draw_faults(panel: Panel, rect: Rect, pen: Pen) -> None:
    faults, rect = pen.draft.faults, rect.inset(-6, 0)
    for index, fault in enumerate(faults):
        reason = f"{capital(fault.reason)}."
        height = text_height(reason, _REASON, rect.width - _ICON - 3 * theme.GAP) + theme.PAD
        if height + theme.SMALL.leading > rect.height:
            more = f"and {len(faults) - index:,} more"
            panel.text(rect.cut_top(theme.SMALL.leading)[0], more, theme.SMALL, CENTRE)
            return
        row, rect = rect.cut_top(height, 4)
        spot = Spot(("fault", index), row, partial(pen.sheet.fit, fault.tiles), tip="Show me where")
        surface(panel, spot, theme.SUNKEN.mixed(theme.DANGER, 0.14))
        icon, words = row.inset(theme.GAP, 6).cut_left(_ICON)
        panel.icon(icon, icons.ALERT, theme.DANGER)
        panel.paragraph(words, reason, _REASON)


def draw_prompt(ui: Ui, row: Rect, pen: Pen) -> None:
    width = round(measure(pen.tool.prompt, theme.BODY)) + 2 * theme.MARGIN
    rect = Rect.around(row.centre, width, row.height)
    ui.panel(rect).text(rect, pen.tool.prompt, theme.BODY, CENTRE)
