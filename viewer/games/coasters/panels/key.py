"""A strip that names the marks that are on the board without being asked for."""

from rules.games.coasters.state import State
from viewer.games.coasters.last_turn import moved_coasters, traces
from viewer.table.layout import Layout
from viewer.table.scene import SceneContext
from viewer.ui import Rect, Ui, theme

_ROW, _MARGIN = 20, 5
_SPARE = 200  # of the column, which cards need more than the key does


def draw_key(ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
    has_moved = bool(moved_coasters(context.last))
    height = _ROW * (1 + has_moved) + 2 * _MARGIN
    if layout.left.height < height + _SPARE:
        return
    panel = ui.panel(rect := layout.top_left(height))

    def entry(room: Rect, words: str) -> Rect:
        """Write an entry, and return the place for its sign."""
        sign, room = room.cut_left(16)
        panel.text(room, words, theme.SMALL)
        return Rect.around(sign.centre, 16)

    first, second = rect.inset(theme.GAP + 2, _MARGIN).cut_top(_ROW, 0)
    left, right = first.cut_left(84)
    panel.box(entry(left, "Yours").inset(1), theme.CLEAR, 4, theme.ACCENT, 2)
    if traces(context.last):
        x, y = entry(right, "Last moves").centre
        panel.shape([[(x - 7, y), (x + 3, y)]], theme.TEXT, 2.5)
        panel.shape([[(x + 1, y - 5), (x + 9, y), (x + 1, y + 5)]], theme.TEXT)
    if has_moved:
        sign = entry(second, "This coaster just moved")
        panel.disc(sign.inset(1), theme.CLEAR, theme.TEXT, 2)
        panel.disc(sign.inset(5), theme.MUTED)
