"""The game's own signs, explained."""

from rules.games.gathering.cards import BEARERS, PIECES, Card
from viewer.games.gathering.diagram.signs import draw_spell, draw_swamp, draw_wall
from viewer.games.gathering.panels.pointers import draw_pointer_sign
from viewer.ui import Panel, Rect, theme
from viewer.ui.marks import Mark, draw_mark
from viewer.ui.symbols import draw_symbol
from viewer.ui.widgets import legend_entry

HEIGHT = 120

_NAMES = *(card.label.split()[0] for card in Card), "Target", "Out of view"


def draw_legend(panel: Panel, rect: Rect) -> None:
    cells = rect.grid(5, 2, 0)
    *cards, target, pointer = (legend_entry(panel, *it) for it in zip(cells, _NAMES, strict=True))
    for card, sign in zip(Card, cards, strict=True):
        if card in PIECES:
            draw_symbol(panel, sign.inset(-1), card, theme.CHALK, theme.INK)
        elif card in BEARERS:
            draw_spell(panel, sign, card)
        else:
            (draw_swamp if card is Card.SWAMP else draw_wall)(panel, sign)
    draw_mark(panel, target.inset(1), Mark.TARGET)
    draw_pointer_sign(panel, pointer)
