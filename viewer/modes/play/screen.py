"""The screen of ordinary play: the table, with the coach's panels and a way into the review."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from viewer.modes.play import coach_panels
from viewer.modes.play.controller import PlayController
from viewer.table.host import Host
from viewer.table.layout import Layout
from viewer.table.popup_menu import MenuItem, PopupMenu
from viewer.table.scene import SceneContext
from viewer.table.screen import TableScreen
from viewer.table.sharing import paste_game
from viewer.table.table import Table
from viewer.table.toolbar import Tool, key_label
from viewer.ui import Key, Rect, Ui, icons
from viewer.ui.widgets import button


class PlayScreen(TableScreen[PlayController]):
    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(PlayController(host, table))

    def draw_under_board(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        play = self.controller
        if play.held is None:
            super().draw_under_board(ui, layout, context)
            return
        rect = layout.under_board(
            coach_panels.warning_height(play.held.warning, layout.board.width)
        )
        coach_panels.draw_warning(ui, rect, play.held.warning, play.play_held, play.drop_held)

    def draw_right_column(self, ui: Ui, room: Rect) -> None:
        is_on = self.host.preferences.coach
        free = self.room_for_note(room)
        rest = coach_panels.draw_card(ui, free, self.controller.advice) if is_on else free
        super().draw_right_column(ui, rest if free == room else room)
        row = room.inset(6).cut_top(26)[0]
        panel = ui.layer(row)
        cell, row = row.cut_right(coach_panels.SWITCH_WIDTH, 4)
        coach_panels.draw_switch(panel, cell, is_on, self.controller.flip_coach)
        if self.table.session.latest:
            tip = "Review (F4)\nWho was ahead, and where the game turned."
            review = self.controller.open_review
            button(panel, row.cut_right(66)[0], "Review", review, tip=tip, key="Log review")

    def draw_over_board(self, ui: Ui, board: Rect, context: SceneContext[Any]) -> None:
        if self.host.preferences.coach and not self.table.stage.animator.busy:
            coach_panels.draw_threats(ui, board, self.table.scene, context, self.controller.advice)

    def tools(self) -> list[Tool]:
        more = Tool("Game", icons.MORE, Key(("f10",), "Resign, notes, copy, load", self._open_menu))
        return [more if tool.label == "Load" else tool for tool in super().tools()]

    def _open_menu(self) -> None:
        conceding, shell = self.controller.conceding, self.host.shell
        loser, offerer = conceding.who_may_resign, conceding.who_may_offer
        resign = partial(conceding.resign, loser) if loser else None
        offer = partial(conceding.offer_draw, offerer) if offerer else None
        label = "Resign" if conceding.is_duel else "Leave the game"
        items = [MenuItem("Resign", label, icons.FLAG, resign)]
        if conceding.is_duel:
            items.append(MenuItem("Offer a draw", "Offer a draw", icons.EQUAL, offer))
        note, *opening = self._game_tools()
        for tool in (note, *self.copying_tools(), *opening):
            shortcut = key_label(tool.key.names[0])
            items.append(MenuItem(tool.label, tool.label, tool.icon, tool.key.command, shortcut))
        shell.push(PopupMenu(shell, "Game", "This game", items))

    def _game_tools(self) -> list[Tool]:
        host, paste = self.host, partial(paste_game, self.host)
        return [
            Tool(
                "Write a note", icons.NOTE, Key((";",), "Write a note", self.controller.edit_note)
            ),
            Tool("Paste", icons.FILE, Key(("ctrl+v",), "Paste a game or position", paste)),
            Tool("Load", icons.FOLDER, Key(("ctrl+o",), "Load", host.ask_to_load)),
            Tool("Your games", icons.BOARD, Key(("ctrl+g",), "Your games", host.show_games)),
        ]

    def keys(self) -> Sequence[Key]:
        play, has_begun = self.controller, self.table.session.latest > 0
        answers = [Key(("enter",), "", play.play_held), Key(("escape",), "", play.drop_held)]
        return [
            *(answers if play.held else ()),
            *super().keys(),
            *(tool.key for tool in self._game_tools()),
            Key(("f3",), "The coach, on or off", play.flip_coach),
            Key(("f4",), "Review the game", play.open_review if has_begun else None),
        ]
