"""The demo: a game that plays itself, with captions, until someone takes a seat."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from rules import Acted, Match
from rules.coach.review import shares
from rules.coach.showcases import branch, playlist, seated, showcase
from rules.core.seats import PUBLIC, Seat
from viewer.modes.analysis.screen import open_review
from viewer.modes.demo.camera import FollowCamera
from viewer.modes.demo.captions import SeatChoice, draw_caption
from viewer.modes.demo.narrator import Narrator
from viewer.registry import MANIFESTS
from viewer.render.memory import release_memory
from viewer.table import prompt
from viewer.table.host import Host
from viewer.table.layout import Layout
from viewer.table.scene import SceneContext
from viewer.table.screen import TableScreen
from viewer.table.table import Table
from viewer.table.toolbar import Tool
from viewer.ui import icons, theme
from viewer.ui.frame import Panel, Ui
from viewer.ui.geometry import Rect
from viewer.ui.screen import Key
from viewer.ui.widgets import button, slider, switch

RATES = {0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×"}
_STRIP_HEIGHT = 124
_LONGEST_GAME = 240  # actions of a fresh game, after which the next one has its turn
_TIDY_EVERY = 20  # actions
_PAUSE: icons.Icon = (((8, 5), (8, 19)), ((16, 5), (16, 19)))
_SKIP: icons.Icon = (((5, 5), (15, 12), (5, 19), (5, 5)), ((19, 5), (19, 19)))
_GRAPH: icons.Icon = (((3, 4), (3, 20), (21, 20)), ((7, 15), (11, 9), (15, 13), (20, 6)))


def open_demo(host: Host, game: str | None = None) -> None:
    """One game's showcase; with no game, all of them and then fresh games, for ever."""
    if game:
        show_record(host, showcase(game))
    else:
        _show_next(host, playlist(list(MANIFESTS)), 1.0)


def show_record(host: Host, match: Match) -> None:
    host.show(match, DemoScreen).session.review(0)


def _show_next(host: Host, following: Iterator[Match], rate: float) -> None:
    screen = partial(DemoScreen, following=following, rate=rate)
    host.show(next(following), screen).session.review(0)


class DemoScreen(TableScreen):
    """It replays what its match holds. If that is nothing, or it `is_live`, the computers play."""

    gestures = TableScreen.gestures[1:]  # nothing is picked

    def __init__(
        self,
        host: Host,
        table: Table,
        following: Iterator[Match] | None = None,
        rate: float = 1,
        is_live: bool = False,
    ) -> None:
        super().__init__(host, table)
        self.rate = rate
        self.is_paused = False
        self._following = following
        self._wants_a_step = False
        self.log.tells_the_future = False
        session = table.session
        session.is_replay = session.played > 0 and not is_live
        self._humans = set(session.humans)
        # Whoever watches may take a seat, so only a finished game is shown with its hands open.
        session.spectator = session.eyes if table.match.outcome else PUBLIC
        table.paused = True
        table.refresh()
        self.narrator = Narrator(session.view)
        self._camera = FollowCamera(table)
        self._unsubscribe = table.match.bus.subscribe(Acted, self._on_acted)

    def close(self) -> None:
        self._unsubscribe()
        self.narrator.close()
        super().close()

    # Time

    @property
    def is_at_end(self) -> bool:
        match = self.table.match
        last = match.length if self.table.session.is_replay else _LONGEST_GAME
        return match.step >= last or bool(match.outcome)

    def update(self, seconds: float) -> bool:
        table, seconds = self.table, seconds * self.rate
        if newcomers := set(table.session.humans) - self._humans:  # chosen on the seat's panel
            self._take_over(min(newcomers))
            return True
        self.narrator.seconds_left -= seconds * (not self.is_paused)
        is_read = self.narrator.seconds_left <= 0 and not self.is_paused
        is_due = (is_read or self._wants_a_step) and not table.stage.animator.busy
        if is_due and self.is_at_end:
            return self._finish()
        table.paused = not is_due or table.match.redo()
        self._follow(seconds)
        return super().update(seconds) or (is_due and table.paused)

    def _follow(self, seconds: float) -> None:
        if self.is_at_end or not self.table.match.step:
            self._camera.stand_back()
        else:
            self._camera.attend_to(self.narrator.remark.places)
        if self.table.speed != math.inf:
            self._camera.update(seconds)

    def _finish(self) -> bool:
        self.is_paused, self._wants_a_step = True, False
        self._skip()
        return True

    def _on_acted(self, event: Acted) -> None:
        self._wants_a_step = False
        if event.step % _TIDY_EVERY == 0:  # before its animation begins, so nothing stutters
            release_memory()

    # Drawing

    def draw_strip(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        rect = layout.under_board(_STRIP_HEIGHT)
        row, room = rect.inset(theme.GAP).cut_bottom(theme.CONTROL, 2)
        draw_caption(ui.panel(rect), room.inset(theme.GAP, -2), self.narrator.remark)
        self._draw_controls(ui.layer(row), row)

    def _draw_controls(self, panel: Panel, row: Rect) -> None:
        step, session = self.table.match.step, self.table.session
        pause, pause_tip = (
            (icons.PLAY, "Play (Space)") if self.is_paused else (_PAUSE, "Pause (Space)")
        )
        for key, icon, command, tip in (
            ("Step back", icons.LEFT, self._step_back if step else None, "A step back (←)"),
            ("Pause", pause, self._toggle, pause_tip),
            ("Step on", icons.RIGHT, None if self.is_at_end else self._step_on, "A step on (→)"),
        ):
            cell, row = row.cut_left(theme.CONTROL, 4)
            button(panel, cell, "", command, icon=icon, tip=tip, key=key)
        is_over = self.table.match.outcome
        offer = {"Watch again": self._restart} if is_over else {"Take over": self._offer_seats}
        cell, row = prompt.buttons(panel, row, offer).cut_right(132, 4)
        switch(panel, cell, "rate", RATES, self.rate, partial(setattr, self, "rate"))
        if last := session.played:
            slider(panel, row, "progress", step / last, lambda at: self._go(round(at * last)))

    # Keys

    def tools(self) -> list[Tool]:
        review = self.review if self.table.session.played else None
        kept = {tool.label: tool for tool in super().tools()}
        skip = Tool("Next", _SKIP, Key(("n",), "The next game", self._skip))
        return [
            Tool("Menu", icons.LEFT, Key(("escape", "ctrl+n"), "The menu", self.host.show_menu)),
            kept["Rules"],
            Tool("Review", _GRAPH, Key(("f4",), "Review the game", review)),
            skip if self._following else kept["Photo"],
        ]

    def keys(self) -> Sequence[Key]:
        is_over = bool(self.table.match.outcome)
        return [
            Key(("space",), "Pause, or play", self._toggle),
            Key(("left", "page_up"), "A step back or on", self._step_back),
            Key(("right", "page_down"), "A step back or on", self._step_on),
            *Key.family({"up": 2.0, "down": 0.5}, "Faster or slower", self._speed_up),
            Key(("t",), "Take over a seat", None if is_over else self._offer_seats),
            *self.looking_keys(),
        ]

    # Commands

    def review(self) -> None:
        match, step = self.table.match, self.table.match.step
        self.table.session.review(self.table.session.played)
        open_review(self.host, match, step, back=partial(self._resume, step))

    def _resume(self, step: int) -> None:
        is_live = not self.table.session.is_replay
        screen = partial(DemoScreen, following=self._following, rate=self.rate, is_live=is_live)
        self.host.show(self.table.match, screen).session.review(step)

    def _toggle(self) -> None:
        if self.is_paused and self.is_at_end and not self._following:
            self._restart()
        else:
            self.is_paused = not self.is_paused

    def _restart(self) -> None:
        self._go(0)
        self.is_paused = False

    def _go(self, step: int) -> None:
        self._wants_a_step = False
        if step != self.table.match.step:
            self.table.session.review(step)

    def _step_back(self) -> None:
        self.is_paused = True
        self._go(max(self.table.match.step - 1, 0))

    def _step_on(self) -> None:
        self.is_paused = True
        self.table.stage.animator.finish()
        self._wants_a_step = not self.is_at_end and not self.table.match.redo()

    def _speed_up(self, factor: float) -> None:
        self.rate = self.rate * factor if self.rate * factor in RATES else self.rate

    def _skip(self) -> None:
        if self._following:
            _show_next(self.host, self._following, self.rate)

    def _offer_seats(self) -> None:
        view, shell = self.table.session.view, self.host.shell
        names = {seat: view.match.name(seat) for seat in sorted(shares(view.game, view.state))}
        shell.push(SeatChoice(shell, names, self._take_over), ("take", view.game.turn(view.state)))

    def _take_over(self, seat: Seat) -> None:
        match = self.table.match
        self.host.play(seated(branch(match, match.step), seat))
