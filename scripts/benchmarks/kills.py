"""Kills Oddboard while it writes, and checks that nothing is lost. For Linux.

The window is killed in play, where a human makes the first move and computers play on. Every other
kill waits for a write to begin. Every fifth start is a new game, which must leave the others alone.
Each other writer is killed while it replaces its file with one version after another.
"""

import argparse
import multiprocessing
import random
import time
from itertools import cycle
from multiprocessing.synchronize import Event
from pathlib import Path

import rules
from rules.formats.files import DRAFTS
from scripts.benchmarks.homes import temporary_home
from scripts.benchmarks.writers import WRITERS, Writer
from tests.viewer import looking
from tests.viewer.libraries import kept_files
from tests.viewer.real_window import RealWindow, virtual_display
from tests.viewer.screens import leave_to_computers
from viewer.storage import paths
from viewer.storage.preferences import Preferences, write_preferences


def _actions(path: Path) -> list[str]:
    return rules.dumps(rules.load(path)).partition("\n\n")[2].splitlines()


def _start(display: str, game: str | None, seed: int) -> RealWindow:
    """Begin a new game or, with none, continue the last."""
    if game:
        user = RealWindow(display, ["play", game, "--seats", "human,human", "--seed", seed])
        user.see(leave_to_computers)
    else:
        user = RealWindow(display, [])
        user.wait()
        user.key("c")
    return user


def _kill_once(user: RealWindow, rng: random.Random, in_a_save: bool) -> int:
    """Returns how many actions the window was last known to have played."""
    first = user.see(looking.step)
    while user.see(looking.step) == first and user.see(looking.winners) is None:
        pass
    time.sleep(rng.uniform(0, 0.4))
    step, deadline = user.see(looking.step), time.monotonic() + 3
    while in_a_save and time.monotonic() < deadline and not any(paths.games_folder().glob(DRAFTS)):
        pass
    user.close()
    return int(step)


def main() -> None:
    parts = {"window": _kill_windows, "writers": _kill_writers}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=parts, action="append", help="by default, both")
    parser.add_argument("--kills", type=int, default=100, help="of the window, and of each writer")
    options = parser.parse_args()
    for part in options.part or parts:
        parts[part](options.kills, random.Random(0))


def _kill_windows(kills: int, rng: random.Random) -> None:
    cut_short = games = 0
    with virtual_display() as display, temporary_home():
        write_preferences(Preferences(animation="off"))
        for kill in range(kills):
            files = kept_files()
            is_new = kill % 5 == 0 or rules.load(files[-1]).outcome is not None
            before = [] if is_new else _actions(files.pop())
            others, games = {path: path.read_bytes() for path in files}, games + is_new
            game = rules.games()[kill // 5 % len(rules.games())] if is_new else None
            step = _kill_once(_start(display, game, kill), rng, kill % 2 == 1)

            now = _actions(kept_files()[-1])
            assert len(now) >= step, f"kill {kill}: {step} were played, and {len(now)} saved"
            assert now[: len(before)] == before, f"kill {kill}: the game's start is lost"
            assert others == {path: path.read_bytes() for path in others}, f"kill {kill}"
            cut_short += _sweep(paths.games_folder())
        print(f"{kills} kills, {cut_short} of them in the middle of a save. Nothing was lost.")
        print(f"{games} games were played, and the library has {len(kept_files())} files.")


def _kill_writers(kills: int, rng: random.Random) -> None:
    print("| writer | kills | in the middle of a write |\n" + "| --- " * 3 + "|")
    forks = multiprocessing.get_context("fork")
    for name, writer in WRITERS.items():
        with temporary_home() as home:
            versions, cut_short = [], 0
            for is_second in False, True:
                writer.write(home, is_second)
                versions.append(writer.read(home))
            assert versions[0] != versions[1], name
            for kill in range(kills):
                has_begun = forks.Event()
                process = forks.Process(target=_write_on, args=(writer, home, has_begun))
                process.start()
                assert has_begun.wait(60), name
                time.sleep(rng.uniform(0, 0.01))
                deadline = time.monotonic() + 3
                while kill % 2 and time.monotonic() < deadline and not any(home.rglob(DRAFTS)):
                    pass
                assert process.is_alive(), name
                process.kill()
                process.join()
                assert writer.read(home) in versions, f"{name}, kill {kill}"
                cut_short += _sweep(home)
            print(f"| {name} | {kills} | {cut_short} |", flush=True)
    print("Each file always held one whole version.")


def _write_on(writer: Writer, home: Path, has_begun: Event) -> None:
    has_begun.set()
    for is_second in cycle((False, True)):
        writer.write(home, is_second)


def _sweep(folder: Path) -> bool:
    """Returns whether a write was cut short."""
    drafts = list(folder.rglob(DRAFTS))
    for draft in drafts:
        draft.unlink()
    return bool(drafts)


if __name__ == "__main__":
    main()
