"""Ordinary play: the table, with a coach at hand and a way into the review."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules import Action
from viewer.modes.analysis.screen import open_review
from viewer.modes.play import coach_panels
from viewer.modes.play.coach import Coaching
from viewer.table.host import Host
from viewer.table.layout import Layout
from viewer.table.original_game import keep_original
from viewer.table.scene import SceneContext
from viewer.table.screen import TableScreen
from viewer.table.table import Table
from viewer.ui.dialog import Question
from viewer.ui.frame import Command, Ui
from viewer.ui.geometry import Rect
from viewer.ui.screen import Key
from viewer.ui.widgets import button


class PlayScreen(TableScreen):
    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host, table)
        self.coaching = Coaching(table)
        self.coaching.update(host.preferences.coach)
        self._doubted: tuple[Action, str] | None = None  # asked about once the screen is on top
        self._confirmed: Action | None = None
        table.may_play = self._may_play

    def close(self) -> None:
        self.coaching.close()
        super().close()

    def update(self, seconds: float) -> bool:
        if self._doubted:
            (action, caution), self._doubted, shell = self._doubted, None, self.host.shell
            answers: dict[str, Command] = {"Go ahead": partial(self._confirm, action)}
            shell.push(Question(shell, "Are you sure?", caution, answers))
        return self.coaching.update(self.host.preferences.coach) | super().update(seconds)

    def draw_strip(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        coaching = self.coaching
        if coaching.held is None:
            super().draw_strip(ui, layout, context)
            return
        warning = coaching.held.warning
        rect = layout.under_board(coach_panels.warning_height(warning, layout.board.width))
        coach_panels.draw_warning(ui, rect, warning, coaching.go_ahead, coaching.let_go)

    def draw_aside(self, ui: Ui, room: Rect) -> None:
        is_on = self.host.preferences.coach
        free = self.room_for_card(room)
        rest = coach_panels.draw_card(ui, free, self.coaching.advice) if is_on else free
        super().draw_aside(ui, rest if free == room else room)
        row = room.inset(6).cut_top(26)[0]
        panel = ui.layer(row)
        cell, row = row.cut_right(coach_panels.SWITCH_WIDTH, 4)
        coach_panels.draw_switch(panel, cell, is_on, self._flip_coach)
        if self.table.session.played:
            tip = "Review (F4)\nWho was ahead, and where the game turned."
            button(panel, row.cut_right(66)[0], "Review", self.review, tip=tip, key="Log review")

    def draw_over_board(self, ui: Ui, board: Rect, context: SceneContext[Any]) -> None:
        if self.host.preferences.coach and not self.table.stage.animator.busy:
            coach_panels.draw_threats(ui, board, self.table.scene, context, self.coaching.advice)

    def keys(self) -> Sequence[Key]:
        coaching, has_begun = self.coaching, self.table.session.played > 0
        answers = [Key(("enter",), "", coaching.go_ahead), Key(("escape",), "", coaching.let_go)]
        return [
            *(answers if coaching.held else ()),
            *super().keys(),
            Key(("f3",), "The coach, on or off", self._flip_coach),
            Key(("f4",), "Review the game", self.review if has_begun else None),
        ]

    def review(self) -> None:
        match, session, step = self.table.match, self.table.session, self.table.match.step
        if session.reviewing:
            session.review(session.played)
        open_review(self.host, match, step, back=partial(self.host.play, match))

    def play_from_here(self) -> None:
        keep_original(self.host.shell, self.table.match, self.table.session.played)
        super().play_from_here()

    def _may_play(self, action: Action) -> bool:
        table = self.table
        is_legal = table.session.game.objection(table.session.view.state, action) is None
        caution = table.scene.caution(action, table.context)
        if caution and is_legal and action is not self._confirmed:
            self._doubted = action, caution
            return False
        return self.coaching.may_play(action)

    def _confirm(self, action: Action) -> None:
        self._confirmed = action
        self.table.play(action)
        self._confirmed = action if self.coaching.held else None

    def _flip_coach(self) -> None:
        preferences = self.host.preferences
        self.coaching.update(not preferences.coach)
        self.host.prefer(replace(preferences, coach=not preferences.coach))
