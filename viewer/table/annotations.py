"""What the table itself marks in every game: advice, and danger. A scene or a diagram shows it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from rules.coach.danger import Danger, Threats
from rules.core import Pick, Picks
from viewer.table.diagram import draw_arrow, is_place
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


class Annotations(NamedTuple):
    marks: Mapping[Mark, Picks]
    arrows: list[tuple[Picks, Colour]]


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
    places[Mark.GUIDE] = {it: None for route in context.guides for it in route}
    legs = dict.fromkeys(leg for it in threats_under_pointer(scene, context) for leg in it.route)
    return Annotations(
        {kind: tuple(picks) for kind, picks in places.items() if picks},
        [
            *((leg, theme.DANGER) for leg in list(legs)[:_MOST_ROUTES]),
            *((route, theme.GUIDE) for route in context.guides),
        ],
    )


def annotate_scene(scene: Scene[Any], context: SceneContext[Any]) -> None:
    marks, arrows = find_annotations(scene, context)
    for kind, picks in marks.items():
        scene.lay_marks(kind, picks, context)
    for route, colour in arrows:
        scene.lay_route(route, colour, context)
    for drawn in context.drawings:
        scene.lay_drawing(drawn, context)


def annotate_diagram(
    ui: Ui, places: Mapping[Pick, Rect], scene: Scene[Any], context: SceneContext[Any]
) -> None:
    def squares(picks: Picks) -> list[Rect]:
        found = (places.get(scene.square_of(it, context)) for it in picks)
        return [Rect.around(it.centre, min(it.width, it.height)) for it in found if it]

    marks, arrows = find_annotations(scene, context)
    for kind, picks in marks.items():
        for square in squares(picks):
            layer = ui.layer(square.inset(-square.width // 8))
            draw_mark(layer, square, kind, is_hollow=kind is Mark.THREAT)  # it lies over a piece
    for route, colour in arrows:
        if passed := squares(route):
            draw_arrow(ui, [it.centre for it in passed], colour, passed[0].width)


def outline_guided_controls(ui: Ui, context: SceneContext[Any]) -> None:
    """Outline each card or button that a guide points at, until it has been picked."""
    for pick in {it: None for route in context.guides for it in route}:
        spots = [it.rect for it in ui.spots if it.stands_for[:1] == (pick,) and not is_place(it)]
        if spots and pick not in context.chosen:
            panel = ui.layer(spots[-1].inset(-4))
            panel.box(panel.rect, theme.CLEAR, theme.RADIUS + 1, theme.INK.faded(0.9), 5)
            panel.box(panel.rect.inset(1), theme.CLEAR, theme.RADIUS, theme.GUIDE.on(False), 3)
