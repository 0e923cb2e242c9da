"""Asking for one line of text."""

from collections.abc import Callable

from viewer.ui.dialog import Dialog
from viewer.ui.frame import Panel
from viewer.ui.geometry import Rect
from viewer.ui.shell import Shell
from viewer.ui.text_field import TextField
from viewer.ui.widgets import button, text_field


class LineDialog(Dialog):
    """It stays open if `use` raises, so that the user can try again."""

    default_focus = "line"

    def __init__(
        self,
        shell: Shell,
        title: str,
        hint: str,
        verb: str,
        use: Callable[[str], object],
        text: str,
    ) -> None:
        super().__init__(shell, title, 520, 36)
        self._hint, self._verb, self._use = hint, verb, use
        self._field = TextField(text, most=200, submit=self._submit)
        self._field.select_all()

    def fill(self, panel: Panel, rect: Rect) -> None:
        confirm, rect = rect.cut_right(96)
        text_field(panel, rect, self.default_focus, self._field, self._hint)
        button(panel, confirm, self._verb, self._submit, primary=True, key="confirm")

    def _submit(self) -> None:
        self._use(self._field.text)
        self.shell.pop()
