"""A card over a dimmed screen, and the commonest one: a question."""

from abc import abstractmethod
from collections.abc import Sequence

from viewer.ui import icons, theme
from viewer.ui.frame import Command, Panel, Spot, Ui, text_height
from viewer.ui.geometry import Rect
from viewer.ui.screen import Key, Screen
from viewer.ui.shell import Shell
from viewer.ui.widgets import button, button_width

_BORDER = 24


class Dialog(Screen):
    shows_what_is_under = True

    def __init__(self, shell: Shell, title: str, width: float, height: float) -> None:
        """`width` and `height` are those of the content, which gets less in a small window."""
        self.shell = shell
        self._title = title
        self._size = width + 2 * _BORDER, height + 2 * _BORDER + theme.CONTROL + theme.PAD

    @abstractmethod
    def fill(self, panel: Panel, rect: Rect) -> None: ...

    def dismiss(self) -> None:
        """What Escape, the close button and a click outside all do."""
        self.shell.pop()

    def keys(self) -> Sequence[Key]:
        return [Key(("escape",), "", self.dismiss)]

    def draw(self, ui: Ui) -> None:
        ui.veil()
        ui.spots.append(Spot("outside", ui.screen, self.dismiss, is_tab_stop=False))
        room = ui.screen.inset(theme.MARGIN)
        size = min(self._size[0], room.width), min(self._size[1], room.height)
        panel = ui.panel(Rect.around(room.centre, *size))
        head, body = panel.rect.inset(_BORDER).cut_top(theme.CONTROL, theme.PAD)
        cross, head = head.cut_right(theme.CONTROL)
        panel.text(head, self._title, theme.HEADING)
        self.fill(panel, body)
        button(panel, cross, "", self.dismiss, icon=icons.CLOSE, tip="Close (Esc)")


class Question(Dialog):
    """Each answer closes the dialog and runs its command. The first is the default."""

    _WIDTH = 420

    def __init__(self, shell: Shell, title: str, text: str, answers: dict[str, Command]) -> None:
        super().__init__(shell, title, self._WIDTH, text_height(text, theme.BODY, self._WIDTH) + 56)
        self._text = text
        self._answers = answers

    def keys(self) -> Sequence[Key]:
        return [*super().keys(), Key(("enter",), "", self._answer(next(iter(self._answers))))]

    def fill(self, panel: Panel, rect: Rect) -> None:
        row, rect = rect.cut_bottom(36)
        panel.paragraph(rect, self._text)
        for index, label in enumerate(self._answers):
            cell, row = row.cut_right(button_width(label) + theme.GAP)
            button(panel, cell, label, self._answer(label), primary=index == 0)
        button(panel, row.cut_right(button_width("Cancel"))[0], "Cancel", self.shell.pop)

    def _answer(self, label: str) -> Command:
        def answer() -> None:
            self.shell.pop()
            self._answers[label]()

        return answer
