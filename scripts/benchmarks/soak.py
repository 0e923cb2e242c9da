"""Many computer games, across the tests' seat counts, maps and options, with mixed levels.

Every action is checked by the rules, so a crash or an illegal action stops the run.
"""

import argparse
import random
import resource
import time
from importlib import import_module

import rules
from rules._computer.levels import LEVELS
from rules._computer.simulation import Computer, play_out
from rules._core.view import View

_HARD_SECONDS = 0.01


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=rules.games(), action="append", help="by default, all")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--max-actions", type=int, default=300)
    options = parser.parse_args()
    print(
        "| game | games | finished | actions | slowest game | peak memory |\n" + "| --- " * 6 + "|"
    )
    for game in options.game or rules.games():
        variants = list(import_module(f"tests.rules.{game}.variants").VARIANTS.values())
        finished, actions, slowest = 0, 0, 0.0
        for seed in range(options.games):
            match = rules.new_match(game, **{**variants[seed % len(variants)], "seed": seed})
            rng, began = random.Random(seed), time.process_time()
            seats = range(1, max(View(match).game.player_counts) + 1)  # newcomers may join
            players = {seat: Computer(rng.choice(LEVELS), _HARD_SECONDS) for seat in seats}
            play_out(match, players, options.max_actions)
            finished, actions = finished + bool(match.outcome), actions + match.step
            slowest = max(slowest, time.process_time() - began)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        cells = game, options.games, finished, f"{actions:,}", f"{slowest:.1f} s", f"{peak:.0f} MB"
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
