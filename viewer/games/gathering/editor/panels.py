"""The editor's panels: the tools, the verdict on the map, and the prompt."""

from functools import partial

from rules.core.text import as_sentence, counted
from rules.games.gathering.maps.dungeon import HOMES, LONGEST_SIDE, Fault
from viewer.games.gathering.editor.map_picture import preview
from viewer.games.gathering.editor.pen import MapPen
from viewer.games.gathering.editor.tools import BRUSHES, HOME, SYMMETRIES, TOOLS, WIDTHS
from viewer.table.seat_style import draw_emblem
from viewer.ui import CENTRE, Colour, Panel, Rect, Spot, Ui, icons, text_height, theme
from viewer.ui.text import measure
from viewer.ui.widgets import caption, surface, switch

_TOOLS_HEIGHT = 2 * 48 + 4
TOOLS_HEIGHT = _TOOLS_HEIGHT + theme.GAP + 3 * theme.CONTROL + 2 * 4

_REASON = theme.SMALL.tinted(theme.TEXT)
_ICON = 18


def draw_tools(panel: Panel, rect: Rect, pen: MapPen) -> None:
    tools, rect = rect.cut_top(_TOOLS_HEIGHT)
    cells = tools.grid(2, len(TOOLS) // 2, 4)
    for tool, cell in zip(TOOLS, cells, strict=True):
        is_on = tool is pen.tool
        tip = f"{tool.label} ({tool.key.upper()})\n{tool.prompt}"
        spot = Spot(tool.label, cell, partial(pen.choose_tool, tool), tip=tip)
        surface(panel, spot, theme.ACCENT if is_on else theme.RAISED)
        caption(panel, cell, tool.label, theme.ON_COLOUR if is_on else theme.TEXT, tool.icon)

    rows = {"Brush": _draw_widths, "Home of": _draw_seats, "Symmetry": _draw_symmetries}
    for (name, draw), row in zip(rows.items(), rect.rows(len(rows), 4), strict=True):
        label, row = row.cut_left(cell.width, 4)
        panel.text(label.moved(2, 0), name, theme.LABEL.tinted(theme.MUTED))
        draw(panel, row, pen)


def _draw_widths(panel: Panel, rect: Rect, pen: MapPen) -> None:
    now = pen.width if pen.tool in BRUSHES else None
    switch(panel, rect, "brush", {width: f"{width}×{width}" for width in WIDTHS}, now, pen.widen)


def _draw_seats(panel: Panel, rect: Rect, pen: MapPen) -> None:
    panel.box(rect, theme.SUNKEN, 7)
    for seat, cell in enumerate(rect.inset(2).columns(len(HOMES), 0), start=1):
        is_on = pen.tool is HOME and pen.seat == seat
        tip = f"Seat {seat}’s home\nH goes on to the next seat."
        spot = Spot(("home", seat), cell, partial(pen.paint_for, seat), tip=tip)
        surface(panel, spot, theme.ACCENT if is_on else theme.CLEAR)
        emblem, number = cell.inset(5, 0).cut_left(_ICON, 0)
        panel.disc(Rect.around(emblem.centre, _ICON + 2), theme.INK)
        draw_emblem(panel, emblem, seat)
        style = theme.LABEL.tinted(theme.ON_COLOUR if is_on else theme.TEXT)
        panel.text(number.moved(2, 0), str(seat), style, CENTRE)


def _draw_symmetries(panel: Panel, rect: Rect, pen: MapPen) -> None:
    panel.box(rect, theme.SUNKEN, 7)
    cells = rect.inset(2).columns(len(SYMMETRIES), 0)
    for (symmetry, (name, icon)), cell in zip(SYMMETRIES.items(), cells, strict=True):
        is_on = symmetry is pen.symmetry
        tip = f"{name} (M)\nEach copy of a home goes to another seat."
        spot = Spot(name, cell, partial(pen.choose_symmetry, symmetry), tip=tip)
        surface(panel, spot, theme.ACCENT if is_on else theme.CLEAR)
        panel.icon(Rect.around(cell.centre, 20), icon, theme.ON_COLOUR if is_on else theme.TEXT)


def draw_verdict(panel: Panel, rect: Rect, pen: MapPen, name: str, is_unsaved: bool) -> None:
    """The map's name and size, and then its faults, how it is unfair, or else its picture."""
    draft, dungeon = pen.draft, pen.draft.dungeon
    panel.box(rect, theme.SUNKEN)
    title, rect = rect.inset(theme.PAD).cut_top(22, 0)
    if is_unsaved:
        mark, title = title.cut_right(68)
        panel.disc(mark, theme.RAISED)
        panel.text(mark, "Unsaved", theme.SMALL, CENTRE)
    panel.text(title, name, theme.STRONG)
    if not draft.floor:
        advice = "Stamp a few rooms and join them with corridors, or start from a random dungeon."
        limit = f"The sheet is {LONGEST_SIDE}×{LONGEST_SIDE} tiles, the largest a map may be."
        panel.paragraph(rect.moved(0, 4), f"{advice} {limit}", theme.SMALL)
        return
    size, rect = rect.cut_top(22)
    floor = counted(len(draft.floor), "floor tile")
    panel.text(size, f"{dungeon.width}×{dungeon.height} · {floor}", theme.SMALL)
    if draft.faults:
        _draw_faults(panel, rect, pen, draft.faults, theme.DANGER)
        return
    row, rect = rect.cut_top(_ICON + 4)
    icon, words = row.cut_left(row.height, 4)
    settled = pen.history.now  # walking the map takes too long for every step of a drag
    if settled.unfairness:
        verdict, colour = "Playable, but unfair", theme.GUIDE
        _draw_faults(panel, rect, pen, settled.unfairness, colour)
    else:
        fair = f", and fair for {len(dungeon.homes)}" if dungeon.homes else ""
        verdict, colour = f"Ready to play{fair}", theme.ACCENT
        panel.picture(rect, preview(settled.dungeon))
    panel.icon(icon, icons.TICK, colour, 2)
    panel.text(words, verdict, theme.LABEL.tinted(colour))


def _draw_faults(
    panel: Panel, rect: Rect, pen: MapPen, faults: list[Fault], colour: Colour
) -> None:
    rect = rect.inset(-6, 0)
    for index, fault in enumerate(faults):
        reason = as_sentence(fault.reason)
        height = text_height(reason, _REASON, rect.width - _ICON - 3 * theme.GAP) + theme.PAD
        if height + theme.SMALL.leading > rect.height:
            more = f"and {len(faults) - index:,} more"
            panel.text(rect.cut_top(theme.SMALL.leading)[0], more, theme.SMALL, CENTRE)
            return
        row, rect = rect.cut_top(height, 4)
        spot = Spot(("fault", index), row, partial(pen.sheet.fit, fault.tiles), tip="Show me where")
        surface(panel, spot, theme.SUNKEN.mixed(colour, 0.14))
        icon, words = row.inset(theme.GAP, 6).cut_left(_ICON)
        panel.icon(icon, icons.ALERT, colour)
        panel.paragraph(words, reason, _REASON)


def draw_prompt(ui: Ui, row: Rect, pen: MapPen) -> None:
    width = round(measure(pen.tool.prompt, theme.BODY)) + 2 * theme.MARGIN
    rect = Rect.around(row.centre, width, row.height)
    ui.panel(rect).text(rect, pen.tool.prompt, theme.BODY, CENTRE)
