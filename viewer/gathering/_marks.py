"""What is drawn over the dungeon: reach, lines of sight, paths, threats and previews."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from panda3d.core import Point3, Vec3

from models._dungeon_props import CAST_WALL_HEIGHT, SWAMP_DEPTH
from models._dungeon_stones import copies
from models._mesh import Mesh, join
from models._shapes import circle, sheet
from rules.gathering._actions import Move
from rules.gathering._advice import Landing, path_of, reach, sight_lines, threats
from rules.gathering._board import Obstacle, Piece
from rules.gathering._cards import BEARERS, PIECES, Card
from rules.gathering._events import Enchanted, Moved, Placed, Summoned, SwampCast, WallCast
from rules.gathering._movement import Path
from rules.gathering._picks import CardPick, PiecePick, TilePick, WallPick
from rules.gathering._sight import SightLine
from rules.gathering._state import Stage, State
from rules.gathering._tiles import Tile
from viewer._hud import theme
from viewer._hud.strokes import Art
from viewer._hud.theme import Colour
from viewer._stage import nodes
from viewer._stage.camera import Orbit
from viewer._stage.marks import Mark, mark
from viewer._stage.nodes import MARK_ORDER, Node
from viewer._table.scene import Moment
from viewer.gathering._figure import Figure
from viewer.gathering._hand import holder
from viewer.gathering._palette import HUES, SIGHT, alarm
from viewer.gathering._routes import legs, open_gates
from viewer.gathering._scenery import lay_swamp, point, stand_wall

_LIFT = 0.02


def mark_dungeon(parent: Node, moment: Moment[State], orbit: Orbit) -> None:
    _mark_last(parent, moment)
    _mark_threats(parent, moment.state)
    match moment.chosen or (moment.hover,):
        case (PiecePick(tile),) if piece := moment.state.board.piece_on(tile):
            _mark_reach(parent, moment, piece)
        case (CardPick(card),) if moment.state.stage is not Stage.DISCARD:
            _mark_casting(parent, moment, card)
    if moment.state.stage is Stage.PLACE:
        _mark_choices(parent, moment)
    mark(parent, Mark.CHOSEN, [point(tile) for pick in moment.chosen for tile in tiles_of(pick)])
    mark(parent, Mark.HOVER, [point(tile) for tile in tiles_of(moment.hover)])
    if moment.hover in moment.offered:
        _preview(parent, moment, orbit)


def tiles_of(pick: object) -> tuple[Tile, ...]:
    if isinstance(pick, WallPick):
        return pick.wall
    return (pick.tile,) if isinstance(pick, TilePick | PiecePick) else ()


def _mark_last(parent: Node, moment: Moment[State]) -> None:
    tiles: Sequence[Tile] = ()
    for event in moment.last:
        match event:
            case Moved(before, after, path):
                tiles = before.tile, after.tile
                if not moment.chosen:
                    _draw_path(parent, path, theme.WHITE.faded(0.45), 0.05)
            case Placed(piece) | Summoned(piece) | Enchanted(piece=piece):
                tiles = (piece.tile,)
            case SwampCast(tile=tile):
                tiles = (tile,)
            case WallCast(wall=wall):
                tiles = wall
    mark(parent, Mark.LAST, [point(tile) for tile in tiles])


def _mark_threats(parent: Node, state: State) -> None:
    found = threats(state)
    for threat in found:
        _draw_path(parent, threat.path, theme.DANGER.faded(0.75), 0.06)
    for tile in sorted({threat.twin.tile for threat in found}):
        mark(parent, Mark.THREAT, [point(tile)], size=1.16)
        nodes.badge(parent, Art(alarm), 0.46, (-0.36, 0.72, -1.2)).set_pos(point(tile))


def _mark_reach(parent: Node, moment: Moment[State], piece: Piece) -> None:
    state, places = moment.state, {kind: list[Point3]() for kind in Mark}
    for tile, landing in reach(state, piece).items():
        path = path_of(state, Move(piece.tile, tile))
        is_plain = landing is Landing.QUIET and path is not None and not (path.bounce or path.wrap)
        kind = (
            Mark.CAPTURE if landing is Landing.CAPTURE else Mark.QUIET if is_plain else Mark.SPECIAL
        )
        places[kind].append(point(tile, CAST_WALL_HEIGHT * (landing is Landing.BREAK)))
    for kind, points in places.items():
        size = 0.72 if kind is Mark.SPECIAL else 1
        mark(parent, kind, points, size=size, opacity=1 if moment.chosen else 0.7)
    target = moment.hover.tile if isinstance(moment.hover, TilePick) else None
    if target and (path := path_of(state, Move(piece.tile, target))):
        _draw_path(parent, path, theme.ACCENT, 0.1)
        open_gates(parent, path)


def _mark_casting(parent: Node, moment: Moment[State], card: Card) -> None:
    seat = holder(moment)
    if card in PIECES and card in moment.state.player(seat).hand:
        lines = sight_lines(moment.state, seat)
        _draw_sight(parent, lines)
        tiles = sorted({tile for line in lines for tile in line.castable})
        opacity = 1 if moment.chosen else 0.6
        mark(parent, Mark.QUIET, list(map(point, tiles)), size=1.15, opacity=opacity, order=7)
    elif moment.chosen and card in BEARERS:
        bearers = [point(tile) for pick in moment.offered for tile in tiles_of(pick)]
        mark(parent, Mark.SPECIAL, bearers, size=1.45)
    elif moment.chosen:
        _mark_choices(parent, moment)


def _mark_choices(parent: Node, moment: Moment[State]) -> None:
    """Nearly the whole floor is on offer, so the dots are small."""
    if tiles := frozenset(tile for pick in moment.offered for tile in tiles_of(pick)):
        nodes.flat(parent, _dots(tiles), theme.ACCENT.faded(0.75), MARK_ORDER, "choices")


@lru_cache(maxsize=2)
def _dots(tiles: frozenset[Tile]) -> Mesh:
    dot = sheet(circle(0.075, 12 if len(tiles) < 500 else 4))
    return copies(dot, [(tile.x, _LIFT, tile.y) for tile in sorted(tiles)])


def _preview(parent: Node, moment: Moment[State], orbit: Orbit) -> None:
    """A ghost of what a click would put on the board."""
    placing = (CardPick(Card.TWIN),) if moment.state.stage is Stage.PLACE else ()
    match *(moment.chosen or placing), moment.hover:
        case CardPick(card), TilePick(tile) if card in PIECES:
            figure = Figure(parent, moment.state.turn, card)
            figure.face(orbit)
            nodes.ghost(figure.node, 0.7).set_pos(point(tile))
        case CardPick(Card.SWAMP), TilePick(tile):
            pool = nodes.ghost(lay_swamp(parent, tile), 0.85)
            pool.set_sy(0.4)
            pool.set_y(0.4 * SWAMP_DEPTH + _LIFT)
        case _, WallPick(wall):
            nodes.ghost(stand_wall(parent, wall), 0.75)


def _draw_sight(parent: Node, lines: Iterable[SightLine]) -> None:
    """Each line runs to whatever ends it. A bar lies across it there, red unless that is rock."""
    beams, bars = [], []
    for line in lines:
        way = Vec3(line.heading[0], 0, line.heading[1])
        start, end = point(line.twin.tile), point(line.end) - way * 0.56
        across = Vec3(way.z, 0, -way.x).normalized() * 0.2
        if line.seen:
            beams += [_strip(start, end, 0.2).tinted((1, 1, 1, 0.22)), _strip(start, end, 0.045)]
        colour = SIGHT if line.ended_by is Obstacle.ROCK else theme.DANGER
        bars.append(_strip(end - across, end + across, 0.08).tinted(colour.floats))
    if beams:
        nodes.flat(parent, join(beams), SIGHT.faded(0.9), MARK_ORDER + 1, "sight")
    if bars:
        nodes.flat(parent, join(bars), order=MARK_ORDER + 2, name="sight ends")


def _draw_path(parent: Node, path: Path, colour: Colour, width: float) -> None:
    stretches = legs(path)
    before, end = stretches[-1][-2:]
    way = (end - before).normalized()
    tip = end - way * min(0.36, (end - before).length() - 0.3)
    neck = stretches[-1][-1] = tip - way * min(0.28, 4 * width)
    across = Vec3(way.z, 0, -way.x) * 1.9 * width
    parts = [_strip(a, b, width) for corners in stretches for a, b in pairwise(corners)]
    parts.append(_patch([tip, neck - across, neck + across]))
    nodes.flat(parent, join(parts), colour, MARK_ORDER + 1, "path")
    if path.bounce:
        rock = point(path.bounce.tile) + Vec3(path.bounce.edge[0], 0, path.bounce.edge[1]) * 0.44
        along = Vec3(path.bounce.edge[1], 0, path.bounce.edge[0]) * 0.36
        cushion = _strip(rock - along, rock + along, 0.1)
        nodes.flat(parent, cushion, HUES[Card.RICOCHET], MARK_ORDER + 1, "bounce")


def _strip(start: Point3, end: Point3, width: float) -> Mesh:
    way = (end - start).normalized()
    across = Vec3(way.z, 0, -way.x) * width / 2
    return _patch([start + across, end + across, end - across, start - across])


def _patch(corners: Sequence[Point3]) -> Mesh:
    return sheet([(corner.x, corner.z) for corner in corners]).moved(y=_LIFT)
