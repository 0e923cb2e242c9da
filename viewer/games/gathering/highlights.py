"""What is marked in the dungeon: the last turns, attacks, reach and sight. Both views draw it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.core import Events, Seat
from rules.games.gathering.actions import Move
from rules.games.gathering.board import Piece
from rules.games.gathering.cards import BEARERS, PIECES, Card
from rules.games.gathering.events import Moved
from rules.games.gathering.movement import Path
from rules.games.gathering.picks import CardPick, PiecePick, TilePick, WallPick
from rules.games.gathering.queries import Landing, path_of, reach, sight_lines, threats
from rules.games.gathering.sight import SightLine
from rules.games.gathering.state import Stage, State
from rules.games.gathering.tiles import Tile, Wall
from viewer.games.gathering.holdings import holder
from viewer.games.gathering.palette import HUES, SIGHT
from viewer.games.gathering.places import spot, stretches, tiles_changed, tiles_of
from viewer.table.context import SceneContext
from viewer.ui import Colour, theme
from viewer.ui.marks import Mark

RING_SIZE = 1.14  # of a mark that has to show round a base
_SHORT_OF_THE_WALL = 0.3  # from the middle of a tile: any farther, and a near wall hides a bar


class Marked(NamedTuple):
    kind: Mark
    tiles: tuple[Tile, ...]
    size: float = 1
    opacity: float = 1
    colour: Colour | None = None


class Line(NamedTuple):
    name: str
    points: tuple[complex, ...]
    colour: Colour
    width: float
    has_head: bool = False


class Highlights(NamedTuple):
    marks: list[Marked]
    lines: list[Line]
    dots: frozenset[Tile]  # targets that may be nearly the whole floor
    path: Path | None  # of the move that a click would make
    preview: tuple[Card, Tile | Wall] | None  # what a click would cast


def find_highlights(context: SceneContext[State], has_attacks: bool = True) -> Highlights:
    if context.is_bare:
        return Highlights([], [], frozenset(), None, None)
    state, hover = context.state, context.hover
    found = [*_last_turns(context.last, not context.chosen)]
    found += _attacks(state, holder(context)) if has_attacks else ()
    is_anywhere, path = state.stage is Stage.PLACE, None
    match context.chosen or (hover,):
        case (PiecePick(tile),) if piece := state.board.piece_on(tile):
            colour = theme.ACCENT if piece.seat == holder(context) else theme.DANGER
            found += _reach(state, piece, colour, 1 if context.chosen else 0.8)
            path = path_of(state, Move(tile, hover.tile)) if isinstance(hover, TilePick) else None
            found += _along(path, colour, 0.1) if path else ()
        case (CardPick(card),) if state.stage is not Stage.DISCARD:
            found += _casting(context, card)
            is_anywhere = bool(context.chosen) and card in (Card.SWAMP, Card.WALL)
    found += [Marked(Mark.CHOSEN, _tiles(context.chosen)), Marked(Mark.HOVER, tiles_of(hover))]
    return Highlights(
        [it for it in found if isinstance(it, Marked) and it.tiles],
        [it for it in found if isinstance(it, Line)],
        frozenset(_tiles(context.offered) if is_anywhere else ()),
        path,
        _preview(context) if hover in context.offered else None,
    )


def is_walling(context: SceneContext[State]) -> bool:
    return context.chosen == (CardPick(Card.WALL),)


def _tiles(picks: Iterable[object]) -> tuple[Tile, ...]:
    return tuple(tile for pick in picks for tile in tiles_of(pick))


def _last_turns(events: Events, has_arrows: bool) -> Iterator[Marked | Line]:
    yield Marked(Mark.LAST, tuple(sorted({tile for it in events for tile in tiles_changed(it)})))
    for event in events:
        if has_arrows and isinstance(event, Moved):
            yield from _along(event.path, theme.TEXT, 0.07)


def _attacks(state: State, seat: Seat) -> Iterator[Marked | Line]:
    """Every attack on a twin, the seat's own first."""
    for threat in sorted(threats(state), key=lambda it: it.attacker.seat != seat):
        kind = Mark.THREAT if threat.twin.seat == seat else Mark.TARGET
        colour = theme.ACCENT if threat.attacker.seat == seat else theme.DANGER
        yield Marked(kind, (threat.twin.tile,), RING_SIZE)
        yield from _along(threat.path, colour, 0.06)


def _reach(state: State, piece: Piece, colour: Colour, opacity: float) -> Iterator[Marked]:
    for kind, tiles in _landings(state, piece).items():
        yield Marked(kind, tuple(tiles), 0.72 if kind is Mark.SPECIAL else 1, opacity, colour)


@lru_cache(maxsize=1)  # it is asked for again whenever the pointer moves to another tile
def _landings(state: State, piece: Piece) -> dict[Mark, list[Tile]]:
    tiles: dict[Mark, list[Tile]] = {Mark.QUIET: [], Mark.CAPTURE: [], Mark.SPECIAL: []}
    for tile, landing in reach(state, piece).items():
        path = path_of(state, Move(piece.tile, tile)) if piece.spells else None
        is_plain = landing is Landing.QUIET and not (path and (path.bounce or path.wrap))
        kind = Mark.QUIET if is_plain else Mark.SPECIAL
        tiles[Mark.CAPTURE if landing is Landing.CAPTURE else kind].append(tile)
    return tiles


def _casting(context: SceneContext[State], card: Card) -> Iterator[Marked | Line]:
    seat = holder(context)
    if card in PIECES and card in context.state.player(seat).hand:
        lines = sight_lines(context.state, seat)
        yield from (part for it in lines for part in _sight(it))
        tiles = tuple(sorted({tile for it in lines for tile in it.castable}))
        yield Marked(Mark.QUIET, tiles, 1.15, 1 if context.chosen else 0.7)
    elif context.chosen and card in BEARERS:
        yield Marked(Mark.SPECIAL, _tiles(context.offered), 1.45)


def _sight(line: SightLine) -> Iterator[Line]:
    """A line of sight, and a bar across its end."""
    way = spot(line.heading)
    end, across = spot(line.end) - way * (1 - _SHORT_OF_THE_WALL), way / abs(way) * 0.17j
    if line.seen:
        yield Line("sight", (spot(line.twin.tile) + way / abs(way) * 0.4, end), SIGHT, 0.04)
        yield Line("sight", (end - across, end + across), SIGHT, 0.06)


def _along(path: Path, colour: Colour, width: float) -> Iterator[Line]:
    """An arrow the way that a piece really goes, with a bar where it bounces or wraps."""
    *earlier, last = stretches(path)
    way = last[-1] - last[-2]
    last[-1] -= way / abs(way) * min(0.42, abs(way) - 0.3)
    yield from (Line("path", tuple(it), colour, width) for it in earlier)
    yield Line("path", tuple(last), colour, width, has_head=True)
    if path.bounce:
        yield _bar(path.bounce.tile, spot(path.bounce.edge), HUES[Card.RICOCHET])
    if path.wrap:
        yield _bar(path.wrap.leaves, spot(path.heading), HUES[Card.WRAP])
        yield _bar(path.wrap.enters, -spot(path.heading), HUES[Card.WRAP])


def _bar(tile: Tile, side: complex, colour: Colour) -> Line:
    middle = spot(tile) + side * _SHORT_OF_THE_WALL
    return Line("edge", (middle - side * 0.36j, middle + side * 0.36j), colour, 0.1)


def _preview(context: SceneContext[State]) -> tuple[Card, Tile | Wall] | None:
    placing = (CardPick(Card.TWIN),) if context.state.stage is Stage.PLACE else ()
    match *(context.chosen or placing), context.hover:
        case CardPick(card), TilePick(tile):
            return card, tile
        case _, WallPick(wall):
            return Card.WALL, wall
    return None


def head_of(line: Line) -> tuple[tuple[complex, ...], tuple[complex, ...]]:
    """A line's shaft, and the corners of its arrowhead if it has one."""
    if not line.has_head:
        return line.points, ()
    *start, before, tip = line.points
    way = (tip - before) / abs(tip - before)
    neck, left = tip - way * min(0.28, 4 * line.width), way * 2j * line.width
    return (*start, before, neck), (tip, neck + left, neck - left)
