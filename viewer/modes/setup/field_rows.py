"""Drawing the editor's fields, one under another. A spot's key starts with its field's label."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from rules.core.text import capital
from viewer.modes.setup.dialogs import NumberDialog
from viewer.table.fields import Chips, Field, Flag, Number, Piles
from viewer.ui import CENTRE, Colour, Command, Panel, Rect, Shell, Spot, icons, theme
from viewer.ui.text import first_fitting, measure
from viewer.ui.widgets import button, surface

ROW, _TALL_ROW = 30, 46
_CAPTION, _PICTURE, _COUNT, _STEP = 20, 34, 18, 17
_GAP = 2
_LABEL = theme.LABEL.tinted(theme.MUTED)
_LABEL_WIDTHS = 56, 84
_LIT = theme.RAISED.mixed(theme.ACCENT, 0.16)


def draw_tile(panel: Panel, spot: Spot, is_on: bool) -> None:
    """The ground of something that is on or off."""
    is_live = spot.click is not None
    surface(panel, spot, _LIT if is_on else theme.RAISED.faded(1 if is_live else 0.45))
    if is_on and panel.ui.attention.focused != spot.key:
        panel.box(spot.rect, theme.CLEAR, 7, theme.ACCENT, 2)


def cut_label(panel: Panel, row: Rect, label: str) -> Rect:
    """Write a label at the start of a row. Returns the rest."""
    needed = measure(label, _LABEL) + 4
    cell, row = row.cut_left(next((it for it in _LABEL_WIDTHS if it >= needed), needed), 0)
    panel.text(cell, label, _LABEL)
    return row


@dataclass(frozen=True)
class FieldRows:
    shell: Shell
    panel: Panel
    use: Callable[[Callable[[], Any]], object]  # gets what makes the new value

    def draw(self, room: Rect, fields: Sequence[Field[Any]]) -> None:
        for field in fields:
            match field:
                case Chips():
                    room = self._draw_chips(room, field)
                case Piles():
                    room = self._draw_piles(room, field)
                case Flag():
                    row, room = room.cut_top(ROW - 4, 6)
                    self._draw_flag(row, field)
                case Number():
                    row, room = room.cut_top(ROW - 2, 6)
                    self._draw_number(row, field)

    def _draw_chips(self, room: Rect, field: Chips[Any]) -> Rect:
        panel, is_tall = self.panel, field.rows > 1 and field.chips[0].sign is not None
        if field.rows > 1:
            room = self._caption(room, field.label)
        block, room = room.cut_top(field.rows * ((_TALL_ROW if is_tall else ROW) + _GAP) - _GAP, 6)
        block = block if field.rows > 1 else cut_label(panel, block, field.label)
        across = max(-(-len(field.chips) // field.rows), 4 * is_tall)
        cells = block.grid(field.rows, across, _GAP)
        for chip, cell in zip(field.chips, cells, strict=False):
            click = chip.make and partial(self.use, chip.make)
            tip = chip.tip or (capital(chip.name) if chip.sign else "")
            draw_tile(panel, Spot((field.label, chip.name), cell, click, tip=tip), chip.is_on)
            if chip.sign:
                chip.sign(panel, Rect.around(cell.centre, min(cell.width, cell.height) - 7))
            else:
                style = theme.LABEL.tinted(theme.TEXT if click else theme.DISABLED)
                panel.text(cell, chip.name, style, CENTRE)
        return room

    def _draw_flag(self, row: Rect, flag: Flag[Any]) -> None:
        panel, flip = self.panel, partial(self.use, partial(flag.make, not flag.is_on))
        surface(panel, Spot(flag.label, row.inset(-4, 0), flip), theme.CLEAR)
        box, words = row.cut_left(18)
        box = Rect.around(box.centre, 18)
        if flag.is_on:
            panel.box(box, theme.ACCENT, 4)
            panel.icon(box, icons.TICK, theme.ON_COLOUR, 2)
        else:
            panel.box(box, theme.CLEAR, 4, theme.MUTED, 1.5)
        panel.text(words, flag.label, theme.LABEL)

    def _draw_number(self, row: Rect, number: Number[Any]) -> None:
        panel, key = self.panel, number.label
        more, row = row.cut_right(ROW, _GAP)
        figure, row = row.cut_right(72, _GAP)
        fewer, row = row.cut_right(ROW)
        panel.text(row, number.label, _LABEL)
        button(panel, fewer, "", self._step(number, -1), icon=icons.MINUS, key=(key, "-"))
        self._draw_figure(figure, number, (key, "="), theme.SUNKEN)
        button(panel, more, "", self._step(number, 1), icon=icons.NEW, key=(key, "+"))

    def _draw_piles(self, room: Rect, field: Piles[Any]) -> Rect:
        panel = self.panel
        room = self._caption(room, field.label)
        block, room = room.cut_top(_PICTURE + _COUNT + 2 * _STEP, 4)
        for pile, cell in zip(field.piles, block.columns(len(field.piles), _GAP), strict=True):
            key, tip = (field.label, pile.label), capital(pile.label)
            more, rest = cell.cut_top(_PICTURE + _STEP, 0)
            figure, fewer = rest.cut_top(_COUNT, 0)
            panel.box(cell, theme.RAISED.faded(1 if pile.value else 0.45), 7)
            for name, rect, by, icon in ("+", more, 1, icons.NEW), ("-", fewer, -1, icons.MINUS):
                step = self._step(pile, by)
                surface(panel, Spot((*key, name), rect, step, tip=tip * (by > 0)), theme.CLEAR)
                sign = Rect.around(rect.cut_bottom(_STEP)[0].centre, 15)
                panel.icon(sign, icon, theme.TEXT if step else theme.DISABLED)
            if pile.sign:
                width = min(cell.width - 4, _PICTURE)
                pile.sign(panel, Rect(cell.centre[0] - width / 2, cell.y + 3, width, _PICTURE - 4))
            self._draw_figure(figure, pile, (*key, "="), theme.CLEAR)
        return room

    def _draw_figure(self, rect: Rect, number: Number[Any], key: Hashable, fill: Colour) -> None:
        def use(value: int) -> object:
            return self.use(partial(number.make, value))

        def scroll(notches: int) -> None:
            self.shell.attempt(self._step(number, -1 if notches > 0 else 1) or (lambda: None))

        def ask() -> None:
            self.shell.push(NumberDialog(self.shell, number, use))

        surface(self.panel, Spot(key, rect, ask, tip="Type a number", scroll=scroll), fill)
        style = theme.LABEL if number.value else _LABEL
        wordings = f"{number.value:,}", f"{number.value // 1000}k", "many", "…"
        self.panel.text(rect, first_fitting(wordings, style, rect.width), style, CENTRE)

    def _step(self, number: Number[Any], by: int) -> Command | None:
        value = number.value + by
        return partial(self.use, partial(number.make, value)) if value in number.allowed else None

    def _caption(self, room: Rect, label: str) -> Rect:
        row, room = room.cut_top(_CAPTION, 1)
        self.panel.text(row, label, _LABEL)
        return room
