"""What the pointer is on, in words. The note keeps to a corner where it hides no piece."""

from typing import Any

from rules.core.text import capital
from viewer.table.annotations import threats_under_pointer
from viewer.table.diagram import is_place
from viewer.table.layout import Layout
from viewer.table.scene import SceneContext
from viewer.table.table import Table
from viewer.ui import Rect, Ui, text_height, theme
from viewer.ui.widgets import tooltip

_MOST_THREATS = 5
_CLEARANCE = 40  # round the foot of a piece
_THREAT = theme.SMALL.tinted(theme.DANGER)

_Paragraphs = list[tuple[str, theme.Style]]


def draw_hover_note(ui: Ui, table: Table, layout: Layout, context: SceneContext[Any]) -> None:
    pick, spot = context.hover, ui.spot(ui.attention.hovered)
    if pick is None or (spot and spot.key == ui.attention.used):
        return
    words = table.panels.describe(pick, context)
    told = list(dict.fromkeys(it.words for it in threats_under_pointer(table.scene, context)))
    if not (words or told):
        return
    name, sentence = words or (capital(str(pick)), "")
    controls = [it.rect for it in ui.spots if it.stands_for[:1] == (pick,) and not is_place(it)]
    if controls and not sentence:
        tooltip(ui, controls[-1], name)
        return
    if len(told) > _MOST_THREATS:
        told[_MOST_THREATS - 1 :] = [f"And {len(told) - _MOST_THREATS + 1} more."]
    body = [(it, _THREAT) for it in told] or [(sentence, theme.SMALL)]
    paragraphs = [(text, style) for text, style in [(name, theme.LABEL), *body] if text.strip()]
    rect = _clearest_corner(ui, table, layout, paragraphs)
    panel, room = ui.layer(rect), rect.inset(theme.PAD, theme.GAP)
    panel.box(rect, theme.PANEL, edge=theme.EDGE)
    for text, style in paragraphs:
        room = panel.paragraph(room, text, style).cut_top(2, 0)[1]


def _clearest_corner(ui: Ui, table: Table, layout: Layout, paragraphs: _Paragraphs) -> Rect:
    feet = [it.rect.centre for it in ui.spots if is_place(it)] if table.is_flat else table.feet()
    corners = []
    for column in layout.left, layout.right:
        width = column.width - 2 * theme.PAD
        height = sum(text_height(*it, width) + 2 for it in paragraphs) + 2 * theme.GAP
        for rect, _ in column.cut_top(height), column.cut_bottom(height):
            hidden = sum(map(rect.inset(-_CLEARANCE).holds, feet))
            corners.append((hidden, max(0, height - column.height), rect))
    return min(corners, key=lambda it: it[:2])[2].kept_in(layout.screen.inset(theme.PAD))
