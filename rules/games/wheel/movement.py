"""Where pieces go, and what they attack."""

from collections.abc import Iterator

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
    match kind:
        case Kind.KING:
            return lines(square, _AROUND, wheel.boards, 1)
        case Kind.ROOK:
            return lines(square, SIDES, wheel.boards)
        case Kind.BISHOP:
            return lines(square, CORNERS, wheel.boards)
        case Kind.KNIGHT:
            return lines(square, _LEAPS, wheel.boards, 1)
        case Kind.PAWN:
            return lines(square, _PAWN_CAPTURES[bearing], wheel.boards, 1)


def ahead(wheel: Wheel, pawn: Piece) -> list[Square]:
    """The places that a pawn steps to. From the axle there may be none, or one on each board."""
    return one_step(pawn.square, (pawn.bearing.step,), wheel.boards)


def attacks(wheel: Wheel, kind: Kind, square: Square, bearing: Bearing) -> Iterator[Square]:
    """The squares on which a piece could capture, whatever stands on them now."""
    for line in capture_lines(wheel, kind, square, bearing):
        for place in line:
            if wheel.is_present(place):
                yield place
                if wheel.at(place):
                    break
            elif not wheel.was_built(place):
                break


def destinations(wheel: Wheel, piece: Piece) -> Iterator[Square]:
    is_pawn = piece.kind is Kind.PAWN
    if is_pawn:
        yield from (to for to in ahead(wheel, piece) if wheel.is_present(to) and not wheel.at(to))
    for target in attacks(wheel, piece.kind, piece.square, piece.bearing):
        other = wheel.at(target)
        if other.owner != piece.owner if other else not is_pawn:
            yield target


def path(wheel: Wheel, piece: Piece, target: Square) -> Line:
    """Every place on the way to `target`, the ends included; empty if no line leads there."""
    if piece.kind is Kind.PAWN and target in ahead(wheel, piece):
        return piece.square, target
    for line in capture_lines(wheel, piece.kind, piece.square, piece.bearing):
        if target in line:
            return piece.square, *line[: line.index(target) + 1]
    return ()
