"""What is under the pointer in the dungeon."""

import math
from collections.abc import Iterator

from models.games.gathering.props import CAST_WALL_HEIGHT
from rules.core import Pick
from rules.games.gathering.picks import PiecePick, TilePick, WallPick
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile
from viewer.games.gathering.highlights import is_walling
from viewer.games.gathering.places import is_upright, walls_over
from viewer.render.ray import Ray
from viewer.table.scene import SceneContext


def hits(
    ray: Ray, context: SceneContext[State], upright: bool | None
) -> Iterator[tuple[float, Pick]]:
    """Each place on the ray. `upright` is how the player has turned the wall in hand, if at all."""
    board = context.state.board
    yield from _on_walls(ray, context)
    if not (distance := ray.floor()):
        return
    at = ray.at(distance)
    tile = Tile(round(at.x), round(at.z))
    if board.dungeon.is_floor(tile):
        if board.piece_on(tile):
            yield distance, PiecePick(tile)
        yield distance, TilePick(tile)
        if is_walling(context):
            walls = walls_over(tile, complex(at.x, at.z), upright)
            yield from ((distance, WallPick(wall)) for wall in walls)


def cover(ray: Ray, context: SceneContext[State]) -> float:
    return min((distance for distance, _ in _on_walls(ray, context)), default=math.inf)


def _on_walls(ray: Ray, context: SceneContext[State]) -> Iterator[tuple[float, Pick]]:
    for tile, wall in context.state.board.terrain.wall_on.items():
        across, along = (0.31, 0.47) if is_upright(wall) else (0.47, 0.31)
        low, high = (
            (tile.x - across, 0, tile.y - along),
            (tile.x + across, CAST_WALL_HEIGHT, tile.y + along),
        )
        if distance := ray.box(low, high):
            yield distance, TilePick(tile)
