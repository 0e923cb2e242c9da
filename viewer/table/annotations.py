"""What the table itself marks in every game: advice, and danger. A scene or a diagram shows it."""

import math
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from rules.coach.danger import Danger, Threats
from rules.core import Pick, Picks
from viewer.table.diagram import draw_arrow, is_place, lift_pieces
from viewer.table.drawings import Drawn, draw_drawings
from viewer.table.scene import Scene, SceneContext
from viewer.ui import Colour, Rect, Ui, theme
from viewer.ui.marks import Mark, draw_mark

_MARKS = {
    Danger.CAPTURE: Mark.THREAT,
    Danger.WATCHED: Mark.WATCHED,
    Danger.TRAP: Mark.TRAP,
    Danger.ESCAPE: Mark.ESCAPE,
    Danger.CLOSED: Mark.CLOSED,
}
_MOST_ROUTES = 12
_NEIGHBOURS = 0.9, 1.7  # how far apart two squares are, if they share a side or a corner


class Annotations(NamedTuple):
    marks: Mapping[Mark, Picks]
    arrows: list[tuple[Picks, Colour]]
    drawings: list[Drawn]


def threats_under_pointer(scene: Scene[Any], context: SceneContext[Any]) -> Threats:
    here = context.hover and scene.square_of(context.hover, context)
    placed = (it for it in context.threats if here and it.place)
    return tuple(it for it in placed if it.place and scene.square_of(it.place, context) == here)


def find_annotations(scene: Scene[Any], context: SceneContext[Any]) -> Annotations:
    places: dict[Mark, dict[Pick, None]] = defaultdict(dict)
    for threat in context.threats:
        if threat.kind in scene.own_dangers:
            continue
        # Crosses would crowd out the marks of a piece that has been picked.
        if threat.place and (not context.chosen or threat.kind is not Danger.CLOSED):
            places[_MARKS[threat.kind]][threat.place] = None
    for pick in places[Mark.ESCAPE]:  # a place that is open in some way is not closed
        places[Mark.CLOSED].pop(pick, None)
    places[Mark.THREAT] |= dict.fromkeys(context.flaws)
    steps = {route: step for route in context.guides if (step := _step(scene, route, context))}
    for route in context.guides:  # two rings side by side would tangle, and hide the arrow
        ringed = (it for it in route if scene.square_of(it, context) not in steps.get(route, ()))
        places[Mark.GUIDE] |= dict.fromkeys(ringed)
    legs = dict.fromkeys(leg for it in threats_under_pointer(scene, context) for leg in it.route)
    return Annotations(
        {kind: tuple(picks) for kind, picks in places.items() if picks},
        [
            *((leg, theme.DANGER) for leg in list(legs)[:_MOST_ROUTES]),
            *((route, theme.GUIDE) for route in context.guides if route not in steps),
        ],
        [*(Drawn(step, theme.GUIDE.on(False)) for step in steps.values()), *context.drawings],
    )


def _step(scene: Scene[Any], route: Picks, context: SceneContext[Any]) -> Picks:
    """The two squares of a route, if it only goes from one to its neighbour."""
    squares = dict.fromkeys(scene.square_of(it, context) for it in route)
    placed = {it: at for it in squares if (at := scene.anchor(it, context)) is not None}
    is_step = len(placed) == 2 and _NEIGHBOURS[0] < math.dist(*placed.values()) < _NEIGHBOURS[1]
    return tuple(placed) if is_step else ()


def annotate_scene(scene: Scene[Any], context: SceneContext[Any]) -> None:
    marks, arrows, drawings = find_annotations(scene, context)
    for kind, picks in marks.items():
        scene.lay_marks(kind, picks, context)
    for route, colour in arrows:
        scene.lay_route(route, colour, context)
    for drawn in drawings:
        scene.lay_drawing(drawn, context)


def annotate_diagram(
    ui: Ui, places: Mapping[Pick, Rect], scene: Scene[Any], context: SceneContext[Any]
) -> None:
    """Mark a diagram that has just been drawn, under its pieces."""

    def squares(picks: Picks) -> list[Rect]:
        found = (places.get(scene.square_of(it, context)) for it in picks)
        return [Rect.around(it.centre, min(it.width, it.height)) for it in found if it]

    (marks, arrows, drawings), pieces = find_annotations(scene, context), lift_pieces(ui)
    for kind, picks in marks.items():
        for square in squares(picks):
            layer = ui.layer(square.inset(-square.width // 8))
            draw_mark(layer, square, kind, is_hollow=kind is Mark.THREAT)  # it lies over a piece
    for route, colour in arrows:
        if passed := squares(route):
            draw_arrow(ui, [it.centre for it in passed], colour, passed[0].width)
    draw_drawings(ui, places, drawings, pieces)


def outline_guided_controls(ui: Ui, context: SceneContext[Any]) -> None:
    """Outline each card or button that a guide points at, until it has been picked."""
    for pick in {it: None for route in context.guides for it in route}:
        spots = [it.rect for it in ui.spots if it.stands_for[:1] == (pick,) and not is_place(it)]
        if spots and pick not in context.chosen:
            panel = ui.layer(spots[-1].inset(-4))
            panel.box(panel.rect, theme.CLEAR, theme.RADIUS + 1, theme.INK.faded(0.9), 5)
            panel.box(panel.rect.inset(1), theme.CLEAR, theme.RADIUS, theme.GUIDE.on(False), 3)
