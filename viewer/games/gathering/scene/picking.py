"""What is under the pointer in the dungeon."""

import math
from collections.abc import Iterator

from panda3d.core import Point3

from models.games.gathering.props import CAST_WALL_HEIGHT
from rules.core import Pick
from rules.games.gathering.cards import Card
from rules.games.gathering.picks import CardPick, PiecePick, TilePick, WallPick
from rules.games.gathering.state import State
from rules.games.gathering.tiles import STRAIGHTS, Tile, Wall
from viewer.games.gathering.scene.dungeon import is_upright, middle
from viewer.render.ray import Ray
from viewer.table.scene import SceneContext


def is_walling(context: SceneContext[State]) -> bool:
    return context.chosen == (CardPick(Card.WALL),)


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
            yield from ((distance, WallPick(wall)) for wall in walls_over(tile, at, upright))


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


def walls_over(tile: Tile, at: Point3, upright: bool | None) -> list[Wall]:
    """The walls that could cover a tile: those turned the right way first, then the nearest."""
    walls = (Wall.on(tile, tile.towards(way)) for way in STRAIGHTS)
    return sorted(
        walls, key=lambda wall: (is_upright(wall) != upright, (middle(wall) - at).length())
    )
