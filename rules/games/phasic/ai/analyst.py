"""The analyst of Phasic Chess: the bot's search, without its dislike of draws and trades."""

from collections.abc import Iterator

from rules.ai.alphabeta import DECISIVE, WIN, Search
from rules.ai.bot import HARD
from rules.ai.budget import Budget
from rules.ai.chances import shares_of
from rules.ai.weights import SCALE
from rules.analysis.analyst import Analyst, Estimate, Forced, Option, unlimited
from rules.games.phasic.actions import PhasicAction
from rules.games.phasic.ai.bot import BOT, MARGIN, shortlist
from rules.games.phasic.ai.evaluation import Evaluator
from rules.games.phasic.ai.position import Position
from rules.games.phasic.apply import advance
from rules.games.phasic.ending import outcome
from rules.games.phasic.game import Phasic
from rules.games.phasic.legal import legal_actions
from rules.games.phasic.queries import mating_move, winning_capture
from rules.games.phasic.state import SIDES, State, opponent

_MOST_OPTIONS = 3  # each costs a search
_REPLIES = 16


class PhasicAnalyst(Analyst[State, PhasicAction]):
    def options(self, state: State, count: int, budget: Budget) -> list[Option]:
        root = _node(state)
        if root.mine.king is None:
            chosen = sorted(legal_actions(state), key=lambda it: root.after(it).evaluate())
        else:
            chosen = list(dict.fromkeys([*_wins(state), *_best_few(root, budget)]))
        return [self.follow(state, [it]) for it in chosen[: min(count, _MOST_OPTIONS)]]

    def forced_words(self, state: State, turns: int) -> str:
        return f"{'a win' if state.race else 'mate'} in {turns}"

    def doom(self, state: State) -> Forced | None:
        forced = self.estimate(state, 2, unlimited()).forced
        return forced if forced and forced.victor != state.turn else None

    def estimate(self, state: State, depth: int, budget: Budget) -> Estimate:
        seat, root = state.turn, _node(state)
        if outcome(state):
            return self.result(state)
        if root.mine.king is None:
            return Estimate(dict.fromkeys(SIDES, 0.5))
        if wins := _wins(state):
            return Estimate({seat: 1.0}, wins, Forced(seat, 1))
        search: Search[PhasicAction] = Search(budget, MARGIN)
        first, score = search.best(root, root.candidates(_REPLIES // 4)[:_REPLIES], depth)
        budget.spend()  # a search that was cut short proves nothing
        line = self.follow(state, (first, *search.line_from(root.after(first), depth)))
        if abs(score) < DECISIVE:
            scores = {seat: score, opponent(seat): 0}
            return Estimate(shares_of(scores, BOT.weights_for(state)[SCALE]), line.actions)
        victor, ending = seat if score > 0 else opponent(seat), _wins(line.after)
        turns = (WIN - abs(score) + 1) // 2  # the score counts both sides' actions
        return Estimate({victor: 1.0}, line.actions + ending, Forced(victor, turns))


def _node(state: State) -> Position:
    return Position(state, None, Evaluator(BOT.weights_for(state)))


def _wins(state: State) -> tuple[PhasicAction, ...]:
    """An action that wins at once, if there is one."""
    win = None if outcome(state) else winning_capture(state) or mating_move(state)
    return (win,) if win else ()


def _best_few(root: Position, budget: Budget) -> Iterator[PhasicAction]:
    """The best action, then the best of the rest, and so on."""
    left = shortlist(root, HARD)
    # The search can miss a mate by discovery or by a capture, which a review must not.
    safe = (it for it in (*left, *root.last_resorts()) if not _wins(advance(root.state, it)))
    spare = next(safe, left[0])
    for searches in range(_MOST_OPTIONS, 0, -1):
        if left:
            glance, _ = Search[PhasicAction](unlimited(), MARGIN).best(root, left, 1)
            order = [glance, *(it for it in left if it != glance)]
            best, _ = Search[PhasicAction](budget.part(1.5 / searches), MARGIN).best(root, order)
            yield spare if _wins(advance(root.state, best)) and spare else best
            left = [it for it in left if it != best]


ANALYST = PhasicAnalyst(Phasic())
