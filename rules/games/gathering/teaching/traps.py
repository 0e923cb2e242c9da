"""Where a creature would attack two twins at once, or one with another behind it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.ai.bitboards import Bitboard, each, union
from rules.core import Seat
from rules.games.gathering.actions import Move
from rules.games.gathering.ai.geometry import Geometry
from rules.games.gathering.ai.position import geometry_of, position_of
from rules.games.gathering.apply import apply_unchecked
from rules.games.gathering.board import Board, Piece
from rules.games.gathering.cards import Card
from rules.games.gathering.movement import destinations
from rules.games.gathering.state import Stage, State
from rules.games.gathering.tiles import Tile


class Trap(NamedTuple):
    creature: Piece  # as it would be cast, or moved
    twins: tuple[Piece, ...]
    move: Move | None  # the move that prepares it, if it needs one
    board: Board  # the board that it is cast on


def find_traps(turn: State, seat: Seat, kinds: Sequence[Card]) -> list[Trap]:
    """The tiles where the player on turn could trap `seat`, each with the first kind that does."""
    if not kinds:
        return []
    geometry = geometry_of(turn)

    def traps_on(board: Board, move: Move | None = None) -> dict[Tile, Trap]:
        pairs = _placings(geometry, board, turn.turn, seat, kinds)
        return {creature.tile: Trap(creature, twins, move, board) for creature, twins in pairs}

    board, ready = turn.board, traps_on(turn.board)
    if turn.stage is not Stage.MOVE:
        return list(ready.values())
    # The move comes first and cannot be left out. It may open a trap, or spoil one that is ready.
    found: dict[Tile, Trap] = {}
    for piece in board.pieces_of(turn.turn):
        # Wherever a creature lands, it opens no more than it does by leaving, unless it takes.
        by_leaving = traps_on(board.with_pieces(gone=[piece])).keys()
        for target in destinations(board, piece):
            if piece.is_twin or board.obstacle(target) or not by_leaving <= found.keys():
                move = Move(piece.tile, target)
                found = traps_on(apply_unchecked(turn, move)[0].board, move) | found
    return [ready.get(tile, trap) for tile, trap in found.items()]


def traps_by_moving(turn: State, seat: Seat) -> Iterator[Trap]:
    """The moves by which a creature of the player on turn would catch two twins of `seat`."""
    geometry, board = geometry_of(turn), turn.board
    twins = {geometry.place(twin.tile): twin for twin in board.twins_of(seat)}
    blocked = position_of(turn, geometry).blocked & ~union(twins)
    for piece in board.pieces_of(turn.turn):
        for target in () if piece.is_twin else destinations(board, piece):
            rays = geometry.unit(piece.seat, piece.kind, geometry.place(target), piece.spells).rays
            reach = rays.reach(blocked ^ geometry.place(piece.tile))
            if len(caught := tuple(twins[at] for at in twins if at & reach)) > 1:
                move = Move(piece.tile, target)
                after = apply_unchecked(turn, move)[0].board
                yield Trap(piece._replace(tile=target), caught, move, after)


def _placings(
    geometry: Geometry, board: Board, rival: Seat, seat: Seat, kinds: Sequence[Card]
) -> Iterator[tuple[Piece, tuple[Piece, ...]]]:
    """Each creature that the rival could cast on this board, with the twins that it catches."""
    twins = {geometry.place(twin.tile): twin for twin in board.twins_of(seat)}
    ground = geometry.places(board.terrain.swamps) | geometry.places(board.terrain.wall_on)
    pieces = geometry.places(piece.tile for piece in board.pieces)
    free = _castable(geometry, board, rival, ground | pieces)
    # Slides run both ways, so look out from each twin, and through the others.
    blocked = ground | pieces & ~union(twins)
    for kind in kinds:
        lines = {at: geometry.unit(seat, kind, at).rays.reach(blocked) for at in twins}
        once = twice = 0
        for line in lines.values():
            twice |= once & line
            once |= line
        for at in each(twice & free):
            caught = tuple(twins[twin] for twin, line in lines.items() if line & at)
            yield Piece(0, rival, kind, geometry.tile(at)), caught
        free &= ~twice


def _castable(geometry: Geometry, board: Board, seat: Seat, blocked: Bitboard) -> Bitboard:
    """A twin sees as an eagle slides."""
    eyes = (geometry.unit(seat, Card.EAGLE, geometry.place(it.tile)) for it in board.twins_of(seat))
    return union(eye.rays.reach(blocked) & ~eye.rays.first for eye in eyes) & ~blocked
