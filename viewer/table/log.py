"""The log: the game in plain words. Only the lines in view are ever worded or measured."""

import math
from functools import partial

from rules.core import Acted, Annotated, Event, Jumped, View
from viewer.table.session import Session
from viewer.ui import RIGHT, Panel, Rect, Spot, Ui, text_height, theme
from viewer.ui.text import measure
from viewer.ui.widgets import Scroll, surface

_STYLE = theme.SMALL
_NOTE = theme.Style(_STYLE.size, "It", theme.GUIDE)
_NOTE_LINES = 6  # the note's editor shows the rest
_SPACING = 8
_LEAST_HEIGHT = 72  # for the heading and a line


class Log:
    def __init__(self, session: Session, shows_later_steps: bool, is_clickable: bool) -> None:
        self.rect: Rect | None = None  # where it was last drawn
        self._session = session
        self._shows_later_steps = shows_later_steps  # than the one on the board
        self._is_clickable = is_clickable
        self._scroll = Scroll()
        self._must_follow = True  # whether to bring the present step into view
        self._in_view = range(0)
        self._breaks: list[float] = []  # the height at which each line starts, and the last ends
        self.close = session.match.bus.subscribe(Event, self._on_event)

    def room_for_note(self, height: float) -> Rect | None:
        """Where a note goes: under the last line if it fits, or else over the first lines."""
        if self.rect is None:
            return None
        inner, top = self.rect.inset(4), self._breaks[0]
        if inner.bottom - height >= self._breaks[-1]:
            return inner.cut_bottom(height)[0]
        bottom = next((y for y in self._breaks if y >= top + height), inner.bottom)
        top = min(top, bottom - height)
        return inner._replace(y=top, height=bottom - top)

    def draw(self, ui: Ui, rect: Rect) -> None:
        self._must_follow |= rect != self.rect
        self.rect = rect if rect.height >= _LEAST_HEIGHT else None
        if self.rect is None:
            return
        session, panel = self._session, ui.panel(rect)
        view, now = session.view, session.match.step
        total = session.latest if self._shows_later_steps else now
        head, body = rect.inset(4, theme.GAP).cut_top(22, 4)
        panel.text(head.inset(theme.GAP, 0), "Log", theme.LABEL)
        self._breaks = [body.y]
        least = 0 if view.annotation_at(0).note else 1  # the opening has a line only for its note
        if total < least:
            hint = "Each action will be told here."
            hint += " Click a line to look back." * self._is_clickable
            self._breaks.append(panel.paragraph(body.inset(theme.GAP, 0), hint, _STYLE).y)
            return
        gutter = math.ceil(measure("0" * max(2, len(str(total))), _STYLE)) + 6
        width = body.width - gutter - 2 * theme.GAP - 4

        def height(step: int) -> float:
            story, note = _texts(view, step)
            told = text_height(story, _STYLE, width) if story else 0
            noted = min(text_height(note, _NOTE, width), _NOTE_LINES * _NOTE.leading) if note else 0
            return min(told + noted + _SPACING, body.height)

        count, tail, room = total + 1 - least, 0, body.height
        while tail < count and (room := room - height(total - tail)) >= 0:
            tail += 1
        if self._must_follow and (now == total or now not in self._in_view):
            self._scroll.at = now - least
        self._must_follow = False
        self._scroll.at = max(0, min(self._scroll.at, count - tail))

        free, first = body._replace(width=body.width - 6), int(self._scroll.at) + least
        step = first
        while step <= total and height(step) <= free.height:
            row, free = free.cut_top(height(step), 0)
            self._breaks.append(row.bottom)
            self._draw_line(panel, row, step, gutter, width)
            step += 1
        self._in_view = range(first, step)
        self._scroll.bar(panel, body, "log", tail, count)

    def _draw_line(self, panel: Panel, row: Rect, step: int, gutter: float, width: float) -> None:
        session, is_now = self._session, step == self._session.match.step
        click = partial(session.look_at, step) if self._is_clickable else None
        surface(panel, Spot(("log", step), row, click), theme.RAISED if is_now else theme.CLEAR)
        number, words = row.inset(0, _SPACING / 2).cut_left(gutter)
        words, (story, note) = words._replace(width=width), _texts(session.view, step)
        if story:
            number_style = _STYLE.tinted(theme.ACCENT if is_now else theme.MUTED)
            panel.text(number._replace(height=_STYLE.leading), str(step), number_style, RIGHT)
            words = panel.paragraph(
                words, story, _STYLE.tinted(theme.TEXT if is_now else theme.MUTED)
            )
        if note:
            panel.paragraph(words, note, _NOTE)

    def _on_event(self, event: Event) -> None:
        self._must_follow |= isinstance(event, Acted | Jumped | Annotated)


def _texts(view: View, step: int) -> tuple[str, str]:
    """A step's story with its mark, and as much of its note as could show."""
    note = view.annotation_at(step).note[: _NOTE_LINES * 100]
    return view.marked_line_at(step), " ".join(note.split())
