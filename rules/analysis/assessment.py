"""One position: each seat's chances, and the best turns. Arguments and results can be pickled."""

from typing import Any, NamedTuple

from rules.ai.budget import Budget
from rules.ai.chances import Shares
from rules.ai.levels import reason_for
from rules.analysis.analyst import Actions, AnyAnalyst, Estimate
from rules.analysis.ranking import deepened, legal_part, own_part, rank
from rules.core import CHANCE, AnyGame, Seat
from rules.registry import MANIFESTS

DEEPENING = (0.0, 0.6, 2.5, 10.0)  # the seconds for each look at a position that is on show


class Chances(NamedTuple):
    shares: Shares
    forced: str = ""  # a proved win in words, such as "mate in 3"
    victor: Seat | None = None  # whose it is


class Line(NamedTuple):
    actions: Actions  # up to the end of the turn, or the next roll or deal
    sequel: Actions  # how play might go on, with any rolls and deals that it supposes
    chances: Chances
    reason: str  # as in a hint


class Assessment(NamedTuple):
    chances: Chances
    lines: tuple[Line, ...]  # the best first. There are none before a roll or a deal.


def assess(game: AnyGame, state: Any, seconds: float) -> Assessment:
    """`state` has been through a `View`, and whatever that has hidden is guessed."""
    analyst, budget = MANIFESTS[game.key].analyst(), Budget(seconds, timed=True)
    if game.outcome(state):
        return Assessment(Chances(analyst.result(state).shares), ())
    if game.to_act(state) is CHANCE or not game.count_actions(state):
        return Assessment(chances_of(analyst, state, deepened(analyst, state, budget)), ())
    is_blind = analyst.is_hidden(state, game.turn(state))
    best = rank(analyst, state, budget.part(0.5) if is_blind else budget).best
    whole = deepened(analyst, state, budget) if is_blind else as_position(analyst, state, best[0])
    lines: dict[Actions, Line] = {}
    for line in (line_of(analyst, state, it) for it in best):
        lines.setdefault(line.actions, line)  # two options may differ only after a roll
    return Assessment(chances_of(analyst, state, whole), tuple(lines.values()))


def as_position(analyst: AnyAnalyst, state: Any, best: Estimate) -> Estimate:
    """What the best option says of its position. That it loses by force proves nothing."""
    if best.forced and best.forced.victor != analyst.game.turn(state):
        return best._replace(forced=analyst.doom(state))
    return best


def chances_of(analyst: AnyAnalyst, state: Any, estimate: Estimate) -> Chances:
    if estimate.forced is None or analyst.game.outcome(state):
        return Chances(estimate.shares)
    victor, turns = estimate.forced
    return Chances({victor: 1.0}, analyst.forced_words(state, turns), victor)


def line_of(analyst: AnyAnalyst, state: Any, estimate: Estimate) -> Line:
    game = analyst.game
    line = legal_part(game, state, estimate.line)
    actions = own_part(game, state, line)
    chances = chances_of(analyst, state, estimate)
    return Line(actions, line[len(actions) :], chances, reason_for(game, state, actions))
