"""The cycling demo in a real window under Xvfb: it must raise no error, and must not grow.

Memory is read as each game begins. The mark is the reading at the end of the first cycle
of showcases, and no later reading may pass it by more than a tenth.
"""

import argparse
import os
import tempfile
import time

import psutil

from tests.viewer.real_window import virtual_display

_MOST_GROWTH = 0.1


def _soak(minutes: float, rate: float) -> list[str]:
    """Returns what went wrong."""
    from viewer._app.window import Window
    from viewer._registry import SCENES
    from viewer._watch.demo import DemoScreen, open_demo

    window, began = Window(open_demo), time.monotonic()
    faults: set[str] = set()
    readings: list[float] = []
    showing: int | None = None

    def read(title: str) -> None:
        readings.append(psutil.Process().memory_info().rss / 2**20)
        print(
            f"| {(time.monotonic() - began) / 60:.1f} | {title} | {readings[-1]:.0f} MB |",
            flush=True,
        )

    def watch() -> bool:
        nonlocal showing
        shell = window.app.shell
        screen = shell.screens[0]
        assert isinstance(screen, DemoScreen)
        faults.update(notice.text for notice in shell.notices if notice.is_trouble)
        if id(screen) != showing:
            showing, screen.rate = id(screen), rate
            screen.table.match.bus.on_error = lambda error: faults.add(repr(error))
            read(screen.table.match.game)
        return time.monotonic() - began > 60 * minutes

    print("| Minute | Game that begins | Memory |\n| --- | --- | --- |")
    window.run(until=watch)
    if len(readings) <= len(SCENES) + 1:
        return [*faults, "too short: no game followed the first cycle to its end"]
    mark, peak = readings[len(SCENES)], max(readings[len(SCENES) + 1 :])
    growth = peak / mark - 1
    print(f"\nAfter the first cycle {mark:.0f} MB; later at most {peak:.0f} MB ({growth:+.1%}).")
    return [*faults, *["memory grew by more than a tenth"] * (growth > _MOST_GROWTH)]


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
