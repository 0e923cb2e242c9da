"""What the table tells a player about a position, so that no scene needs to know a rule."""

from collections import Counter
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.core import Seat
from rules.core.text import as_sentence, series
from rules.games.gathering import sight
from rules.games.gathering.actions import Move
from rules.games.gathering.board import Board, Obstacle, Piece
from rules.games.gathering.cards import MOVEMENT, Card, Cards
from rules.games.gathering.decks.deck import DECK_CARDS
from rules.games.gathering.ending import outcome, quiet_limit
from rules.games.gathering.movement import Path, destinations, path_to
from rules.games.gathering.sight import SightLine
from rules.games.gathering.state import Stage, State
from rules.games.gathering.tiles import Tile

RULE_TEXT = {
    Card.TWIN: "Steps one tile, gives mana and sees. Lose any twin and you are out.",
    Card.FISH: as_sentence(MOVEMENT[Card.FISH]),
    Card.SNAKE: as_sentence(MOVEMENT[Card.SNAKE]),
    Card.EAGLE: as_sentence(MOVEMENT[Card.EAGLE]),
    Card.RICOCHET: "A fish or eagle may bounce off rock once a move. A second cancels it.",
    Card.WRAP: "A snake or eagle may slide off the map, in at the far side. A second cancels it.",
    Card.SWAMP: "A piece that enters this tile stops there. Blocks sight.",
    Card.WALL: "Blocks two tiles. A creature can break it, and is lost.",
}
# What fits on a card's face.
CARD_TEXT = RULE_TEXT | {
    Card.TWIN: "Gives mana. Lose any twin, and you are out.",
    Card.RICOCHET: "A fish or eagle may bounce off rock once a move.",
    Card.WRAP: "A snake or eagle may slide round the map’s edge.",
    Card.SWAMP: "Stops any piece that enters it. Blocks sight.",
    Card.WALL: "Blocks two tiles. A creature dies to break it.",
}


class TurnStep(StrEnum):
    """The four steps of a turn, as the rulebook names them."""

    MANA = "mana"
    MOVE = "move"
    CAST = "cast"
    DRAW = "draw"


class Landing(StrEnum):
    """What comes of moving to a tile."""

    QUIET = "quiet"
    SWAMP = "swamp"
    CAPTURE = "capture"
    BREAK = "break"  # a wall, at the cost of the creature


class Threat(NamedTuple):
    attacker: Piece
    twin: Piece
    path: Path


_STEPS = {
    Stage.MOVE: TurnStep.MOVE,
    Stage.CAST: TurnStep.CAST,
    Stage.DRAW: TurnStep.DRAW,
    Stage.DISCARD: TurnStep.DRAW,
}
_LANDINGS = {
    None: Landing.QUIET,
    Obstacle.SWAMP: Landing.SWAMP,
    Obstacle.PIECE: Landing.CAPTURE,
    Obstacle.WALL: Landing.BREAK,
}


def steps(state: State) -> tuple[TurnStep, ...]:
    """A turn's steps, in this game's order."""
    middle = (TurnStep.MOVE, TurnStep.CAST)[:: -1 if state.settings.cast_first else 1]
    return (TurnStep.MANA, *middle, TurnStep.DRAW)


def current_step(state: State) -> TurnStep | None:
    """None before the first turn and after the last. Mana takes no action, so is never current."""
    return None if outcome(state) else _STEPS.get(state.stage)


def reach(state: State, piece: Piece) -> dict[Tile, Landing]:
    """Where anyone's piece could go if it were free to move now."""
    board = state.board
    return {tile: _LANDINGS[board.obstacle(tile)] for tile in destinations(board, piece)}


def path_of(state: State, move: Move) -> Path | None:
    """The path that `Moved` would report, whoever's piece it is; None if there is no way."""
    piece = state.board.piece_on(move.origin)
    return path_to(state.board, piece, move.target) if piece else None


def sight_lines(state: State, seat: Seat) -> list[SightLine]:
    """The eight lines of each of a seat's twins, each with what ends it."""
    return list(sight.sight_lines(state.board, seat))


def threats(state: State) -> list[Threat]:
    """Every attack on a twin of any seat."""
    return list(_threats(state.board))


@lru_cache(maxsize=1)  # the table asks again at every move of the pointer
def _threats(board: Board) -> tuple[Threat, ...]:
    found = []
    twins = {piece.tile: piece for piece in board.pieces if piece.is_twin}
    for attacker in board.pieces:
        for tile in destinations(board, attacker):
            if tile in twins and (path := path_to(board, attacker, tile)):
                found.append(Threat(attacker, twins[tile], path))
    return tuple(found)


def turns_until_drawn(state: State) -> int:
    """How many more turns with no capture, broken wall or cast would draw the game."""
    return quiet_limit(state) - (0 if state.eventful else state.quiet_turns)


def describe(piece: Piece) -> str:
    """'fish', 'eagle with Ricochet and Wrap Around'."""
    return f"{piece.kind} with {series(piece.spell_labels)}" if piece.spells else str(piece.kind)


def unseen_cards(state: State, seat: Seat) -> Cards:
    """What a seat's hidden hand and its deck hold between them, by the cards that it has shown."""
    player = state.player(seat)
    unseen = tuple((Counter(state.settings.deck(seat)) - Counter(player.played)).elements())
    count = player.hand.count(None) + len(player.deck)
    # A set-up position may hold any cards.
    return unseen if len(unseen) == count else tuple(DECK_CARDS) * count
