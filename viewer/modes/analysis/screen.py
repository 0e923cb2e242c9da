"""The analysis board's screen: where its cards go, and its keys."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules.core import CHANCE, Match
from viewer.modes.analysis import bars, computer_card, timeline, tree_card
from viewer.modes.analysis.adviser import BEST
from viewer.modes.analysis.commands import Commands
from viewer.modes.analysis.commentary import CommentaryCard
from viewer.modes.analysis.controller import AnalysisController
from viewer.modes.analysis.findings import Findings
from viewer.modes.analysis.review_card import ReviewCard
from viewer.modes.analysis.session import AnalysisSession
from viewer.modes.presenter.launch import present_tool
from viewer.modes.writer.tool import write_lesson_tool
from viewer.table import pen
from viewer.table.common_commands import saving_tools
from viewer.table.context import SceneContext
from viewer.table.drawers import Drawers
from viewer.table.host import Host
from viewer.table.layout import BAR_HEIGHT, Layout
from viewer.table.screen import TableScreen
from viewer.table.table import Table
from viewer.table.tools import Tool
from viewer.ui import Command, Key, Pointer, Rect, Ui, icons, key_label, theme
from viewer.ui.screen import under
from viewer.ui.widgets import button

_TALLEST = 720  # of the column of cards, which a larger window does not enlarge


def show_board(
    host: Host,
    match: Match,
    step: int | None,
    back: Command,
    findings: Findings | None = None,
    advises: bool = True,
) -> None:
    session = AnalysisSession(match)
    host.keep(session, partial(AnalysisScreen, back=back, findings=findings, advises=advises))
    session.tree.go_to_game(session.tree.game_length if step is None else step)


class AnalysisScreen(TableScreen[AnalysisController]):
    can_reassign_seats = False
    gestures = (TableScreen.gestures[0], *pen.GESTURES, *TableScreen.gestures[1:])

    def __init__(
        self, host: Host, table: Table, back: Command, findings: Findings | None, advises: bool
    ) -> None:
        board = AnalysisController(host, table, findings, advises)
        super().__init__(board)
        self.pen = pen.Pen(table)
        self.input = pen.PenInput(board, self.pen)
        self.drawers = Drawers(board, log=None)  # the tree stands in for it
        self._back = back
        self._commands = Commands(board, self._reopen)
        self._timeline = timeline.Timeline(board)
        self._tree_card = tree_card.TreeCard(board)
        self._review_card = ReviewCard(board)
        self._commentary = CommentaryCard(board)
        self._hovered: object = None

    def hover(self, pointer: Pointer | None) -> bool:
        """Pointing at a suggestion draws it."""
        board, key = self.controller, pointer and pointer.spot and pointer.spot.key
        is_suggestion = key is not None and key in board.adviser.suggestions
        if is_suggestion or self._hovered is not None:
            self._hovered = key if is_suggestion else None
            board.adviser.point_at(self._hovered)
        return super().hover(pointer)

    # Drawing

    def draw_bars(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        bars.draw_prompt(ui, layout.over_board(BAR_HEIGHT), self.controller, context)

    def draw_cards(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        board, commands = self.controller, self._commands
        self._timeline.draw(ui, layout.over_board(timeline.HEIGHT), commands.review)
        if board.findings:
            self._review_card.draw(ui, layout, board.findings, commands.retry, commands.keep_review)
        column = layout.top_right(min(layout.right.height, _TALLEST))
        rect, column = column.cut_top(computer_card.card_height(board))
        computer_card.draw_card(ui, rect, board, commands.computer)
        rect, column = column.cut_bottom(BAR_HEIGHT)
        self._draw_foot(ui, rect)
        column = self._commentary.draw(
            ui, column, column.height - tree_card.LEAST_HEIGHT - theme.GAP
        )
        self._tree_card.draw(ui, column, commands.of_the_tree)

    def _draw_foot(self, ui: Ui, rect: Rect) -> None:
        panel, row = ui.panel(rect), rect.inset(4)
        note, play = self._commands.note, self._commands.play_from_here
        cell, row = row.cut_left(theme.CONTROL, 4)
        button(panel, cell, "", note.key.command, icon=note.icon, tip=note.tip, key=note.label)
        if self.pen.is_on:
            pen.draw_pen(panel, row, self.pen)
            return
        cell, row = row.cut_left(theme.CONTROL, 4)
        tip = f"Draw arrows and rings ({key_label('ctrl+d')})"
        button(panel, cell, "", self.pen.toggle, icon=icons.PENCIL, tip=tip, key="Pen")
        tip = "Play on against the computer, in a copy (Enter)"
        button(panel, row, play.label, play.key.command, icon=play.icon, tip=tip)

    # Keys

    def game_tools(self) -> list[Tool]:
        commands, tree = self._commands, self.controller.tree
        leave = Key(("escape", "f4"), "Close the analysis board", self._leave)
        detail = Key(("f5",), "List every step, or each turn", tree.flip_detail)
        findings = self.controller.findings
        reopen = partial(self._reopen, tree.match, tree.departure, findings)
        return [
            Tool("Every step", icons.LIST, detail, None, tree.by_step),
            Tool("Back", icons.CLOSE, leave, group=None),
            Tool("New game", icons.NEW, Key(("ctrl+n",), "The menu", self.host.show_menu)),
            *(commands.play_from_here, commands.note, *commands.of_the_tree, commands.restore),
            *(commands.always_ask, *saving_tools(self.host, self.table.match)),
            *(commands.computer, commands.review, commands.retry, commands.keep_review),
            present_tool(self.host, tree.match, reopen),
            write_lesson_tool(self.host, self.table.match),
        ]

    def keys(self) -> Sequence[Key]:
        board, tree, match = self.controller, self.controller.tree, self.table.match
        suggestions, pointed = board.adviser.suggestions, board.adviser.pointed or BEST
        follow = partial(board.follow, pointed) if pointed in suggestions else None
        choose = partial(bars.ask_which, board) if board.rolls.choices else None
        back, ends = partial(board.go_to, match.step - 1), {"home": 0, "end": match.length}
        moving = [
            Key(("left", "page_up"), "A step back or on", back),
            Key(("right", "page_down"), "A step back or on", board.step_on),
            *Key.family({"up": -1, "down": 1}, "The mistakes", board.go_to_next_mistake),
            *Key.family({",": -1, ".": 1}, "The variations", tree.go_to_next_line),
            *Key.family(ends, "The first or last step", board.go_to),
            Key(("h",), "Draw the next suggestion", board.ask_for_hint),
            Key(("j",), "Play the suggestion", follow),
            Key(("space",), "", board.roll if match.to_act is CHANCE else None),
            Key(("k",), "Choose the roll or deal", choose),
        ]
        return [
            *self.shortcut_keys(),
            *self._cursor_keys(),
            *under("Analysing", [*moving, *self.pen.keys(self.host.shell)]),
            *self.looking_keys(),
        ]

    def _cursor_keys(self) -> list[Key]:
        """Tab brings up the cursor, which then has the arrows, Enter and Escape, as in play."""
        picker, cursor = self.table.picker, self.input
        keys = [it for it in self.playing_keys() if it.names != ("h",)]
        if picker.chosen:
            return [replace(it, help="") for it in keys]
        if cursor.by_keyboard and self.table.hover:
            away = Key(("escape",), "", partial(self.table.hover_over, None))
            return [away, *(replace(it, help="") for it in keys)]
        return under("Analysing", (it for it in keys if {"tab", "shift+tab", "/"} & {*it.names}))

    def _reopen(self, match: Match, step: int, findings: Findings | None) -> None:
        show_board(self.host, match, step, self._back, findings, self.controller.adviser.is_on)

    def _leave(self) -> None:
        self.controller.session.return_to_play()
        self._back()
