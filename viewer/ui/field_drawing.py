"""What fields of one line and of many draw alike: the box, the selection and the caret."""

from collections.abc import Callable, Hashable

from viewer.ui import theme
from viewer.ui.frame import Panel, Spot
from viewer.ui.geometry import Point, Rect
from viewer.ui.text_field import TextField
from viewer.ui.text_rows import STYLE, Row, shown

_CORNER = 7
_LINE_END = 5  # the width of a selected line break
_SLACK = 8  # a row is fitted letter by letter, and kerning may make it a little wider
_SELECTION = theme.ACCENT.faded(0.3)


def field_box(
    panel: Panel, rect: Rect, key: Hashable, field: TextField, index_at: Callable[[Point], int]
) -> bool:
    """Draw a field's box, and let the pointer select in it. Returns whether it has the focus."""

    def press(point: Point, clicks: int, extends: bool) -> None:
        field.click(index_at(point), clicks, extends)

    def drag(point: Point) -> None:
        field.drag_to(index_at(point))

    hovered = panel.spot(Spot(key, rect, press=press, drag=drag, field=field))
    focused = panel.ui.attention.focused == key
    edge = theme.ACCENT if focused else theme.DISABLED if hovered else theme.EDGE
    panel.box(rect, theme.SUNKEN, _CORNER, edge)
    return focused


def field_row(panel: Panel, rect: Rect, field: TextField, row: Row, focused: bool) -> None:
    start, end = field.span
    if focused and start < end and start <= row.last and end > row.start:
        has_break = end > row.end and field.text[row.end] == "\n"
        left, right = row.x_of(start), row.x_of(end) + _LINE_END * has_break
        panel.box(Rect(rect.x + left, rect.y, right - left, rect.height), _SELECTION, 0)
    panel.text(rect._replace(width=rect.width + _SLACK), shown(row.text).rstrip(" "), STYLE)
    if focused and row.start <= field.caret <= row.last:
        x = rect.x + row.x_of(field.caret)
        panel.box(Rect.around((x, rect.centre[1]), 1.5, 18), theme.ACCENT, 0)
