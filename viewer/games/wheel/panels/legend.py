"""The signs that are this game's own."""

from rules.games.wheel.state import State
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, Panel, Rect, theme

_SIGNS = {
    "H": "The axle, on every board",
    ">": "A pawn steps this way",
    "zz": "Rests until the turn ends",
    "[ ]": "A square that vanished",
    "PC": "Piece Counters",
    "CC": "Card Counters",
}
LEGEND_HEIGHT = 20 * len(_SIGNS)


def draw_legend(panel: Panel, rect: Rect, context: SceneContext[State]) -> None:
    for (sign, words), row in zip(_SIGNS.items(), rect.rows(len(_SIGNS), 0), strict=True):
        cell, rest = row.cut_left(20, 6)
        panel.text(cell, sign, theme.LABEL, CENTRE)
        panel.text(rest, words, theme.SMALL.tinted(theme.TEXT))
