"""What a review asks of each turn, and what it finds. All of it can be pickled."""

import math
from collections.abc import Mapping
from itertools import groupby
from typing import Any, NamedTuple

from rules.analysis.analyst import Actions, Estimate
from rules.analysis.assessment import Chances
from rules.core import AnyGame, Seat, View
from rules.core.setup import HUMAN

SECONDS = 0.5  # for a turn

# The least share of the win that each mark throws away, between two players.
_MARKS = {"??": 0.30, "?": 0.18, "?!": 0.10}
# A loss counts for more if it is proved, or if it leaves little of the chances that there were.
_FOR_LOST_HOPE, _LITTLE_LEFT = 2, 0.25


class Mistake(NamedTuple):
    step: int  # 1 is the first action
    seat: Seat
    mark: str
    better: Actions  # in its place, up to the end of the turn or the next roll or deal
    punishment: Actions  # from the step `end`
    reason: str
    share: float  # the seat's, after the turn as it was played
    better_share: float
    end: int  # the step at which the turn was over
    sequel: Actions = ()  # how play might go on after `better`


class Luck(NamedTuple):
    step: int
    seat: Seat
    words: str


class Question(NamedTuple):
    """One turn of a game. `states` starts with the one at the step `start`, before its actions."""

    game: AnyGame
    names: tuple[str, ...]
    seat: Seat
    is_human: bool
    start: int
    states: tuple[Any, ...]  # as the reviewer sees them
    actions: Actions  # empty if they may hold secrets, and then the turn is not judged
    is_own: tuple[bool, ...]  # for each action, whether the seat chose it

    def name(self, seat: Seat) -> str:
        return self.names[seat - 1] if seat <= len(self.names) else self.game.seat_name(seat)


class Report(NamedTuple):
    chances: Mapping[int, Chances]  # by step
    mistake: Mistake | None = None
    luck: Luck | None = None


def turns_of(view: View) -> list[range]:
    """The steps of each turn of the view's line. A resignation is no decision to improve on."""
    length = view.match.length
    steps = range(1, length + 1 - view.is_ending_at(length))
    runs = ([*run] for _, run in groupby(steps, view.turn_at))
    return [range(run[0], run[-1] + 1) for run in runs] or [range(1, 1)]


def question_on(view: View, turn: range) -> Question:
    game, start = view.game, turn.start - 1
    states = tuple(map(view.state_at, range(start, turn.stop)))
    seat = game.turn(states[0])
    is_open = seat in view.eyes or not game.has_secrets
    return Question(
        game,
        tuple(map(view.name, range(1, game.seat_count(states[-1]) + 1))),
        seat,
        view.player(seat).kind == HUMAN,
        start,
        states,
        tuple(map(view.action_at, turn)) if is_open else (),
        tuple(view.actor_at(step) == seat for step in turn),
    )


def mark_for(seat: Seat, best: Estimate, played: Estimate) -> str:
    """A share matters more where more seats divide the win."""
    loss = (best.share(seat) - played.share(seat)) * math.sqrt(max(2, len(best.shares)) / 2)
    is_lost = played.forced and played.forced.victor != seat
    if is_lost or played.share(seat) < _LITTLE_LEFT * best.share(seat):
        loss *= _FOR_LOST_HOPE
    misses_a_win = best.forced == (seat, 1) and not played.forced
    return next((mark for mark, least in _MARKS.items() if loss >= least), "?!" * misses_a_win)
