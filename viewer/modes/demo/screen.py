"""The demo's screen, with its caption and transport buttons, and the ways to open it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from rules.ai.chances import shares
from rules.coach.showcases import playlist, showcase
from rules.core import PUBLIC, Match
from rules.core.explorer import Explorer
from viewer.modes.analysis.launch import open_analysis
from viewer.modes.demo.caption_card import draw_caption_card
from viewer.modes.demo.controller import RATES, DemoController
from viewer.modes.demo.seat_choice import SeatChoice
from viewer.modes.demo.session import StorySession
from viewer.modes.presenter.launch import present_tool
from viewer.registry import MANIFESTS
from viewer.table import prompt
from viewer.table.common_commands import saving_tools
from viewer.table.host import Host
from viewer.table.layout import BAR_HEIGHT, Layout
from viewer.table.scene import SceneContext
from viewer.table.screen import TableScreen
from viewer.table.session import Session
from viewer.table.table import Table
from viewer.table.tools import Tool
from viewer.ui import Command, Key, Panel, Rect, Ui, icons, theme
from viewer.ui.widgets import button, slider, switch

_CAPTION_HEIGHT, _NOTE_HEIGHT, _TYPE = 92, 104, 22
_PAUSE: icons.Icon = (((8, 5), (8, 19)), ((16, 5), (16, 19)))
_SKIP: icons.Icon = (((5, 5), (15, 12), (5, 19), (5, 5)), ((19, 5), (19, 19)))


def open_demo(host: Host, game: str | None = None) -> None:
    """One game's showcase; with no game, all of them and then fresh games, for ever."""
    if game:
        show_record(host, showcase(game))
    else:
        matches = playlist(list(MANIFESTS))
        show_record(host, next(matches), matches)


def show_record(
    host: Host, match: Match, queue: Iterator[Match] | None = None, rate: float = 1
) -> None:
    """Replay a match from its start. If nothing has been played in it, the computers play."""
    Explorer(match).go_to_game(0)
    host.show(_watch(match, match.length > 0), partial(DemoScreen, queue=queue, rate=rate))


def _watch(match: Match, is_replay: bool) -> Session:
    return StorySession(match) if is_replay else Session(match, PUBLIC)


class DemoScreen(TableScreen[DemoController]):
    gestures = TableScreen.gestures[1:]  # nothing is picked
    log_shows_later_steps = False

    def __init__(self, host: Host, table: Table, queue: Iterator[Match] | None, rate: float):
        def next_game(queue: Iterator[Match]) -> None:
            show_record(host, next(queue), queue, self.controller.rate)

        super().__init__(
            DemoController(host, table, rate, partial(next_game, queue) if queue else None)
        )
        self._queue = queue

    def draw_bars(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        narrator = self.controller.narrator
        height = _NOTE_HEIGHT if narrator.story.is_annotated else _CAPTION_HEIGHT
        draw_caption_card(ui, layout.over_board(height), narrator, _TYPE)

    def draw_panels(self, ui: Ui, context: SceneContext[Any]) -> Layout:
        """The controls come last, since a game may keep the screen's foot for a hand of cards."""
        layout = super().draw_panels(ui, context)
        panel = ui.panel(layout.under_board(BAR_HEIGHT))
        self._draw_controls(panel, panel.rect.inset(4))
        return layout

    def _draw_controls(self, panel: Panel, row: Rect) -> None:
        demo, narrator = self.controller, self.controller.narrator
        back = None if narrator.is_at_start else demo.step_back
        pause, tip = (icons.PLAY, "Play (Space)") if demo.is_paused else (_PAUSE, "Pause (Space)")
        for key, icon, command, words in (
            ("Step back", icons.LEFT, back, "A step back (←)"),
            ("Pause", pause, demo.toggle_pause, tip),
            ("Step on", icons.RIGHT, None if demo.is_at_end else demo.step_on, "A step on (→)"),
        ):
            cell, row = row.cut_left(theme.CONTROL, 4)
            button(panel, cell, "", command, icon=icon, tip=words, key=key)
        tool, (cell, row) = self._present_tool(), row.cut_right(theme.CONTROL, 4)
        button(panel, cell, "", tool.key.command, icon=tool.icon, tip=tool.tip, key=tool.label)
        is_over = demo.match.outcome and not narrator.is_in_variation
        offer = {"Watch again": demo.restart} if is_over else {"Take over": self._take_over}
        cell, row = prompt.buttons(panel, row, offer).cut_right(132, 4)
        switch(panel, cell, "rate", RATES, demo.rate, demo.set_rate)
        if last := narrator.last_index:
            share = narrator.index / last
            slider(panel, row, "progress", share, lambda at: demo.go_to(round(at * last)))

    def game_tools(self) -> list[Tool]:
        review = self._open_review if self.table.session.latest else None
        back = Key(("escape", "ctrl+n"), "The menu", self.host.show_menu)
        return [
            Tool("Menu", icons.LEFT, back, group=None),
            self._present_tool(),
            Tool("Next game", _SKIP, Key(("n",), "The next game", self.controller.next_game)),
            Tool("Review the game", icons.GRAPH, Key(("f4",), "Review the game", review)),
            *saving_tools(self.host, self.table.match),
        ]

    def keys(self) -> Sequence[Key]:
        demo = self.controller
        rates = {"up": demo.rate * 2, "down": demo.rate / 2}
        return [
            Key(("space",), "Pause, or play", demo.toggle_pause),
            Key(("left", "page_up"), "A step back or on", demo.step_back),
            Key(("right", "page_down"), "A step back or on", demo.step_on),
            *Key.family(rates, "Faster or slower", demo.set_rate),
            Key(("t",), "Take over a seat", self._take_over),
            *self.looking_keys(),
        ]

    def _open_review(self) -> None:
        match, resume = self.table.match, self._way_back()
        open_analysis(self.host, match, Explorer(match).departure, back=resume)

    def _present_tool(self) -> Tool:
        return present_tool(self.host, self.table.match, self._way_back())

    def _way_back(self) -> Command:
        """What brings this demo up again, at the step of the game where it now is."""
        match, is_replay = self.table.match, self.table.session.is_replay
        screen = partial(DemoScreen, queue=self._queue, rate=self.controller.rate)
        line, step = self.controller.narrator.beat[:2]
        while line.parent:
            line, step = line.parent, line.first_step - 1

        def resume() -> None:
            Explorer(match).go_to_game(step if is_replay else match.length)
            self.host.show(_watch(match, is_replay), screen).table.session.look_at(step)

        return resume

    @property
    def _take_over(self) -> Command | None:
        return None if self.table.match.outcome else self._offer_seats

    def _offer_seats(self) -> None:
        view, shell = self.table.session.view, self.host.shell
        names = {seat: view.match.name(seat) for seat in sorted(shares(view.game, view.state))}
        dialog = SeatChoice(shell, names, self.controller.take_over)
        shell.push(dialog, ("take", view.game.turn(view.state)))
