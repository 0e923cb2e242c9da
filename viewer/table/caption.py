"""A caption, in the largest type that fits its room."""

from rules.coach.captions import Caption
from viewer.ui import CENTRE, Colour, Panel, Rect, text_height, theme

_SMALLEST = 14
_SMALL_SHARE = 0.68  # of the text's size, for the lines over it and under it


def draw_caption(
    panel: Panel, room: Rect, caption: Caption, largest: float, accent: Colour = theme.ACCENT
) -> None:
    for size in range(max(round(largest), _SMALLEST), _SMALLEST - 1, -1):
        small = theme.Style(max(_SMALLEST, round(size * _SMALL_SHARE)), colour=accent)
        large = theme.Style(size, "Regular" if caption.heading else "Semibold")
        parts = (caption.heading, small), (caption.text, large), (caption.reason, small)
        height = sum(text_height(text, style, room.width) for text, style in parts)
        if height <= room.height:
            break
    room = Rect.around(room.centre, room.width, min(height, room.height))
    for text, style in parts:
        if room.height >= style.leading:
            room = panel.paragraph(room, text, style, CENTRE)
