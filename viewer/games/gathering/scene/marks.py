"""What is drawn over the dungeon: reach, lines of sight, paths, threats and previews."""

from functools import lru_cache

from panda3d.core import Point3

from models.games.gathering.props import CAST_WALL_HEIGHT, SWAMP_DEPTH
from models.geometry.mesh import Mesh, copies
from models.geometry.shapes import circle, sheet
from rules.games.gathering.actions import Move
from rules.games.gathering.board import Piece
from rules.games.gathering.cards import BEARERS, PIECES, Card
from rules.games.gathering.events import Enchanted, Moved, Placed, Summoned, SwampCast, WallCast
from rules.games.gathering.picks import CardPick, PiecePick, TilePick, WallPick
from rules.games.gathering.queries import Landing, path_of, reach, sight_lines, threats
from rules.games.gathering.state import Stage, State
from rules.games.gathering.tiles import Tile
from viewer.games.gathering.palette import alarm
from viewer.games.gathering.panels.hand import holder
from viewer.games.gathering.scene.dungeon import BrickWall, Swamp, point
from viewer.games.gathering.scene.figurine import Figurine
from viewer.games.gathering.scene.lines import LIFT, draw_path, draw_sight
from viewer.games.gathering.scene.paths import open_gates
from viewer.render import nodes
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.marks import Mark, mark
from viewer.render.nodes import MARK_ORDER, Node
from viewer.table.scene import SceneContext
from viewer.ui import Art, theme


def mark_dungeon(parent: SceneObject, context: SceneContext[State], orbit: Orbit) -> None:
    _mark_last(parent, context)
    _mark_threats(parent, context.state)
    match context.chosen or (context.hover,):
        case (PiecePick(tile),) if piece := context.state.board.piece_on(tile):
            _mark_reach(parent, context, piece)
        case (CardPick(card),) if context.state.stage is not Stage.DISCARD:
            _mark_casting(parent, context, card)
    if context.state.stage is Stage.PLACE:
        _mark_choices(parent, context)
    mark(parent, Mark.CHOSEN, [point(tile) for pick in context.chosen for tile in _tiles_of(pick)])
    mark(parent, Mark.HOVER, [point(tile) for tile in _tiles_of(context.hover)])
    if context.hover in context.offered:
        _preview(parent, context, orbit)


def _tiles_of(pick: object) -> tuple[Tile, ...]:
    if isinstance(pick, WallPick):
        return pick.wall
    return (pick.tile,) if isinstance(pick, TilePick | PiecePick) else ()


def _mark_last(parent: Node, context: SceneContext[State]) -> None:
    tiles: set[Tile] = set()
    for event in context.last:
        match event:
            case Moved(before, after, path):
                tiles |= {before.tile, after.tile}
                if not context.chosen:
                    draw_path(parent, path, theme.WHITE.faded(0.45), 0.05)
            case Placed(piece) | Summoned(piece) | Enchanted(piece=piece):
                tiles.add(piece.tile)
            case SwampCast(tile=tile):
                tiles.add(tile)
            case WallCast(wall=wall):
                tiles.update(wall)
    mark(parent, Mark.LAST, [point(tile) for tile in sorted(tiles)])


def _mark_threats(parent: Node, state: State) -> None:
    found = threats(state)
    for threat in found:
        draw_path(parent, threat.path, theme.DANGER.faded(0.75), 0.06)
    for tile in sorted({threat.twin.tile for threat in found}):
        mark(parent, Mark.THREAT, [point(tile)], size=1.16)
        nodes.badge(parent, Art(alarm), 0.46, (-0.36, 0.72, -1.2)).set_pos(point(tile))


def _mark_reach(parent: Node, context: SceneContext[State], piece: Piece) -> None:
    state, places = context.state, {kind: list[Point3]() for kind in Mark}
    for tile, landing in reach(state, piece).items():
        path = path_of(state, Move(piece.tile, tile))
        is_plain = landing is Landing.QUIET and path is not None and not (path.bounce or path.wrap)
        kind = (
            Mark.CAPTURE if landing is Landing.CAPTURE else Mark.QUIET if is_plain else Mark.SPECIAL
        )
        places[kind].append(point(tile, CAST_WALL_HEIGHT * (landing is Landing.BREAK)))
    for kind, points in places.items():
        size = 0.72 if kind is Mark.SPECIAL else 1
        mark(parent, kind, points, size=size, opacity=1 if context.chosen else 0.7)
    target = context.hover.tile if isinstance(context.hover, TilePick) else None
    if target and (path := path_of(state, Move(piece.tile, target))):
        draw_path(parent, path, theme.ACCENT, 0.1)
        open_gates(parent, path)


def _mark_casting(parent: Node, context: SceneContext[State], card: Card) -> None:
    seat = holder(context)
    if card in PIECES and card in context.state.player(seat).hand:
        lines = sight_lines(context.state, seat)
        draw_sight(parent, lines)
        tiles = sorted({tile for line in lines for tile in line.castable})
        opacity = 1 if context.chosen else 0.6
        mark(parent, Mark.QUIET, list(map(point, tiles)), size=1.15, opacity=opacity, order=7)
    elif context.chosen and card in BEARERS:
        bearers = [point(tile) for pick in context.offered for tile in _tiles_of(pick)]
        mark(parent, Mark.SPECIAL, bearers, size=1.45)
    elif context.chosen:
        _mark_choices(parent, context)


def _mark_choices(parent: Node, context: SceneContext[State]) -> None:
    """Mark the tiles on offer with small dots, since they may be nearly the whole floor."""
    if tiles := frozenset(tile for pick in context.offered for tile in _tiles_of(pick)):
        nodes.flat(parent, _dots(tiles), theme.ACCENT.faded(0.75), MARK_ORDER, "choices")


@lru_cache(maxsize=2)
def _dots(tiles: frozenset[Tile]) -> Mesh:
    dot = sheet(circle(0.075, 12 if len(tiles) < 500 else 4))
    return copies(dot, [(tile.x, LIFT, tile.y) for tile in sorted(tiles)])


def _preview(parent: SceneObject, context: SceneContext[State], orbit: Orbit) -> None:
    """A ghost of what a click would put on the board."""
    placing = (CardPick(Card.TWIN),) if context.state.stage is Stage.PLACE else ()
    match *(context.chosen or placing), context.hover:
        case CardPick(card), TilePick(tile) if card in PIECES:
            figure = Figurine(parent, context.state.turn, card)
            figure.face_camera(orbit)
            nodes.ghost(figure, 0.7).set_pos(point(tile))
        case CardPick(Card.SWAMP), TilePick(tile):
            pool = nodes.ghost(Swamp(parent, tile), 0.85)
            pool.set_sy(0.4)
            pool.set_y(0.4 * SWAMP_DEPTH + LIFT)
        case _, WallPick(wall):
            nodes.ghost(BrickWall(parent, wall), 0.75)
