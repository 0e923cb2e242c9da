"""How often `hard` and `easy` win each scenario of a campaign, from the player's seat."""

import argparse
import os
import time
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from statistics import median
from typing import NamedTuple

import rules
from rules.ai.bot import EASY, HARD
from rules.ai.simulation import Computer, play_out
from rules.core import View
from rules.core.seating import amend
from rules.lessons.campaign import load_scenario, scenario_files
from rules.lessons.scenario import Result
from scripts.benchmarks.strength import positive
from viewer.jobs import Jobs

MOST_ACTIONS = 600  # a longer try is not won
LAST = 3  # of a campaign's scenarios, which `easy` should seldom win
MOST, SELDOM = 0.5, 0.25
_STRIDE = 20  # actions between looks at whether the player is out


class Try(NamedTuple):
    path: Path
    level: str
    seconds: float
    seed: int


class Score(NamedTuple):
    is_won: bool
    turns: int  # the player's


def play(attempt: Try) -> Score:
    time.monotonic = time.process_time  # so that a busy machine weakens nobody
    scenario = load_scenario(attempt.path)
    match = scenario.new_match()
    amend(match, {"seed": str(attempt.seed)})
    view, first = View(match), match.step
    levels = {seat: view.player(seat).kind for seat in view.seats} | {scenario.seat: attempt.level}
    planners = {seat: Computer(level, attempt.seconds) for seat, level in levels.items()}
    while scenario.result(match) is None and match.step < MOST_ACTIONS:
        play_out(match, planners, match.step + _STRIDE)
    on_turn = (view.game.turn(view.state_at(step)) for step in range(first, match.step))
    turns = [seat for seat, _ in groupby(on_turn)].count(scenario.seat)
    return Score(scenario.result(match) is Result.WON, turns)


def measure(path: Path, is_last: bool, jobs: Jobs, options: argparse.Namespace) -> str:
    scenario, count = load_scenario(path), options.tries
    view, seeds = View(scenario.new_match()), range(options.seed, options.seed + count)
    hard, easy = (
        list(jobs.map(play, [Try(path, level, options.seconds, seed) for seed in seeds]))
        for level in (HARD, EASY)
    )
    by_hard, by_easy = (sum(score.is_won for score in scores) for scores in (hard, easy))
    cells = (
        scenario.title,
        ", ".join(view.player(seat).kind for seat in view.seats if seat != scenario.seat),
        f"{by_hard} of {count}" + " (missed)" * (by_hard <= MOST * count),
        f"{by_easy} of {count}" + " (missed)" * (is_last and by_easy > SELDOM * count),
        f"{median(score.turns for score in hard):g}",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="by default, every campaign’s")
    parser.add_argument("--tries", type=positive, default=20, help="for each level")
    parser.add_argument("--seconds", type=float, default=0.5, help="for a turn of hard, any seat’s")
    parser.add_argument("--seed", type=int, default=0, help="of the first try")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1)
    options = parser.parse_args()
    campaigns = [scenario_files(game) for game in rules.games()]
    last = {path.resolve() for paths in campaigns for path in paths[-LAST:]}
    print("| scenario | rivals | won by hard | won by easy | hard’s turns, median |")
    print("| --- " * 5 + "|")
    with suppress(KeyboardInterrupt), closing(Jobs(options.jobs)) as jobs:
        for path in options.files or [path for paths in campaigns for path in paths]:
            print(measure(path, path.resolve() in last, jobs, options), flush=True)


if __name__ == "__main__":
    main()
