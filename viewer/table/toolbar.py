"""The game's title, the buttons under it, and the named views."""

from collections.abc import Sequence
from dataclasses import dataclass

from viewer.table.host import Host
from viewer.table.layout import Layout
from viewer.table.table import Table
from viewer.ui import Icon, Key, Panel, Rect, Ui, icons, theme
from viewer.ui.text import measure
from viewer.ui.widgets import button, switch

_COLUMNS = 4
_TOOL_HEIGHT = 44


@dataclass(frozen=True)
class Tool:
    """A button that is also a key."""

    label: str
    icon: Icon
    key: Key


def draw_toolbar(ui: Ui, layout: Layout, table: Table, tools: Sequence[Tool], host: Host) -> None:
    rows = -(-len(tools) // _COLUMNS)
    rect = layout.top_left(28 + theme.GAP + rows * (_TOOL_HEIGHT + 4) + 30)
    panel = ui.layer(rect.inset(-6))
    if table.stage.camera.is_close:  # the board may run under the title
        panel.box(panel.rect, theme.PANEL)
    head, rect = rect.cut_top(28)
    corner, head = head.cut_right(28, 4)
    title = table.session.game.title
    style = theme.HEADING if measure(title, theme.HEADING) <= head.width else theme.STRONG
    panel.text(head.moved(2, 0), title, style)
    button(panel, corner, "?", host.show_keys, tip="The keys (?)")

    views, rect = rect.cut_bottom(30, 4)
    draw_tools(panel, rect, tools)

    frame, views = views.cut_right(30, 4)
    tip = "Photo mode (F11)\nFrame a picture, draw on it, or export a clip."
    button(panel, frame, "", host.show_photo_mode, icon=icons.FILM, tip=tip, key="Photo mode")
    camera = table.stage.camera
    names = {orbit: name.capitalize() for name, orbit in table.scene.viewpoints.items()}
    switch(panel, views, "view", names, camera.goal, camera.look)


def draw_tools(panel: Panel, rect: Rect, tools: Sequence[Tool]) -> None:
    rows = rect.rows(-(-len(tools) // _COLUMNS), 4)
    cells = [cell for row in rows for cell in row.columns(_COLUMNS, 4)]
    for tool, cell in zip(tools, cells, strict=False):
        tip = f"{tool.key.help} ({key_label(tool.key.names[0])})"
        button(panel, cell, tool.label, tool.key.command, icon=tool.icon, tip=tip)


def key_label(name: str) -> str:
    """'ctrl+z' as 'Ctrl+Z'."""
    arrows = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc"}
    parts = name.split("+") if len(name) > 1 else [name]
    return "+".join(arrows.get(part, part.replace("_", " ").title()) for part in parts)
