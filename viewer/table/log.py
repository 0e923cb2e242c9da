"""The log: a line for each turn, which opens to its steps. Only what is in view is ever worded."""

import math
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from rules.core import Acted, Annotated, Event, Jumped, Seat, View
from rules.core.briefs import summaries
from viewer.table.log_rows import Row, Rows
from viewer.table.log_scroll import LogScroll
from viewer.table.session import Session
from viewer.ui import CENTRE, RIGHT, Command, Panel, Rect, Spot, Ui, icons, text_height, theme
from viewer.ui.text import first_fitting, measure
from viewer.ui.widgets import surface

DrawEmblem: TypeAlias = Callable[[Panel, Rect, Seat], object]

_STYLE = theme.SMALL
_LINE = _STYLE.tinted(theme.TEXT)
_NOTE = theme.Style(_STYLE.size, "It", theme.GUIDE)
_MARK = theme.LABEL.tinted(theme.GUIDE)
_NOTE_LINES = 6  # the note's editor shows the rest
_TURN_HEIGHT = 26
_SPACING = 6
_EMBLEM = 16
_CHEVRON = 18
_LEAST_HEIGHT = 72  # for the heading and a line
_OPEN: icons.Icon = (((5, 9), (12, 16), (19, 9)),)
_FORK: icons.Icon = (((7, 3), (7, 21)), ((7, 16), (18, 10), (18, 3)))


class Log:
    def __init__(
        self, session: Session, draw_emblem: DrawEmblem, shows_later_steps: bool, is_clickable: bool
    ) -> None:
        self._session = session
        self._draw_emblem = draw_emblem
        self._shows_later_steps = shows_later_steps  # than the one on the board
        self._is_clickable = is_clickable
        self._chosen: dict[int, bool] = {}  # the turns that the player has opened or closed
        self._scroll = LogScroll()
        self._gutter = 0  # the width of the numbers
        self.close = session.match.bus.subscribe(Event, self._on_event)

    def draw(self, ui: Ui, rect: Rect) -> None:
        if rect.height < _LEAST_HEIGHT:
            return
        session, panel = self._session, ui.panel(rect)
        head, body = rect.inset(4, theme.GAP).cut_top(22, 4)
        panel.text(head.inset(theme.GAP, 0), "Log", theme.LABEL)
        view = session.view
        last = session.latest if self._shows_later_steps else session.match.step
        rows = Rows(view, last, self._open_turns(view))
        if not rows.count:
            hint = "Each turn will be told here."
            hint += " Click a line to look back." * self._is_clickable
            panel.paragraph(body.inset(theme.GAP, 0), hint, _STYLE)
            return
        self._gutter = (
            math.ceil(measure("0" * max(2, len(str(view.turn_at(last).number))), _STYLE)) + 4
        )
        self._draw_rows(panel, body, view, rows)

    def _draw_rows(self, panel: Panel, body: Rect, view: View, rows: Rows) -> None:
        free = body._replace(width=body.width - 8)

        def height(index: int) -> float:
            step = rows.at(index).step
            wanted = _TURN_HEIGHT if step is None else self._step_height(view, step, free)
            return min(wanted, body.height)

        step = self._session.match.step
        index = self._scroll.settle(rows, Row(view.turn_at(step).number, step), height, body)
        while index < rows.count and height(index) <= free.height:
            rect, free = free.cut_top(height(index), 0)
            turn, at = rows.at(index)
            if at is None:
                self._draw_turn(panel, rect, view, turn, rows)
            else:
                self._draw_step(panel, rect, view, at)
            index += 1
        self._scroll.draw_bar(panel, body, rows)

    def _draw_turn(self, panel: Panel, rect: Rect, view: View, turn: int, rows: Rows) -> None:
        steps, is_open = rows.steps(turn), rows.is_open(turn)
        is_now = self._session.match.step in steps
        chevron, line = rect.cut_right(_CHEVRON, 0)
        ground = theme.RAISED if is_now and not is_open else theme.CLEAR
        panel.box(rect, ground, 7)
        surface(panel, Spot(("log", steps[-1]), line, self._look_at(steps[-1])), ground)
        flip = partial(self._set_open, turn, not is_open)
        surface(panel, Spot(("log turn", turn), chevron, flip), ground)
        icon = _OPEN if is_open else icons.RIGHT
        panel.icon(Rect.around(chevron.centre, 11), icon, theme.MUTED, 1.4)
        number, line = line.cut_left(self._gutter, 5)
        emblem, line = line.cut_left(_EMBLEM, 6)
        if not turn:
            panel.text(line, "The opening", _LINE)
            return
        panel.text(number, str(turn), _STYLE.tinted(theme.ACCENT if is_now else theme.MUTED), RIGHT)
        self._draw_emblem(panel, Rect.around(emblem.centre, _EMBLEM), view.turn_at(steps[0]).seat)
        if not is_open:
            line = _draw_signs(panel, line, view, steps)
        panel.text(line, first_fitting(summaries(view.briefs(steps)), _LINE, line.width), _LINE)

    def _draw_step(self, panel: Panel, rect: Rect, view: View, step: int) -> None:
        is_now = step == self._session.match.step
        spot = Spot(("log step", step), rect, self._look_at(step))
        surface(panel, spot, theme.RAISED if is_now else theme.CLEAR)
        words, (story, note) = self._words_of(rect).inset(0, _SPACING / 2), _texts(view, step)
        thread = Rect(words.x - 9, rect.y, 2, rect.height)
        panel.box(thread, theme.ACCENT if is_now else theme.EDGE, 0)
        if story:
            words = panel.paragraph(words, story, _LINE if is_now else _STYLE)
        if note:
            panel.paragraph(words, note, _NOTE)

    def _step_height(self, view: View, step: int, room: Rect) -> float:
        (story, note), width = _texts(view, step), self._words_of(room).width
        noted = min(text_height(note, _NOTE, width), _NOTE_LINES * _NOTE.leading)
        return text_height(story, _STYLE, width) + noted + _SPACING

    def _words_of(self, row: Rect) -> Rect:
        return row.cut_left(self._gutter + 5 + _EMBLEM, 0)[1].cut_right(4, 0)[1]

    def _look_at(self, step: int) -> Command | None:
        return partial(self._session.look_at, step) if self._is_clickable else None

    def _set_open(self, turn: int, is_open: bool) -> None:
        self._chosen[turn] = is_open
        if is_open:
            self._scroll.reveal(turn)

    def _open_turns(self, view: View) -> list[int]:
        """Those that the player opened, and the one on the board if it is past or has a note."""
        step = self._session.match.step
        shows_step = self._session.is_looking_back or bool(view.annotation_at(step).note)
        turns = {0: True, view.turn_at(step).number: shows_step or not step} | self._chosen
        return [turn for turn, is_open in turns.items() if is_open]

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Acted | Jumped | Annotated):
            self._scroll.follow()
            turn = self._session.view.turn_at(self._session.match.step).number
            if isinstance(event, Annotated):
                self._chosen[turn] = True
            elif not self._chosen.get(turn, True):
                del self._chosen[turn]


def _draw_signs(panel: Panel, line: Rect, view: View, steps: range) -> Rect:
    """Show that a closed turn holds a note, a mark or a variation. Returns the room left."""
    annotations = [view.annotation_at(step) for step in steps]
    signs = {
        icons.NOTE: any(it.note for it in annotations),
        _FORK: any(map(view.variations_at, steps)),
    }
    for icon in filter(signs.get, signs):
        cell, line = line.cut_right(14, 3)
        panel.icon(Rect.around(cell.centre, 14), icon, theme.GUIDE, 1.3)
    if mark := next((it.mark for it in annotations if it.mark), ""):
        cell, line = line.cut_right(measure(mark, _MARK) + 2, 3)
        panel.text(cell, mark, _MARK, CENTRE)
    return line


def _texts(view: View, step: int) -> tuple[str, str]:
    """A step's story with its mark, and as much of its note as could show."""
    note = view.annotation_at(step).note[: _NOTE_LINES * 100]
    return view.marked_line_at(step), " ".join(note.split())
