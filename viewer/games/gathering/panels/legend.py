"""The game's own signs, explained."""

from rules.games.gathering.cards import BEARERS, PIECES, Card
from viewer.games.gathering.flat.signs import draw_spell, draw_swamp, draw_wall
from viewer.ui import Panel, Rect, theme
from viewer.ui.symbols import draw_symbol

HEIGHT = 96


def draw_legend(panel: Panel, rect: Rect) -> None:
    cells = [cell for row in rect.rows(4, 0) for cell in row.columns(2, 0)]
    for card, cell in zip(Card, cells, strict=True):
        slot, words = cell.cut_left(20, 6)
        sign = Rect.around(slot.centre, 20)
        if card in PIECES:
            draw_symbol(panel, sign.inset(-1), card, theme.CHALK, theme.INK)
        elif card in BEARERS:
            draw_spell(panel, sign, card)
        else:
            (draw_swamp if card is Card.SWAMP else draw_wall)(panel, sign)
        panel.text(words, card.label.split()[0], theme.SMALL.tinted(theme.TEXT))
