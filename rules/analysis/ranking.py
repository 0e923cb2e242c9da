"""Comparing the ways to play a turn, ever more deeply while a budget lasts.

The shallowest look is always finished, so no budget is too small to see a win or a loss at once.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rules.ai.budget import Budget, BudgetSpent
from rules.analysis.analyst import (
    Actions,
    AnyAnalyst,
    Estimate,
    Option,
    allowing_for_rolls,
    mean,
    one_turn_earlier,
    unlimited,
)
from rules.core import CHANCE, AnyGame, Seat

_FEWEST, _MOST = 3, 16  # options
_DEEPEST = 12  # turns
_GUESSES = 6  # at what is hidden
_SHARE_TO_LIST, _SHARE_FOR_BREADTH = 0.35, 0.4
_HOPELESS = 0.1


class Ranking(NamedTuple):
    """An estimate's line starts with its option's actions."""

    best: list[Estimate]  # the best first
    given: list[Estimate]  # in the order given


def estimate(
    analyst: AnyAnalyst, state: Any, depth: int, budget: Budget, guesses: int = _GUESSES
) -> Estimate:
    """The mean over whatever is hidden. A guess at a hand proves nothing."""
    worlds = analyst.worlds(state, guesses)
    found = mean((analyst.estimate(world, depth, budget), 1) for world in worlds)
    if found.forced is None or len(worlds) == 1:
        return found
    seats = range(1, analyst.game.seat_count(state) + 1)
    may_answer = any(analyst.is_hidden(state, it) for it in seats if it != found.forced.victor)
    is_guess = found.forced.turns > 1 or (may_answer and len(found.line) > 1)
    return found._replace(forced=None) if is_guess else found


def deepened(analyst: AnyAnalyst, state: Any, budget: Budget) -> Estimate:
    found = estimate(analyst, state, 1, unlimited())
    with suppress(BudgetSpent):
        for depth in range(2, _DEEPEST):
            found = found if found.forced else estimate(analyst, state, depth, budget)
    return found


def rank(
    analyst: AnyAnalyst, state: Any, budget: Budget, given: Sequence[Option] = (), keep: int = 3
) -> Ranking:
    """The `keep` best ways to finish the turn, and the `given` ones, all at one depth."""
    seat = analyst.game.turn(state)

    def rate(option: Option, depth: int, budget: Budget) -> Estimate:
        found = estimate(analyst, option.after, depth, budget)
        return one_turn_earlier(found, seat)._replace(line=option.actions + found.line)

    def rate_given(depth: int, budget: Budget) -> list[Estimate]:
        return [rate(it, depth + _is_unfinished(analyst, it, seat), budget) for it in given]

    def in_order(options: list[Option], found: list[Estimate]) -> list[tuple[Option, Estimate]]:
        pairs = zip(options, allowing_for_rolls(seat, options, found), strict=False)
        return sorted(pairs, key=lambda pair: pair[1].merit(seat), reverse=True)

    options = analyst.options(state, _MOST, budget.part(_SHARE_TO_LIST))
    given_found, breadth = rate_given(1, unlimited()), budget.part(_SHARE_FOR_BREADTH)
    found: list[Estimate] = []
    for option in options:
        has_hope = any(it.share(seat) > _HOPELESS for it in found)
        if len(found) >= _FEWEST and breadth.spent and (has_hope or len(found) >= 2 * _FEWEST):
            break
        found.append(rate(option, 1, unlimited()))
    pairs = in_order(options, found)
    with suppress(BudgetSpent):
        for depth in range(2, _DEEPEST):
            if all(it.forced for it in (pairs[0][1], *given_found)):
                break
            kept = [option for option, _ in pairs[: max(keep, len(pairs) // 2)]]
            if all(option.odds < 1 for option in kept):
                kept += [option for option, _ in pairs if option.odds == 1][:1]
            found = [rate(option, depth, budget) for option in kept]
            given_found, pairs = rate_given(depth, budget), in_order(kept, found)
    return Ranking([found for _, found in pairs[:keep]], given_found)


def legal_part(game: AnyGame, state: Any, line: Actions) -> Actions:
    """A line up to the first action that needs a card which was only guessed."""
    for count, action in enumerate(line):
        if game.outcome(state) or game.objection(state, action):
            return line[:count]
        state = game.apply_unchecked(state, action)[0]
    return line


def own_part(game: AnyGame, state: Any, line: Actions) -> Actions:
    """A legal line up to the end of its first turn, or to its first roll or deal."""
    seat = game.to_act(state)
    for count, action in enumerate(line, 1):
        state, events = game.apply_unchecked(state, action)
        if seat is CHANCE or game.to_act(state) != seat or any(it.begins_turn for it in events):
            return line[:count]
    return line


def _is_unfinished(analyst: AnyAnalyst, option: Option, seat: Seat) -> bool:
    return analyst.game.turn(analyst.settle(analyst.worlds(option.after, 1)[0]).after) == seat
