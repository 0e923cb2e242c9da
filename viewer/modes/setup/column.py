"""The editor's column: how to start, the pages, whose turn it is, the verdict, and what next."""

from collections.abc import Sequence

from rules.core.text import as_sentence
from viewer.modes.setup.controller import SetupController
from viewer.modes.setup.field_rows import ROW
from viewer.modes.setup.pages import Pages, draw_seats
from viewer.table.tools import Tool
from viewer.ui import Panel, Rect, Spot, Ui, icons, text_height, theme
from viewer.ui.widgets import button

WIDTH = 288
_HEIGHT = 616  # all that the smallest window has
_HEAD, _SMALL_BUTTON, _LARGE_BUTTON = 26, 26, 36
_VERDICT = 3 * theme.SMALL.leading


def draw_column(
    ui: Ui,
    room: Rect,
    controller: SetupController,
    pages: Pages,
    close: Tool,
    starts: Sequence[Tool],
    uses: Sequence[Tool],
) -> None:
    """The first two of `uses` are the large buttons."""
    panel = ui.panel(room._replace(width=WIDTH, height=_HEIGHT))
    head, room = panel.rect.inset(theme.PAD, 10).cut_top(_HEAD, 6)
    cross, head = head.cut_right(_HEAD)
    panel.text(head, "Position editor", theme.HEADING)
    button(panel, cross, "", close.key.command, icon=close.icon, tip=close.tip, key=close.label)
    row, room = room.cut_top(_SMALL_BUTTON)
    _draw_buttons(panel, row, starts)

    row, room = room.cut_bottom(_LARGE_BUTTON, 4)
    for tool, cell in zip(uses[1::-1], row.columns(2, 4), strict=True):
        button(panel, cell, tool.label, tool.key.command, primary=tool is uses[0], tip=tool.tip)
    row, room = room.cut_bottom(_SMALL_BUTTON, 2)
    _draw_buttons(panel, row, uses[2:])
    row, room = room.cut_bottom(_VERDICT, 2)
    _draw_verdict(panel, row, controller)
    row, room = room.cut_bottom(ROW)
    draft = controller.draft
    turn = draft.game.turn(draft.state)
    draw_seats(panel, row, controller, "turn", turn, controller.give_turn, "To play")
    panel.box(Rect(room.x, room.bottom, room.width, 1), theme.EDGE, 0)
    pages.draw(ui.layer(room.inset(-4)), room)


def _draw_buttons(panel: Panel, row: Rect, tools: Sequence[Tool]) -> None:
    for tool, cell in zip(tools, row.columns(len(tools), 4), strict=True):
        tip = tool.tip if tool.key.names else tool.key.help
        button(panel, cell, tool.label, tool.key.command, tip=tip)


def _draw_verdict(panel: Panel, row: Rect, controller: SetupController) -> None:
    fault, _, outcome = controller.draft.verdict
    icon, colour, words = icons.TICK, theme.ACCENT, "Ready to play."
    if fault:
        icon, colour, words = icons.ALERT, theme.DANGER, as_sentence(fault)
    elif outcome:
        icon, colour, words = icons.FLAG, theme.GUIDE, f"{outcome.describe(controller.draft.name)}."
    sign, room = row.cut_left(18)
    panel.icon(Rect.around(sign.centre, 18), icon, colour)
    style = theme.SMALL.tinted(colour)
    if (height := text_height(words, style, room.width)) > room.height:
        panel.spot(Spot("verdict", row, tip=words))
        height = _VERDICT
    panel.paragraph(Rect.around(room.centre, room.width, height), words, style)
