"""Where pieces go, and what they attack."""

from functools import lru_cache

from rules.games.wheel.pieces import Bearing, Kind, Piece
from rules.games.wheel.squares import CORNERS, SIDES, Line, Square, Steps, lines, one_step
from rules.games.wheel.wheel import Wheel

_AROUND = SIDES + CORNERS
_LEAPS: Steps = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))
_PAWN_CAPTURES: dict[Bearing, Steps] = {
    Bearing.IN: ((1, -1), (1, 1)),
    Bearing.RIGHT: ((1, 1), (-1, 1)),
    Bearing.OUT: ((-1, 1), (-1, -1)),
    Bearing.LEFT: ((-1, -1), (1, -1)),
}


def neighbours(wheel: Wheel, square: Square) -> list[Square]:
    """The eight places around a square. One on the axle has three on every board."""
    return one_step(square, _AROUND, wheel.boards)


def capture_lines(wheel: Wheel, kind: Kind, square: Square, bearing: Bearing) -> tuple[Line, ...]:
    """The lines that a piece would capture along if every square were there, and empty."""
    return _lines(kind, square, bearing, wheel.boards)[1]


@lru_cache(maxsize=1 << 13)
def _lines(
    kind: Kind, square: Square, bearing: Bearing, boards: int
) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
    """The lines along which a piece only moves, and those along which it captures."""
    match kind:
        case Kind.KING:
            return (), lines(square, _AROUND, boards, 1)
        case Kind.ROOK:
            return (), lines(square, SIDES, boards)
        case Kind.BISHOP:
            return (), lines(square, CORNERS, boards)
        case Kind.KNIGHT:
            return (), lines(square, _LEAPS, boards, 1)
        case Kind.PAWN:
            steps = lines(square, (bearing.step,), boards, 1)
            return steps, lines(square, _PAWN_CAPTURES[bearing], boards, 1)


def ahead(wheel: Wheel, pawn: Piece) -> list[Square]:
    """The places that a pawn steps to. From the axle there may be none, or one on each board."""
    return one_step(pawn.square, (pawn.bearing.step,), wheel.boards)


def attacks(wheel: Wheel, kind: Kind, square: Square, bearing: Bearing) -> list[Square]:
    """The squares on which a piece could capture, whatever stands on them now."""
    return [place for place, _ in wheel.reach(capture_lines(wheel, kind, square, bearing))]


def destinations(wheel: Wheel, piece: Piece) -> list[Square]:
    steps, captures = _lines(piece.kind, piece.square, piece.bearing, wheel.boards)
    if piece.kind is not Kind.PAWN:
        return [to for to, it in wheel.reach(captures) if not it or it.owner != piece.owner]
    free = [to for to, it in wheel.reach(steps) if not it]
    return free + [to for to, it in wheel.reach(captures) if it and it.owner != piece.owner]


def path(wheel: Wheel, piece: Piece, target: Square) -> Line:
    """Every place on the way to `target`, the ends included; empty if no line leads there."""
    if piece.kind is Kind.PAWN and target in ahead(wheel, piece):
        return piece.square, target
    for line in capture_lines(wheel, piece.kind, piece.square, piece.bearing):
        if target in line:
            return piece.square, *line[: line.index(target) + 1]
    return ()
