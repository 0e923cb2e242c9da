"""The computer player of Phasic Chess."""

from collections.abc import Mapping
from itertools import chain
from typing import ClassVar

from rules.ai.alphabeta import DEEPEST, Search
from rules.ai.bot import EASY, HARD, MEDIUM, Bot, SearchLimits
from rules.games.phasic.actions import PhasicAction
from rules.games.phasic.ai.candidates import ranked
from rules.games.phasic.ai.hint_reasons import reason
from rules.games.phasic.ai.king_hunt import hunt
from rules.games.phasic.ai.position import Position
from rules.games.phasic.legal import legal_actions
from rules.games.phasic.state import State

# Cells for each piece in each phase, actions from each of two rankings, and depth.
_CHOICES = {MEDIUM: (1, 10, 1), HARD: (3, 14, DEEPEST)}


class PhasicBot(Bot[State, PhasicAction]):
    work: ClassVar[Mapping[str, int]] = {EASY: 40, MEDIUM: 1000}

    def plan(self, state: State, limits: SearchLimits) -> tuple[PhasicAction, ...]:
        root = Position(state, state.turn)
        if root.mine.king is None:
            return (_enter_king(root, limits),)
        if limits.level == EASY:
            return (_one_ply(root, limits),)
        return (hunt(state, limits.budget) or _search(root, limits),)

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


def _search(root: Position, limits: SearchLimits) -> PhasicAction:
    """Search the actions that rank best, and those that leave the best position."""
    breadth, count, depth = _CHOICES[limits.level]
    choices = ranked(root.state, root.mine, root.theirs, breadth)
    if len(choices) == 1:
        return choices[0]
    limits.budget.charge(len(choices))
    solid = sorted(choices, key=lambda action: root.after(action).score_after_capture())
    shortlist = dict.fromkeys(chain(*zip(solid[:count], choices[:count], strict=True)))
    search: Search[PhasicAction] = Search(limits.budget, margin=120)
    return search.best(root, list(shortlist), depth)[0]


BOT = PhasicBot()
