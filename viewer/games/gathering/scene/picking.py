"""What is under the pointer in the dungeon."""

from collections.abc import Iterator

from panda3d.core import Point3

from models.games.gathering.props import CAST_WALL_HEIGHT
from rules.core import Pick
from rules.games.gathering.cards import Card
from rules.games.gathering.picks import CardPick, PiecePick, TilePick, WallPick
from rules.games.gathering.state import State
from rules.games.gathering.tiles import STRAIGHTS, Tile, Wall
from viewer.games.gathering.scene.dungeon import is_upright, middle, point
from viewer.render.ray import Ray
from viewer.table.scene import SceneContext

_FIGURE = (0.9, 0.32, 0.17)  # its height, and its radius at the foot and at the head


def is_walling(context: SceneContext[State]) -> bool:
    return context.chosen == (CardPick(Card.WALL),)


def hits(
    ray: Ray, context: SceneContext[State], upright: bool | None
) -> Iterator[tuple[float, Pick]]:
    """Each pick on the ray. `upright` is how the player has turned the wall in hand, if at all."""
    board = context.state.board
    for piece in board.pieces:
        local = Ray(Point3(ray.origin - point(piece.tile)), ray.direction)
        is_near = local.origin.cross(local.direction).length() < 1.1
        if is_near and (distance := local.figure(*_FIGURE)):
            yield distance, PiecePick(piece.tile)
            yield distance, TilePick(piece.tile)
    for x, z in board.terrain.wall_on:
        if distance := ray.box((x - 0.4, 0, z - 0.4), (x + 0.4, CAST_WALL_HEIGHT, z + 0.4)):
            yield distance, TilePick(Tile(x, z))
    if not (distance := ray.floor()):
        return
    at = ray.at(distance)
    tile = Tile(round(at.x), round(at.z))
    if board.dungeon.is_floor(tile):
        if board.piece_on(tile):
            yield distance, PiecePick(tile)
        yield distance, TilePick(tile)
        if is_walling(context):
            yield from ((distance, WallPick(wall)) for wall in _walls(tile, at, upright))


def _walls(tile: Tile, at: Point3, upright: bool | None) -> list[Wall]:
    """The walls that could cover a tile: those turned the right way first, then the nearest."""
    walls = (Wall.on(tile, tile.towards(way)) for way in STRAIGHTS)
    return sorted(
        walls, key=lambda wall: (is_upright(wall) != upright, (middle(wall) - at).length())
    )
