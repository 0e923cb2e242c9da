"""Memory in a real window under Xvfb, over 50 changes of game by way of the menu."""

import os
import random
import sys
import tempfile
import time
from itertools import cycle

import psutil

import rules
from tests.playouts import play_randomly, played
from tests.viewer.real_window import virtual_display

_CHANGES = 50
_MOST_MEGABYTES = 400
_MOST_GROWTH = 0.05  # from the second round of games, by when every cache has been used, to the last


def _megabytes() -> list[float]:
    from viewer._app.window import Window

    window, readings = Window(None), []

    def run_for(seconds: float) -> None:
        until = time.monotonic() + seconds
        window.run(until=lambda: time.monotonic() > until)

    for seed, game in zip(range(_CHANGES), cycle(rules.games())):
        window.app.show_menu()
        run_for(0.3)
        window.app.play(match := played(game, {}, seed, 40))
        for _ in range(3):
            if not match.outcome:
                play_randomly(match, random.Random(seed))
            run_for(0.5)
        readings.append(psutil.Process().memory_info().rss / 2**20)
    window.app.close()
    return readings


def main() -> None:
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, HOME=home)
        readings, count = _megabytes(), len(rules.games())
        rounds = [max(readings[at : at + count]) for at in range(0, _CHANGES, count)]
        print("MB at most, in each round of the games:", *map(round, rounds))
        sys.stdout.flush()
    # The engine would complain on its way out that its display has gone.
    os._exit(max(rounds) > _MOST_MEGABYTES or rounds[-1] > rounds[1] * (1 + _MOST_GROWTH))


if __name__ == "__main__":
    main()
