"""Pointing things out: a ring round each pick of a route, and an arrow from one to the next."""

from itertools import pairwise
from typing import Any

from panda3d.core import Point3, Vec3

from rules.core import Picks
from viewer.render.marks import line
from viewer.table.scene import Scene, SceneContext
from viewer.ui import Rect, Ui, theme
from viewer.ui.icons import arc

RING = 56
_SHADE = theme.INK.faded(0.9)
_LIFT = Vec3(0, 0.12, 0)


def mark_guide(scene: Scene[Any], context: SceneContext[Any], route: Picks) -> None:
    anchors = [anchor for pick in route if (anchor := scene.anchor(pick, context)) is not None]
    for start, end in pairwise(anchors):
        along = Vec3(end - start).normalized() * 0.25
        ends = [Point3(start + along + _LIFT), Point3(end - along + _LIFT)]
        line(scene.marks, ends, theme.GUIDE, 0.07, arrow=True)


def draw_guide(ui: Ui, scene: Scene[Any], context: SceneContext[Any], route: Picks) -> None:
    for pick in route:
        if pick in context.chosen:
            continue  # already picked, and its ring would cover the next choices
        spots = [spot.rect for spot in ui.spots if spot.stands_for[:1] == (pick,)]
        if (anchor := scene.anchor(pick, context)) is not None:
            x, y = scene.stage.camera.project(anchor)
            _draw_ring(ui, round(x), round(y))
        elif spots:
            panel = ui.layer(spots[-1].inset(-4))
            panel.box(panel.rect, theme.CLEAR, theme.RADIUS + 1, _SHADE, 5)
            panel.box(panel.rect.inset(1), theme.CLEAR, theme.RADIUS, theme.GUIDE, 3)


def _draw_ring(ui: Ui, x: int, y: int) -> None:
    """Draw a thin ring, open at the lower right, where most pieces have their badges."""
    panel = ui.layer(Rect.around((x, y), RING + 8))
    halves = [arc(x, y, RING / 2 - 1, start, start + 124) for start in (58, 238)]
    panel.shape(halves, theme.INK.faded(0.55), 5)
    panel.shape(halves, theme.GUIDE, 3)
