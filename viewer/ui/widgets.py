"""Controls: each draws itself on a panel and adds its spot."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeVar

from viewer.ui import theme
from viewer.ui.field_drawing import field_box, field_row
from viewer.ui.frame import CENTRE, Command, Panel, Spot, Ui, text_height
from viewer.ui.geometry import Point, Rect
from viewer.ui.icons import CLOSE, TICK, Icon
from viewer.ui.text import measure
from viewer.ui.text_field import TextField
from viewer.ui.text_rows import LONGEST_ROW, STYLE, Row, fitting, shown
from viewer.ui.theme import Colour

T = TypeVar("T")

_CORNER = 7
_ICON = 18
_THUMB = theme.Themed(theme.HOVERED, theme.WHITE)  # the choice that is on, in a switch
_TIP_WIDTH = 280
_PROMPT_ROOM = 64  # at the foot of the screen, which no tip should cover


def surface(panel: Panel, spot: Spot, fill: Colour = theme.RAISED, radius: float = _CORNER) -> None:
    """The ground of anything that can be clicked, with its hover, pressed and focus states."""
    attention = panel.ui.attention
    if panel.spot(spot) and (spot.click or spot.stands_for):
        if not fill.alpha:
            fill = theme.PANEL
        pressed = attention.pressed == spot.key
        fill = fill.mixed(theme.BLACK, 0.2) if pressed else fill.mixed(theme.TEXT, 0.1)
    edge = theme.TEXT if attention.focused == spot.key else theme.CLEAR
    panel.box(spot.rect, fill, radius, edge, line=2)


def button(
    panel: Panel,
    rect: Rect,
    label: str,
    click: Command | None,
    *,
    icon: Icon | None = None,
    primary: bool = False,
    tip: str = "",
    key: Hashable = None,
) -> None:
    """Draw a button, greyed out if it has no `click`. A tall one has its icon over its label."""
    primary = primary and click is not None
    spot = Spot(key or label or tip, rect, click, tip=tip)
    surface(panel, spot, theme.ACCENT if primary else theme.RAISED.faded(1 if click else 0.45))
    colour = theme.ON_COLOUR if primary else theme.TEXT if click else theme.DISABLED
    caption(panel, rect, label, colour, icon)


def caption(panel: Panel, rect: Rect, label: str, colour: Colour, icon: Icon | None = None) -> None:
    is_large = rect.height > theme.CONTROL and not icon
    style = (theme.STRONG if is_large else theme.LABEL).tinted(colour)
    x, y = rect.centre
    if icon is None:
        panel.text(rect.inset(3, 0), label, style, CENTRE)
    elif not label:
        panel.icon(Rect.around(rect.centre, _ICON), icon, colour)
    elif rect.height > theme.CONTROL + theme.GAP:
        panel.icon(Rect.around((x, y - 9), _ICON), icon, colour)
        panel.text(Rect.around((x, y + 11), rect.width, 18), label, style, CENTRE)
    else:
        width = min(measure(label, style) + _ICON + 6, rect.width - theme.GAP)
        left, right = Rect.around(rect.centre, width, _ICON).cut_left(_ICON, 6)
        panel.icon(left, icon, colour)
        panel.text(right, label, style)


def card_outline(panel: Panel, spot: Spot, is_chosen: bool, radius: float = _CORNER) -> None:
    """Outline one of several cards to choose from, unless the keyboard's focus already does."""
    if panel.ui.attention.focused != spot.key:
        edge = theme.ACCENT if is_chosen else theme.EDGE
        panel.box(spot.rect, theme.CLEAR, radius, edge, 1 + is_chosen)


def close_cross(ui: Ui, drawer: Rect, name: str, close: Command) -> None:
    """The cross in the top right corner of a drawer."""
    panel = ui.layer(Rect(drawer.right - 30, drawer.y + 6, 24, 24))
    surface(panel, Spot(("close", name), panel.rect, close, tip="Close"), theme.CLEAR)
    panel.icon(panel.rect.inset(4), CLOSE, theme.MUTED, 1.4)


def legend_entry(panel: Panel, row: Rect, words: str) -> Rect:
    """Write what a sign means, and return the place for that sign."""
    sign, rest = row.cut_left(20, 6)
    panel.text(rest, words, theme.SMALL.tinted(theme.TEXT))
    return Rect.around(sign.centre, 20)


def button_width(label: str) -> float:
    return round(measure(label, theme.STRONG)) + 2 * theme.PAD


def switch(
    panel: Panel,
    rect: Rect,
    key: Hashable,
    labels: Mapping[T, str],
    current: T | None,
    choose: Callable[[T], object],
    tips: Mapping[T, str] | None = None,
) -> None:
    """A row of choices, of which one is on."""
    panel.box(rect, theme.SUNKEN, _CORNER + 2)
    inner = rect.inset(2)
    widths = [measure(label, theme.LABEL) for label in labels.values()]
    spare = (inner.width - sum(widths)) / len(labels)
    for (value, label), width in zip(labels.items(), widths, strict=True):
        cell, inner = inner.cut_left(width + spare, 0)
        on = value == current
        spot = Spot((key, value), cell, partial(choose, value), tip=tips[value] if tips else "")
        surface(panel, spot, _THUMB if on else theme.SUNKEN)
        if on and panel.ui.attention.focused != spot.key:
            panel.box(cell, theme.CLEAR, _CORNER, theme.EDGE)
        panel.text(cell, label, theme.LABEL.tinted(theme.ACCENT if on else theme.MUTED), CENTRE)


def section_title(panel: Panel, rect: Rect, title: str) -> None:
    """A small heading, with a hairline for the rest of its row."""
    words, rest = rect.cut_left(measure(title, theme.STRONG) + 1, theme.PAD)
    panel.text(words, title, theme.STRONG)
    panel.box(rest._replace(y=round(rest.centre[1]), height=1), theme.EDGE, 0)


def slider(
    panel: Panel, rect: Rect, key: Hashable, value: float, change: Callable[[float], object]
) -> None:
    """Draw a slider whose `value` runs from 0 to 1."""
    track = Rect.around(rect.centre, rect.width - 16, 4)

    def drag(point: Point) -> None:
        change(min(max((point[0] - track.x) / track.width, 0), 1))

    hovered = panel.spot(Spot(key, rect, drag=drag))
    panel.disc(track, theme.HOVERED)
    panel.disc(track._replace(width=track.width * value), theme.ACCENT)
    knob = Rect.around((track.x + track.width * value, track.centre[1]), 16 if hovered else 14)
    panel.disc(knob, theme.TEXT)


def progress_bar(panel: Panel, track: Rect, share: float) -> None:
    """Draw a bar that is filled to a share from 0 to 1, and never less than a dot."""
    panel.disc(track, theme.HOVERED)
    panel.disc(track._replace(width=max(track.height, track.width * share)), theme.ACCENT)


def done_badge(panel: Panel, rect: Rect) -> None:
    panel.disc(rect, theme.ACCENT)
    panel.icon(rect.inset(3), TICK, theme.ON_COLOUR, 2.2)


def text_field(panel: Panel, rect: Rect, key: Hashable, field: TextField, hint: str = "") -> None:
    inner = Rect.around(rect.centre, rect.width - 20, STYLE.leading)

    def index_at(point: Point) -> int:
        """Past either end of the box it is a little further on, so that a drag scrolls."""
        row = _visible(field, inner.width)
        beyond = (point[0] > rect.right) - (point[0] < rect.x)
        return min(max(row.index_at(point[0] - inner.x) + 2 * beyond, 0), len(field.text))

    focused = field_box(panel, rect, key, field, index_at)
    if not field.text:
        panel.text(inner, hint, STYLE.tinted(theme.MUTED))
    if focused:
        _scroll_to_caret(field, inner.width)
        field_row(panel, inner, field, _visible(field, inner.width), focused)
    else:
        field.first_shown = 0
        panel.text(inner, shown(field.text[:LONGEST_ROW]))


def _scroll_to_caret(field: TextField, width: float) -> None:
    def first_to_show(end: int) -> int:
        return end - fitting(field.text[:end][::-1], width)

    first = min(field.first_shown, field.caret, first_to_show(len(field.text)))
    field.first_shown = max(first, first_to_show(field.caret))


def _visible(field: TextField, width: float) -> Row:
    first = field.first_shown
    end = first + fitting(field.text[first:], width)
    # Fitted backwards from the caret, the row may have held one letter more.
    return Row(first, field.text[first : end + (field.caret == end + 1)])


def tooltip(ui: Ui, near: Rect, title: str, body: str = "") -> None:
    """A note under `near`, or over it where there is no room."""
    heading = theme.LABEL if body else theme.SMALL.tinted(theme.TEXT)
    width = min(_TIP_WIDTH, round(max(measure(title, heading), measure(body, theme.SMALL))) + 2)
    height = text_height(title, heading, width) + text_height(body, theme.SMALL, width)
    rect = Rect(round(near.centre[0] - width / 2), round(near.bottom) + 12, width, height)
    rect = rect.inset(-10, -6)
    if rect.bottom > ui.screen.bottom - _PROMPT_ROOM:
        rect = rect._replace(y=round(near.y) - rect.height - 6)
    rect = rect.kept_in(ui.screen.inset(theme.GAP))
    panel = ui.layer(rect)
    panel.box(rect, theme.SUNKEN.faded(0.95), _CORNER, theme.HOVERED)
    panel.paragraph(panel.paragraph(rect.inset(10, 6), title, heading), body, theme.SMALL)
