"""Writing a position's note, and marking the action that led to it."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core import OddboardError
from rules.core.annotations import MARK_MEANINGS
from rules.core.text import as_sentence
from viewer.ui import Command, Key, Panel, Rect, Shell, key_label, theme
from viewer.ui.dialog import Dialog, Question
from viewer.ui.text_area import TextArea
from viewer.ui.widgets import button, switch

MEANINGS = {"": "No mark"} | {mark: it.capitalize() for mark, it in MARK_MEANINGS.items()}
_FOOT = 36


class NoteEditor(Dialog):
    """It has no Cancel: however it closes, it calls `save` with the note and the mark."""

    FOCUS = default_focus = "note"

    def __init__(
        self,
        shell: Shell,
        title: str,
        note: str,
        mark: str | None,
        save: Callable[[str, str], object],
    ) -> None:
        """With a `mark` of None it offers no marks, and saves an empty one."""
        super().__init__(shell, title, 560, 10 * theme.BODY.leading + 2 * theme.GAP + 48)
        self._note = TextArea(note)
        self._mark = mark
        self._save = save
        self._settled: tuple[str, str] | None = None  # what was last saved, or given up

    def keys(self) -> Sequence[Key]:
        return [*super().keys(), Key(("ctrl+enter",), "", self.dismiss)]

    def fill(self, panel: Panel, rect: Rect) -> None:
        foot, rect = rect.cut_bottom(_FOOT, theme.PAD)
        done, foot = foot.cut_right(96)
        self._note.draw(panel, rect, self.FOCUS, "Write a note on this position.")
        if self._mark is not None:
            label, foot = foot.cut_left(40)
            panel.text(label, "Mark", theme.LABEL)
            labels = {mark: mark or "None" for mark in MEANINGS}
            row = foot.cut_left(340)[0]
            switch(panel, row, "mark", labels, self._mark, self._set_mark, MEANINGS)
        tip = f"Save and close ({key_label('ctrl+enter')})"
        button(panel, done, "Done", self.dismiss, primary=True, tip=tip)

    def dismiss(self) -> None:
        self.leave(self.shell.pop)

    def leave(self, go_on: Command) -> None:
        try:
            self._keep()
        except OddboardError as error:
            answers: dict[str, Command] = {
                "Try again": partial(self.leave, go_on),
                "Discard it": partial(self._discard, go_on),
            }
            text = as_sentence(error)
            self.shell.push(Question(self.shell, "The note is not saved", text, answers))
        else:
            go_on()

    def close(self) -> None:
        self.shell.attempt(self._keep)  # a crash, or a window that is destroyed, does not ask

    @property
    def _written(self) -> tuple[str, str]:
        return self._note.text, self._mark or ""

    def _set_mark(self, mark: str) -> None:
        self._mark = mark

    def _keep(self) -> None:
        if self._written != self._settled:
            self._save(*self._written)
            self._settled = self._written

    def _discard(self, go_on: Command) -> None:
        self._settled = self._written
        go_on()
