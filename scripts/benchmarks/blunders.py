"""Turns that provably lose, for the review to find. The proofs use the rules, not the analysis."""

from collections.abc import Iterator
from random import Random
from typing import Any

from rules.ai.bot import MEDIUM
from rules.ai.levels import advise
from rules.core import CHANCE, Action, AnyGame, Seat, chance
from rules.games.gathering.ai.defences import is_lost
from rules.games.phasic.queries import mating_move, winning_capture

_TRIES = 40
_LONGEST_TURN = 8
_ROUTINE = ("end", "draw", "discard")
_DEEDS = ("move", "enter", "cast", "aim", "tip", "swap", "hop", "dig")


def can_win_at_once(game: AnyGame, state: Any) -> bool:
    """Whether the seat on turn can win in this turn, however its roll or its deal falls."""
    seat = game.turn(state)
    if game.key == "phasic":
        return not game.outcome(state) and bool(winning_capture(state) or mating_move(state))
    if game.key == "coasters" and (state.round, seat) != (state.last_round, len(state.seats)):
        return False  # before the last turn, it would take a roll that leaves a seat no action

    def wins(state: Any, actions: int) -> bool:
        if outcome := game.outcome(state):
            return outcome.winners == (seat,)
        if game.turn(state) != seat or not actions:
            return False
        if game.to_act(state) is CHANCE:
            return all(wins(after, actions) for after in _successors(game, state))
        return any(wins(after, actions - 1) for after in _successors(game, state, moves_only))

    moves_only = game.key != "coasters"
    return wins(state, 1 if moves_only else 2)


def turns_to_lose(game: AnyGame, state: Any, seat: Seat) -> int | None:
    """In how many of the rival's turns `seat` is proved to lose, if it does no more in its own."""
    state = _finished(game, state, Random(0), seat)[1]
    if outcome := game.outcome(state):
        return 0 if outcome.winners and seat not in outcome.winners else None
    if can_win_at_once(game, state):
        return 1
    if game.key not in ("phasic", "gathering"):
        return None
    for action in advise(game, state, MEDIUM, 0)[0]:
        state = game.apply(state, action)[0]
    state = _finished(game, state, Random(0), seat=3 - seat)[1]
    if game.outcome(state):
        return None
    if game.key == "gathering":
        return 2 if is_lost(state) else None
    return 2 if all(can_win_at_once(game, it) for it in _successors(game, state)) else None


def losing_turn(game: AnyGame, state: Any, rng: Random) -> tuple[list[Action], int] | None:
    """Of some random turns, the one that takes longest to lose, and how long that is."""
    seat, found = game.turn(state), []
    deeds = [it for it in game.actions(state) if str(it).startswith(_DEEDS)]
    for first in rng.sample(deeds, min(_TRIES, len(deeds))):
        rest, after = _finished(game, game.apply(state, first)[0], rng, seat)
        if (turns := turns_to_lose(game, after, seat)) is not None:
            found.append(([first, *rest], turns))
    return max(found, key=lambda it: it[1], default=None)


def _finished(game: AnyGame, state: Any, rng: Random, seat: Seat) -> tuple[list[Action], Any]:
    """End the seat's turn with no more done on the board."""
    actions: list[Action] = []
    while game.turn(state) == seat and not game.outcome(state) and len(actions) < _LONGEST_TURN:
        if game.to_act(state) is CHANCE:
            actions.append(chance.draw(game.odds(state), rng.getrandbits(30), 0))
        else:
            actions.append(next(it for it in game.actions(state) if str(it).startswith(_ROUTINE)))
        state = game.apply(state, actions[-1])[0]
    return actions, state


def _successors(game: AnyGame, state: Any, moves_only: bool = False) -> Iterator[Any]:
    for action in game.actions(state):
        if not moves_only or str(action).startswith("move"):
            yield game.apply_unchecked(state, action)[0]
