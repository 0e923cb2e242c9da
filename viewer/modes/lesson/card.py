"""The card that holds a step's words, and the strip over the board that goes with it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules.lessons.lesson import Lesson
from viewer.ui import Colour, Icon, Rect, icons, theme
from viewer.ui.frame import CENTRE, Command, Panel, Ui, text_height
from viewer.ui.icons import arc
from viewer.ui.scroll import Scroll
from viewer.ui.text import wrap
from viewer.ui.widgets import button

STRIP_HEIGHT = 56

_WORDS = theme.Style(16)
_TITLE = theme.Style(19, "Semibold")
_BORDER = 14
_HEAD, _TITLE_HEIGHT, _BUTTONS = 18, 26, 36
_NARROWEST_STRIP = 420
_MOST_LINES, _BAR_ROOM = 8, 10
_JOINING = ("And ", "But ", "So ", "Then ", "It ", "Its ", "They ")
_SELF_CONTAINED = 45  # letters
_RESTART: Icon = (arc(12, 12.5, 8, -130, 170), ((6.4, 1.6), (6.4, 6.8), (11.6, 6.8)))


@dataclass(frozen=True)
class Card:
    label: str  # such as "Lesson 3 of 12"
    title: str
    words: str
    colour: Colour
    icon: Icon | None
    passed: tuple[bool, ...]  # of each step
    index: int


@dataclass(frozen=True)
class Controls:
    back: Command | None
    restart: Command
    hint: Command | None
    onward_label: str
    onward: Command | None
    is_due: bool  # whether going on is the thing to do


def card_height(lesson: Lesson, width: float) -> int:
    """A height that fits the lesson's longest text, so nothing shifts between steps.

    A text that would leave the game's own panels no room scrolls instead.
    """
    words = max(text_height(text, _WORDS, width - 2 * _BORDER) for text in _texts(lesson))
    words = min(words, _MOST_LINES * _WORDS.leading)
    return 2 * _BORDER + _HEAD + _TITLE_HEIGHT + 4 + words + theme.GAP + _BUTTONS


def _texts(lesson: Lesson) -> Iterator[str]:
    for step in lesson.steps:
        yield step.text
        if step.task:
            yield step.task.praise
            yield from (answer.text for answer in step.task.answers)
            yield from (mistake.text for mistake in step.task.mistakes)
            yield from (hint for hint in step.task.hints if is_long(hint))


def draw_card(ui: Ui, rect: Rect, card: Card, controls: Controls, scroll: Scroll) -> None:
    panel = ui.panel(rect, card.colour, theme.PANEL.mixed(card.colour, 0.07))
    head, room = rect.inset(_BORDER).cut_top(_HEAD, 0)
    title, room = room.cut_top(_TITLE_HEIGHT, 4)
    row, room = room.cut_bottom(_BUTTONS)
    pips, head = head.cut_right(head.width * 0.42 * (len(card.passed) > 1), 0)
    panel.text(head, card.label, theme.LABEL.tinted(theme.MUTED))
    _draw_pips(panel, pips, card)
    if card.icon:
        badge, title = title.cut_left(22)
        panel.disc(Rect.around(badge.centre, 22), card.colour)
        panel.icon(Rect.around(badge.centre, 16), card.icon, theme.ON_COLOUR, 2.2)
    panel.text(title, card.title, _TITLE.tinted(card.colour))
    _draw_text(panel, room, card.words, scroll)
    _draw_controls(panel, row, controls)


def _draw_text(panel: Panel, room: Rect, text: str, scroll: Scroll) -> None:
    shown = max(1, int((room.height + 1) // _WORDS.leading))
    if len(lines := wrap(text, _WORDS, room.width)) > shown:
        lines = wrap(text, _WORDS, room.width - _BAR_ROOM)
    scroll.bar(panel, room._replace(width=room.width + 6), "words", shown, len(lines))
    for line in lines[scroll.first_row :][:shown]:
        row, room = room.cut_top(_WORDS.leading, 0)
        panel.text(row, line, _WORDS)


def _draw_pips(panel: Panel, rect: Rect, card: Card) -> None:
    count = len(card.passed)
    pitch = min(14.0, rect.width / count)
    for at, is_passed in enumerate(card.passed if count > 1 else ()):
        centre = rect.right - (count - at - 0.5) * pitch, rect.centre[1]
        size = min(pitch - 1, 11 if at == card.index else 7)
        fill = theme.ACCENT if is_passed else theme.HOVERED
        edge = theme.TEXT if at == card.index else theme.CLEAR
        panel.disc(Rect.around(centre, size), fill, edge, 1.5)


def _draw_controls(panel: Panel, row: Rect, controls: Controls) -> None:
    back, row = row.cut_left(_BUTTONS, 4)
    restart, row = row.cut_left(_BUTTONS, 4)
    hint, onward = row.cut_left(round(row.width * 0.34), 4)
    tip = "Back a step (Page Up)"
    button(panel, back, "", controls.back, icon=icons.LEFT, tip=tip, key="Back a step")
    tip = "Restart this step (Home)"
    button(panel, restart, "", controls.restart, icon=_RESTART, tip=tip, key="Restart")
    button(panel, hint, "Hint", controls.hint)
    button(
        panel, onward, controls.onward_label, controls.onward, primary=controls.is_due, key="Onward"
    )


def is_long(text: str) -> bool:
    """Whether it is too long for the strip in the smallest window."""
    return text_height(text, theme.SMALL, _NARROWEST_STRIP) > STRIP_HEIGHT


def request_in(text: str) -> str:
    """The last sentences of a step's text, which say what to do."""
    *before, request = re.split(r"(?<=[.!?]) ", text)
    while before and (len(request) < _SELF_CONTAINED or request.startswith(_JOINING)):
        request = f"{before.pop()} {request}"
    return request


def draw_words(panel: Panel, rect: Rect, text: str, colour: Colour) -> None:
    """Draw text in the middle of a strip, in the largest type that fits."""
    room = rect.inset(theme.PAD, 0)
    sizes = [(theme.Style(17), 1), (theme.BODY, 2)]
    fitting = (it for it, lines in sizes if text_height(text, it, room.width) <= lines * it.leading)
    style = next(fitting, theme.SMALL).tinted(colour)
    height = min(text_height(text, style, room.width), room.height)
    panel.paragraph(Rect.around(room.centre, room.width, height), text, style, CENTRE)
