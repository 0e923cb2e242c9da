"""What would come of the action under the pointer."""

from panda3d.core import Point3, Vec3

from models.games.coasters.handles import arch, arrow, curve
from models.games.coasters.parts import coaster_outline
from models.geometry.mesh import Floats
from models.geometry.shapes import band
from rules.core import Event
from rules.games.coasters.events import Aimed, Dug, Entered, Hopped, Moved, Rearranged, Tipped
from rules.games.coasters.pieces import Pyramid
from rules.games.coasters.state import State
from viewer.games.coasters.places import corner_place, square_place
from viewer.games.coasters.scene.coaster import ghost_coaster
from viewer.games.coasters.scene.lights import paint_over
from viewer.games.coasters.scene.pyramid import pyramid_body
from viewer.games.coasters.scene.pyramids import Pyramids
from viewer.games.coasters.scene.trays import Trays
from viewer.render import nodes
from viewer.render.nodes import BADGE_ORDER, Node
from viewer.ui import Colour, theme

_FLOAT = 0.16  # so high, a ghost coaster covers the tips of the pieces on the real one
_ARC_HEIGHT = 0.05  # just over the raised arrows
COASTER_FRAME = band(coaster_outline(-0.012), 0.055)


def lay_ghost(
    parent: Node, event: Event | None, state: State, pieces: Pyramids, trays: Trays
) -> None:
    match event:
        case Rearranged():
            floating = parent.attach_new_node("ghost board")
            floating.set_y(_FLOAT)
            _ghost_board(floating, event)
        case Moved():
            for origin, target, way in event.path:
                if way is None:
                    lay_arc(parent, square_place(origin), square_place(target))
            if event.captive is None:
                _ghost_piece(parent, event.pyramid, square_place(event.path[-1].target))
        case Entered() | Hopped():
            start = pieces.by_piece[event.pyramid].get_pos(parent)
            lay_arc(parent, start, square_place(event.portal))
            _ghost_piece(parent, event.pyramid, square_place(event.portal))
        case Dug():
            count = len(state.hand(event.seat))
            place, _ = trays.slot(event.seat, count, count + 1)
            lay_arc(parent, pieces.by_piece[event.pyramid].get_pos(parent), place)


def lay_arc(parent: Node, start: Point3, end: Point3, colour: Colour = theme.ACCENT) -> None:
    """A curved arrow along the floor, for a way that follows none of the printed ones."""
    aside = Vec3(end.z - start.z, 0, start.x - end.x) * 0.1
    spine = arch((start.x, _ARC_HEIGHT, start.z), (end.x, _ARC_HEIGHT, end.z), tuple(aside))[1:-1]
    for index, node in enumerate(_pointer(parent, spine, colour)):
        nodes.see_through(node, nodes.MARK_ORDER + 5 + index)


def _pointer(parent: Node, spine: Floats, colour: Colour, both_ways: bool = False) -> list[Node]:
    """An arrow's outline, and then the arrow."""
    layers = [
        nodes.flat(parent, arrow(spine, 0.08, both_ways, margin), ink, name="arc")
        for margin, ink in ((0.022, theme.INK), (0, colour))
    ]
    for layer in layers:
        layer.set_two_sided(True)
    return layers


def _ghost_piece(parent: Node, piece: Pyramid, place: Point3) -> None:
    body = nodes.ghost(pyramid_body(parent, piece), 0.7)
    body.set_pos(place)
    body.find("**/skin").hide()


def _ghost_board(parent: Node, event: Rearranged) -> None:
    """The coasters as they would lie, painted over the real ones, which still show faintly."""
    for journey in event.journeys:
        card = ghost_coaster(parent, journey.after)
        card.set_alpha_scale(0.92)
        paint_over(card, BADGE_ORDER + 1)
        frame = nodes.flat(parent, COASTER_FRAME, theme.ACCENT)
        frame.set_pos(corner_place(journey.after.corner))
        paint_over(frame, BADGE_ORDER + 2)
        for rider in journey.riders:
            stand = parent.attach_new_node("ghost rider")
            stand.set_pos(square_place(rider.target))
            body = pyramid_body(stand, rider.pyramid)
            paint_over(body, BADGE_ORDER + 5)
            paint_over(body.find("**/skin"), BADGE_ORDER + 6)
            paint_over(body.find("front"), BADGE_ORDER + 7)
    is_swap = not isinstance(event, Aimed | Tipped)
    for spine in _ways_moved(event):
        for index, node in enumerate(_pointer(parent, spine, theme.ACCENT, is_swap)):
            paint_over(node, BADGE_ORDER + 3 + index)


def _ways_moved(event: Rearranged) -> list[Floats]:
    places = [tuple(corner_place(journey.after.corner)) for journey in event.journeys]
    if isinstance(event, Tipped):
        return [curve(0.56, 0, 90 * event.quarters) + place for place in places]
    if isinstance(event, Aimed):
        return [curve(0.9, -140 * event.quarters, 140 * event.quarters)]
    return [arch(places[0], places[1], (0, 0.4, 0))[4:-4]]
