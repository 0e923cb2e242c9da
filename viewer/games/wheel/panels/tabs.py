"""A tab for each board, which opens it, and says what is on it while it is closed."""

from collections import Counter
from functools import partial

from rules.core import Seat
from rules.core.text import counted
from rules.games.wheel.pieces import Kind
from rules.games.wheel.state import State
from viewer.games.wheel.book import board_of
from viewer.games.wheel.highlights import pieces_at_risk
from viewer.games.wheel.scene.scene import WheelScene
from viewer.table.scene import SceneContext
from viewer.table.seat_style import draw_emblem, seat_style
from viewer.ui import CENTRE, Panel, Rect, Spot, Ui, theme
from viewer.ui.symbols import draw_symbol
from viewer.ui.widgets import surface

TABS_HEIGHT = 52
_WIDEST = 56


def draw_tabs(ui: Ui, rect: Rect, context: SceneContext[State], scene: WheelScene) -> None:
    state, highlights = context.state, scene.highlights(context)
    rect = rect.cut_right(min(rect.width, _WIDEST * len(state.seats)))[0]
    targets = Counter(square.board for square in highlights.targets)
    at_risk = {*pieces_at_risk(context), *(king for _, king in highlights.threats)}
    risks = Counter(square.board for square in at_risk)
    checked = {king.board for _, king in highlights.checks}
    changed = set(map(board_of, context.last))
    panel, cells = ui.panel(rect), rect.inset(3).columns(len(state.seats), 1)
    for board, cell in zip(state.seats, cells, strict=True):
        is_open = scene.wheel.book.shows(board)
        kings = [it.owner for it in state.wheel.kings() if it.square.board == board]
        waiting = 0 if is_open else targets[board]
        facts = {
            "Click to keep it open as the others turn.": is_open,
            f"It has {counted(len(kings), 'king')}.": kings,
            f"{counted(risks[board], 'piece')} of yours could be taken.": risks[board],
            "A rival’s king on it is under attack.": board in checked,
            "It has just been played on.": board in changed,
            f"You can pick {counted(waiting, 'square')} on it.": waiting,
        }
        tip = f"Board {board}\n{' '.join(fact for fact, holds in facts.items() if holds)}"
        spot = Spot(("board", board), cell, partial(scene.open, board), tip=tip.strip())
        surface(panel, spot, theme.HOVERED if is_open else theme.CLEAR)
        if is_open:
            panel.box(cell, theme.CLEAR, 7, theme.MUTED)
        name, signs = cell.inset(1, 2).cut_top(18, 2)
        symbol, number = Rect.around(name.centre, 26, 16).cut_left(16, 1)
        draw_emblem(panel, symbol, board)
        panel.text(number, str(board), theme.LABEL, CENTRE)
        if board in checked:
            panel.box(signs.inset(1, 0), theme.CLEAR, 6, theme.ACCENT, 1.5)
        _draw_signs(panel, signs, kings, waiting, risks[board])
        if board in changed and not waiting:
            panel.disc(Rect(signs.x + 1, signs.bottom - 6, 5, 5), theme.TEXT)


def _draw_signs(panel: Panel, rect: Rect, kings: list[Seat], waiting: int, at_risk: int) -> None:
    if waiting:
        panel.box(rect.inset(1), theme.ACCENT, 6)
        panel.text(rect, str(waiting), theme.LABEL.tinted(theme.ON_COLOUR), CENTRE)
        return
    if at_risk:
        is_shared = kings and rect.width >= 48  # else there is room for the count only
        count, rect = rect.cut_right(rect.width / 2, 0) if is_shared else (rect, rect)
        panel.box(count.inset(1, 2), theme.DANGER, 6)
        panel.text(count, f"{at_risk}!", theme.LABEL.tinted(theme.ON_COLOUR), CENTRE)
        if not is_shared:
            return
    for owner, place in zip(kings, rect.columns(len(kings), 0), strict=False):
        figure = Rect.around(place.centre, rect.height)
        draw_symbol(panel, figure, Kind.KING, seat_style(owner).colour, theme.INK)
