"""The review: a game to look through, with who was ahead and what would have been better."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from rules.coach.review import TurningPoint
from rules.coach.showcases import branch
from rules.core import Match
from viewer.modes.analysis import timeline
from viewer.modes.analysis.controller import AnalysisController
from viewer.table import prompt
from viewer.table.host import Host
from viewer.table.layout import BAR_HEIGHT, LEFT_WIDTH, Layout
from viewer.table.scene import SceneContext
from viewer.table.screen import TableScreen
from viewer.table.session import Session
from viewer.table.table import Table
from viewer.table.tools import Tool
from viewer.ui import RIGHT, Command, Key, Panel, Rect, Spot, Ui, icons, text_height, theme
from viewer.ui.widgets import button, surface

_GRAPH_HEIGHT = 84
_ROW = 26
_PLAYED = theme.SMALL.tinted(theme.TEXT)
_BETTER = theme.SMALL.tinted(theme.GUIDE)


def open_review(host: Host, match: Match, step: int, back: Command) -> None:
    """Look through a copy of the steps applied, starting at `step`. `back` leaves the review."""
    session = Session(branch(match, match.step), is_replay=True)
    host.show(session, partial(AnalysisScreen, back=back))
    session.look_at(step)


class AnalysisScreen(TableScreen[AnalysisController]):
    gestures = (("Drag the graph", "Go to any step"), *TableScreen.gestures[1:])

    def __init__(self, host: Host, table: Table, back: Command) -> None:
        super().__init__(AnalysisController(host, table))
        self._review = self.controller.review
        self._back = back

    # Drawing

    def draw_bars(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        step, last = self.table.match.step, self.table.session.latest
        rect = ui.panel(layout.under_board(_GRAPH_HEIGHT)).rect
        legend, graph = rect.inset(theme.PAD, theme.GAP).cut_top(18, 6)
        if self._review.graph:
            timeline.draw_legend(ui.layer(legend), legend, self._review.graph, step, context.names)
        timeline.draw_timeline(ui, graph, self._review, step, last, self.controller.go_to)

        panel = ui.panel(layout.over_board(BAR_HEIGHT))
        cell, row = panel.rect.inset(5).cut_left(theme.CONTROL, 4)
        back = partial(self.controller.go_to, step - 1) if step else None
        button(panel, cell, "", back, icon=icons.LEFT, tip="A step back (←)")
        cell, row = row.cut_left(theme.CONTROL, theme.PAD)
        on = self.controller.step_on if step < last else None
        button(panel, cell, "", on, icon=icons.RIGHT, tip="A step on (→)")
        commands = (
            {} if self.table.match.outcome else {"Play from here": self.controller.play_from_here}
        )
        row = prompt.buttons(panel, row, {**commands, "Back": self._back})
        ending = self.table.match.outcome
        where = f"Step {step:,} of {last:,}" + (
            f" · {ending.headline(context.names)}" if ending else ""
        )
        panel.text(row, where, theme.STRONG)

    def draw_cards(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        """List the turning points, with notes on the current one."""
        points, here, width = self._review.points, self.controller.point, LEFT_WIDTH - 2 * theme.PAD
        notes = self._notes(here) if here else [(self._status(), theme.SMALL)]
        told = 44 + sum(text_height(text, style, width) + 4 for text, style in notes if text)
        room = max(layout.left.height, layout.right.height)
        listed = points if not here or told + _ROW * len(points) <= room else [here]
        rect = layout.beside_board(told + _ROW * len(listed))
        panel = ui.panel(rect)
        head, body = rect.inset(theme.PAD, theme.GAP).cut_top(22, 4)
        panel.text(head, "Turning points", theme.LABEL)
        for point in listed:
            row, body = body.cut_top(_ROW, 0)
            self._draw_point(panel, row, point)
        for text, style in notes:
            if text and body.height >= style.leading:
                body = panel.paragraph(body.cut_top(4, 0)[1], text, style)

    def _draw_point(self, panel: Panel, row: Rect, point: TurningPoint) -> None:
        number, is_here = self._review.points.index(point) + 1, point == self.controller.point
        spot = Spot(("point", number), row.inset(-6, 0), partial(self.controller.go_to, point.step))
        surface(panel, spot, theme.RAISED if is_here else theme.CLEAR)
        flag, row = row.cut_left(20)
        timeline.draw_flag(panel, Rect.around(flag.centre, 20), number)
        cost, row = row.cut_right(40, 4)
        words = f"Step {point.step:,}: {self.table.session.name(point.seat)}"
        panel.text(row, words, theme.LABEL if is_here else _PLAYED)
        panel.text(cost, f"−{point.better_share - point.share:.0%}", _BETTER, RIGHT)

    def _notes(self, point: TurningPoint) -> list[tuple[str, theme.Style]]:
        view = self.table.session.view
        advice = prompt.advice(view.game, view.state, point.better, point.reason, view.name)
        sequel = " ".join(event.tell(view.name) for event in point.sequel[:2])
        shares = f"{point.better_share:.0%} with the better action, {point.share:.0%} as played"
        return [
            (f"Better: {advice}" + (f" Later that turn: {sequel}" if sequel else ""), _BETTER),
            (f"Played: {view.log_line_at(point.step + 1)}", _PLAYED),
            (f"Chances after the turn: {shares}.", theme.SMALL),
        ]

    def _status(self) -> str:
        if self._review.is_busy:
            return "Looking for better actions…"
        if self._review.has_failed:
            return "The analysis broke off, so some may be missing."
        return "" if self._review.points else "No turn was found with a clearly better action."

    # Keys

    def game_tools(self) -> list[Tool]:
        leave = Key(("escape", "f4"), "Leave the review", self._back)
        return [
            Tool("Leave the review", icons.LEFT, leave),
            Tool("New game", icons.NEW, Key(("ctrl+n",), "The menu", self.host.show_menu)),
            *self.saving_tools(),
        ]

    def keys(self) -> Sequence[Key]:
        step, is_over = self.table.match.step, bool(self.table.match.outcome)
        return [
            Key(("left",), "A step back or on", partial(self.controller.go_to, step - 1)),
            Key(("right",), "A step back or on", self.controller.step_on),
            *Key.family(
                {"up": -1, "down": 1}, "The turning points", self.controller.go_to_next_point
            ),
            Key(("enter",), "Play from here", None if is_over else self.controller.play_from_here),
            *super().keys(),
        ]
