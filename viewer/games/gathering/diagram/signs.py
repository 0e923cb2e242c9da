"""The things in a dungeon as plain shapes, each in a square or a pair of squares."""

from rules.games.gathering.board import Piece
from rules.games.gathering.cards import BEARERS, Card
from viewer.games.gathering.palette import HUES, SIGILS
from viewer.table.seat_style import draw_emblem, piece_colours
from viewer.ui import Colour, Icon, Panel, Rect, theme
from viewer.ui.symbols import draw_symbol

_SMALLEST_SYMBOL, _SMALLEST_SIGNED = 15, 24  # squares
_WATER = theme.Themed(Colour(58, 122, 68), Colour(150, 196, 140))
_REED = theme.Themed(Colour(196, 232, 160), Colour(26, 74, 36))
_BRICK, _MORTAR = Colour(214, 208, 198), Colour(70, 64, 60)
_REEDS: Icon = (
    ((4, 17), (20, 17)), ((8, 20.5), (16, 20.5)),
    ((12, 17), (12, 5)), ((9, 17), (6.5, 8.5)), ((15, 17), (17.5, 8.5)),
)  # fmt: skip


def draw_piece(panel: Panel, square: Rect, piece: Piece) -> None:
    """Its symbol, with its owner's emblem at its right foot and its spells at its left."""
    side = square.width
    if side < _SMALLEST_SYMBOL:
        dot = Rect.around(square.centre, max(side, 9 if piece.is_twin else 6))
        panel.disc(dot.inset(-1), theme.WHITE if piece.is_twin else theme.INK)
        draw_emblem(panel, dot, piece.seat)
        return
    draw_symbol(panel, square.inset(side * 0.05), piece.kind, *piece_colours(piece.seat), theme.INK)
    if side >= _SMALLEST_SIGNED:
        size = round(max(11, side * 0.27))
        sign = Rect(square.right - size - 1, square.bottom - size - 1, size, size)
        panel.disc(sign, theme.INK)
        draw_emblem(panel, sign.inset(1), piece.seat)
        for index, spell in enumerate(it for it in BEARERS if it in piece.spells):
            draw_spell(panel, sign._replace(x=square.x + 1, y=sign.y - index * size), spell)


def draw_spell(panel: Panel, rect: Rect, spell: Card) -> None:
    panel.disc(rect, HUES[spell], theme.INK)
    panel.icon(rect, SIGILS[spell], theme.INK, max(1, rect.width / 11))


def draw_swamp(panel: Panel, square: Rect) -> None:
    panel.box(square, _WATER, square.width / 6)
    if square.width >= _SMALLEST_SYMBOL:
        panel.icon(square, _REEDS, _REED, max(1, square.width / 22))


def draw_wall(panel: Panel, rect: Rect) -> None:
    side = min(rect.width, rect.height)
    rect = rect.inset(round(side * 0.1))
    panel.box(rect, _MORTAR, 2)
    across, down = round(2 * rect.width / side), round(4 * rect.height / side)
    for course, row in enumerate(rect.inset(0.5).rows(down if side >= _SMALLEST_SYMBOL else 1, 0)):
        width = row.width / across
        for index in range(across + course % 2):
            start = row.x + (index - course % 2 / 2) * width
            left, right = max(start, row.x), min(start + width, row.right)
            panel.box(Rect(left, row.y, right - left, row.height).inset(0.6), _BRICK, 0)
