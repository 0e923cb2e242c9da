"""How the computer rates each seat between two turns. A pip that has been scored is worth 100."""

from math import sqrt

from rules.ai.weights import Weights
from rules.core import Seat
from rules.games.coasters.ai.greedy import best_capture
from rules.games.coasters.state import State

_FAR_OFF = 8  # rounds: an end further away than this makes a lead no less safe


def scores(state: State, weights: Weights) -> dict[Seat, float]:
    """Leads shrink with the turns to come, since the luck of those adds up as their root."""
    turns = [turns_left(state, seat) for seat in state.seats]
    spread = sqrt(sum(turns) / len(turns))
    return {seat: _score(state, seat, weights) / spread for seat in state.seats}


def turns_left(state: State, seat: Seat) -> int:
    rounds = min(state.last_round - state.round, _FAR_OFF) if state.last_round else _FAR_OFF
    return rounds + (seat >= state.turn)


def _score(state: State, seat: Seat, weights: Weights) -> float:
    turns, colour, hand = turns_left(state, seat), state.colour(seat), state.hand(seat)
    score = 100 * state.points(seat) + weights["turn_left"] * turns
    if not turns:
        return score
    pieces = [pyramid.size for pyramid in state.controlled(seat).values()]
    to_dig = [
        it.size for other in state.hands if other is not hand for it in other if it.colour is colour
    ]
    when = "next" if seat == state.turn else "later"
    return (
        score
        + weights["acts_next"] * (seat == state.turn)
        + weights[f"capture_{when}"] * best_capture(state, seat)[0]
        + weights[f"dig_{when}"] * max(to_dig, default=0)
        + weights[f"pips_controlled_{when}"] * sum(pieces)
        + weights[f"biggest_controlled_{when}"] * max(pieces, default=0)
        + weights["biggest_in_hand"] * max((it.size for it in hand), default=0)
        + weights["own_colour_in_hand"] * sum(it.size for it in hand if it.colour is colour)
        + weights["pips_in_hand"] * sum(it.size for it in hand) * turns / _FAR_OFF
    )
