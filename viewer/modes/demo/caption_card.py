"""The card with a narrator's caption. In a variation it says so, and has the colour of advice."""

from viewer.modes.demo.narrator import Narrator
from viewer.table.caption import draw_caption
from viewer.ui import Rect, Ui, theme

_LABEL = "Variation"
_MARGIN = 10  # over the words and under them


def draw_caption_card(ui: Ui, rect: Rect, narrator: Narrator, type_size: float) -> None:
    caption, is_aside = narrator.caption, narrator.is_in_variation
    if is_aside:
        caption = caption._replace(heading=" · ".join(filter(None, (_LABEL, caption.heading))))
    panel = ui.panel(rect, theme.GUIDE if is_aside else theme.EDGE)
    room = rect.inset(max(theme.PAD, type_size / 2), _MARGIN)
    draw_caption(panel, room, caption, type_size, theme.GUIDE if is_aside else theme.ACCENT)
