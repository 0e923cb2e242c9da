"""The board on the screen, as the scene or as the flat view, with all that is drawn over it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from rules.coach.danger import Danger
from rules.core import Pick
from viewer.table.annotations import annotate_diagram, outline_guided_controls
from viewer.table.diagram import places_in
from viewer.table.scene import SceneContext
from viewer.table.table import Table
from viewer.ui import Point, Rect, Ui, theme

_POINTER = 26
_CHEVRON = (-3 - 6j, 4 + 0j, -3 + 6j)


def draw_board(ui: Ui, table: Table, board: Rect, context: SceneContext[Any]) -> None:
    """Draw the board in `board`: under any panels that `ui` has, and its pop-ups over them."""
    panels, spots, places = ui.panels, ui.spots, dict[Pick, Rect]()
    ui.panels, ui.spots = [], []
    if table.is_flat:
        if not ui.is_cut_out:
            ui.layer(ui.screen).box(ui.screen, theme.GROUND, radius=0)
        places = draw_diagram(ui, table, board, context)
    else:
        table.panels.draw_labels(ui, board, context)
    ui.panels += panels
    ui.spots += spots
    table.panels.draw_popups(ui, board, context, partial(_locate, table, context, places))
    if not table.is_flat:
        _point_to_hidden_danger(ui, table, board, context)
    if context.guides and not table.stage.animator.busy:
        outline_guided_controls(ui, context)


def draw_diagram(ui: Ui, table: Table, room: Rect, context: SceneContext[Any]) -> dict[Pick, Rect]:
    """Draw the game's diagram with the table's marks. Returns where it shows each pick."""
    first = len(ui.spots)
    if table.diagram:
        table.diagram(ui, room, context, table.scene)
    places = places_in(ui.spots[first:])
    annotate_diagram(ui, places, table.scene, context)
    return places


def _locate(
    table: Table, context: SceneContext[Any], places: Mapping[Pick, Rect], pick: Pick
) -> Point | None:
    if not table.is_flat and (anchor := table.scene.anchor(pick, context)) is not None:
        return table.stage.camera.project(anchor)
    return places[pick].centre if pick in places else None


def _point_to_hidden_danger(ui: Ui, table: Table, board: Rect, context: SceneContext[Any]) -> None:
    """Draw a pointer at the board's edge toward each attacker or victim that is out of view."""
    captures = [it for it in context.threats if it.kind is Danger.CAPTURE]
    ends = {end for it in captures for end in (it.place, *(leg[0] for leg in it.route[:1])) if end}
    centre, room = complex(*board.centre), board.inset(_POINTER / 2)
    for at in sorted(filter(None, (_locate(table, context, {}, end) for end in ends))):
        if board.inset(-theme.PAD).holds(at):
            continue
        way = complex(*at) - centre
        edge = centre + way / max(2 * abs(way.real) / room.width, 2 * abs(way.imag) / room.height)
        panel = ui.layer(Rect.around((round(edge.real), round(edge.imag)), _POINTER))
        panel.disc(panel.rect, theme.DANGER.on(False), theme.INK)
        tips = (complex(*panel.rect.centre) + it * way / abs(way) for it in _CHEVRON)
        panel.shape([[(it.real, it.imag) for it in tips]], theme.INK, 2.5)
