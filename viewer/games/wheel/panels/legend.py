"""The signs that are this game's own."""

from functools import partial

from rules.games.wheel.state import State
from viewer.games.wheel import signs
from viewer.table.panels import DrawSign
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, Panel, Rect, theme
from viewer.ui.marks import Mark, draw_mark
from viewer.ui.widgets import legend_entry


def _draw_letters(letters: str, panel: Panel, rect: Rect) -> None:
    panel.text(rect.inset(-2), letters, theme.LABEL, CENTRE)


_SIGNS: dict[str, DrawSign] = {
    "The axle: every rank H": signs.draw_axle_square,
    "The way a pawn steps": signs.draw_point,
    "A pawn that is stuck": signs.draw_bars,
    "Rests until the turn ends": signs.draw_resting,
    "A square that vanished": signs.draw_socket,
    "Counters that buy pieces": partial(_draw_letters, "PC"),
    "Counters that buy cards": partial(_draw_letters, "CC"),
    "A rival’s king under attack": partial(draw_mark, kind=Mark.TARGET),
    "Open to a new attack": partial(draw_mark, kind=Mark.EXPOSED),
}
LEGEND_HEIGHT = 24 * len(_SIGNS)


def draw_legend(panel: Panel, rect: Rect, context: SceneContext[State]) -> None:
    for (words, draw_sign), row in zip(_SIGNS.items(), rect.rows(len(_SIGNS), 0), strict=True):
        draw_sign(panel, legend_entry(panel, row, words))
