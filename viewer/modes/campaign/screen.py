"""A scenario at the table: ordinary play, with a briefing, and a way on when it ends."""

from dataclasses import dataclass
from typing import Any

from rules.core import Ended
from rules.lessons.scenario import Result, Scenario
from viewer.modes.campaign import briefing
from viewer.modes.play.screen import PlayScreen
from viewer.table import prompt
from viewer.table.host import Host
from viewer.table.layout import Layout
from viewer.table.scene import SceneContext
from viewer.table.table import Table
from viewer.table.tools import Tool
from viewer.ui import Command, Key, Ui, icons


@dataclass(frozen=True)
class ScenarioRun:
    scenario: Scenario
    label: str  # such as "Scenario 3 of 8"
    retry: Command
    on_win: Command
    sequel: tuple[str, Command]  # what a win offers
    show_campaign: Command | None  # a player's own file belongs to none


class ScenarioScreen(PlayScreen):
    can_reassign_seats = False

    def __init__(self, host: Host, table: Table, run: ScenarioRun) -> None:
        super().__init__(host, table)
        self.run = run
        self._page = briefing.Page.STORY
        table.stage.camera.pull_out()  # the story is about the whole board, rivals and all
        self._unsubscribe = table.match.bus.subscribe(Ended, self._on_end)

    def close(self) -> None:
        self._unsubscribe()
        super().close()

    def draw_bars(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        result, outcome = self._result, self.table.match.outcome
        if result is None:
            super().draw_bars(ui, layout, context)
            return
        label, onward = self._onward(result)
        commands = {label: onward, "Review": self.controller.open_review}
        rect = layout.over_board(prompt.ENDING_HEIGHT)
        if outcome:
            prompt.draw_ending(ui, rect, outcome, context.names, commands)
        else:
            prompt.draw_result(ui, rect, "You are out", "The others fight on", commands)

    def draw_cards(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        run = self.run
        briefing.draw(ui, layout, run.scenario, run.label, self._result, self._page, self._turn_to)
        super().draw_cards(ui, layout, context)

    def game_tools(self) -> list[Tool]:
        tools = super().game_tools()
        if show := self.run.show_campaign:
            key = Key(("ctrl+l",), "The campaign", show)
            tools.insert(1, Tool("Campaign", icons.FLAG, key))
        return tools

    def conceding_tools(self) -> list[Tool]:
        """Only a win counts, and only the player's own, so the way to give up is to start again."""
        return [Tool("Start again", icons.REPLAY, Key(("ctrl+r",), "Start again", self.run.retry))]

    @property
    def _result(self) -> Result | None:
        """None until the last animation has shown how it came about."""
        table = self.table
        if table.session.is_looking_back or (table.match.outcome and table.stage.animator.busy):
            return None
        return self.run.scenario.result(table.match)

    def _onward(self, result: Result) -> tuple[str, Command]:
        return self.run.sequel if result is Result.WON else ("Try again", self.run.retry)

    def _turn_to(self, page: briefing.Page) -> None:
        self._page = page

    def _on_end(self, event: Ended) -> None:
        if self.run.scenario.seat in event.outcome.winners:
            self.run.on_win()
