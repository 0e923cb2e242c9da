"""Iterative alpha-beta with a transposition table, for two sides that alternate."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple, Protocol, Self

from rules.ai.budget import Budget, BudgetSpent
from rules.core import A

WIN = 1_000_000  # less one for each action on the way, so the quickest win is the best
DECISIVE = WIN - 1_000

DEEPEST = 32
_TABLE_SIZE = 200_000
_LISTING_WORK = 5  # the cost of listing actions; visiting a position costs 1
_SHALLOW = 2  # futility pruning applies up to this depth
_UNREDUCED = 3  # late move reductions begin after this many actions


class Node(Protocol[A]):
    """A position as the search sees it. Every score is for the side to act."""

    @property
    def key(self) -> Hashable: ...

    @property
    def is_threatened(self) -> bool:
        """Whether there is a threat that must be answered, so that `evaluate` means little."""

    def final_score(self) -> int | None:
        """`WIN`, `-WIN` or the score of a draw, if the game ends here."""

    def evaluate(self) -> int: ...

    def candidates(self, depth: int) -> Sequence[A]:
        """The actions to search at this depth, the best first. There is at least one."""

    def forcing(self, depth: int) -> Sequence[A]:
        """The actions for quiescence search, `-depth` actions past the horizon."""

    def last_resorts(self) -> Iterable[A]:
        """The actions to try when every candidate loses. If they are all, a win is proved."""

    def after(self, action: A) -> Self: ...


class _Entry(NamedTuple, Generic[A]):
    depth: int
    least: int
    most: int
    action: A | None


class Search(Generic[A]):
    """`margin` is the most that one quiet action is likely to change a position's score."""

    def __init__(self, budget: Budget, margin: int = WIN) -> None:
        self._budget = budget
        self._margin = margin
        self._table: dict[Hashable, _Entry[A]] = {}

    def best(self, root: Node[A], actions: Sequence[A], deepest: int = DEEPEST) -> tuple[A, int]:
        """The best of `actions` and its score, searching ever deeper while the budget lasts."""
        order, score = list(actions), 0
        with suppress(BudgetSpent):
            for depth in range(1, deepest + 1):
                alpha = -WIN
                for rank, action in enumerate(tuple(order)):
                    found = self._try(root.after(action), rank, depth, alpha, WIN, 0)
                    if found > alpha:
                        alpha = score = found
                        order.insert(0, order.pop(rank))
                if score < -DECISIVE:
                    score, resort = self._escape(root, depth, 0, score, order[0])
                    if resort:
                        order = [resort, *(action for action in order if action != resort)]
                if abs(score) > DECISIVE:
                    break
        return order[0], score

    def line_from(self, node: Node[A], most: int) -> Iterator[A]:
        """The best actions that were found for both sides, as far as the table holds them."""
        for _ in range(most):
            known = self._table.get(node.key)
            if known is None or known.action is None or node.final_score() is not None:
                return
            yield known.action
            node = node.after(known.action)

    def _try(self, child: Node[A], rank: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Score one action. After the first, try a null window before the full one."""
        if rank and depth > 1:
            late = rank >= _UNREDUCED and depth > 2 and not child.is_threatened
            score = -self._score(child, depth - 1 - late, -alpha - 1, -alpha, ply + 1)
            if score <= alpha or (score >= beta and not late):
                return score
        return -self._score(child, depth - 1, -beta, -alpha, ply + 1)

    def _score(self, node: Node[A], depth: int, alpha: int, beta: int, ply: int) -> int:
        self._budget.spend()
        if (final_score := node.final_score()) is not None:
            return _seen_from_root(final_score, ply)
        if depth <= 0:
            return self._quiesce(node, depth, alpha, beta, ply)
        if depth <= _SHALLOW and beta - alpha == 1 and not node.is_threatened:
            floor = node.evaluate() - self._margin * depth
            if floor >= beta > -DECISIVE:
                return floor
        return self._branch(node, depth, alpha, beta, ply)

    def _branch(self, node: Node[A], depth: int, alpha: int, beta: int, ply: int) -> int:
        key = node.key
        known = self._table.get(key)
        if known and known.depth >= depth:
            least, most = _seen_from_root(known.least, ply), _seen_from_root(known.most, ply)
            if least >= beta or least == most:
                return least
            if most <= alpha:
                return most
        actions = self._ordered(node, depth, known.action if known else None)
        best, choice = self._best_of(node, actions, depth, alpha, beta, ply)
        if best < -DECISIVE and best < beta:
            best, choice = self._escape(node, depth, ply, best, choice)
        if len(self._table) >= _TABLE_SIZE:
            self._table.clear()
        here = _seen_from_root(best, -ply)
        bounds = (here if best > alpha else -WIN), (here if best < beta else WIN)
        self._table[key] = _Entry(depth, *bounds, choice)
        return best

    def _best_of(
        self, node: Node[A], actions: Iterable[A], depth: int, alpha: int, beta: int, ply: int
    ) -> tuple[int, A | None]:
        best, choice = -WIN, None
        for rank, action in enumerate(actions):
            score = self._try(node.after(action), rank, depth, max(alpha, best), beta, ply)
            if score > best:
                best, choice = score, action
                if best >= beta:
                    break
        return best, choice

    def _escape(
        self, node: Node[A], depth: int, ply: int, best: int, choice: A | None = None
    ) -> tuple[int, A | None]:
        """The first action that does not lose by force, or else the one that holds out longest."""
        for action in node.last_resorts():
            score = -self._score(node.after(action), depth - 1, -WIN, -best, ply + 1)
            if score > best:
                best, choice = score, action
                if best > -DECISIVE:
                    break
        return best, choice

    def _ordered(self, node: Node[A], depth: int, first: A | None) -> Iterator[A]:
        if first:
            yield first
        self._budget.spend(_LISTING_WORK)
        yield from (action for action in node.candidates(depth) if action != first)

    def _quiesce(self, node: Node[A], depth: int, alpha: int, beta: int, ply: int) -> int:
        """Past the horizon, follow only what is forcing, until the position is quiet."""
        best = ply - WIN if node.is_threatened else node.evaluate()
        if best < beta:
            for action in node.forcing(depth):
                child = node.after(action)
                best = max(best, -self._score(child, depth - 1, -beta, -max(alpha, best), ply + 1))
                if best >= beta:
                    break
        return best if best >= min(beta, -DECISIVE) else self._escape(node, depth, ply, best)[0]


def _seen_from_root(score: int, ply: int) -> int:
    if abs(score) < DECISIVE:
        return score
    return score - ply if score > 0 else score + ply
