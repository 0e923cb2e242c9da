"""Typing an action in its notation, with the legal ones offered as you go."""

from collections.abc import Sequence
from os.path import commonprefix

from rules.core import IllegalAction, MalformedAction
from rules.core.text import as_sentence, words
from viewer.render.sound import Sound
from viewer.table.controller import Controller
from viewer.table.layout import BAR_HEIGHT, Layout
from viewer.ui import Key, Pointer, Screen, Shell, Ui, text_height, theme
from viewer.ui.text import measure
from viewer.ui.text_field import TextField
from viewer.ui.widgets import text_field

_MOST_OFFERED = 18
_INDENT = 14  # that of the field's text
_WORDS = theme.SMALL.tinted(theme.TEXT)


class ActionEntry(Screen):
    shows_what_is_under = True
    FOCUS = default_focus = "action"

    def __init__(self, shell: Shell, controller: Controller) -> None:
        self._shell = shell
        self._controller = controller
        self._field = TextField(most=200, submit=self._submit)
        self._refused: tuple[str, str] | None = None  # what was typed, and why it would not do

    def keys(self) -> Sequence[Key]:
        return [Key(("escape",), "", self._shell.pop), Key(("tab",), "", self._complete)]

    def update(self, seconds: float) -> bool:
        return self._controller.update(seconds)

    def press(self, pointer: Pointer, button: str) -> None:
        self._shell.pop()

    def draw(self, ui: Ui) -> None:
        ui.spots.clear()
        layout = Layout.of(ui.screen)
        title = "That will not do" if self._trouble else "What may come next"
        words, title_width = self._note(), measure(title, theme.LABEL) + 1
        width = layout.strip_width - 2 * _INDENT - title_width - theme.GAP
        strip = layout.over_board(BAR_HEIGHT + text_height(words, _WORDS, width) + theme.GAP)
        panel = ui.panel(strip, theme.DANGER if self._trouble else theme.EDGE)
        field, note = strip.cut_top(BAR_HEIGHT, 0)
        hint = "Type an action. Tab completes, Enter plays, Esc closes."
        text_field(panel, field.inset(4), self.FOCUS, self._field, hint)
        head, note = note.inset(_INDENT, 0).cut_left(title_width)
        colour = theme.DANGER if self._trouble else theme.ACCENT
        panel.paragraph(head, title, theme.LABEL.tinted(colour))
        panel.paragraph(note, words, _WORDS)

    @property
    def _trouble(self) -> str:
        return self._refused[1] if self._refused and self._refused[0] == self._field.text else ""

    def _matches(self) -> list[str]:
        typed = " ".join(words(self._field.text)) + " " * self._field.text.endswith(" ")
        spelled = map(str, self._controller.table.picker.every_action)
        return [action for action in spelled if f"{action.lower()} ".startswith(typed.lstrip())]

    def _note(self) -> str:
        if self._trouble:
            return self._trouble
        matches = self._matches()
        if not matches:
            return "No legal action starts like that. Enter says why."
        at = len(words(self._field.text + "x")) - 1
        following = list(dict.fromkeys(word for m in matches for word in m.split()[at : at + 1]))
        if not following:
            return "Enter plays it."
        more = len(following) - _MOST_OFFERED
        return " · ".join(following[:_MOST_OFFERED]) + f" and {more} more" * (more > 0)

    def _complete(self) -> None:
        if shared := commonprefix([f"{match} " for match in self._matches()]):
            self._field.set(shared)

    def _submit(self) -> None:
        controller = self._controller
        controller.skip_ahead()
        self._shell.pop()  # first, since the action may open a dialog
        try:
            controller.submit(controller.session.game.parse(self._field.text))
        except (MalformedAction, IllegalAction) as error:
            self._refused = self._field.text, as_sentence(error)
            self._shell.push(self)
            controller.table.stage.speaker.play(Sound.REFUSAL)
