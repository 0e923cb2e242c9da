"""Judging one turn: what it cost, which action was to blame, and whether luck was."""

from bisect import bisect
from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any

from rules.ai.budget import Budget
from rules.ai.chances import Shares
from rules.analysis import wording
from rules.analysis.analyst import AnyAnalyst, Estimate, Option, unlimited
from rules.analysis.assessment import Chances, as_position, chances_of, line_of
from rules.analysis.ranking import estimate, legal_part, rank
from rules.analysis.review import SECONDS, Luck, Mistake, Question, Report, mark_for
from rules.core import CHANCE
from rules.core.you import addressed
from rules.registry import MANIFESTS

_BAD_LUCK = 0.18
_RISK = 0.06  # the least loss that a player is expected to notice
_MANY_GUESSES = 24
_SHARE_TO_RANK = 0.8


def examine(question: Question, seconds: float = SECONDS) -> Report:
    """A seat is judged on what it knew. The chances use all that the reviewer knows."""
    game, states = question.game, question.states
    analyst = MANIFESTS[game.key].analyst()
    own = [at for at, is_own in enumerate(question.is_own) if is_own]
    if not own or not question.actions:
        ends = {at: _quick_estimate(analyst, states[at]) for at in (0, len(states) - 1)}
        return Report(_by_step(question, ends, pivot=1))
    return _Examination(question, analyst, own[0], own[-1] + 1, seconds).report()


class _Examination:
    """Positions are counted from the turn's start. The seat decided between `first` and `last`."""

    def __init__(
        self, question: Question, analyst: AnyAnalyst, first: int, last: int, seconds: float
    ) -> None:
        self._question, self._analyst, self._seat = question, analyst, question.seat
        self._first, self._last, self._end = first, last, len(question.states) - 1
        game, budget = question.game, Budget(seconds, timed=True)
        self._known = [game.seen_by(it, frozenset({self._seat})) for it in question.states]
        played = Option(question.actions[first:last], self._known[last])
        ranking = rank(analyst, self._known[first], budget.part(_SHARE_TO_RANK), [played], keep=2)
        self._played = ranking.given[0]
        self._best = max(self._played, *ranking.best, key=lambda it: it.merit(self._seat))
        self._result = self._played  # what the mark goes by
        self._best_at = cache(self._find_best)

    def report(self) -> Report:
        question, analyst, states = self._question, self._analyst, self._question.states
        first, end = self._first, self._end
        if question.game.has_secrets:
            found = {at: _quick_estimate(analyst, states[at]) for at in (first, end)}
        else:
            after = self._played._replace(line=self._played.line[self._last - first :])
            if after.forced and after.forced.victor == self._seat:
                after = after._replace(forced=after.forced._replace(turns=after.forced.turns - 1))
            found = {first: as_position(analyst, states[first], self._best), end: after}
        if first:
            found[0] = _quick_estimate(analyst, states[0])
        rolls = [at + 1 for at in range(first, self._last) if not question.is_own[at]]
        pivot, mistake, luck = max(rolls, default=first + 1), None, self._luck(found)
        if mark_for(self._seat, self._best, self._result):
            pivot = self._turning_point()
            if question.is_own[pivot - 1]:
                mistake = self._mistake(pivot - 1, found[end])
            elif question.game.to_act(states[pivot - 1]) is CHANCE:
                luck = self._bad_roll(pivot, self._best, self._played) or luck
        return Report(_by_step(question, found, pivot), mistake, luck)

    def _find_best(self, at: int) -> Estimate:
        state = self._known[at]
        if at == self._first:
            return self._best
        if self._question.game.to_act(state) is CHANCE:
            return estimate(self._analyst, state, 2, unlimited())
        return rank(self._analyst, state, Budget(0), keep=1).best[0]

    def _turning_point(self) -> int:
        """The position after the action that first threw a good part of the turn's loss away."""
        best, played = (it.share(self._seat) for it in (self._best, self._played))
        enough = min(_RISK, (best - played) / 2)

        def is_past(at: int) -> bool:
            found = self._best_at(at)
            has_lost_the_win = self._best.forced == (self._seat, 1) and not found.forced
            return has_lost_the_win or best - found.share(self._seat) > enough

        middle = range(self._first + 1, self._last)
        return middle.start + bisect(middle, False, key=is_past)

    def _mistake(self, at: int, at_end: Estimate) -> Mistake | None:
        question, seat, best = self._question, self._seat, self._best_at(at)
        better = line_of(self._analyst, self._known[at], best)
        if better.actions == question.actions[at : at + len(better.actions)]:
            at, best = self._first, self._best  # a glance does not see what the deep look saw
            better = line_of(self._analyst, self._known[at], best)
        while better.actions[1:] and better.actions[0] == question.actions[at]:
            if not any(question.is_own[at + 1 : at + 2]):
                return None
            at, best = at + 1, best._replace(line=best.line[1:])
            better = line_of(self._analyst, self._known[at], best)
        mark = mark_for(seat, best, self._result)
        if not mark or better.actions[0] == question.actions[at]:
            return None
        end = question.states[self._end]
        punishment = legal_part(question.game, end, at_end.line)
        share = self._result.share(seat)
        decision = wording.Decision(self._known[at], question.actions[at])
        answer = wording.Answer(end, punishment, chances_of(self._analyst, end, at_end))
        sentence = partial(
            wording.mistake, question.game, decision=decision, answer=answer, better=better
        )
        if question.is_human:
            reason = sentence(question.name)
        else:
            reason = wording.in_third_person(sentence, question.name, seat)
        step, last = question.start + at + 1, question.start + self._end
        better_share = best.share(seat)
        return Mistake(
            step, seat, mark, better.actions, punishment, addressed(reason), share, better_share,
            last, better.sequel,
        )  # fmt: skip

    def _luck(self, found: Mapping[int, Estimate]) -> Luck | None:
        """A hand that the seat could not see, or else the roll that began its turn."""
        question = self._question
        if question.game.has_secrets:
            return self._hidden_cards(found[self._end])
        if question.game.to_act(question.states[0]) is not CHANCE:
            return None
        return self._bad_roll(1, found[0], _quick_estimate(self._analyst, question.states[1]))

    def _hidden_cards(self, at_end: Estimate) -> Luck | None:
        """A turn that turns out badly is a mistake if its risk could be seen, and else bad luck."""
        question, seat = self._question, self._seat
        if self._played.share(seat) - at_end.share(seat) < _BAD_LUCK:
            return None
        known = self._known[self._last]
        self._played = estimate(self._analyst, known, 1, unlimited(), _MANY_GUESSES)
        if self._best.share(seat) - self._played.share(seat) >= _RISK:
            self._result = at_end
            return None
        self._result = self._played
        words = wording.unseen_cards(
            question.name(seat), self._played.share(seat), at_end.share(seat)
        )
        return Luck(question.start + self._end, seat, addressed(words))

    def _bad_roll(self, at: int, before: Estimate, after: Estimate) -> Luck | None:
        question, seat = self._question, self._seat
        if before.share(seat) - after.share(seat) < _BAD_LUCK:
            return None
        words = wording.bad_roll(
            question.name(seat), question.actions[at - 1], before.share(seat), after.share(seat)
        )
        return Luck(question.start + at, seat, addressed(words))


def _quick_estimate(analyst: AnyAnalyst, state: Any) -> Estimate:
    return estimate(analyst, state, 1, unlimited())


def _among(found: Estimate, seats: int) -> Shares:
    """Leave out a seat that has not yet joined."""
    shares = {seat: share for seat, share in found.shares.items() if seat <= seats}
    return {seat: share / sum(shares.values()) for seat, share in shares.items()}


def _by_step(question: Question, found: Mapping[int, Estimate], pivot: int) -> dict[int, Chances]:
    """Within a turn, the chances are those of its first decision until `pivot`, then its end's."""
    analyst, end = MANIFESTS[question.game.key].analyst(), max(found)
    first = max((at for at in found if at < end), default=end)

    def each() -> Iterator[tuple[int, Chances]]:
        for at in range(min(found), end + 1):
            if at in found:
                yield at, chances_of(analyst, question.states[at], found[at])
            else:
                source = 0 if at < first else first if at < pivot else end
                seats = question.game.seat_count(question.states[at])
                yield at, Chances(_among(found[source], seats))

    return {question.start + at: chances for at, chances in each()}
