"""The limits just below and just above, and what ten times the actions cost. For Linux.

Each trial is a process of its own, under a cap on memory and on processor time.
"""

import argparse
import contextlib
import multiprocessing
import os
import re
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import rules
from rules.core.view import View
from scripts.benchmarks.edges import EDGES
from scripts.benchmarks.homes import temporary_home
from scripts.benchmarks.long_games import LONG_GAMES
from viewer.cli.replay import tell

T = TypeVar("T")

MEMORY_CAP = 1_000_000_000  # bytes of address space
SECONDS_CAP = 120
WORST_RATIO = 20  # ten times the actions; the square would be 100
LEAST_SECONDS, LEAST_MEGABYTES = 0.05, 2  # below these, a ratio is mostly noise


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # how far the process's peak has risen since before it read the record

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"

    def is_in_line_with(self, tenth: "Cost") -> bool:
        floor = Cost(max(tenth.seconds, LEAST_SECONDS), max(tenth.megabytes, LEAST_MEGABYTES))
        return all(mine <= WORST_RATIO * its for mine, its in zip(self, floor, strict=True))


def main() -> None:
    parts = {"edges": _edges, "growth": _growth}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=parts, action="append", help="by default, both")
    parser.add_argument("--only", default="", help="a pattern, for the files or games to try")
    options = parser.parse_args()
    with temporary_home() as home:
        path = home / "trial"
        passed = [parts[part](path, options.only) for part in options.part or parts]
    sys.exit(not all(passed))


def _edges(path: Path, wanted: str) -> bool:
    print("| file | limit | at it | just past it |\n" + "| --- " * 4 + "|")
    passed = True
    for edge in (it for it in EDGES if re.search(wanted, it.kind)):
        path.write_bytes(edge.make(edge.most))
        cost, refusal = _capped(partial(_open, edge.read), path)
        path.write_bytes(edge.make(edge.most + 1))
        cost_past, refusal_past = _capped(partial(_open, edge.read), path)
        is_named = edge.words in refusal_past
        passed &= not refusal and is_named
        print(f"| {edge.kind} | {edge.words} | {refusal or 'read'}: {cost} ", end="")
        print(f"| {'refused' if is_named else refusal_past or 'READ'}: {cost_past} |", flush=True)
    print()
    return passed


def _growth(path: Path, wanted: str) -> bool:
    print("| game | actions | load | log | replay | undo |\n" + "| --- " * 6 + "|")
    passed = True
    for name, game in LONG_GAMES.items():
        if not re.search(wanted, name):
            continue
        rows = []
        for length in game.longest // 10, game.longest:
            path.write_text(game.record(length))
            rows.append(_capped(_use, path))
            print(f"| {name} | {length:,} | {' | '.join(map(str, rows[-1]))} |", flush=True)
        if not all(map(Cost.is_in_line_with, rows[1], rows[0])):
            print(f"{name}: ten times the actions cost over {WORST_RATIO} times as much")
            passed = False
    return passed


def _capped(trial: Callable[[Path], T], path: Path) -> T:
    """A trial that passes a cap ends the run, with `MemoryError` or a broken pool."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_caps) as pool:
        return pool.submit(trial, path).result()


def _set_caps() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_CAP, SECONDS_CAP))


def _open(read: Callable[[Path], object], path: Path) -> tuple[Cost, str]:
    lap, refusal = _meter(), ""
    try:
        read(path)
    except rules.OddboardError as error:
        refusal = str(error)
    return lap(), refusal


def _use(path: Path) -> list[Cost]:
    lap = _meter()
    match = rules.load(path)
    costs, view = [lap()], View(match)
    log = [view.log_line_at(step) for step in range(1, match.length + 1)]
    costs.append(lap())
    assert all(log)
    with Path(os.devnull).open("w") as nowhere, contextlib.redirect_stdout(nowhere):
        tell(match)
    costs.append(lap())
    while match.undo():
        assert view.state  # as a scene would ask for it
    return [*costs, lap()]


def _meter() -> Callable[[], Cost]:
    """Each call gives the processor time since the one before."""
    marks, floor = [time.process_time()], _peak_megabytes()

    def lap() -> Cost:
        marks.append(time.process_time())
        return Cost(marks[-1] - marks[-2], _peak_megabytes() - floor)

    return lap


def _peak_megabytes() -> float:
    """Unlike `getrusage`, this does not inherit the parent's peak."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 10**6


if __name__ == "__main__":
    main()
