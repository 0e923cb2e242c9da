"""The computer player of Phasic Chess."""

from collections.abc import Mapping
from itertools import chain
from typing import ClassVar

from rules.ai.alphabeta import DEEPEST, Search
from rules.ai.bot import EASY, HARD, MEDIUM, Mind, Thought
from rules.games.phasic.actions import PhasicAction
from rules.games.phasic.ai.candidates import ranked
from rules.games.phasic.ai.hint_reasons import reason
from rules.games.phasic.ai.king_hunt import hunt
from rules.games.phasic.ai.position import Position
from rules.games.phasic.legal import legal_actions
from rules.games.phasic.state import State

# Cells for each piece in each phase, actions from each of two rankings, and depth.
_CHOICES = {MEDIUM: (1, 10, 1), HARD: (3, 14, DEEPEST)}


class PhasicMind(Mind[State, PhasicAction]):
    work: ClassVar[Mapping[str, int]] = {EASY: 40, MEDIUM: 1000}

    def plan(self, state: State, thought: Thought) -> tuple[PhasicAction, ...]:
        root = Position(state, state.turn)
        if root.mine.king is None:
            return (_enter_king(root, thought),)
        if thought.level == EASY:
            return (_glance(root, thought),)
        return (hunt(state, thought.budget) or _search(root, thought),)

    def reason(self, state: State, plan: tuple[PhasicAction, ...]) -> str:
        return reason(state, plan[0])


def _enter_king(root: Position, thought: Thought) -> PhasicAction:
    entries = list(legal_actions(root.state))
    thought.rng.shuffle(entries)
    return min(entries[: 2 if thought.level == EASY else 96], key=lambda a: root.after(a).worth())


def _glance(root: Position, thought: Thought) -> PhasicAction:
    """Look at where each action leaves things, and never at the answer to it."""
    rated = []
    for action in ranked(root.state, root.mine, root.theirs):
        after = root.after(action)
        verdict = after.verdict()
        rated.append(
            (thought.rng.gauss(0, 60) - (after.worth() if verdict is None else verdict), action)
        )
        thought.budget.charge()
        if thought.budget.spent:
            break
    return max(rated, key=lambda pair: pair[0])[1]


def _search(root: Position, thought: Thought) -> PhasicAction:
    """Search the actions that look best at a glance, and those that leave the best position."""
    breadth, count, depth = _CHOICES[thought.level]
    choices = ranked(root.state, root.mine, root.theirs, breadth)
    if len(choices) == 1:
        return choices[0]
    thought.budget.charge(len(choices))
    solid = sorted(choices, key=lambda action: root.after(action).outlook())
    shortlist = dict.fromkeys(chain(*zip(solid[:count], choices[:count], strict=True)))
    search: Search[PhasicAction] = Search(thought.budget, swing=120)
    return search.best(root, list(shortlist), depth)[0]


MIND = PhasicMind()
