"""The computer player of Phasic Chess."""

from collections.abc import Mapping
from itertools import chain, filterfalse
from pathlib import Path
from typing import ClassVar

from rules.ai.alphabeta import DEEPEST, WIN, Search
from rules.ai.bot import EASY, HARD, MEDIUM, Bot, SearchLimits
from rules.ai.weights import Weights
from rules.core import Seat
from rules.games.phasic.actions import PhasicAction
from rules.games.phasic.ai.ambition import Ambition
from rules.games.phasic.ai.candidates import mates_at_once, ranked
from rules.games.phasic.ai.evaluation import Evaluator
from rules.games.phasic.ai.forces import survey
from rules.games.phasic.ai.hint_reasons import reason
from rules.games.phasic.ai.king_hunt import hunt
from rules.games.phasic.ai.position import Position
from rules.games.phasic.ai.repetition import Repetitions
from rules.games.phasic.legal import legal_actions
from rules.games.phasic.queries import winning_capture
from rules.games.phasic.state import SIDES, State, opponent

MARGIN = 120  # the most that one quiet action is likely to gain
# Cells for each piece in each phase, actions from each of two rankings, and depth.
_CHOICES = {MEDIUM: (1, 10, 1), HARD: (3, 14, DEEPEST)}
# Below `hard`, nobody looks after loose pieces. Two players who both do so only stand off.
_BOLD = dict.fromkeys(
    ("undefended", "attacked", "sharing_a_cell", "threatened", "fork_with_check"), 0.0
)


class PhasicBot(Bot[State, PhasicAction]):
    work: ClassVar[Mapping[str, int]] = {EASY: 40, MEDIUM: 1000}

    def rule_set(self, state: State) -> str:
        return "target" if state.race else "checkmate"

    def scores(self, state: State, weights: Weights) -> Mapping[Seat, float]:
        mine, theirs = survey(state)
        if not (mine.king and theirs.king):
            return dict.fromkeys(SIDES, 0)
        if winning_capture(state) or mates_at_once(state, mine, theirs):
            return {state.turn: WIN, opponent(state.turn): 0}
        # A search plays captures and checks out. Here they can only be estimated.
        gain = max([0, *(gain for gain, _, _ in mine.captures(theirs))])
        unsettled = weights["capture"] * gain / 100 + weights["in_check"] * theirs.checks(mine)
        lead = Evaluator(weights).evaluate(state, mine, theirs) + unsettled
        return {state.turn: lead, opponent(state.turn): 0}

    def plan(self, state: State, limits: SearchLimits) -> tuple[PhasicAction, ...]:
        weights = {**self.weights_for(state), **({} if limits.level == HARD else _BOLD)}
        root = Position(state, Ambition.of(state), Evaluator(weights))
        if root.mine.king is None:
            return (_enter_king(root, limits),)
        if limits.level == EASY:
            return (_one_ply(root, limits),)
        return (hunt(state, limits.budget, limits.rng) or _search(root, limits),)

    def reason(self, state: State, plan: tuple[PhasicAction, ...]) -> str:
        return reason(state, plan[0])


def _enter_king(root: Position, limits: SearchLimits) -> PhasicAction:
    entries = list(legal_actions(root.state))
    limits.rng.shuffle(entries)
    return min(entries[: 2 if limits.level == EASY else 96], key=lambda a: root.after(a).evaluate())


def _one_ply(root: Position, limits: SearchLimits) -> PhasicAction:
    """Choose by the position right after each action, ignoring the reply."""
    rated = []
    for action in ranked(root.state, root.mine, root.theirs):
        after = root.after(action)
        final_score = after.final_score()
        rated.append(
            (
                limits.rng.gauss(0, 60)
                - (after.evaluate() if final_score is None else final_score),
                action,
            )
        )
        limits.budget.charge()
        if limits.budget.spent:
            break
    return max(rated, key=lambda pair: pair[0])[1]


def shortlist(root: Position, level: str) -> list[PhasicAction]:
    """The actions that rank best, and those that leave the best position."""
    breadth, count, _ = _CHOICES[level]
    return _shortlist(root, ranked(root.state, root.mine, root.theirs, breadth), count)


def _shortlist(root: Position, choices: list[PhasicAction], count: int) -> list[PhasicAction]:
    solid = sorted(choices, key=lambda action: root.after(action).score_after_capture())
    return list(dict.fromkeys(chain(*zip(solid[:count], choices[:count], strict=True))))


def _search(root: Position, limits: SearchLimits) -> PhasicAction:
    breadth, count, depth = _CHOICES[limits.level]
    choices = ranked(root.state, root.mine, root.theirs, breadth)
    if len(choices) == 1:
        return choices[0]
    limits.budget.charge(len(choices))
    search: Search[PhasicAction] = Search(limits.budget, MARGIN)
    actions = _shortlist(root, choices, count)
    if root.evaluate() > root.draw_score():
        actions = list(filterfalse(Repetitions(root.state).risked_by, actions)) or actions
    return search.best(root, actions, depth)[0]


BOT = PhasicBot(Path(__file__).with_name("weights.json"))
