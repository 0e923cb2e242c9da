"""Records: which piece to turn, and when to roll with no capture to follow."""

from collections.abc import Iterable

from rules.games.wheel.actions import Move, Turn
from rules.games.wheel.ai.evaluation import VALUES
from rules.games.wheel.ai.position import supply
from rules.games.wheel.cards import ROLLS, Card
from rules.games.wheel.movement import attacks
from rules.games.wheel.pieces import Kind, Piece
from rules.games.wheel.state import State
from rules.games.wheel.wheel import Wheel

_KING = 100_000
# The Records that must be within reach before one is spent to shield a pawn, or a better piece.
_RICH, _SOLVENT = 8, 4


def aims(state: State, capture: Move, quarters: int) -> bool:
    """Whether a roll turns the pawn of this capture onto its target."""
    pawn = state.wheel.at(capture.origin)
    assert pawn
    return any(it.square == capture.target for it in victims(state.wheel, _turned(pawn, quarters)))


def pick(state: State, quarters: int) -> Turn:
    """The piece for a Record to turn: our pawn onto a target, or theirs away from one."""

    def gain(piece: Piece) -> float:
        if piece.kind is not Kind.PAWN:
            return 0
        if piece.owner != state.turn:
            return _spared(state, piece, quarters) / 10 - 1
        if state.moved or state.is_resting(piece):
            return _aimed(state, piece, quarters) / 20 - 1
        # Only one capture can follow, so what the pawn attacked before is no loss.
        had, has = (set(victims(state.wheel, it)) for it in (piece, _turned(piece, quarters)))
        return _prize(has - had) - 1

    return Turn(max(state.wheel.pieces(), key=gain).square)


def should_turn_away(state: State) -> bool:
    """Whether to roll against a pawn that faces one of ours. Its owner must pay to turn it back."""
    records = supply(state, state.turn, Card.RECORD)
    pawns = (p for p in state.wheel.pieces() if p.kind is Kind.PAWN and p.owner != state.turn)
    gains = [sorted(_spared(state, pawn, roll) for roll in ROLLS[Card.RECORD]) for pawn in pawns]
    if any(by_roll[-1] > _KING / 2 for by_roll in gains):
        return records > 0
    stake = max((by_roll[-2] for by_roll in gains), default=0)  # what half of the rolls would spare
    needed = _SOLVENT if stake > VALUES[Kind.PAWN] else _RICH
    return state.moved and stake >= VALUES[Kind.PAWN] and records >= needed


def should_aim(state: State) -> bool:
    """Whether to roll for turning our pawn onto an enemy, whose owner must then answer it."""
    pawns = (p for p in state.wheel.pieces() if p.kind is Kind.PAWN and p.owner == state.turn)
    gains = (_aimed(state, pawn, roll) for pawn in pawns for roll in ROLLS[Card.RECORD])
    is_rich = supply(state, state.turn, Card.RECORD) >= _RICH
    return state.moved and is_rich and any(gain > 0 for gain in gains)


def pawn_faces_king(state: State) -> bool:
    """Whether a pawn attacks the king of the seat on turn, with no need of a Record."""
    pawns = (p for p in state.wheel.pieces() if p.kind is Kind.PAWN)
    return any(_at_stake(state, pawn) == _KING for pawn in pawns)


def victims(wheel: Wheel, piece: Piece) -> list[Piece]:
    """The enemies that a piece attacks as it stands."""
    others = map(wheel.at, attacks(wheel, piece.kind, piece.square, piece.bearing))
    return [other for other in others if other and other.owner != piece.owner]


def _aimed(state: State, pawn: Piece, quarters: int) -> int:
    before, after = (_prize(victims(state.wheel, it)) for it in (pawn, _turned(pawn, quarters)))
    return after - before


def _spared(state: State, pawn: Piece, quarters: int) -> int:
    before = _at_stake(state, pawn)
    return before - _at_stake(state, _turned(pawn, quarters))


def _at_stake(state: State, pawn: Piece) -> int:
    return _prize(it for it in victims(state.wheel, pawn) if it.owner == state.turn)


def _turned(pawn: Piece, quarters: int) -> Piece:
    return pawn._replace(bearing=pawn.bearing.turned(quarters))


def _prize(pieces: Iterable[Piece]) -> int:
    return max((VALUES.get(piece.kind, _KING) for piece in pieces), default=0)
