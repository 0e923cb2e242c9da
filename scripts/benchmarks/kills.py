"""Kills the real window while a game is being played, and checks that the library has every action.

A human makes the first move, and computers play on. Every other kill waits for a write to begin.
Every fifth start is a new game, which also has to leave the old ones alone.
"""

import argparse
import os
import random
import tempfile
import time
from pathlib import Path

import rules
from rules.formats.files import DRAFTS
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    kills, rng, cut_short, games = parser.parse_args().kills, random.Random(0), 0, 0
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = home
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
            for draft in list(paths.games_folder().glob(DRAFTS)):
                cut_short += 1
                draft.unlink()
        print(f"{kills} kills, {cut_short} of them in the middle of a save. Nothing was lost.")
        print(f"{games} games were played, and the library has {len(kept_files())} files.")


if __name__ == "__main__":
    main()
