"""The flat view, and the small map."""

from rules.games.phasic.state import BLACK, State
from rules.setup.drafting import HandPick
from viewer.games.phasic.diagram.levels import draw_levels
from viewer.games.phasic.diagram.plan import Frame, lay_out
from viewer.games.phasic.highlights import find_highlights
from viewer.games.phasic.scene.scene import PhasicScene
from viewer.table.context import SceneContext
from viewer.table.diagram import add_place
from viewer.ui import Rect, Ui

_SMALL_MAP = 300  # what is no larger than this has no room for the reserves


def draw_diagram(ui: Ui, rect: Rect, context: SceneContext[State], scene: PhasicScene) -> None:
    is_small = max(rect.width, rect.height) <= _SMALL_MAP
    # A small map is seen beside the cube, so it is turned as that is.
    side = scene.near_side if is_small else context.focus_seat
    frame = Frame(rect, side == BLACK, has_reserves=not is_small, gap=0 if is_small else 8)
    for spare, slot in lay_out(frame).spares.items() if context.is_draft else ():
        add_place(ui.layer(slot), slot, HandPick(spare.side))
    draw_levels(ui, frame, context.state, find_highlights(context))
