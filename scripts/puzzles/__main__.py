"""Mines the banks of puzzles from computer games, proves them, and sums them up.

python -m scripts.puzzles mine phasic --seconds 120 --seed 1
python -m scripts.puzzles prove
python -m scripts.puzzles report
"""

import argparse
import time
from collections import Counter
from importlib import import_module
from itertools import count

import rules
from rules.core import OddboardError
from rules.formats.files import write_atomically
from rules.lessons.lesson import GRADES
from rules.lessons.validation import check
from rules.puzzles.bank import bank, style_of, write_bank
from rules.puzzles.wording import as_lesson
from scripts.puzzles.miner import Miner, theme_of


def mine(game: str, options: argparse.Namespace) -> int:
    """Add to the bank until its quotas are full, or the processor time is spent."""
    path = style_of(game).bank
    found = bank(game) if path.exists() else ()
    miner = Miner(game, import_module(f"scripts.puzzles.{game}").MINE, found)
    started = time.process_time()
    for seed in count(options.seed):
        if miner.is_done or time.process_time() - started > options.seconds:
            break
        miner.play(seed)
        write_atomically(path, write_bank(miner.found).encode())
    aims, seconds = Counter(it.aim for it in miner.found), time.process_time() - started
    print(f"{game}: {dict(aims)} in {seconds:.0f} s. The next seed is {seed}.")
    return 0


def prove(game: str, options: argparse.Namespace) -> int:
    failed, started = 0, time.process_time()
    for puzzle in bank(game):
        try:
            check(as_lesson(puzzle))
        except OddboardError as error:
            print(error)
            failed += 1
    seconds = time.process_time() - started
    print(f"{game}: {len(bank(game))} puzzles, {failed} failed, in {seconds:.0f} s.")
    return failed


def report(game: str, options: argparse.Namespace) -> int:
    print(f"{game}: {len(bank(game))} puzzles")
    for aim in style_of(game).aims:
        puzzles = [it for it in bank(game) if it.aim == aim]
        grades = Counter(it.grade for it in puzzles)
        print(f"  {aim}:", ", ".join(f"{grades[grade]} {grade}" for grade in GRADES))
        for theme, number in Counter(map(theme_of, puzzles)).most_common():
            print(f"    {number:3} {theme}")
    return 0


def main() -> None:
    jobs = {job.__name__: job for job in (mine, prove, report)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=jobs)
    parser.add_argument("game", nargs="?", choices=rules.games(), help="by default, each")
    parser.add_argument("--seconds", type=float, default=120, help="of mining, for each game")
    parser.add_argument("--seed", type=int, default=1, help="of the first game to play")
    options = parser.parse_args()
    games = [options.game] if options.game else rules.games()
    raise SystemExit(bool(sum(jobs[options.job](game, options) for game in games)))


if __name__ == "__main__":
    main()
