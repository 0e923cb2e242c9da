"""The screen of a retry: the table, and one card that asks and answers."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from rules.analysis.review import Mistake
from rules.core import View
from rules.core.briefs import summaries
from viewer.modes.analysis import signs
from viewer.modes.analysis.findings import Findings
from viewer.modes.analysis.retry.controller import RetryController, RetrySession, RetryStage
from viewer.table import prompt
from viewer.table.context import SceneContext
from viewer.table.drawers import Drawers
from viewer.table.host import Host
from viewer.table.layout import BAR_HEIGHT, RIGHT_WIDTH, Layout
from viewer.table.screen import TableScreen
from viewer.table.table import Table
from viewer.table.tools import Tool
from viewer.ui import Command, Key, Panel, Rect, Ui, icons, text_height, theme
from viewer.ui.screen import under
from viewer.ui.text import first_fitting
from viewer.ui.widgets import button

_HEADLINES = {
    RetryStage.ANSWERING: ("Find a better turn", theme.TEXT),
    RetryStage.JUDGING: ("Weighing it up", theme.MUTED),
    RetryStage.RIGHT: ("That is better", theme.ACCENT),
    RetryStage.WRONG: ("Not yet", theme.DANGER),
    RetryStage.SHOWN: ("The better turn", theme.GUIDE),
}
_HEAD, _TRACK = 22, 4
_MOST_DASHES = 30


def open_retry(host: Host, findings: Findings, back: Command, first: Mistake | None) -> None:
    """Retry the mistakes that have been found so far, going round from `first`."""
    found = findings.to_retry
    at = found.index(first) if first in found else 0
    game, mistakes = findings.view, found[at:] + found[:at]
    session = RetrySession(game.match.copy(), game.eyes)
    host.show(session, partial(RetryScreen, game=game, mistakes=mistakes, back=back))


class RetryScreen(TableScreen[RetryController]):
    can_reassign_seats = False

    def __init__(
        self, host: Host, table: Table, game: View, mistakes: list[Mistake], back: Command
    ) -> None:
        super().__init__(RetryController(host, table, game, mistakes))
        self.drawers = Drawers(self.controller, log=None)  # it would tell what came next
        self._back = back

    def draw_bars(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        retry, rect = self.controller, layout.over_board(BAR_HEIGHT)
        if retry.stage is RetryStage.ANSWERING:
            prompt.draw_prompt(ui, rect, retry, context)
        else:
            words, colour = _HEADLINES[retry.stage]
            if retry.stage is RetryStage.SHOWN:
                named = (f"{words}: {it}" for it in retry.better.wordings())
                words = first_fitting(named, theme.BODY, rect.width - 2 * theme.PAD) or words
            prompt.say(ui.panel(rect, colour), rect.inset(5), words, colour)

    def draw_cards(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        retry, words = self.controller, self._words()
        told = text_height(words, theme.BODY, RIGHT_WIDTH - 2 * theme.PAD)
        height = _HEAD + _TRACK + told + theme.CONTROL + 5 * theme.PAD - 6
        panel = ui.panel(layout.top_right(min(height, layout.right.height)))
        head, body = panel.rect.inset(theme.PAD).cut_top(_HEAD, 6)
        chip, head = head.cut_left(signs.MARK_SIZE[0])
        signs.draw_mark(panel, chip, retry.mistake.mark)
        panel.text(head, f"Mistake {retry.index + 1:,} of {len(retry.mistakes):,}", theme.STRONG)
        track, body = body.cut_top(_TRACK, theme.PAD)
        self._draw_progress(panel, track)
        foot, body = body.cut_bottom(theme.CONTROL, theme.PAD)
        panel.paragraph(body, words)
        choices, leads = (
            self._choices(),
            retry.stage not in (RetryStage.ANSWERING, RetryStage.JUDGING),
        )
        for index, cell in enumerate(foot.columns(2)[::-1]):
            button(panel, cell, *choices[index], primary=leads and not index)

    def _words(self) -> str:
        """The review's sentence is about the game's turn, so that is named before it."""
        retry = self.controller
        if retry.stage in (RetryStage.ANSWERING, RetryStage.SHOWN):
            return f"{self._played()} {retry.words or 'Find a turn that is clearly better.'}"
        return retry.words or self._played()

    def _played(self) -> str:
        view, mistake = self.controller.game, self.controller.mistake
        played = next(summaries(view.briefs(range(mistake.step, mistake.step + 1))))
        name, turn = self.table.session.name(mistake.seat), view.turn_at(mistake.step).number
        played = played or str(view.action_at(mistake.step))
        return f"{name}, in turn {turn:,}: “{played}”."

    def _draw_progress(self, panel: Panel, track: Rect) -> None:
        retry = self.controller
        first = retry.index // _MOST_DASHES * _MOST_DASHES
        shown = range(first, min(first + _MOST_DASHES, len(retry.mistakes)))
        for index, cell in zip(shown, track.columns(len(shown), 3), strict=True):
            waiting = theme.TEXT if index == retry.index else theme.HOVERED
            colours = {True: theme.ACCENT, False: theme.DISABLED, None: waiting}
            panel.box(cell, colours[retry.solved.get(index)], 2)

    def _choices(self) -> list[tuple[str, Command]]:
        """Two buttons, the likelier first."""
        retry = self.controller
        again, show = ("Try again", retry.begin), ("Show me", retry.give_up)
        onward = self._finish if retry.is_last else retry.go_on
        if retry.stage is RetryStage.WRONG:
            return [again, show]
        if retry.stage in (RetryStage.RIGHT, RetryStage.SHOWN):
            return [("Finish" if retry.is_last else "Next", onward), again]
        return [("Skip", onward), show]

    def _finish(self) -> None:
        solved, count = sum(self.controller.solved.values()), len(self.controller.mistakes)
        self._back()
        self.host.shell.notify(f"You found a better turn for {solved:,} of {count:,}.")

    def game_tools(self) -> list[Tool]:
        retry = self.controller
        onward = self._finish if retry.is_last else retry.go_on
        return [
            Tool(
                "Back", icons.CLOSE, Key(("escape", "f4"), "Back to the review", self._back), None
            ),
            Tool("Start again", icons.UNDO, Key(("ctrl+z",), "Try again", retry.begin)),
            Tool("The better turn", icons.EYE, Key(("j",), "Show the better turn", retry.give_up)),
            Tool("Next mistake", icons.RIGHT, Key(("n",), "The next mistake", onward)),
            Tool("New game", icons.NEW, Key(("ctrl+n",), "The menu", self.host.show_menu)),
        ]

    def keys(self) -> Sequence[Key]:
        stage, picker = self.controller.stage, self.table.picker
        if stage is not RetryStage.ANSWERING:
            lead = None if stage is RetryStage.JUDGING else self._choices()[0][1]
            return [Key(("enter", "space"), "", lead), *self.looking_keys()]
        playing = [it for it in self.playing_keys() if picker.chosen or it.names != ("escape",)]
        return [*self.shortcut_keys(), *under("Playing", playing), *self.looking_keys()]
