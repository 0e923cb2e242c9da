"""The position editor as a screen: its layout, its keys, and the ways out of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rules.core import HUMAN, Match
from rules.core.seating import amend
from viewer.modes.setup import column, prompt
from viewer.modes.setup.controller import SetupController
from viewer.modes.setup.dialogs import PlayersDialog
from viewer.modes.setup.files import Files
from viewer.modes.setup.history import History
from viewer.modes.setup.input import SetupInput
from viewer.modes.setup.pages import Pages
from viewer.table.camera_keys import arrows
from viewer.table.common_commands import photo_key
from viewer.table.context import SceneContext
from viewer.table.hover_note import draw_hover_note
from viewer.table.layout import BAR_HEIGHT, Layout
from viewer.table.screen import TableScreen
from viewer.table.toolbar import draw_toolbar
from viewer.table.tools import Tool
from viewer.ui import Command, Key, Rect, Ui, icons, theme
from viewer.ui.screen import under
from viewer.ui.unsaved import Unsaved, ask_before_dropping

_WIDEST_PROMPT = 700


class SetupScreen(TableScreen[SetupController]):
    input: SetupInput
    gestures = (
        ("Click, or drag", "Place a piece from the palette, or move one"),
        ("Right click", "Remove a piece; so does a drag off the board"),
        *TableScreen.gestures[1:],
    )

    def __init__(self, controller: SetupController, reopen: Callable[[History], object]) -> None:
        """`reopen` shows a new editor, with that history."""
        super().__init__(controller)
        self.input = SetupInput(controller)
        self._reopen = reopen
        self._pages = Pages(controller)
        self._files = Files(controller, lambda other: self.leave(partial(reopen, other)))

    # Drawing

    def draw_panels(self, ui: Ui, context: SceneContext[Any]) -> Layout:
        layout = Layout.of(ui.screen)
        if self.hides_panels:
            return layout
        starts, uses = self._starts(), self._uses()
        column.draw_column(
            ui, layout.left, self.controller, self._pages, self._close(), starts, uses
        )
        layout.indent(column.WIDTH + theme.PAD)
        toolbar, start = draw_toolbar(ui, layout, self.tools()), layout.top_left(BAR_HEIGHT)
        layout.over_board(BAR_HEIGHT)
        row = start._replace(width=toolbar.x - theme.PAD - start.x)
        bar = Rect.around(row.centre, min(row.width, _WIDEST_PROMPT), row.height)
        prompt.draw_prompt(ui, bar, self.controller, self.input)
        self.controller.editing.draw(ui, layout, context)
        return layout

    def draw_hover(self, ui: Ui, layout: Layout, context: SceneContext[Any]) -> None:
        if not prompt.draw_in_hand(ui, self.controller, self.input):
            draw_hover_note(ui, self.table, layout, context)

    # Keys and commands

    def keys(self) -> Sequence[Key]:
        controller, cursor, shell = self.controller, self.input, self.host.shell
        editing = [
            *Key.family(arrows(), "Move the cursor", lambda way: cursor.nudge(shell.ui, *way)),
            Key(("enter", "space"), "Click where the cursor is", cursor.confirm),
            Key(("delete", "backspace"), "Remove the piece", cursor.delete),
            Key(("x",), "Take up the eraser", controller.take_eraser),
            Key(("escape",), "Put away what is in hand", controller.back),
            *(it.key for it in self._starts() if it.key.names),
        ]
        looking = [it for it in self.looking_keys() if it.command or not it.topic]
        uses = [it.key for it in self._uses() if it.key not in looking]
        return [*under("Editing", editing), *under("The position", uses), *looking]

    def own_tools(self) -> Sequence[Tool]:
        return self.controller.editing.tools(self.table.context)

    def game_tools(self) -> list[Tool]:
        controller, files = self.controller, self._files
        undo, redo = (
            partial(controller.step_history, by) if controller.history.can_step(by) else None
            for by in (-1, 1)
        )
        return [
            Tool("Undo", icons.UNDO, Key(("ctrl+z",), "Undo", undo), group=None),
            Tool("Redo", icons.REDO, Key(("ctrl+y", "ctrl+shift+z"), "Redo", redo), group=None),
            Tool("Load", icons.FOLDER, Key(("ctrl+o",), "Load a position", files.ask_to_load)),
            Tool("Save", icons.SAVE, Key(("ctrl+s",), "Save the position", files.ask_to_save)),
            self._close(),
        ]

    def panel_tools(self) -> list[Tool]:
        return [it for it in super().panel_tools() if it.label in ("Flat view", "Hide the panels")]

    def _close(self) -> Tool:
        close = Key(("ctrl+n",), "Leave for the menu", partial(self.leave, self.host.show_menu))
        return Tool("Close the editor", icons.CLOSE, close)

    def _starts(self) -> list[Tool]:
        controller, files = self.controller, self._files
        recent = files.open_recent if files.has_recent else None
        return [
            Tool("Empty", icons.BIN, Key(("shift+delete",), "Clear the table", controller.clear)),
            Tool("Opening", icons.BOARD, Key(("home",), "The game’s opening", controller.restart)),
            Tool("Recent", icons.REPLAY, Key((), "The last position taken from here", recent)),
            Tool("Paste", icons.COPY, Key(("ctrl+v",), "Paste a position or a game", files.paste)),
        ]

    def _uses(self) -> list[Tool]:
        if_valid, draw = self._if_valid, partial(self.host.ask_to_print, False)
        return [
            Tool("Play", icons.PLAY, if_valid("ctrl+enter", "Play from here", self._play)),
            Tool("Analyse", icons.GRAPH, if_valid("f4", "The analysis board", self._analyse)),
            Tool("Copy", icons.COPY, if_valid("ctrl+c", "Copy the position", self._files.copy)),
            Tool("Photo", icons.CAMERA, photo_key(self.host)),
            Tool("Diagram", icons.BOARD, if_valid("ctrl+shift+p", "Save a diagram", draw)),
            Tool("Lesson", icons.CAP, if_valid("ctrl+l", "Start a lesson from it", self._teach)),
        ]

    def _if_valid(self, name: str, help: str, command: Command) -> Key:
        return Key((name,), help, None if self.controller.draft.verdict.fault else command)

    # The ways out

    def leave(self, go_on: Command) -> None:
        history, work = self.controller.history, None
        if history.is_unsaved:
            work = Unsaved("position", self._files.ask_to_save, history.now.verdict.fault)
        self.input.abort()
        ask_before_dropping(self.host.shell, self, work, go_on)

    def _play(self) -> None:
        play = partial(self._hand_over, self.host.play)
        self.host.shell.push(PlayersDialog(self.host.shell, self._files.match(), play))

    def _analyse(self) -> None:
        from viewer.modes.analysis.launch import open_analysis

        back = partial(self._reopen, self.controller.history)
        self._hand_over(partial(open_analysis, self.host, back=back), self._open_handed())

    def _teach(self) -> None:
        from viewer.modes.writer.launch import open_lesson_writer

        self._hand_over(partial(open_lesson_writer, self.host), self._open_handed())

    def _open_handed(self) -> Match:
        """A match for its author, who has seen every hand. A computer's would be hidden."""
        match = self._files.match()
        amend(match, {f"seat{seat}": HUMAN for seat in self.controller.draft.seats})
        return match

    def _hand_over(self, use: Callable[[Match], object], match: Match) -> None:
        self._files.keep_as_recent(match)
        use(match)
