"""Kills the real window while computers play, and checks that the autosave has every action.

Every other kill waits for a save to begin. Every fifth start is a new game, which also has to keep
the old one.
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
from tests.viewer.real_window import RealWindow, virtual_display
from viewer.storage import paths
from viewer.storage.preferences import Preferences, write_preferences


def _actions(path: Path) -> list[str]:
    return rules.dumps(rules.load(path)).partition("\n\n")[2].splitlines()


def _kill_once(user: RealWindow, rng: random.Random, in_a_save: bool) -> int:
    """Returns how many actions the window was last known to have played."""
    first = user.see(looking.step)
    while user.see(looking.step) == first and not user.see(looking.winners):
        pass
    time.sleep(rng.uniform(0, 0.4))
    step, deadline = user.see(looking.step), time.monotonic() + 3
    while in_a_save and time.monotonic() < deadline and not any(paths.data_folder().glob(DRAFTS)):
        pass
    user.close()
    return int(step)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    kills, rng, cut_short = parser.parse_args().kills, random.Random(0), 0
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = home
        write_preferences(Preferences(animation="off"))
        autosave, before = paths.autosave_file(), list[str]()
        for kill in range(kills):
            is_new = kill % 5 == 0 or rules.load(autosave).outcome is not None
            game = rules.games()[kill // 5 % len(rules.games())]
            source = [game, "--seats", "random,random", "--seed", kill] if is_new else [autosave]
            step = _kill_once(RealWindow(display, ["play", *source]), rng, kill % 2 == 1)

            now = _actions(autosave)
            assert len(now) >= step, f"kill {kill}: {step} were played, and {len(now)} saved"
            kept = _actions(paths.previous_game_file()) if is_new and before else now
            assert kept[: len(before)] == before, f"kill {kill}: the game before is lost"
            before = now
            for draft in list(paths.data_folder().glob(DRAFTS)):
                cut_short += 1
                draft.unlink()
    print(f"{kills} kills, {cut_short} of them in the middle of a save. Nothing was lost.")


if __name__ == "__main__":
    main()
