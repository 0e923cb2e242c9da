"""The flat view: the two open boards on either side of the axle, and the others small beneath."""

from functools import lru_cache, partial

from rules.games.wheel.squares import Square
from rules.games.wheel.state import State
from rules.games.wheel.wheel import Wheel
from viewer.games.wheel.diagram.boards import draw_boards, draw_caption
from viewer.games.wheel.diagram.grids import Grid, lay_out
from viewer.games.wheel.scene.scene import WheelScene
from viewer.table.context import SceneContext
from viewer.ui import Rect, Spot, Ui, theme
from viewer.ui.widgets import surface


def draw_diagram(ui: Ui, rect: Rect, context: SceneContext[State], scene: WheelScene) -> None:
    wheel, highlights = context.state.wheel, scene.highlights(context)
    spread = scene.wheel.book.of(wheel.boards).spread
    left, right = spread[::-1] if spread[1] == context.focus_seat else spread
    grids = _grids(rect, wheel, left, right, tuple(highlights.plots))
    for grid in grids[1:]:
        panel, tip = ui.layer(grid.caption), f"Show board {grid.board} large"
        spot = Spot(("caption", grid.board), panel.rect, partial(scene.open, grid.board), tip=tip)
        surface(panel, spot, theme.CLEAR, 5)
        draw_caption(panel, panel.rect, grid.board)
    draw_boards(ui, grids, wheel, highlights)


@lru_cache(maxsize=4)
def _grids(
    room: Rect, wheel: Wheel, left: int, right: int, plots: tuple[Square, ...]
) -> tuple[Grid, ...]:
    return lay_out(room, [*wheel.present(), *wheel.vanished(), *plots], left, right)
