"""Fits a game's evaluation to its own games, and writes the weights that the computers use.

Run it as `python -m scripts.tuning GAME RULES`, where RULES names one of the game's sets of
weights. Each round plays with the weights as they stand, and then changes them.
"""

import argparse
import json
import os
from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice

from rules.ai.weights import Weights
from rules.registry import MANIFESTS
from scripts.tuning.fitting import doubts, fit
from scripts.tuning.nudging import Trial, nudged, try_nudges
from scripts.tuning.self_play import TABLES, Game, Table, play
from viewer.jobs import Jobs

_GAMES_FOR_NUDGES = 10  # to see how much each term varies


def rounds(options: argparse.Namespace, weights: Weights, jobs: Jobs) -> Iterator[Weights]:
    set_ups = TABLES[options.game][options.rules]
    players = tuple(options.levels.split(",")), options.work, options.actions
    seeds = count(options.seed)

    def tables(number: int) -> Iterator[Table]:
        for seed in islice(seeds, number):
            yield Table(options.game, set_ups[seed % len(set_ups)], *players, seed, weights)

    first, games = weights, list[Game]()
    if options.by == "matches":
        nudges = doubts([*jobs.map(play, tables(_GAMES_FOR_NUDGES))], first)
    for _ in range(options.rounds):
        if options.by == "matches":
            trials = (Trial(table, nudges) for table in tables(options.games))
            weights = nudged(weights, nudges, [*jobs.map(try_nudges, trials)])
        else:
            games += jobs.map(play, tables(options.games))
            weights = fit(games, first, scale_only=options.by == "scale")
        yield weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("rules")
    parser.add_argument("--by", choices=("regression", "matches", "scale"), default="regression")
    parser.add_argument("--games", type=int, default=400, help="in each round")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--levels", default="medium", help="each seat draws one of them")
    parser.add_argument("--work", type=int, help="for a turn: hard needs it, and 0 is quickest")
    parser.add_argument("--actions", type=int, default=1500, help="then its chances score a game")
    parser.add_argument("--seed", type=int, default=1_000_000, help="benchmarks use lower ones")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    if options.rules not in TABLES[options.game]:
        parser.error(f"the rules are one of: {', '.join(TABLES[options.game])}")
    if "hard" in options.levels and options.work is None:
        parser.error("hard needs --work")
    bot = MANIFESTS[options.game].bot()
    with closing(Jobs(options.jobs)) as jobs:
        for weights in rounds(options, bot.weights[options.rules], jobs):
            every_set = bot.weights | {options.rules: weights}
            bot.weights_file.write_text(json.dumps(every_set, indent=2) + "\n", "utf-8")
            print(weights, flush=True)


if __name__ == "__main__":
    main()
