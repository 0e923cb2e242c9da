"""A table for a picture: nobody acts, no hand-over curtain falls, and nothing is stored."""

import math
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from rules.coach.danger import Danger
from rules.core import Eyes, Match, OddboardError
from rules.core.text import quote, series
from viewer.capture.picture import FLAT, Picture
from viewer.registry import MANIFESTS
from viewer.render.orbit import Orbit
from viewer.table.board_view import draw_board
from viewer.table.controller import Controller
from viewer.table.host import Host
from viewer.table.screen import TableScreen
from viewer.table.session import Session
from viewer.table.table import Table
from viewer.ui import Rect, Ui


class OffscreenController(Controller):
    """It minds none of the user's settings, so that a picture is the same for everyone."""

    def __init__(self, host: Host, table: Table, offers_picks: bool, is_flat: bool) -> None:
        super().__init__(host, table, offers_picks)
        self._is_flat = is_flat

    @property
    def is_flat(self) -> bool:
        return self._is_flat

    @property
    def speed(self) -> float:
        return math.inf if self._is_flat else 1

    @property
    def dangers(self) -> Collection[Danger]:
        return ()


@contextmanager
def offscreen_table(
    host: Host, match: Match, eyes: Eyes, hud: bool, is_flat: bool = False
) -> Iterator[TableScreen[Any]]:
    def screen(_: Host, table: Table) -> TableScreen[Any]:
        return TableScreen(OffscreenController(host, table, hud, is_flat))

    try:
        yield host.show(Session(match, eyes), screen)
    finally:
        host.shell.clear()


def named_view(game: str, name: str | None) -> Orbit | None:
    """The orbit of one of a game's views. The flat view has none."""
    manifest = MANIFESTS[game]
    views = manifest.scene().viewpoints
    names = [*views, *[FLAT] * bool(manifest.diagram)]
    if name is not None and name not in names:
        raise OddboardError(f"{quote(name)} is not a view; try {series(names, 'or')}")
    return views.get(name or "")


def pose(controller: Controller, picture: Picture) -> None:
    """Arrange the board and aim the camera, for a position that the picture is written on."""
    table, camera = controller.table, controller.table.stage.camera
    orbit, line = named_view(table.match.game, picture.view), table.match.annotation.camera
    if picture.show:
        table.scene.arrange(picture.show, table.context)
    if line:
        table.look_as(line, orbit.lens if orbit else 1)
    elif orbit:
        camera.look(orbit)
        camera.pull_out()
    come_to_rest(controller)


def come_to_rest(controller: Controller) -> None:
    controller.table.stage.camera.settle()
    controller.update(0)
    while controller.table.animate(0, math.inf):  # the marks moved something, and must follow it
        controller.update(0)


def draw_board_alone(ui: Ui, table: Table, room: Rect, at_once: bool = True) -> None:
    """Frame the board in `room`, with its labels and whatever is drawn on it, and no panels."""
    camera, context = table.stage.camera, table.context
    board = room.inset(0.03 * min(room.width, room.height))
    camera.frame(board)
    if at_once:
        table.settle_camera()
    draw_board(ui, table, board, context)
