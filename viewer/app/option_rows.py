"""An option's row in the menu's form, with the control that suits the option."""

import math
import re
from abc import ABC, abstractmethod
from functools import partial
from typing import Any

from rules.core import BadSetup
from rules.core.options import Option
from rules.core.text import as_sentence, capital
from viewer.ui import CENTRE, RIGHT, Panel, Rect, Spot, icons, text_height, theme
from viewer.ui.text import measure
from viewer.ui.text_field import TextField
from viewer.ui.widgets import button, switch, text_field

_LABEL_WIDTH = 100
_MOST_ON_A_SWITCH = 4
_SHORT_FIELD = 120
_LEAST_COUNT_FIELD = 48
_CAPTION = theme.SMALL
_WORDS = {"true": "Yes", "false": "No"}
_COUNT = re.compile(r"(\S+):([0-9]+)")


class OptionRow(ABC):
    def __init__(self, option: Option[Any]) -> None:
        self.option = option
        self.key = ("option", option.key)
        self.value = TextField(option.default)

    @property
    def text(self) -> str:
        return self.value.text

    def set(self, text: str) -> None:
        self.value.set(text)

    def height(self, width: float, explained: bool) -> float:
        width -= _LABEL_WIDTH + theme.GAP
        return self._control_height(width) + text_height(self._note(explained), theme.SMALL, width)

    def draw(self, panel: Panel, rect: Rect, explained: bool) -> None:
        """Draw the row. The help goes under the control if `explained`, or else in a tooltip."""
        option = self.option
        label, rect = rect.cut_left(_LABEL_WIDTH)
        control, note = rect.cut_top(self._control_height(rect.width), 1)
        label = label._replace(height=theme.CONTROL)
        panel.spot(Spot(("about", option.key), label, tip=f"{option.label}\n{option.help}"))
        panel.text(label, option.label, theme.LABEL)
        self._draw_control(panel, control)
        style = theme.SMALL.tinted(theme.DANGER) if self._mistake() else theme.SMALL
        panel.paragraph(note, self._note(explained), style)

    def _note(self, explained: bool) -> str:
        return self._mistake() or self.option.help * explained

    def _mistake(self) -> str | None:
        try:
            self.option.read(self.text.strip())
        except BadSetup as error:
            return as_sentence(error)
        return None

    def _control_height(self, width: float) -> float:
        return theme.CONTROL

    @abstractmethod
    def _draw_control(self, panel: Panel, rect: Rect) -> None: ...


def option_row(option: Option[Any]) -> OptionRow:
    if option.choices:
        return (_Switch if len(option.choices) <= _MOST_ON_A_SWITCH else _Stepper)(option)
    return (_Counts if _COUNT.match(option.default) else _Typed)(option)


class _Typed(OptionRow):
    def _draw_control(self, panel: Panel, rect: Rect) -> None:
        is_short = measure(self.text, theme.BODY) < _SHORT_FIELD - 40
        text_field(
            panel, rect.cut_left(_SHORT_FIELD)[0] if is_short else rect, self.key, self.value
        )


class _Switch(OptionRow):
    def _draw_control(self, panel: Panel, rect: Rect) -> None:
        labels = {choice: _label(choice) for choice in self.option.choices}
        rect = rect._replace(width=min(rect.width, _SHORT_FIELD * len(labels)))
        switch(panel, rect, self.key, labels, self.text, self.set)


class _Stepper(OptionRow):
    """Previous and next buttons, for choices that are too many to show at once."""

    def _draw_control(self, panel: Panel, rect: Rect) -> None:
        choices = self.option.choices
        at = choices.index(self.text)
        panel.box(rect, theme.SUNKEN, 7)
        for by, icon, cut in [(-1, icons.LEFT, rect.cut_left), (1, icons.RIGHT, rect.cut_right)]:
            step = partial(self.set, choices[(at + by) % len(choices)])
            button(panel, cut(theme.CONTROL)[0], "", step, icon=icon, key=(self.key, by))
        count, words = rect.inset(theme.CONTROL + theme.GAP, 0).cut_right(56)
        panel.text(
            words,
            " · ".join(map(_label, self.text.split())),
            theme.LABEL.tinted(theme.ACCENT),
            CENTRE,
        )
        panel.text(count, f"{at + 1} of {len(choices)}", theme.SMALL, RIGHT)


class _Counts(OptionRow):
    """A list such as `fish:3 snake:4`, as a small field for each name."""

    def __init__(self, option: Option[Any]) -> None:
        super().__init__(option)
        self._fields = {name: TextField(n, most=4) for name, n in _COUNT.findall(option.default)}

    @property
    def text(self) -> str:
        return " ".join(f"{name}:{field.text.strip() or 0}" for name, field in self._fields.items())

    def set(self, text: str) -> None:
        counts = dict(_COUNT.findall(self.option.write(self.option.read(text))))
        for name, field in self._fields.items():
            field.set(counts.get(name, "0"))

    def _grid(self, width: float) -> tuple[int, int]:
        widest = max(measure(_label(name), _CAPTION) for name in self._fields)
        across = (width + 4) // (max(widest + 1, _LEAST_COUNT_FIELD) + 4)
        rows = math.ceil(len(self._fields) / max(1, across))
        return rows, math.ceil(len(self._fields) / rows)

    def _control_height(self, width: float) -> float:
        return self._grid(width)[0] * (theme.CONTROL + _CAPTION.leading)

    def _draw_control(self, panel: Panel, rect: Rect) -> None:
        rows, columns = self._grid(rect.width)
        cells = [cell for row in rect.rows(rows, 0) for cell in row.columns(columns, 4)]
        for (name, field), cell in zip(self._fields.items(), cells, strict=False):
            caption, cell = cell.cut_top(_CAPTION.leading, 0)
            panel.text(caption, _label(name), _CAPTION)
            text_field(panel, cell, (self.key, name), field, "0")


def _label(word: str) -> str:
    return _WORDS.get(word, capital(word.replace("-", " ")))
