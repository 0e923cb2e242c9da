"""The legend: who controls what, and what the coasters' signs mean."""

from rules.games.coasters.pieces import Pyramid, Size
from rules.games.coasters.state import State
from viewer.games.coasters.drawings import draw_pyramid
from viewer.games.coasters.palette import CREAM, INKS, LETTERS
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, Panel, Rect, icons, theme

HEIGHT = 164
_WORDS = theme.SMALL.tinted(theme.TEXT)


def draw_legend(panel: Panel, rect: Rect, context: SceneContext[State]) -> None:
    state = context.state
    colour = state.colour(context.focus_seat or state.turn)

    def entry(words: str, lines: int) -> Rect:
        """Write the next entry, and return the place for its sign."""
        nonlocal rect
        row, rect = rect.cut_top(lines * _WORDS.leading, 4)
        sign, row = row.cut_left(20, 6)
        panel.paragraph(row, words, _WORDS)
        return Rect.around(sign.centre, 18)

    sign = entry(f"You control each {colour} piece, and every piece on the {colour} coaster", 3)
    panel.box(sign, theme.CLEAR, 5, theme.ACCENT, 2)
    draw_pyramid(panel, sign.centre, 20, Pyramid(colour, Size.PAWN))
    sign = entry("Pawn, drone, queen: 1, 2 or 3 steps, and points", 2)
    draw_pyramid(panel, sign.centre, 26, Pyramid(colour, Size.QUEEN))
    arrow = entry("A way out of a square", 1).inset(4)
    corners = (arrow.x, arrow.y), (arrow.right, arrow.centre[1]), (arrow.x, arrow.bottom)
    panel.shape([corners], theme.TEXT)
    sign = entry("A portal", 1)
    panel.icon(sign, tuple(icons.arc(12, 12, radius) for radius in (11, 6, 1)), theme.TEXT, 1.4)
    sign = entry("Dot: how a coaster lies", 1)
    panel.disc(sign, INKS[colour])
    panel.text(sign, LETTERS[colour], theme.SMALL.tinted(CREAM), CENTRE)
