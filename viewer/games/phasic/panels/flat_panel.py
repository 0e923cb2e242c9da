"""The panel that holds the small diagram, and the controls of the cube's levels."""

from functools import partial

from rules.games.phasic.field import LEVELS, SIZE
from rules.games.phasic.state import State
from viewer.games.phasic.diagram import BORDER, CAPTION, RANK_WIDTH, draw_coordinates, draw_level
from viewer.games.phasic.highlights import find_highlights
from viewer.games.phasic.scene.cube import SPREADS, Cube
from viewer.games.phasic.scene.scene import PhasicScene
from viewer.table.layout import Layout
from viewer.table.scene import SceneContext
from viewer.ui import Rect, Ui, theme
from viewer.ui.widgets import slider, switch

_CONTROLS = 28


def draw_flat_panel(
    ui: Ui, layout: Layout, context: SceneContext[State], scene: PhasicScene
) -> None:
    cell = (layout.right.width - 2 * BORDER - RANK_WIDTH) // (2 * SIZE)
    side = cell * SIZE
    panel = ui.panel(layout.top_right(2 * (side + CAPTION) + _CONTROLS + 2 * BORDER + 4))
    controls, room = panel.rect.inset(BORDER).cut_bottom(_CONTROLS, 4)
    highlights = find_highlights(context)
    for level in range(SIZE):
        row, column = divmod(level, 2)
        x = room.right - side if column else room.x
        grid = Rect(x, room.y + row * (side + CAPTION), side, side)
        draw_level(ui, grid, level, context.state, highlights)
        draw_coordinates(panel, grid, level, room.centre[0] if column else None)

    levels, spread = controls.cut_left(150)
    labels: dict[int | None, str] = {None: "All", **dict(enumerate(LEVELS))}
    switch(panel, levels, "isolate", labels, scene.cube.alone, scene.isolate)
    caption, spread = spread.cut_left(44, 0)
    panel.text(caption, "Spread", theme.SMALL)
    share = (scene.cube.spread - SPREADS[0]) / (SPREADS[1] - SPREADS[0])
    slider(panel, spread, "spread", share, partial(_spread, scene.cube))


def _spread(cube: Cube, share: float) -> None:
    cube.spread_to(SPREADS[0] + share * (SPREADS[1] - SPREADS[0]))
