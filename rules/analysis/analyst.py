"""What a game must know to be analysed, and the look-ahead that suits most games."""

import math
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias

from rules.ai.budget import Budget
from rules.ai.chances import Shares, final_shares, shares
from rules.core import CHANCE, A, Action, Game, S, Seat

Actions: TypeAlias = tuple[Action, ...]

_DECIDED = 0.01  # a share so small that the evaluation must see a blow coming
_EXTENSION = 2  # the turns past the horizon for which such a blow is followed
_WIDEST = 3  # options, when looking ahead


class Option(NamedTuple):
    """A way to play the rest of a turn."""

    actions: Actions  # with any rolls that it counts on
    after: Any
    odds: float = 1  # of those rolls, given every try that the seat can afford


class Forced(NamedTuple):
    """A win that has been proved."""

    victor: Seat
    turns: int  # of the victor's, at most


class Estimate(NamedTuple):
    shares: Shares
    line: Actions = ()  # how play is expected to go
    forced: Forced | None = None

    def share(self, seat: Seat) -> float:
        return self.shares.get(seat, 0)

    def merit(self, seat: Seat) -> tuple[float, float]:
        """Orders estimates for a seat: a quick win comes first, and a quick loss last."""
        if self.forced is None:
            return self.share(seat), 0
        return self.share(seat), (1 if self.forced.victor == seat else -1) / (1 + self.forced.turns)


class Analyst(ABC, Generic[S, A]):
    """One game's knowledge. Unlike a bot, it has no style and no luck: it only tries to be fair."""

    def __init__(self, game: Game[S, A]) -> None:
        self.game = game

    @abstractmethod
    def options(self, state: S, count: int, budget: Budget) -> list[Option]:
        """The likeliest ways to finish the turn, the best first. A win at once is never missed.

        There is at least one with no roll in it, even if the budget is spent.
        """

    @abstractmethod
    def forced_words(self, state: S, turns: int) -> str:
        """What a proved win in so many turns is called, such as "mate in 3"."""

    def worlds(self, state: S, count: int) -> Sequence[S]:
        """Equally likely ways to fill in what is hidden. Like states get like guesses."""
        return (state,)

    def is_hidden(self, state: S, seat: Seat) -> bool:
        """Whether some of a seat's choices cannot be seen."""
        return False

    def settle(self, state: S) -> Option:
        """Pass over any chance in a world that matters too little to branch on."""
        return Option((), state)

    def doom(self, state: S) -> Forced | None:
        """A proof that the seat on turn loses whatever it does, if there is a quick one."""
        return None

    def estimate(self, state: S, depth: int, budget: Budget) -> Estimate:
        """Look `depth` turns ahead in one world. Raises `BudgetSpent`."""
        passed, state, _ = self.settle(state)
        found = self._estimate(state, depth, budget)
        return found._replace(line=passed + found.line)

    def _estimate(self, state: S, depth: int, budget: Budget) -> Estimate:
        game = self.game
        if game.outcome(state):
            return self.result(state)
        if depth <= 0:
            guess = shares(game, state)
            if depth == -_EXTENSION or min(guess.values()) > _DECIDED or len(guess) > 2:
                return Estimate(guess)
        budget.spend()
        if game.to_act(state) is CHANCE:
            return mean(
                (self._estimate_of(Option((roll,), after), depth, budget), weight)
                for roll, weight in game.odds(state).items()
                for after in game.apply_unchecked(state, roll)[:1]
            )
        seat, found = game.turn(state), list[Estimate]()
        options = self.options(state, min(max(depth + 1, 1), _WIDEST), budget)
        for option in options:
            found.append(self._estimate_of(option, depth - 1, budget))
            if option.odds == 1 and found[-1].share(seat) > 1 - _DECIDED:
                break
        best = max(allowing_for_rolls(seat, options, found), key=lambda it: it.merit(seat))
        if best.forced and best.forced.victor == seat:
            return one_turn_earlier(best, seat)
        # Only a few options were tried, so that they all lose proves nothing.
        return best._replace(forced=self.doom(state) if best.share(seat) < _DECIDED else None)

    def _estimate_of(self, option: Option, depth: int, budget: Budget) -> Estimate:
        found = self.estimate(option.after, depth, budget)
        return found._replace(line=option.actions + found.line)

    def result(self, state: S) -> Estimate:
        outcome = self.game.outcome(state)
        assert outcome
        forced = Forced(outcome.winners[0], 0) if len(outcome.winners) == 1 else None
        return Estimate(final_shares(outcome, self.game.seat_count(state)), (), forced)

    def follow(self, state: S, actions: Iterable[A]) -> Option:
        """The option of playing some actions that are known to be legal."""
        played = tuple(actions)
        for action in played:
            state = self.game.apply_unchecked(state, action)[0]
        return Option(played, state)


AnyAnalyst: TypeAlias = Analyst[Any, Any]


def unlimited() -> Budget:
    return Budget(math.inf)


def mean(weighted: Iterable[tuple[Estimate, float]]) -> Estimate:
    """The expectation, with the line of the case that is nearest to it."""
    cases = list(weighted)
    total, sums = sum(weight for _, weight in cases), defaultdict[Seat, float](float)
    for case, weight in cases:
        for seat, share in case.shares.items():
            sums[seat] += share * weight
    expected = {seat: each / total for seat, each in sums.items()}
    typical = min(
        (case for case, _ in cases),
        key=lambda case: sum(abs(case.share(seat) - it) for seat, it in expected.items()),
    )
    proofs = [case.forced for case, _ in cases if case.forced]
    is_proved = len(proofs) == len(cases) and len({proof.victor for proof in proofs}) == 1
    return Estimate(expected, typical.line, max(proofs) if is_proved else None)


def allowing_for_rolls(
    seat: Seat, options: Sequence[Option], found: Sequence[Estimate]
) -> list[Estimate]:
    """The options' estimates, if a seat whose rolls all fail falls back on its best sure option."""
    pairs = list(zip(options, found, strict=False))
    sure = [estimate for option, estimate in pairs if option.odds == 1]
    fallback = max(sure or found, key=lambda it: it.merit(seat))
    return [
        estimate
        if option.odds == 1
        else Estimate(
            mean([(estimate, option.odds), (fallback, 1 - option.odds)]).shares, estimate.line
        )
        for option, estimate in pairs
    ]


def one_turn_earlier(estimate: Estimate, seat: Seat) -> Estimate:
    """An estimate from before the turn of `seat` that led to it."""
    if estimate.forced and estimate.forced.victor == seat:
        return estimate._replace(forced=Forced(seat, estimate.forced.turns + 1))
    return estimate
