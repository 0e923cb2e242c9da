"""The panels that open on demand and stay as they were left: log, map, legend and danger."""

from dataclasses import replace
from functools import partial
from typing import Any

from rules.coach.danger import Danger, pieces_at_risk
from rules.core.text import counted
from viewer.table.board_view import draw_diagram
from viewer.table.controller import Controller
from viewer.table.layout import LEFT_WIDTH, RIGHT_WIDTH, Layout
from viewer.table.log import Log
from viewer.table.panels import DrawSign
from viewer.table.scene import SceneContext
from viewer.table.tools import VIEW, Tool
from viewer.ui import Icon, Key, Panel, Rect, Ui, icons, text_height, theme
from viewer.ui.marks import Mark, draw_mark
from viewer.ui.widgets import close_cross

_HEAD = 28
_ROW = 24
_SIGN = 20
_LOG_HEIGHTS = 150, 460
_MARKS = {
    Mark.QUIET: "Move",
    Mark.CAPTURE: "Capture",
    Mark.SPECIAL: "Special",
    Mark.LAST: "Last turn",
    Mark.THREAT: "At risk",
    Mark.GUIDE: "Advice",
}
_DANGERS = {
    Danger.WATCHED: (Mark.WATCHED, "In a rival’s sight"),
    Danger.TRAP: (Mark.TRAP, "A fork or skewer from here"),
    Danger.ESCAPE: (Mark.ESCAPE, "A king’s escape"),
    Danger.CLOSED: (Mark.CLOSED, "Closed to a king"),
}
_NOTE = theme.SMALL.tinted(theme.TEXT)


class Drawers:
    def __init__(
        self, controller: Controller, log: Log | None, opened: set[str] | None = None
    ) -> None:
        """Those in `opened` are open whatever the preferences say, and leave it when closed."""
        self._opened = set() if opened is None else opened
        self._controller = controller
        self._host = controller.host
        self._table = controller.table
        self._log = log

    def tools(self) -> list[Tool]:
        danger = "Danger: what the others could do"
        return [
            self.switch("danger", "Danger", icons.ALERT, "x", danger, None),
            self.flat_tool(),
            *[self.switch("log", "Log", icons.LIST, "f5", "The log", None)] * bool(self._log),
            self.switch("map", "Small map", icons.MAP, "f6", "A small flat map", VIEW),
            self.switch("legend", "Legend", icons.INFO, "f7", "The legend", None),
        ]

    def flat_tool(self) -> Tool:
        flat = self.switch("flat", "Flat view", icons.BOARD, "v", "The flat view, or 3D", None)
        names = (*flat.key.names, *self._table.panels.flat_keys)
        return replace(flat, key=replace(flat.key, names=names))

    def switch(
        self, setting: str, label: str, icon: Icon, key: str, help: str, group: str | None
    ) -> Tool:
        """A tool that turns a preference on and off."""
        is_on = setting in self._opened or getattr(self._host.preferences, setting)
        return Tool(label, icon, Key((key,), help, partial(self._flip, setting)), group, is_on)

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        shown = self._host.preferences
        if shown.danger:
            self._draw_danger(ui, layout, context)
        if shown.legend or "legend" in self._opened:
            self._draw_legend(ui, layout, context)
        if shown.map and not self._table.is_flat:
            _, room = self._open(ui, layout.beside_board(RIGHT_WIDTH + theme.PAD), "map", "Map")
            draw_diagram(ui, self._table, room.inset(-4, 0), context)
        if shown.log and self._log:
            least, most = _LOG_HEIGHTS
            rect = layout.beside_board(min(max(layout.right.height, least), most))
            self._log.draw(ui, rect)
            self._draw_cross(ui, rect, "log")

    def _draw_legend(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        panels, marks = self._table.panels, len(_MARKS) // 2 * _ROW
        height = _HEAD + panels.legend_height + marks + 2 * theme.GAP
        panel, room = self._open(ui, layout.beside_board(height, True), "legend", "Legend")
        key, room = room.cut_bottom(marks, 4)
        panels.draw_legend(panel, room, context)
        cells = key.grid(len(_MARKS) // 2, 2, 0)
        names = _MARKS | {Mark.THREAT: "Attacked"} if panels.grades_risk else _MARKS
        for (kind, words), cell in zip(names.items(), cells, strict=True):
            _draw_entry(panel, cell, partial(draw_mark, kind=kind), words)

    def _draw_danger(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        threats, width = context.threats, LEFT_WIDTH - 2 * theme.PAD
        at_risk = len(pieces_at_risk(threats))
        count = f"{counted(at_risk, 'piece')} at risk" if at_risk else "No piece at risk"
        if self._controller.is_finding_threats:
            count = "Looking"
        elif self._controller.threat_finder.has_failed:
            count = "Unknown: the search failed"
        is_graded = at_risk and self._table.panels.grades_risk  # so no one sign stands for them all
        title, entries = (count, []) if is_graded else ("Danger", [(Mark.THREAT, count)])
        kinds = {it.kind for it in threats} - self._table.scene.own_dangers
        entries += [_DANGERS[kind] for kind in _DANGERS if kind in kinds]
        signs = [(partial(draw_mark, kind=kind), words) for kind, words in entries]
        listed: list[tuple[DrawSign, str]] = [*signs, *self._table.panels.danger_signs(context)]
        notes = [it.words for it in threats if it.kind is Danger.NOTE]
        told = sum(text_height(it, _NOTE, width) + 4 for it in notes)
        heights = [max(_ROW, text_height(words, _NOTE, width - _SIGN - 6)) for _, words in listed]
        rect = layout.beside_board(_HEAD + sum(heights) + told + theme.PAD, True)
        panel, room = self._open(ui, rect, "danger", title)
        for (sign, words), height in zip(listed, heights, strict=True):
            row, room = room.cut_top(height, 0)
            _draw_entry(panel, row, sign, words)
        for words in notes:
            room = panel.paragraph(room.cut_top(4, 0)[1], words, _NOTE)

    def _open(self, ui: Ui, rect: Rect, setting: str, title: str) -> tuple[Panel, Rect]:
        panel = ui.panel(rect)
        head, room = rect.inset(theme.PAD, 4).cut_top(_HEAD, 0)
        panel.text(head, title, theme.LABEL)
        self._draw_cross(ui, rect, setting)
        return panel, room._replace(height=room.height - 4)

    def _draw_cross(self, ui: Ui, drawer: Rect, setting: str) -> None:
        close_cross(ui, drawer, setting, partial(self._flip, setting))

    def _flip(self, setting: str) -> None:
        now = self._host.preferences
        flipped: dict[str, Any] = {setting: not (setting in self._opened or getattr(now, setting))}
        self._opened.discard(setting)
        self._host.prefer(replace(now, **flipped))


def _draw_entry(panel: Panel, row: Rect, draw_sign: DrawSign, words: str) -> None:
    sign, row = row.cut_left(_SIGN, 6)
    draw_sign(panel, Rect.around(sign.centre, _SIGN))
    (panel.paragraph if row.height > _ROW else panel.text)(row, words, _NOTE)
