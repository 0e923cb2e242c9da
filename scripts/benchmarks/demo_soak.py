"""The cycling demo in a real window under Xvfb: it must raise no error, and must not grow.

Memory is read every frame. The mark is the reading as the first cycle's last showcase ends, and no
later reading may pass it by more than a tenth.
"""

import argparse
import os
import tempfile
import time
from dataclasses import dataclass

import psutil

from tests.viewer.real_window import virtual_display

_MOST_GROWTH = 0.1


@dataclass
class _Game:
    screen: int  # its id, since holding the screen would keep its memory
    key: str
    last: float = 0
    most: float = 0


def _soak(minutes: float, rate: float) -> list[str]:
    """Returns what went wrong."""
    from viewer.app.window import Window
    from viewer.modes.demo.screen import DemoScreen, open_demo
    from viewer.registry import MANIFESTS

    window, began, process = Window(open_demo), time.monotonic(), psutil.Process()
    faults: set[str] = set()
    games: list[_Game] = []

    def watch() -> bool:
        shell, elapsed = window.app.shell, (time.monotonic() - began) / 60
        screen = shell.screens[0]
        faults.update(notice.text for notice in shell.notices if notice.is_trouble)
        if not isinstance(screen, DemoScreen):
            faults.add("the demo stopped")
            return True
        if not games or id(screen) != games[-1].screen:
            for game in games[-1:]:
                print(
                    f"| {elapsed:.1f} | {game.key} | {game.last:.0f} | {game.most:.0f} |",
                    flush=True,
                )
            games.append(_Game(id(screen), screen.table.match.game))
            screen.rate = rate
            screen.table.match.bus.report_errors_to(lambda error: faults.add(repr(error)))
        games[-1].last = process.memory_info().rss / 2**20
        games[-1].most = max(games[-1].most, games[-1].last)
        return elapsed > minutes

    print("| Minute | Game | MB at its end | MB at most |\n| --- | --- | --- | --- |")
    window.run(until=watch)
    window.app.close()
    if len(games) <= len(MANIFESTS) + 1:
        return [*faults, "too short: no game after the first cycle came to its end"]
    mark, peak = games[len(MANIFESTS) - 1].last, max(game.most for game in games[len(MANIFESTS) :])
    growth = peak / mark - 1
    print(f"\nAfter the first cycle {mark:.0f} MB; later at most {peak:.0f} MB ({growth:+.1%}).")
    if growth > _MOST_GROWTH:
        faults.add("memory grew by more than a tenth")
    return sorted(faults)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--rate", type=float, default=1, help="the demo's speed; 1 is normal")
    options = parser.parse_args()
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, HOME=home)
        faults = _soak(options.minutes, options.rate)
        print("\n".join(faults) or "No error.", flush=True)
    os._exit(bool(faults))  # the engine would complain on its way out that its display has gone


if __name__ == "__main__":
    main()
