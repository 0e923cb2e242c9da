"""Writing any state as the set-up position that `setup_position` reads."""

from collections.abc import Iterable
from itertools import groupby

from rules.core import OddboardError, Seat
from rules.games.gathering.board import Piece
from rules.games.gathering.cards import Card
from rules.games.gathering.ending import outcome
from rules.games.gathering.position_steps import step_of
from rules.games.gathering.state import Stage, State


def write_position(state: State) -> str:
    terrain = state.board.terrain
    clauses = [f"seat {seat} {_write_seat(state, seat)}" for seat in state.seats]
    if cast := terrain.swamps - terrain.dungeon.swamps:
        clauses.append("swamp " + " ".join(map(str, sorted(cast))))
    if terrain.walls:
        clauses.append("wall " + ", ".join(f"{w.first} {w.second}" for w in sorted(terrain.walls)))
    if state.quiet_turns:
        clauses.append(f"quiet {state.quiet_turns}")
    if state.eventful:
        clauses.append("eventful")
    if state.stage is Stage.OPENING and state.mover.redraws:
        clauses.append(f"redraws {state.mover.redraws}")
    step = "" if outcome(state) else f" {step_of(state)}"
    return " / ".join([*clauses, f"turn {state.turn}{step}"])


def _write_seat(state: State, seat: Seat) -> str:
    player = state.player(seat)
    if player.out:
        return "out"
    if None in player.hand + player.deck:
        raise OddboardError(f"the position cannot be written while seat {seat}’s cards are hidden")
    items = [_write_piece(state, piece) for piece in state.board.pieces_of(seat)]
    items += [f"mana {player.mana}", _write_cards("hand", player.hand)]
    items += [_write_cards("deck", player.deck), f"pile {player.twin_pile}"]
    if player.played:
        items.append(_write_cards("played", player.played))
    return ", ".join([*items, "reshuffled"] if player.reshuffled else items)


def _write_piece(state: State, piece: Piece) -> str:
    resting = ["resting"] * (piece.id in state.resting)
    return " ".join([piece.kind, str(piece.tile), *sorted(piece.spells), *resting])


def _write_cards(heap: str, cards: Iterable[Card | None]) -> str:
    runs = ((card, len(list(run))) for card, run in groupby(cards))
    return " ".join(
        [heap, *(f"{card}:{count}" if count > 1 else f"{card}" for card, count in runs)]
    )
