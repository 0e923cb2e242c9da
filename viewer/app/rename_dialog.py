"""Asking for a game's new name."""

from collections.abc import Callable

from viewer.ui import Panel, Rect, Shell
from viewer.ui.dialog import Dialog
from viewer.ui.text_field import TextField
from viewer.ui.widgets import button, text_field


class RenameDialog(Dialog):
    """It stays open if `rename` raises, so that the user can try again."""

    FOCUS = "new name"

    def __init__(self, shell: Shell, name: str, rename: Callable[[str], object]) -> None:
        super().__init__(shell, "Rename the game", 520, 36)
        self._rename = rename
        self._name = TextField(name, most=200, submit=self._submit)
        self._name.select_all()

    def fill(self, panel: Panel, rect: Rect) -> None:
        confirm, rect = rect.cut_right(96)
        text_field(panel, rect, self.FOCUS, self._name, "A title")
        button(panel, confirm, "Rename", self._submit, primary=True, key="confirm")

    def _submit(self) -> None:
        self._rename(self._name.text)
        self.shell.pop()
