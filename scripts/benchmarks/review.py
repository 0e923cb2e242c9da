"""Whether the review finds planted blunders, spares `hard`, and knows a win at once; and its speed.

The games are of the first presets with two `medium` players. Time is processor time, but for the
row of speed, which needs the machine to itself.
"""

import argparse
import os
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import count, islice
from random import Random
from typing import NamedTuple

import rules
from rules.ai.bot import HARD, MEDIUM
from rules.ai.chances import shares
from rules.ai.simulation import Computer, play_out
from rules.analysis.examination import examine
from rules.analysis.review import SECONDS, Report, question_on, turns_of
from rules.core import Match, View
from rules.registry import GAMES
from scripts.benchmarks.blunders import can_win_at_once, losing_turn, turns_to_lose
from scripts.benchmarks.contests import with_interval
from scripts.benchmarks.strength import positive
from viewer.jobs import Jobs
from viewer.modes.analysis.review import Review

_LEVEL = 0.3  # in a level game, each seat has at least this share
_SURE = 0.95
_MOST_ACTIONS, _LONG_GAME = 600, 800
_PLACES_TRIED = 8  # in one game
_HARD_TURNS = 5  # from one game
_TIMED_TURNS = 60
_LONG_GAMES = {
    "phasic": {"target": "0"},
    "coasters": {"rounds": "30"},
    "gathering": {"map": "fens"},
    "wheel": {"prices": "pawn:2"},
}


class Job(NamedTuple):
    game: str
    seed: int
    seconds: float  # for a turn of the review, and of `hard`


def played(game: str, seed: int, most: int = _MOST_ACTIONS, /, **changes: str) -> View:
    match = rules.new_match(
        game, **{**GAMES[game].presets[0].headers, **changes, "players": 2}, seed=seed
    )
    play_out(match, dict.fromkeys((1, 2), Computer(MEDIUM)), most)
    return View(match, frozenset({1, 2}))


def first_decisions(view: View) -> Iterator[tuple[range, int]]:
    """Each turn, and the step at which its seat first decides."""
    for turn in turns_of(view):
        own = (step - 1 for step in turn if view.actor_at(step) == view.turn_at(step).seat)
        yield from ((turn, step) for step in islice(own, 1))


def from_step(view: View, step: int) -> Match:
    return rules.loads(rules.dumps(view.match, step))


def report_on(match: Match, step: int, seconds: float) -> Report:
    view = View(match, frozenset({1, 2}))
    return examine(question_on(view, next(it for it in turns_of(view) if step in it)), seconds)


def plant(job: Job) -> Counter[str]:
    """Spoil one turn of a level game, in which the turn that was played did not lose."""
    time.monotonic = time.process_time
    view, rng = played(job.game, job.seed), Random(job.seed)
    game = view.game
    level = [
        (turn, step)
        for turn, step in first_decisions(view)
        if min(shares(game, view.state_at(turn.start - 1)).values()) >= _LEVEL
    ]
    for turn, step in level[::-1][:_PLACES_TRIED]:
        state = view.state_at(step)
        was_lost = turns_to_lose(game, view.state_at(turn[-1]), game.turn(state)) is not None
        if not was_lost and (blunder := losing_turn(game, state, rng)):
            match = from_step(view, step)
            for action in blunder[0]:
                match.play(action)
            mistake = report_on(match, step + 1, job.seconds).mistake
            if not mistake:
                print(f"Not marked: seed {job.seed}, step {step + 1}:", *blunder[0], flush=True)
            return Counter(planted=1, marked=bool(mistake), deep=blunder[1] > 1)
    return Counter()


def spare(job: Job) -> Counter[str]:
    """Let `hard` play some turns of a game; and look at each turn that could win at once."""
    time.monotonic = time.process_time
    view, tally = played(job.game, job.seed), Counter[str]()
    decisions = [step for _, step in first_decisions(view)]
    for step in Random(job.seed).sample(decisions, min(_HARD_TURNS, len(decisions))):
        match, hard = from_step(view, step), dict.fromkeys((1, 2), Computer(HARD, job.seconds))
        seat = match.to_act
        while not match.outcome and view.game.turn(View(match).state) == seat:
            _one_decision(match, hard)
        mistake = report_on(match, step + 1, job.seconds).mistake
        tally.update(turns=1, **{mistake.mark if mistake else "": 1})
    for step in {*decisions, view.match.length - 1}:
        if can_win_at_once(view.game, state := view.state_at(step)):
            share = report_on(view.match, step + 1, 0).chances[step].shares[view.game.turn(state)]
            tally.update(wins=1, sure=share >= _SURE)
    return tally


def _one_decision(match: Match, players: dict[int, Computer]) -> None:
    if not isinstance(seat := match.to_act, int):
        match.play_chance()
        return
    view = View(match, frozenset({seat}))
    for action in players[seat](view.game, view.state, match.step):
        match.play(action)


def gather(
    jobs: Jobs, work: Callable[[Job], Counter[str]], job: Job, key: str, wanted: int
) -> Counter[str]:
    """Add up the work on one seed after another, until there are enough of `key`."""
    total, seeds = Counter[str](), count(job.seed)
    while total[key] < wanted:
        batch = (wanted - total[key] - 1) // (_HARD_TURNS if work is spare else 1) + 1
        for tally in jobs.map(work, [job._replace(seed=it) for it in islice(seeds, batch)]):
            total += tally
    return total


def timed(game: str, seconds: float) -> str:
    views = (played(game, seed, _LONG_GAME, **_LONG_GAMES.get(game, {})) for seed in range(200))
    view = next(it for it in views if len(turns_of(it)) >= _TIMED_TURNS)
    match = from_step(view, turns_of(view)[_TIMED_TURNS - 1][-1])
    began = time.perf_counter()
    with closing(Review(View(match, view.eyes), seconds)) as review:
        review.update(None)
        first = time.perf_counter() - began
        while review.is_busy:
            review.update(None)
    assert not review.has_failed
    return f"{first:.1f} s, {time.perf_counter() - began:.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="by default, all")
    parser.add_argument("--row", choices=("planted", "hard", "speed"), action="append")
    parser.add_argument("--planted", type=positive, default=50, help="games")
    parser.add_argument("--turns", type=positive, default=200, help="of hard")
    parser.add_argument("--seconds", type=float, default=SECONDS)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1)
    options = parser.parse_args()
    rows = options.row or ("planted", "hard", "speed")
    with suppress(KeyboardInterrupt), closing(Jobs(options.jobs)) as jobs:
        for game in options.game or GAMES:
            job, cells = Job(game, options.seed, options.seconds), [game]
            if "planted" in rows:
                it = gather(jobs, plant, job, "planted", options.planted)
                marked = with_interval(it["marked"], it["planted"])
                cells.append(f"planted: {marked} marked; {it['deep']} lose in two turns")
            if "hard" in rows:
                it = gather(jobs, spare, job, "turns", options.turns)
                marks = ", ".join(f"{it[mark]} {mark}" for mark in ("??", "?", "?!"))
                cells.append(f"hard: {marks} in {it['turns']} turns")
                cells.append(f"wins at once: {it['sure']} of {it['wins']} given {_SURE:.0%}")
            if "speed" in rows:
                cells.append(f"first result, and {_TIMED_TURNS} turns: {timed(game, job.seconds)}")
            print(" | ".join(cells), flush=True)


if __name__ == "__main__":
    main()
