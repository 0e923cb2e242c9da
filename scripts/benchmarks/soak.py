"""Many computer games, across the tests' seat counts, maps and options, with mixed levels.

The seats think in a worker process, as at the table. Every action is checked by the rules, so a
crash, an illegal action or an answer that does not come stops the run.
"""

import argparse
import random
import resource
import sys
from contextlib import closing
from dataclasses import dataclass
from importlib import import_module
from itertools import count
from typing import Any

import rules
from rules.ai.bot import HARD
from rules.ai.levels import LEVELS, SECONDS, plan
from rules.ai.simulation import play_out
from rules.core.game import Action, AnyGame
from rules.core.view import View
from viewer.jobs import Jobs

HURRIED = 0.005  # seconds, for most decisions of `hard`
UNHURRIED_EVERY = 500  # one in so many gets the whole time, which is what takes memory
HANG = 60  # seconds past the time allowed


class Thinker:
    """One worker, for every seat of every game."""

    def __init__(self, seconds: float) -> None:
        self.jobs, self._seconds, self._hard_decisions = Jobs(), seconds, count(1)

    def plan(self, game: AnyGame, state: Any, level: str, luck: int) -> tuple[Action, ...]:
        unhurried = level == HARD and next(self._hard_decisions) % UNHURRIED_EVERY == 0
        seconds = self._seconds if unhurried else HURRIED
        return self.jobs.submit(plan, game, state, level, luck, seconds).result(seconds + HANG)


@dataclass(frozen=True)
class Player:
    thinker: Thinker
    level: str

    def __call__(self, game: AnyGame, state: Any, luck: int) -> tuple[Action, ...]:
        return self.thinker.plan(game, state, self.level, luck)


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def soak(game: str, options: argparse.Namespace) -> str:
    variants = list(import_module(f"tests.rules.games.{game}.variants").VARIANTS.items())
    thinker, finished, actions = Thinker(options.seconds), 0, 0
    with closing(thinker.jobs):
        for seed in range(options.games):
            name, headers = variants[seed % len(variants)]
            match, rng = rules.new_match(game, **{**headers, "seed": seed}), random.Random(seed)
            seats = range(1, max(View(match).game.player_counts) + 1)  # newcomers may join
            players = {seat: Player(thinker, rng.choice(LEVELS)) for seat in seats}
            try:
                play_out(match, players, options.max_actions)
            except Exception as error:
                error.add_note(f"In {game} ({name}), after:\n{rules.dumps(match)}")
                raise
            finished, actions = finished + bool(match.outcome), actions + match.step
        peak = thinker.jobs.submit(peak_megabytes).result(HANG)
    cells = game, len(variants), options.games, finished, f"{actions:,}", f"{peak:.0f} MB"
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=rules.games(), action="append", help="by default, all")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--max-actions", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=SECONDS, help="the whole time of hard")
    options = parser.parse_args()
    print("| game | set-ups | games | finished | actions | the worker's peak memory |")
    print("| --- " * 6 + "|")
    for game in options.game or rules.games():
        print(soak(game, options), flush=True)


if __name__ == "__main__":
    main()
