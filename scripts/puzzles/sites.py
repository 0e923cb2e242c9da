"""Computer games, and the places in them at which to look for a puzzle."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

import rules
from rules.ai.levels import plan
from rules.ai.simulation import play_out
from rules.core import Action, AnyGame, View

Turn = Sequence[Action]

_LONGEST_GAME = 600


class Table(NamedTuple):
    """A kind of game to play."""

    headers: Mapping[str, str]
    levels: tuple[str, ...]
    slips: float = 0  # the share of decisions made at random: a puzzle needs someone's mistake


class Moment(NamedTuple):
    """The start of a turn in a game."""

    game: AnyGame
    headers: Mapping[str, str]
    state: Any
    played: Turn
    turns_to_end: int  # 0 if this turn ended the game, and many if nothing did
    rng: Random


@dataclass(frozen=True)
class Site:
    """A position, cut down so that it can be proved, and an aim to try there."""

    aim: str
    state: Any
    guesses: Iterable[Turn] | None = None  # first turns to try; None searches them all
    number: int = 0
    headers: Mapping[str, str] = field(default_factory=dict)
    chance: str = ""


class Quota(NamedTuple):
    """How many puzzles of one aim a bank wants."""

    any: int
    hard: int  # more, which must measure as hard
    alike: int  # at most, with the same ideas
    answers: float = 1 / 6  # at most, as a share of the choices


@dataclass(frozen=True)
class Mine:
    """How one game is mined."""

    tables: Sequence[Table]
    sites: Callable[[Moment], Iterable[Site]]
    quotas: Mapping[str, Quota]  # by aim


def computer_turn(game: AnyGame, state: Any, level: str, seed: int = 0) -> Iterator[Action]:
    """A level's turn, as far as its first roll or deal."""
    seat = game.to_act(state)
    while game.to_act(state) == seat:
        for action in plan(game, game.seen_by(state, frozenset({seat})), level, seed):
            state, events = game.apply(state, action)
            yield action
            if any(event.begins_turn for event in events):
                return


def moments(key: str, table: Table, seed: int) -> list[Moment]:
    """Play a game, and list its turns from the last to the first."""
    rng = Random(seed)

    def planner(level: str) -> Callable[[AnyGame, Any, int], tuple[Action, ...]]:
        return lambda game, state, luck: plan(
            game, state, "random" if rng.random() < table.slips else level, luck
        )

    match = rules.new_match(key, players=len(table.levels), seed=seed, **table.headers)
    levels = rng.sample(table.levels, len(table.levels))
    play_out(match, dict(enumerate(map(planner, levels), 1)), _LONGEST_GAME)
    view = View(match, frozenset(View(match).seats))
    found, last = [], view.turn_at(match.step).number
    for number in range(1, last + 1):
        steps = view.steps_of_turn(number, match.step)
        if own := [at for at in steps if view.actor_at(at) == view.turn_at(at).seat]:
            played = [match._line[at - 1].action for at in own]
            left = last - number if match.outcome else _LONGEST_GAME
            state = view.state_at(own[0] - 1)
            found.append(Moment(view.game, table.headers, state, played, left, rng))
    return found[::-1]
