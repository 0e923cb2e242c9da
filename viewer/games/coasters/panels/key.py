"""A strip that names the marks that are on the board without being asked for."""

from rules.games.coasters.queries import is_over
from rules.games.coasters.state import State
from viewer.games.coasters.last_turn import moved_coasters, traces
from viewer.table.layout import Layout
from viewer.table.scene import SceneContext
from viewer.ui import Rect, Ui, theme
from viewer.ui.marks import Mark, draw_mark

_ROW, _MARGIN = 20, 5
_SPARE = 200  # of the column, which cards need more than the key does


def draw_key(ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
    has_traces, has_moved = bool(traces(context.last)), bool(moved_coasters(context.last))
    count = 1 + has_traces + has_moved
    tallest = 3 * _ROW + 2 * _MARGIN  # always set aside, so that the cards below stay put
    if layout.left.height < tallest + _SPARE:
        return
    rect = layout.top_left(tallest)._replace(height=_ROW * count + 2 * _MARGIN)
    if is_over(context.state):
        return
    panel = ui.panel(rect)

    def entry(room: Rect, words: str) -> Rect:
        """Write an entry, and return the place for its sign."""
        sign, room = room.cut_left(16)
        panel.text(room, words, theme.SMALL)
        return Rect.around(sign.centre, 16)

    rows = rect.inset(theme.GAP + 2, _MARGIN).rows(count, 0)
    left, right = rows[0].cut_left(84)
    yours = entry(left, "Yours") if has_traces else entry(rows[0], "Yours, if framed like this")
    panel.box(yours.inset(1), theme.CLEAR, 4, theme.ACCENT, 2)
    if has_traces:
        draw_mark(panel, entry(right, "Last turn"), Mark.LAST)
        left, right = rows[1].cut_left(84)
        x, y = entry(left, "Walked").centre
        panel.shape([[(x - 7, y), (x + 3, y)]], theme.TEXT, 2.5)
        panel.shape([[(x + 1, y - 5), (x + 9, y), (x + 1, y + 5)]], theme.TEXT)
        x, y = entry(right, "Portal jump").centre
        for step in -6, 0, 6:
            panel.disc(Rect.around((x + step, y), 4), theme.TEXT)
    if has_moved:
        sign = entry(rows[-1], "This coaster just moved")
        panel.disc(sign.inset(1), theme.CLEAR, theme.TEXT, 2)
        panel.disc(sign.inset(5), theme.MUTED)
