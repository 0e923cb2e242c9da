"""The lesson writer at the table."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from rules.core import CHANCE
from rules.core.text import as_sentence
from rules.lessons.walkthrough import Walkthrough
from rules.lessons.writing.draft import Role
from viewer.modes.analysis import bars
from viewer.modes.analysis.session import AnalysisSession
from viewer.modes.lesson.screen import LessonRun, show_step
from viewer.modes.writer import card
from viewer.modes.writer.controller import WORDS, WriterController
from viewer.modes.writer.storing import Manuscript
from viewer.table import pen, prompt
from viewer.table.context import SceneContext
from viewer.table.drawers import Drawers
from viewer.table.host import Host
from viewer.table.layout import BAR_HEIGHT, Layout
from viewer.table.screen import TableScreen
from viewer.table.table import Table
from viewer.table.tools import Tool
from viewer.ui import Command, Key, Rect, Ui, icons, theme
from viewer.ui.screen import under
from viewer.ui.unsaved import ask_before_dropping
from viewer.ui.widgets import button

_GO_ON = "Go through the turns with Page Up and Page Down, and give each its words."
_ADD_A_TRY = "This turn is asked for. Play anything else here to add a wrong try."
_ANSWER_IT = "Type your answer to this try. You can also play on, to show why it fails."


def show_writer(host: Host, manuscript: Manuscript) -> "WriterScreen":
    session = AnalysisSession(manuscript.draft.tree.match)
    return host.show(session, partial(WriterScreen, manuscript=manuscript))


class WriterScreen(TableScreen[WriterController]):
    can_reassign_seats = False
    gestures = (TableScreen.gestures[0], *pen.GESTURES, *TableScreen.gestures[1:])

    def __init__(self, host: Host, table: Table, manuscript: Manuscript) -> None:
        writer = WriterController(host, table, manuscript.draft)
        super().__init__(writer)
        self.manuscript = manuscript
        self.pen = pen.Pen(table)
        self.input = pen.PenInput(writer, self.pen)
        self.drawers = Drawers(writer, log=None)  # the card's row of turns stands in for it
        self._card = card.WriterCard(writer, self.pen)

    def before_input(self) -> bool:
        self._card.keep_words()
        return False

    def leave(self, go_on: Command) -> None:
        self._card.keep_words()
        shell = self.host.shell
        ask_before_dropping(shell, self, self.manuscript.unsaved, go_on)

    # Drawing

    def draw_bars(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        rect = layout.top_left(BAR_HEIGHT)
        panel, tools = ui.panel(rect), self._finishing_tools()
        for tool, cell in zip(tools, rect.inset(4).columns(len(tools), 4), strict=True):
            label = tool.label.split()[0]
            button(panel, cell, label, tool.key.command, primary=label == "Save", tip=tool.tip)
        self._card.draw(ui, layout.top_right(card.HEIGHT))
        self._draw_prompt(ui, layout.over_board(BAR_HEIGHT), context)

    def _draw_prompt(self, ui: Ui, rect: Rect, context: SceneContext[Any]) -> None:
        writer, match, draft = self.controller, self.table.match, self.manuscript.draft
        position, turn = writer.tree.position, draft.turn_here
        if match.to_act is CHANCE:
            bars.draw_chance(ui, rect, writer)
            return
        words, colour = self.table.panels.prompt(context) if context.seat else "", theme.TEXT
        if writer.complaint:
            words, colour = as_sentence(writer.complaint), theme.DANGER
        elif match.outcome:
            words = f"{match.outcome.describe(context.names)}."
        elif writer.awaits_answer and not context.chosen:
            words = _ANSWER_IT
        elif position.children and not context.chosen and not writer.tree.is_in_variation:
            words = _ADD_A_TRY if draft.role(turn) is Role.ASK else _GO_ON
        prompt.say(ui.panel(rect), rect.inset(5), words, colour)

    # Commands

    def game_tools(self) -> list[Tool]:
        writer, tree, host = self.controller, self.controller.tree, self.host
        undo = tree.delete if tree.can_delete and not tree.position.children else None
        redo = tree.restore if tree.can_restore else None
        delete = writer.delete if tree.can_delete else None
        menu = Key(("ctrl+n",), "Leave for the menu", partial(self.leave, host.show_menu))
        as_game = Key(("ctrl+shift+s",), "Save the game, with its notes", host.ask_to_save)
        return [
            Tool("Undo", icons.UNDO, Key(("ctrl+z",), "Take the last turn back", undo), None),
            Tool("Leave", icons.CLOSE, menu, group=None),
            *self._finishing_tools(),
            Tool("Delete from here", icons.BIN, Key(("delete",), "Delete from this turn", delete)),
            Tool("Bring back", icons.REDO, Key(("ctrl+y",), "Bring back what was deleted", redo)),
            Tool("Save as a game", icons.FILE, as_game),
        ]

    def _finishing_tools(self) -> list[Tool]:
        check, save = self.manuscript.check, self.manuscript.save
        trial = Key(("ctrl+t",), "Try the lesson as a learner", partial(check, self._try))
        return [
            Tool("Try it", icons.PLAY, trial),
            Tool("Check it", icons.TICK, Key(("ctrl+r",), "Check that it plays as written", check)),
            Tool("Save it", icons.SAVE, Key(("ctrl+s",), "Save the lesson", save)),
        ]

    def keys(self) -> Sequence[Key]:
        writer, match, draft = self.controller, self.table.match, self.manuscript.draft
        turn, is_idle = draft.turn_here, not self.table.picker.chosen
        ends = {"home": 0, "end": len(draft.nodes) - 1}
        role = partial(draft.set_role, turn, draft.plan(turn).role.following) if turn else None
        choose = partial(bars.ask_which, writer) if writer.rolls.choices else None
        own = [
            *Key.family({"page_up": -1, "page_down": 1}, "Back, or on", writer.go_by),
            *Key.family(ends, "The first or last position", writer.tree.go_to_game),
            Key((";",), "Write the words", partial(self.host.shell.focus, WORDS)),
            Key(("ctrl+j",), "Ask, show or skip the turn", role),
            Key(("ctrl+h",), "Hints and answers", self._card.open_answers),
            Key(("escape",), "", self._escape if is_idle else None),
            Key(("space",), "", writer.roll if match.to_act is CHANCE else None),
            Key(("k",), "Choose the roll or deal", choose),
            *self.pen.keys(self.host.shell),
        ]
        playing = (key for key in self.playing_keys() if key.names != ("h",))
        return [
            *self.shortcut_keys(),
            *under("Writing", own),
            *under("Playing", playing),
            *self.looking_keys(),
        ]

    def _escape(self) -> None:
        """Out of the field, or else out of a try."""
        shell = self.host.shell
        if shell.ui.attention.focused is not None:
            shell.focus(None)
        elif self.controller.tree.is_in_variation:
            self.controller.leave_try()
        else:
            self.controller.back()

    def _try(self, walkthrough: Walkthrough) -> None:
        back = partial(show_writer, self.host, self.manuscript)
        run = LessonRun(
            walkthrough,
            "A trial",
            back,
            on_finish=lambda: None,
            sequel=("The writer", back),
            may_skip=True,
            back=Tool("Back", icons.CLOSE, Key(("ctrl+t",), "Back to the writer", back), None),
            leave=lambda go_on: back().leave(go_on),
        )
        show_step(self.host, run, 0)
