"""A few words for a hint. Each claim is checked with the rules, not taken from the search."""

from rules.core import Seat
from rules.core.text import a
from rules.games.gathering import actions
from rules.games.gathering.actions import GatheringAction
from rules.games.gathering.ai.defences import is_lost
from rules.games.gathering.ai.hands import BLOCKERS
from rules.games.gathering.apply import apply_unchecked
from rules.games.gathering.board import Board, Piece
from rules.games.gathering.cards import Card, Pile
from rules.games.gathering.ending import outcome
from rules.games.gathering.movement import destinations
from rules.games.gathering.state import Stage, State


def reason(state: State, plan: tuple[GatheringAction, ...]) -> str:
    first = plan[0]
    if state.stage not in (Stage.PLACE, Stage.OPENING) and is_lost(state):
        return "changes little: a twin can be taken whatever you play"
    if not isinstance(
        first,
        actions.Move | actions.Summon | actions.Enchant | actions.CastSwamp | actions.CastWall,
    ):
        return _off_the_board(state, first)
    after, _ = apply_unchecked(state, first)
    if len(after.survivors) < len(state.survivors):
        return "takes a twin and wins" if outcome(after) else "takes a twin"
    last = after
    for action in plan[1:]:
        last, _ = apply_unchecked(last, action)
    boards = state.board, after.board, last.board
    return _tactic(state.turn, first, *boards) or _quiet(state, first, after.board)


def _tactic(seat: Seat, first: GatheringAction, before: Board, after: Board, last: Board) -> str:
    """The tactical point of the plan's first action, or else of the whole turn."""
    if _in_danger(before, seat) and not _in_danger(last, seat):
        return (
            "is the first step in saving your twin"
            if _in_danger(after, seat)
            else "saves your twin"
        )
    already, now, in_the_end = (
        _most_twins_attacked(board, seat) for board in (before, after, last)
    )
    if now > max(already, 1):
        return "forks two twins" if _forks(after, seat) else "attacks two twins at once"
    if in_the_end > max(already, 1):
        return "prepares an attack on two twins"
    if isinstance(first, actions.Move) and (captive := before.piece_on(first.target)):
        return f"takes {a(captive.kind)}"
    if in_the_end > already:
        return "attacks a twin" if now > already else "prepares an attack on a twin"
    return ""


def _quiet(state: State, action: GatheringAction, after: Board) -> str:
    match action:
        case actions.Move(origin, target):
            piece, moved = state.board.piece_on(origin), after.piece_on(target)
            assert piece is not None
            if moved is None:
                return "breaks a wall"
            if _is_attacked(state.board, piece) and not _is_attacked(after, moved):
                return f"moves your {piece.kind} out of an attack"
            if not _is_attacked(after, moved):
                if _steps_to_prey(after, moved) < _steps_to_prey(state.board, piece):
                    return f"brings your {piece.kind} nearer to an enemy twin"
                return f"moves your {piece.kind} to a tile that nothing attacks"
            return f"moves your {piece.kind}, as some piece must move"
        case actions.Summon(Card.TWIN):
            return "adds a twin, and its mana"
        case actions.Summon(card):
            return f"brings {a(card)} into play"
        case actions.Enchant(spell, tile):
            bearer = after.piece_on(tile)
            assert bearer is not None
            gives = spell in bearer.spells
            return f"gives {a(bearer.kind)} {spell.label}" if gives else f"cancels {spell.phrase}"
    return "blocks the lines through it"


def _off_the_board(state: State, action: GatheringAction) -> str:
    blocker = any(card in state.mover.hand for card in BLOCKERS)
    match action:
        case actions.Place(tile):
            room = sum(other.touches(tile) for other in state.board.bare_tiles())
            return "leaves your twin room to step aside" if room > 2 else "places your twin"
        case actions.Keep():
            return "leaves you a card to block an attack" if blocker else "risks no worse hand"
        case actions.Redraw():
            return "looks for a cheap creature" if blocker else "looks for a blocker against forks"
        case actions.Draw(pile):
            is_twin = pile is Pile.TWIN
            return "brings more mana, once it is cast" if is_twin else "widens your choice of cards"
        case actions.Discard():
            return "brings your hand down to the limit"
    return "ends the turn, with nothing left to draw"


def _steps_to_prey(board: Board, piece: Piece) -> int:
    """To the nearest enemy twin, as a twin would step if nothing were in its way."""
    x, y = piece.tile
    twins = (it.tile for it in board.pieces if it.is_twin and it.seat != piece.seat)
    return min((max(abs(it.x - x), abs(it.y - y)) for it in twins), default=0)


def _attacked(board: Board, piece: Piece) -> list[Piece]:
    return [prey for tile in destinations(board, piece) if (prey := board.piece_on(tile))]


def _is_attacked(board: Board, prey: Piece) -> bool:
    return any(prey in _attacked(board, piece) for piece in board.pieces if piece.seat != prey.seat)


def _in_danger(board: Board, seat: Seat) -> bool:
    return any(_is_attacked(board, twin) for twin in board.twins_of(seat))


def _most_twins_attacked(board: Board, seat: Seat) -> int:
    pieces = board.pieces_of(seat)
    return len({prey for piece in pieces for prey in _attacked(board, piece) if prey.is_twin})


def _forks(board: Board, seat: Seat) -> bool:
    pieces = board.pieces_of(seat)
    return any(sum(prey.is_twin for prey in _attacked(board, piece)) > 1 for piece in pieces)
