"""The pen, with which any mode lets its user draw on the position, in 3D or flat.

A screen makes a `Pen`, takes `PenInput` as its `input`, lists `Pen.keys` and `GESTURES`, and gives
`draw_pen` a row of a panel.
"""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core import View, Words
from rules.core.annotations import COLOURS, Drawing
from rules.core.text import capital
from viewer.table.controller import Controller
from viewer.table.diagram import is_place
from viewer.table.drawings import INKS
from viewer.table.input import TableInput
from viewer.table.table import Table
from viewer.ui import Key, Panel, Pointer, Rect, Shell, Spot, icons, key_label, theme
from viewer.ui.line_dialog import LineDialog
from viewer.ui.widgets import button, surface

GESTURES = ((f"{key_label('ctrl')}-click, or drag", "Draw a ring or an arrow; again takes it off"),)
_SWATCH = 16


class Pen:
    """Writes to the position's own drawings, so they are saved with the record."""

    def __init__(self, table: Table, is_on: bool = False) -> None:
        self.is_on = is_on  # whether a plain click draws. With Ctrl held, one always does.
        self.colour = COLOURS[0]
        self._match = table.match

    @property
    def drawings(self) -> Sequence[Drawing]:
        return self._match.annotation.drawings

    def draw(self, drawing: Drawing) -> None:
        """Add a drawing, in place of any on the same places. The very same one comes off."""
        others = [it for it in self.drawings if it.places != drawing.places]
        self._match.annotate(drawings=others if drawing in self.drawings else [*others, drawing])

    def undo(self) -> None:
        self._match.annotate(drawings=self.drawings[:-1])

    def clear(self) -> None:
        self._match.annotate(drawings=())

    def toggle(self) -> None:
        self.is_on = not self.is_on

    def choose(self, colour: str) -> None:
        self.colour, self.is_on = colour, True

    def keys(self, shell: Shell) -> list[Key]:
        following = COLOURS[(COLOURS.index(self.colour) + 1) % len(COLOURS)]
        return [
            Key(("ctrl+d",), "Take up the pen, or put it down", self.toggle),
            Key(("ctrl+k",), "The pen’s next colour", partial(self.choose, following)),
            Key(("ctrl+/",), "Type an arrow or a ring", partial(self._ask, shell)),
            Key(("backspace",), "Take the last drawing off", self.undo if self.drawings else None),
            Key(
                ("shift+backspace",), "Take all drawings off", self.clear if self.drawings else None
            ),
        ]

    def _ask(self, shell: Shell) -> None:
        hint = "Two squares for an arrow, or one for a ring"
        shell.push(LineDialog(shell, f"Draw in {self.colour}", hint, "Draw", self._draw_typed, ""))

    def _draw_typed(self, text: str) -> None:
        view, words = View(self._match), Words(text.replace(",", " "))
        places = [view.game.read_place(view.state, words)]
        places += [view.game.read_place(view.state, words)] if words else []
        words.finish()
        self.draw(Drawing(tuple(dict.fromkeys(places)), self.colour))


class PenInput(TableInput):
    """The table's input, but a stroke that starts on a square draws. The camera moves as ever."""

    def __init__(self, controller: Controller, pen: Pen) -> None:
        super().__init__(controller)
        self._pen = pen
        self._start: str | None = None  # the place where the stroke began

    def hover(self, pointer: Pointer | None) -> bool:
        if pointer is None:
            self._end_stroke()
        is_aiming = self._pen.is_on and pointer is not None and _is_on_board(pointer)
        return super().hover(None if is_aiming else pointer)  # no moves are offered to a pen

    def press(self, pointer: Pointer, button: str) -> None:
        draws = button == "left" and (self._pen.is_on or pointer.has_ctrl)
        if not draws or not _is_on_board(pointer):
            super().press(pointer, button)
            return
        self._controller.skip_ahead()
        self._start = self._place_under(pointer)
        if self._start:
            self.drag(pointer)
        else:
            super().press(pointer, "right")  # it may orbit, but it picks nothing

    def drag(self, pointer: Pointer) -> None:
        if self._start is None:
            super().drag(pointer)
        else:
            self._table.sketch(self._stroke(self._start, pointer))

    def release(self, pointer: Pointer) -> None:
        if (start := self._start) is None:
            super().release(pointer)
            return
        self._end_stroke()
        if drawing := self._stroke(start, pointer):
            self._pen.draw(drawing)

    def abort(self) -> None:
        self._end_stroke()
        super().abort()

    def _end_stroke(self) -> None:
        self._start = None
        self._table.sketch(None)

    def _stroke(self, start: str, pointer: Pointer) -> Drawing | None:
        end = self._place_under(pointer)
        return Drawing(tuple(dict.fromkeys((start, end))), self._pen.colour) if end else None

    def _place_under(self, pointer: Pointer) -> str | None:
        table, context = self._table, self._table.context
        places = table.session.game.places(context.state)
        squares = (table.scene.square_of(it, context) for it in self._hits(pointer))
        return next((str(it) for it in squares if places.get(str(it)) == it), None)


def _is_on_board(pointer: Pointer) -> bool:
    return pointer.spot is None or is_place(pointer.spot)


def draw_pen(panel: Panel, row: Rect, pen: Pen) -> None:
    """The pen's switch, its four colours, and the button that wipes the position clean."""
    switch, row = row.cut_left(theme.CONTROL, 4)
    wipe, row = row.cut_right(theme.CONTROL, 4)
    tip = f"The pen ({key_label('ctrl+d')})\nDrag for an arrow, click for a ring."
    tip += f" With {key_label('ctrl')} held, it always draws."
    button(panel, switch, "", pen.toggle, icon=icons.PENCIL, primary=pen.is_on, tip=tip, key="Pen")
    for colour, cell in zip(COLOURS, row.columns(len(COLOURS), 0), strict=True):
        _draw_swatch(panel, cell, colour, colour == pen.colour, pen.choose)
    clear = pen.clear if pen.drawings else None
    tip = f"Take all drawings off ({key_label('shift+backspace')})"
    button(panel, wipe, "", clear, icon=icons.BIN, tip=tip, key="Clear the drawings")


def _draw_swatch(
    panel: Panel, cell: Rect, colour: str, is_chosen: bool, choose: Callable[[str], object]
) -> None:
    spot = Spot(("pen", colour), cell, partial(choose, colour), tip=capital(colour))
    surface(panel, spot, theme.CLEAR)
    panel.disc(Rect.around(cell.centre, _SWATCH), INKS[colour], theme.INK.faded(0.6))
    if is_chosen:
        panel.disc(Rect.around(cell.centre, _SWATCH + 8), theme.CLEAR, theme.TEXT, 2)
