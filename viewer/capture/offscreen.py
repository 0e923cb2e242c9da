"""A table for a picture: nobody acts, no hand-over curtain falls, and nothing is stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rules.core import Eyes, Match
from viewer.table.board_view import draw_board
from viewer.table.controller import Controller
from viewer.table.host import Host
from viewer.table.screen import TableScreen
from viewer.table.session import Session
from viewer.table.table import Table
from viewer.ui import Rect, Ui


@contextmanager
def offscreen_table(host: Host, match: Match, eyes: Eyes, hud: bool) -> Iterator[TableScreen[Any]]:
    try:
        yield host.show(Session(match, eyes), lambda _, it: TableScreen(Controller(host, it, hud)))
    finally:
        host.shell.clear()


def draw_board_alone(ui: Ui, table: Table, room: Rect, at_once: bool = True) -> None:
    """Frame the board in `room`, with its labels and whatever is drawn on it, and no panels."""
    camera, context = table.stage.camera, table.context
    board = room.inset(0.03 * min(room.width, room.height))
    camera.frame(board)
    if at_once:
        camera.settle()
        table.scene.face_camera(camera.orbit)
    draw_board(ui, table, board, context)
