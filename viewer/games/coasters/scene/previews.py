"""What would come of the action under the pointer."""

from panda3d.core import Point3, Vec3

from models.games.coasters.handles import arch, arrow, curve
from models.games.coasters.parts import COASTER_SIDE
from models.geometry.mesh import Floats
from models.geometry.shapes import band, rounded_rectangle
from rules.games.coasters.actions import Aim, CoastersAction, Swap, Tip
from rules.games.coasters.events import Dug, Entered, Hopped, Moved, Rearranged, Tipped
from rules.games.coasters.paths import Path
from rules.games.coasters.picks import picks
from rules.games.coasters.pieces import Pyramid
from rules.games.coasters.queries import preview
from rules.games.coasters.state import State
from viewer.games.coasters.scene.coaster import ghost_coaster
from viewer.games.coasters.scene.lights import glow, light_arrow, paint_over
from viewer.games.coasters.scene.places import corner_place, square_place
from viewer.games.coasters.scene.pyramids import JUMP_RISE, Pyramids, add_letter, pyramid_body
from viewer.games.coasters.scene.trays import Trays
from viewer.render import nodes
from viewer.render.nodes import BADGE_ORDER, Node
from viewer.table.scene import SceneContext
from viewer.ui import theme

_FLOAT = 0.42  # so high, a ghost coaster covers the tips of the pieces on the real one
COASTER_FRAME = band(rounded_rectangle(COASTER_SIDE + 0.03, COASTER_SIDE + 0.03, 0.27, 7), 0.075)


def intended(context: SceneContext[State]) -> CoastersAction | None:
    """The action that a click would now complete."""
    actions = context.offered.get(context.hover, ()) if context.hover else ()
    if len(actions) != 1 or not isinstance(action := actions[0], CoastersAction):
        return None
    return action if picks(context.state, action) == (*context.chosen, context.hover) else None


def shows_ghost_board(context: SceneContext[State]) -> bool:
    return isinstance(intended(context), Aim | Swap | Tip)


def mark_ghost(parent: Node, context: SceneContext[State], pieces: Pyramids, trays: Trays) -> None:
    state, action = context.state, intended(context)
    match event := action and preview(state, action):
        case Rearranged():
            floating = parent.attach_new_node("ghost board")
            floating.set_y(_FLOAT)
            _ghost_board(floating, event)
        case Moved():
            _light_path(parent, event.path)
            if event.captive is None:
                _ghost_piece(parent, event.pyramid, square_place(event.path[-1].target))
        case Entered() | Hopped():
            start = pieces.by_piece[event.pyramid].get_pos(parent)
            _arc(parent, start, square_place(event.portal))
            _ghost_piece(parent, event.pyramid, square_place(event.portal))
        case Dug():
            count = len(state.hand(event.seat))
            place, scale = (
                trays.slot(event.seat, count + 1, count + 2)
                if count
                else trays.slot(event.seat, 0, 1)
            )
            _arc(parent, pieces.by_piece[event.pyramid].get_pos(parent), place)
            _ghost_piece(parent, event.pyramid, place).set_scale(scale)


def _light_path(parent: Node, path: Path) -> None:
    for step in path:
        if step.arrow is not None:
            light_arrow(parent, step.origin, step.arrow)
            continue
        ends = square_place(step.origin), square_place(step.target)
        _arc(parent, *ends)
        for end in ends:
            glow(parent, end, 0.6)


def _arc(parent: Node, start: Point3, end: Point3) -> None:
    # It bows to one side too, or from the south an arc due north would look straight.
    aside = Vec3(end.z - start.z, 0, start.x - end.x).normalized()
    bulge = (Vec3(0, 1, 0) + aside * 0.3 * abs(aside.x)) * JUMP_RISE
    spine = arch(tuple(start), tuple(end), tuple(bulge))
    _pointer(parent, spine[1:-1], BADGE_ORDER + 1)


def _pointer(parent: Node, spine: Floats, order: int) -> None:
    for index, (margin, colour) in enumerate([(0.025, theme.INK), (0, theme.ACCENT)]):
        node = nodes.flat(parent, arrow(spine, 0.1, margin=margin), colour, name="arc")
        node.set_two_sided(True)
        paint_over(node, order + index)


def _ghost_piece(parent: Node, piece: Pyramid, place: Point3) -> Node:
    node = nodes.ghost(pyramid_body(parent, piece), 0.7)
    node.set_pos(place)
    return node


def _ghost_board(parent: Node, event: Rearranged) -> None:
    """The coasters as they would lie, painted over the real ones, which still show faintly."""
    for journey in event.journeys:
        place = corner_place(journey.after.corner)
        card = ghost_coaster(parent, journey.after)
        card.set_alpha_scale(0.9)
        paint_over(card, BADGE_ORDER + 1)
        frame = nodes.flat(parent, COASTER_FRAME, theme.ACCENT)
        frame.set_pos(place)
        paint_over(frame, BADGE_ORDER + 2)
        if isinstance(event, Tipped):
            _pointer(parent, curve(0.56, 0, 90 * event.quarters) + tuple(place), BADGE_ORDER + 2)
        for rider in journey.riders:
            stand = parent.attach_new_node("ghost rider")
            stand.set_pos(square_place(rider.target))
            body = pyramid_body(stand, rider.pyramid)
            body.set_alpha_scale(0.92)
            paint_over(body, BADGE_ORDER + 4)
            paint_over(add_letter(stand, rider.pyramid), BADGE_ORDER + 5)
