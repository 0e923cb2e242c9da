"""The screen of ordinary play: the table, with the coach's panels and a way into the review."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from viewer.modes.play import coach_panels
from viewer.modes.play.controller import PlayController
from viewer.modes.presenter.launch import present_tool
from viewer.modes.writer.tool import write_lesson_tool
from viewer.table import prompt
from viewer.table.host import Host
from viewer.table.layout import BAR_HEIGHT, Layout
from viewer.table.scene import SceneContext
from viewer.table.screen import TableScreen
from viewer.table.sharing import paste_game
from viewer.table.table import Table
from viewer.table.tools import MORE, Tool
from viewer.ui import Key, Ui, icons


class PlayScreen(TableScreen[PlayController]):
    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(PlayController(host, table))

    def before_input(self) -> bool:
        return self.controller.recap.stop()

    def draw_bars(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        play = self.controller
        if play.recap.is_playing:
            prompt.draw_recap(ui, layout.over_board(BAR_HEIGHT), play.recap.caption)
            return
        if play.held is None or not play.shows_held:
            super().draw_bars(ui, layout, context)
            return
        rect = layout.over_board(coach_panels.warning_height(play.held.warning, layout.strip_width))
        coach_panels.draw_warning(ui, rect, play.held.warning, play.play_held, play.drop_held)

    def draw_cards(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        if self.host.preferences.coach:
            coach_panels.draw_card(ui, layout, self.controller.advice, context.threats)

    def game_tools(self) -> list[Tool]:
        host, play = self.host, self.controller
        paste = Key(("ctrl+v",), "Paste a game or position", partial(paste_game, host))
        review = Key(("f4",), "Analyse and review the game", play.open_review)
        return [
            *super().game_tools(),
            Tool("Paste", icons.FILE, paste),
            Tool("Write a note", icons.NOTE, Key((";",), "Write a note", play.edit_note)),
            *self.conceding_tools(),
            self.drawers.switch("coach", "Coach", icons.CAP, "f3", "The coach, on or off", MORE),
            Tool("Review the game", icons.GRAPH, review, MORE),
            present_tool(host, self.table.match, back=partial(host.play, self.table.match)),
            write_lesson_tool(self.host, self.table.match),
            Tool("Your games", icons.FOLDER, Key(("ctrl+g",), "Your games", host.show_games), MORE),
        ]

    def conceding_tools(self) -> list[Tool]:
        conceding = self.controller.conceding
        loser, offerer = conceding.who_may_resign, conceding.who_may_offer
        resign = Key((), "", partial(conceding.resign, loser) if loser else None)
        offer = Key((), "", partial(conceding.offer_draw, offerer) if offerer else None)
        if not conceding.is_duel:
            return [Tool("Leave the game", icons.FLAG, resign)]
        return [Tool("Offer a draw", icons.EQUAL, offer), Tool("Resign", icons.FLAG, resign)]

    def keys(self) -> Sequence[Key]:
        play = self.controller
        answers = [Key(("enter",), "", play.play_held), Key(("escape",), "", play.drop_held)]
        recap = Key(("z",), "Replay what the others did", play.replay_others, "Looking back")
        follow = Key(("j",), "Play the hint", play.play_hint if play.hint else None, "Playing")
        return [*(answers if play.shows_held else ()), *super().keys(), follow, recap]
