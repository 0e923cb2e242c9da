"""Words tied to places on the table: coordinates, name plates, and the angles on the dials."""

from collections.abc import Mapping

from panda3d.core import Point3, Vec3

from rules.core import Seat
from rules.core.text import counted
from rules.games.coasters.actions import Tip
from rules.games.coasters.board import FILES, RANKS, SIZE, square_at
from rules.games.coasters.picks import HandlePick
from rules.games.coasters.pieces import Colour
from rules.games.coasters.queries import colours_after
from rules.games.coasters.state import State
from viewer.games.coasters.palette import draw_swatch
from viewer.games.coasters.scene.handles import handles
from viewer.games.coasters.scene.places import EDGE, TABLE, TRAY_SIZE, square_place, tray_place
from viewer.games.coasters.scene.previews import intended
from viewer.render.camera import Camera
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, Point, Rect, Ui, theme
from viewer.ui.text import measure

_COORDINATE = theme.LABEL.tinted(theme.Colour(255, 240, 220))
_PLATE_HEIGHT = 28
_LONGEST_NAME = 96


def label_squares(ui: Ui, board: Rect, camera: Camera) -> None:
    """Files along the edge that faces the camera, and ranks along the west."""
    near = -1 if camera.orbit.axes()[2][2] > 0 else 1
    for index in range(SIZE):
        along = square_place(square_at(index, index)).x
        file, rank = (
            Point3(along, TABLE, near * (EDGE + 0.17)),
            Point3(-EDGE - 0.17, TABLE / 2, along),
        )
        for point, text in (file, FILES[index]), (rank, RANKS[index]):
            if board.holds(at := camera.project(point)):
                ui.tag(at, text, _COORDINATE)


def label_dials(ui: Ui, board: Rect, camera: Camera, context: SceneContext[State]) -> None:
    below = Vec3(*camera.orbit.axes()[1]) * -0.52
    for pick, handle in handles(context):
        at = camera.project(handle.anchor + below)
        if isinstance(pick, HandlePick) and isinstance(pick.action, Tip) and board.holds(at):
            ui.tag(at, f"{90 * pick.action.quarters}°", theme.LABEL)


def is_near(camera: Camera, state: State, seat: Seat) -> bool:
    """Whether a seat's tray is lower on the screen than the middle of the board."""
    return camera.project(tray_place(state.corner(seat)))[1] > camera.project(Point3(0, 0, 0))[1]


def label_seats(
    ui: Ui,
    board: Rect,
    camera: Camera,
    context: SceneContext[State],
    colours: Mapping[Seat, Colour],
    on_turn: Seat | None,
) -> None:
    """A plate by each tray. While an action is hovered, it tells of a change of colour to come."""
    state, action = context.state, intended(context)
    coming = colours_after(state, action) if action else colours
    for seat, colour in colours.items():
        x, y = _plate_place(camera, state, seat)
        if board.inset(-_PLATE_HEIGHT).holds((x, y)):
            changes = coming[seat] is not colour
            remark = f"→ {coming[seat]}" if changes else counted(state.points(seat), "point")
            _draw_plate(
                ui, board, (x, y), coming[seat], context.names(seat), remark, seat == on_turn
            )


def _plate_place(camera: Camera, state: State, seat: Seat) -> Point:
    """Where a seat's plate goes: under a near tray, or above a far one and its pieces."""
    place, (width, depth) = tray_place(state.corner(seat)), TRAY_SIZE
    corners = [Vec3(x * width / 2, 0, z * depth / 2) for x in (-0.8, 0.8) for z in (-1, 1)]
    downs = [camera.project(place + offset)[1] for offset in (*corners, Vec3(0, 0.8, 0))]
    down = max(downs) + 17 if is_near(camera, state, seat) else min(downs) - 15
    return camera.project(place)[0], down


def _draw_plate(
    ui: Ui, board: Rect, at: Point, colour: Colour, name: str, remark: str, is_on_turn: bool
) -> None:
    name_width = min(round(measure(name, theme.LABEL)) + 1, _LONGEST_NAME)
    width = name_width + round(measure(remark, theme.SMALL)) + 52
    rect = Rect.around(at, width, _PLATE_HEIGHT).kept_in(board)
    rect = rect._replace(x=round(rect.x), y=round(rect.y))
    panel = ui.layer(rect)
    fill, edge = (theme.ACCENT, theme.ACCENT) if is_on_turn else (theme.PANEL, theme.EDGE)
    panel.box(rect, fill, 9, edge)
    swatch, room = rect.inset(4).cut_left(20, 6)
    draw_swatch(panel, swatch, colour)
    words, room = room.cut_left(name_width, 2)
    panel.text(words, name, theme.LABEL.tinted(theme.INK if is_on_turn else theme.TEXT))
    panel.text(room, remark, theme.SMALL.tinted(theme.INK if is_on_turn else theme.MUTED), CENTRE)
