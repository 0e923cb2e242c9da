"""What Danger says of the pieces at risk, and a list of those that are on closed boards."""

import math
from functools import partial

from rules.games.wheel.squares import Square
from rules.games.wheel.state import State
from viewer.games.wheel.highlights import pieces_at_risk, risk_mark
from viewer.games.wheel.scene.scene import WheelScene
from viewer.games.wheel.signs import draw_closed_boards
from viewer.table.panels import DrawSign
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, Rect, Spot, Ui, theme
from viewer.ui.marks import Mark, draw_mark
from viewer.ui.widgets import surface

_ROW, _COLUMNS, _INSET = 18, 4, 3


def risk_signs(context: SceneContext[State], scene: WheelScene) -> list[tuple[DrawSign, str]]:
    risks, hidden = pieces_at_risk(context), len(_out_of_sight(context, scene))
    now, later = sum(risks.values()), len(risks) - sum(risks.values())
    kings = sum(scene.wheel.book.shows(it.board) for _, it in scene.highlights(context).checks)

    def sign(kind: Mark) -> DrawSign:
        return partial(draw_mark, kind=kind)

    entries = (
        (now, sign(Mark.THREAT), f"{now} attacked now"),
        (later, sign(Mark.EXPOSED), f"{later} if a rival places a piece or turns a pawn"),
        (hidden, draw_closed_boards, f"{hidden} of them on closed boards"),
        (kings, sign(Mark.TARGET), "A rival’s king under attack"),
    )
    return [(draw, words) for count, draw, words in entries if count and risks]


def draw_hidden_risks(ui: Ui, room: Rect, context: SceneContext[State], scene: WheelScene) -> None:
    """Name each square, by board. A click on a name opens its board."""
    if not (risks := _out_of_sight(context, scene)):
        return
    rows = min(math.ceil((len(risks) + 1) / _COLUMNS), int(room.height - 2 * _INSET) // _ROW)
    panel = ui.panel(rect := room.cut_top(rows * _ROW + 2 * _INSET)[0])
    lines = rect.inset(2 * _INSET, _INSET).rows(rows, 0)
    first, *cells = (cell for line in lines for cell in line.columns(_COLUMNS, 0))
    draw_closed_boards(panel, Rect(first.x + 7, first.y, _ROW, _ROW))
    if len(risks) > len(cells):
        panel.text(cells.pop(), f"+{len(risks) - len(cells)}", theme.SMALL, CENTRE)
    for square, cell in zip(sorted(risks), cells, strict=False):
        open_it, tip = partial(scene.open, square.board), f"Open board {square.board}"
        surface(panel, Spot(("risk", square), cell, open_it, tip=tip), theme.CLEAR, 5)
        sign, name = cell.cut_left(_ROW, 0)
        draw_mark(panel, sign.inset(2), risk_mark(risks[square]))
        panel.text(name, str(square), theme.SMALL.tinted(theme.TEXT))


def _out_of_sight(context: SceneContext[State], scene: WheelScene) -> dict[Square, bool]:
    risks = pieces_at_risk(context)
    return {it: risks[it] for it in risks if not scene.wheel.book.shows(it.board)}
