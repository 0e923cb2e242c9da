"""Who was ahead, and a game's turning points. Arguments and results can be pickled."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import Any, NamedTuple, TypeAlias

from rules.ai.bot import HARD, MEDIUM
from rules.ai.chances import Shares, shares
from rules.ai.levels import plan
from rules.core import CHANCE, Action, AnyGame, Event, Events, Seat, View, chance
from rules.registry import MANIFESTS

Actions: TypeAlias = tuple[Action, ...]
Graph: TypeAlias = Mapping[int, Shares]  # by step, in order

_MOST_SAMPLES = 300
_MOST_SUSPECTS = 10
_LEAST_SWING = 0.05
_SECONDS = 0.5  # for `hard`, where `medium` finds nothing better
_MOST_TRIES = 3  # other actions tried in one turn
_LONGEST_TURN = 24


class Turn(NamedTuple):
    """The steps over which one seat was on turn."""

    seat: Seat
    start: int
    end: int


class Decision(NamedTuple):
    step: int
    state: Any  # as its seat saw it
    events: Events  # of what was played


class TurningPoint(NamedTuple):
    step: int  # before the action
    seat: Seat
    better: Action
    reason: str  # for `better`, as in a hint
    sequel: Events  # what the rest of that turn would do on the board
    share: float  # the seat's chance of winning after the turn that it really played
    better_share: float


def graph(game: AnyGame, states: Mapping[int, Any]) -> Graph:
    return {step: shares(game, state) for step, state in states.items()}


def turns_of(view: View) -> list[Turn]:
    """The turns of the whole game. For a very long game, an evenly spread sample."""
    length = view.match.length
    steps = range(length - view.is_ending_at(length))  # a resignation is no decision to improve on
    turns = []
    for seat, run in groupby(steps, lambda step: view.game.turn(view.state_at(step))):
        within = list(run)
        turns.append(Turn(seat, within[0], within[-1] + 1))
    return turns[::-1][:: math.ceil(len(turns) / _MOST_SAMPLES) or 1][::-1]


def samples(view: View, turns: Sequence[Turn]) -> dict[int, Any]:
    """The states to draw a graph from: those between turns, where nothing is half done."""
    steps = {0, *(step for turn in turns for step in (turn.start, turn.end))}
    return {step: view.state_at(step) for step in sorted(steps)}


def suspects(turns: Sequence[Turn], graph: Graph, seats: Collection[Seat]) -> list[Turn]:
    """The turns in which `seats` lost most, counting the reply, the worst first."""
    following = dict(zip(graph, [*graph][1:], strict=False))

    def cost(turn: Turn) -> float:
        later = turn.end, following.get(turn.end, turn.end)
        left = sum(graph[step].get(turn.seat, 0) for step in later) / len(later)
        return graph[turn.start].get(turn.seat, 0) - left

    costly = [turn for turn in turns if turn.seat in seats and cost(turn) >= _LEAST_SWING / 2]
    return sorted(costly, key=cost, reverse=True)[:_MOST_SUSPECTS]


def decisions(view: View, turn: Turn) -> tuple[list[Decision], Any]:
    """A turn's decisions and the state after it, as the seat on turn saw them."""
    own = View(view.match, frozenset({turn.seat}))
    steps = range(turn.start, min(turn.end, turn.start + _LONGEST_TURN))
    made = [
        Decision(step, own.state_at(step), own.events_at(step + 1))
        for step in steps
        if own.actor_at(step + 1) == turn.seat
    ]
    return made, own.state_at(turn.end)


def turning_point(
    game: AnyGame, seat: Seat, made: Sequence[Decision], after: Any
) -> TurningPoint | None:
    """The first decision of a turn at which a computer would have come out clearly better."""
    share, bot = shares(game, after).get(seat, 0), MANIFESTS[game.key].bot()
    for level in (MEDIUM, HARD):
        for decision, actions in islice(_alternatives(game, seat, made, level), _MOST_TRIES):
            line, end = _finish(game, decision.state, actions, seat)
            better_share = shares(game, end).get(seat, 0)
            if better_share >= share + _LEAST_SWING:
                reason = bot.reason(decision.state, actions)
                places = MANIFESTS[game.key].coach().places
                sequel = tuple(filter(places, _events(game, decision.state, line)))
                return TurningPoint(
                    decision.step, seat, actions[0], reason, sequel, share, better_share
                )
    return None


def _alternatives(
    game: AnyGame, seat: Seat, made: Sequence[Decision], level: str
) -> Iterator[tuple[Decision, Actions]]:
    """Each decision at which a computer would have done otherwise, with its plan."""
    for decision in made:
        state = decision.state
        actions = plan(game, state, level, decision.step, _SECONDS)
        if not _is_on_board(game, state, actions[0]):
            # A purchase or a card may only prepare a move, so compare what happens on the board.
            line = _finish(game, state, actions, seat)[0]
            actions = next(((it,) for it in line if _is_on_board(game, state, it)), actions)
        events = game.apply(state, actions[0])[1]
        if decision.events[: len(events)] != events:
            yield decision, actions


def _events(game: AnyGame, state: Any, line: Actions) -> Iterator[Event]:
    """The events of a line's actions after its first."""
    state = game.apply(state, line[0])[0]
    for action in line[1:]:
        state, events = game.apply(state, action)
        yield from events


def _is_on_board(game: AnyGame, state: Any, action: Action) -> bool:
    if game.objection(state, action):
        return False
    return any(map(MANIFESTS[game.key].coach().places, game.apply_unchecked(state, action)[1]))


def _finish(game: AnyGame, state: Any, actions: Actions, seat: Seat) -> tuple[Actions, Any]:
    """A whole turn that begins with `actions` and goes on as `medium` would, and its result."""
    line: Actions = ()
    for count in range(_LONGEST_TURN):
        for action in actions:
            state = game.apply(state, action)[0]
        line += actions
        if game.outcome(state) or game.turn(state) != seat:
            break
        if game.to_act(state) is CHANCE:
            actions = (chance.draw(game.odds(state), 0, count),)
        else:
            actions = plan(game, state, MEDIUM, count)
    return line, state
