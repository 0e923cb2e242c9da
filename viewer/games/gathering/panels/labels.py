"""The names of the columns and rows, beside the walls that face the camera."""

import math
from collections.abc import Iterator

from panda3d.core import Point3, Vec3

from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile, column_name
from viewer.render.camera import Camera
from viewer.table.scene import SceneContext
from viewer.ui import Rect, Ui, theme

_LEAST_GAP = 34  # on screen, from one name to the next
_PAST_THE_WALL = 1.05  # from the middle of a tile
_PAST_A_TORCH = 0.17  # more, beside a wall that runs away from the camera
_CLEARANCE = 11  # on screen


def draw_coordinates(ui: Ui, board: Rect, context: SceneContext[State], camera: Camera) -> None:
    dungeon = context.state.board.dungeon
    centre = Point3(dungeon.width / 2, 0, dungeon.height / 2)
    right, _, forward = camera.orbit.axes()
    tile = max(1, math.dist(camera.project(centre), camera.project(centre + Vec3(*right))))
    # Names keep off the buttons and the cards, of which one that is picked stands higher.
    picked = {context.hover, *context.chosen}
    buttons = [
        spot.rect.inset(-theme.MARGIN * (spot.stands_for[0] in picked))
        for spot in ui.spots
        if spot.stands_for
    ]
    facing = Vec3(-1 if forward[0] > -1e-6 else 1, 0, -1 if forward[2] > -1e-6 else 1)
    for last, out, name in _ends(dungeon, facing, math.ceil(_LEAST_GAP / tile)):
        # A wall that faces the camera is seen down to its foot.
        height = 0.25 + 0.5 * min(0, out.dot(Vec3(forward[0], 0, forward[2]).normalized()))
        aside = abs(out.dot(Vec3(*right)))
        beyond = out * (_PAST_THE_WALL + _PAST_A_TORCH * aside + _CLEARANCE / tile)
        at = camera.project(Point3(last.x, height, last.y) + beyond)
        if board.inset(-theme.MARGIN).holds(at) and not any(it.holds(at) for it in buttons):
            ui.tag(at, name, theme.SMALL)


def _ends(dungeon: Dungeon, facing: Vec3, stride: int) -> Iterator[tuple[Tile, Vec3, str]]:
    """The last floor tile of every so many columns and rows, the way out from it, and its name."""
    columns = [
        (Tile(x, 0), (0, int(facing.z)), column_name(x)) for x in range(0, dungeon.width, stride)
    ]
    rows = [(Tile(0, y), (int(facing.x), 0), str(y + 1)) for y in range(0, dungeon.height, stride)]
    for start, (dx, dy), name in columns + rows:
        last = dungeon.ends(start, (dx, dy))[1]
        # In a recess, the name would lie on the next wall.
        flanks = (dungeon.beside(last, (dx + side * dy, dy + side * dx)) for side in (-1, 1))
        if dungeon.is_floor(last) and not any(flanks):
            yield last, Vec3(dx, 0, dy), name
