"""A long run of the tests' monkey, in a real window under Xvfb. Any error or noise fails it."""

import argparse
import os
import tempfile
import time

import psutil

import rules
from tests.viewer.monkey import run_riot
from tests.viewer.real_window import RealWindow, virtual_display


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=rules.games())
    parser.add_argument("--gestures", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| | gestures | in an animation | in a computer's or chance's turn | minutes | memory |")
    print("| --- " * 6 + "|")
    for game in options.games:
        with virtual_display() as display, tempfile.TemporaryDirectory() as home:
            os.environ["HOME"] = home
            user, began = RealWindow(display, ["play", game]), time.monotonic()
            try:
                counts = options.gestures, *run_riot(user, game, options.gestures, options.seed)
                memory = psutil.Process(user.process.pid).memory_info().rss / 2**20
            finally:
                user.close()
        cells = [game, *(f"{count:,}" for count in counts), round((time.monotonic() - began) / 60)]
        print("| " + " | ".join(map(str, cells)) + f" | {memory:.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
