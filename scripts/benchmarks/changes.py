"""Memory in a real window under Xvfb, over 100 changes of game by way of the menu.

Caches fill during the first half. The second half may add a twentieth at most.
"""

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

_CHANGES = 100
_MOST_MEGABYTES = 400
_MOST_GROWTH = 0.05


def _megabytes() -> list[float]:
    from viewer.app.window import Window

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
        readings = _megabytes()
        peaks = {count: max(readings[:count]) for count in (4, 25, 50, 75, _CHANGES)}
        for count, peak in peaks.items():
            print(f"After {count} changes: {peak:.0f} MB at most")
        sys.stdout.flush()
    # The engine would complain on its way out that its display has gone.
    os._exit(peaks[_CHANGES] > min(_MOST_MEGABYTES, peaks[_CHANGES // 2] * (1 + _MOST_GROWTH)))


if __name__ == "__main__":
    main()
