"""Judging a second try at a mistake. Arguments and results can be pickled."""

from typing import Any, NamedTuple

from rules.ai.budget import Budget
from rules.analysis import wording
from rules.analysis.analyst import Actions
from rules.analysis.assessment import chances_of
from rules.analysis.ranking import legal_part, rank
from rules.analysis.review import Mistake, mark_for
from rules.core import AnyGame, Names
from rules.registry import MANIFESTS

_SECONDS = 0.8
_SOME_GAIN = 0.05  # less may be noise in the search


class Judgement(NamedTuple):
    is_good: bool
    words: str  # they never name a better answer
    reply: Actions  # how play might go on after the answer


def judge_retry(
    game: AnyGame,
    state: Any,
    mistake: Mistake,
    actions: Actions,
    names: Names | None = None,
    seconds: float = _SECONDS,
) -> Judgement:
    """`actions` run from `state` to the end of the turn, or to the next roll or deal.

    An answer passes if the review would not have marked it, beside the turn that it advised.
    """
    analyst, seat = MANIFESTS[game.key].analyst(), mistake.seat
    known = game.seen_by(state, frozenset({seat}))
    answer, advised = analyst.follow(known, actions), analyst.follow(known, mistake.better)
    given, best = rank(analyst, known, Budget(seconds, timed=True), [answer, advised], 1).given
    after = analyst.follow(state, actions).after
    reply, share = legal_part(game, after, given.line[len(actions) :]), given.share(seat)
    # A search of another length may rate the old mistake more kindly. It must still not pass.
    is_a_gain = share - mistake.share >= (mistake.better_share - mistake.share) / 2
    if actions == mistake.better or (is_a_gain and not mark_for(seat, best, given)):
        words = (
            f"Good: your chances are now {share:.0%}. In the game they fell to {mistake.share:.0%}."
        )
        return Judgement(True, words, reply)
    decision = wording.Decision(known, actions[0])
    result = wording.Answer(after, reply, chances_of(analyst, after, given))
    told = wording.consequence(game, names or game.seat_name, decision, result)
    begins_well = len(actions) > 1 and actions[0] == mistake.better[0]
    verdict = (
        "You began well, but the turn can do more" if begins_well else "There is a better turn"
    )
    if share - mistake.share >= _SOME_GAIN:
        effect = f"That lifts your chances from {mistake.share:.0%} to {share:.0%}"
    else:
        effect = f"That leaves your chances at {share:.0%}"
    return Judgement(False, f"{effect}. {verdict}. {told}".strip(), reply)
