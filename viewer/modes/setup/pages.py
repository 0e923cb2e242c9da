"""The middle of the editor's column: the palette, and the game's own pages."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from rules.core import Seat
from rules.core.text import capital
from viewer.modes.setup.controller import InHand, SetupController
from viewer.modes.setup.field_rows import ROW, FieldRows, cut_label, draw_tile
from viewer.modes.setup.input import Swatch
from viewer.ui import CENTRE, Panel, Rect, Spot, icons, theme
from viewer.ui.text import measure
from viewer.ui.widgets import switch

_PIECES = "Pieces"
ERASER: icons.Icon = (
    ((9, 20), (3, 14), (13, 4), (21, 12), (13, 20)),
    ((8, 9), (16, 17)),
    ((9, 20), (21, 20)),
)
_ARROW: icons.Icon = (((6, 3), (19, 13), (12.5, 14), (9, 20.5), (6, 3)),)
_MOST_ROWS = 3
_TALLEST_ROW = 68
_LOOKS_HEIGHT = 90
_TOOL_HEIGHT = 48
_EMBLEM = 20
_GAP = 2


class Pages:
    def __init__(self, controller: SetupController) -> None:
        self._controller = controller
        self._title = _PIECES
        self._seat = controller.draft.game.turn(controller.draft.state)

    def draw(self, panel: Panel, room: Rect) -> None:
        controller = self._controller
        pages = {
            it.title: it for it in controller.editing.pages(controller.draft.state, self._seat)
        }
        tabs, room = room.cut_top(theme.CONTROL)
        title = _PIECES if controller.in_hand else self._title  # whose looks are on that page
        switch(panel, tabs, "page", {it: it for it in (_PIECES, *pages)}, title, self._open)
        if page := pages.get(title):
            room = self._draw_seat_row(panel, room) if page.is_for_seat else room
            FieldRows(controller.host.shell, panel, controller.edit).draw(room, page.fields)
        else:
            self._draw_palette(panel, room)

    def _open(self, title: str) -> None:
        self._title = title
        self._controller.back()

    def _draw_seat_row(self, panel: Panel, room: Rect) -> Rect:
        row, room = room.cut_top(ROW)
        draw_seats(panel, row, self._controller, "seat", self._seat, self._choose_seat)
        return room

    def _choose_seat(self, seat: Seat) -> None:
        """A piece from the palette changes hands with it."""
        controller, self._seat = self._controller, seat
        if (held := controller.in_hand) and not held.origin and controller.is_piece(held.thing):
            label = controller.editing.label
            wanted = label(held.thing)._replace(owner=seat)
            same = (it for row in controller.palette() for it in row if label(it) == wanted)
            controller.hold(held._replace(thing=next(same, held.thing)))

    def _draw_palette(self, panel: Panel, room: Rect) -> None:
        controller, rows = self._controller, self._controller.palette()
        if len(rows) > _MOST_ROWS:
            room, rows = self._draw_seat_row(panel, room), [rows[self._seat - 1]]
        styled = controller.styled
        fields = controller.looks(styled)
        spare = room.height - _TOOL_HEIGHT - theme.PAD - _LOOKS_HEIGHT * bool(fields)
        for things in rows:
            row, room = room.cut_top(min(_TALLEST_ROW, spare // len(rows) - _GAP), _GAP)
            for thing, cell in zip(things, row.columns(len(things), _GAP), strict=True):
                self._draw_swatch(panel, cell, thing, cell.inset(2, 6))
        row, room = room.cut_top(4, 0)[1].cut_top(_TOOL_HEIGHT)
        self._draw_tools(panel, row, controller.editing.terrain)
        if fields:
            row, room = room.cut_top(20, 2)
            title = capital(controller.name(styled.thing)) if styled.origin else "The next piece"
            panel.text(
                row, title, theme.LABEL.tinted(theme.ACCENT if styled.origin else theme.TEXT)
            )
            FieldRows(controller.host.shell, panel, controller.restyle).draw(room, fields)

    def _draw_tools(self, panel: Panel, row: Rect, terrain: Sequence[Any]) -> None:
        controller, held = self._controller, self._controller.in_hand
        first, *cells, last = row.columns(len(terrain) + 2, _GAP)
        is_moving = not controller.is_erasing and not (held and not held.origin)
        for cell, label, icon, command, is_on, tip in (
            (first, "Move", _ARROW, controller.back, is_moving, "Move or change a piece (Esc)"),
            (last, "Remove", ERASER, controller.take_eraser, controller.is_erasing, "Remove (X)"),
        ):
            draw_tile(panel, Spot(label, cell, command, tip=tip), is_on)
            panel.icon(_caption(panel, cell, label), icon, theme.TEXT)
        for thing, cell in zip(terrain, cells, strict=True):
            self._draw_swatch(panel, cell, thing, _sign_place(cell))
            _caption(panel, cell, capital(controller.editing.label(thing).noun))

    def _draw_swatch(self, panel: Panel, cell: Rect, thing: Any, picture: Rect) -> None:
        controller, held = self._controller, self._controller.in_hand
        key, take = ("palette", *controller.editing.label(thing)), partial(controller.take, thing)
        tip = capital(controller.name(thing).removeprefix("the ")) * controller.is_piece(thing)
        draw_tile(panel, Spot(key, cell, take, (Swatch(thing),), tip), held == InHand(thing))
        controller.editing.draw_thing(panel, picture, thing)


def draw_seats(
    panel: Panel,
    row: Rect,
    controller: SetupController,
    key: Hashable,
    current: Seat,
    choose: Callable[[Seat], object],
    label: str = "",
) -> None:
    """A row of the seats' emblems, with their names or their numbers if there is room."""
    draft = controller.draft
    cells = (cut_label(panel, row, label) if label else row).columns(len(draft.seats), _GAP)
    wordings = [*map(draft.name, draft.seats)], [*map(str, draft.seats)]
    room = cells[0].width - 2 * _EMBLEM + 4
    fitting = (it for it in wordings if all(measure(name, theme.LABEL) <= room for name in it))
    for seat, cell, words in zip(draft.seats, cells, next(fitting, [""] * len(cells)), strict=True):
        tip = "" if words == draft.name(seat) else draft.name(seat)
        draw_tile(panel, Spot((key, seat), cell, partial(choose, seat), tip=tip), seat == current)
        side = min(_EMBLEM, cell.width - 6)
        width = side + (measure(words, theme.LABEL) + 6 if words else 0)
        emblem, name = Rect.around(cell.centre, width, side).cut_left(side, 5)
        controller.table.panels.draw_emblem(panel, emblem, seat)
        panel.text(name, words, theme.LABEL)


def _sign_place(cell: Rect) -> Rect:
    return Rect.around((cell.centre[0], cell.y + 16), 20)


def _caption(panel: Panel, cell: Rect, label: str) -> Rect:
    """Write under a tool's sign. Returns the sign's place."""
    panel.text(cell.cut_bottom(22)[0], label, theme.LABEL, CENTRE)
    return _sign_place(cell)
