"""The menu's start and the Games page's opening, in the real window, as the library grows.

The games are the four of `docs/games` and the four staged ones, over and over. The subjects take
turns, each in a process of its own, so that a slow spell of the machine falls on all alike.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

_COUNTS = (0, 1_000, 10_000)
_COLUMNS = {
    "menu’s first frame": "{:.2f} s",
    "listing for its cards": "{:.2f} s",
    "Games page": "{:.2f} s",
    "its rows read": "{:.2f} s",
}
_ROWS_IN_VIEW = 7

Figures = dict[str, float]


def _measure(launched: float) -> Figures:
    """Runs the real command, with the measuring in place of its main loop."""
    import viewer.cli.main
    from viewer.cli import play

    times: list[float] = []

    def measure(begin: Any) -> None:
        window = play.new_window(begin)
        window.tick()
        times.append(time.time() - launched)
        began, catalogue = time.perf_counter(), window.app.library.catalogue
        assert not catalogue.entries, "the first frame waited for the library"
        window.run(until=lambda: window.app.shell.screens[0]._is_listed)
        times.append(time.perf_counter() - began)
        began = time.perf_counter()
        window.app.shell.key("g")
        window.tick()
        times.append(time.perf_counter() - began)
        window.run(until=lambda: all(it.summary for it in catalogue.entries[:_ROWS_IN_VIEW]))
        times.append(time.perf_counter() - began)
        window.app.close()

    play.open_window = measure
    viewer.cli.main.app([], standalone_mode=False)
    return dict(zip(_COLUMNS, times, strict=True))


def _stock(home: Path, count: int) -> None:
    import rules
    from tests.staged import staged
    from viewer.storage import paths
    from viewer.storage.library.index import Stamp, write_index
    from viewer.storage.library.summary import summarise

    os.environ["HOME"] = str(home)
    matches = [rules.load(f"docs/games/{game}.game") for game in rules.games()]
    matches += map(staged, rules.games())
    games, index = [(rules.dumps(match), summarise(match)) for match in matches], {}
    paths.games_folder().mkdir(parents=True)
    for number in range(count):
        path, (text, summary) = paths.games_folder() / f"{number}.game", games[number % len(games)]
        path.write_text(text, "utf-8")
        index[Stamp.of(path)] = summary
    write_index(index)
    shutil.copy(paths.index_file(), home / "index")


def _in_a_process(home: Path, has_index: bool) -> Figures:
    from viewer.storage import paths

    os.environ["HOME"] = str(home)
    paths.index_file().unlink(missing_ok=True)
    if has_index:
        shutil.copy(home / "index", paths.index_file())
    command = [sys.executable, "-m", __spec__.name, "--measure", str(time.time())]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return dict(json.loads(done.stdout.splitlines()[-1]))


def main() -> None:
    if sys.argv[1:2] == ["--measure"]:
        print(json.dumps(_measure(float(sys.argv[2]))))
        return

    from tests.viewer.real_window import virtual_display

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    rounds = parser.parse_args().runs
    runs: dict[tuple[int, bool], list[Figures]] = {
        (count, has_index): [] for count in _COUNTS for has_index in (True, False)
    }
    with virtual_display() as display, tempfile.TemporaryDirectory() as folder:
        os.environ.update(DISPLAY=display, MESA_SHADER_CACHE_DIR=folder)
        for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
            os.environ.pop(name, None)
        for count in _COUNTS:
            _stock(Path(folder, str(count)), count)
        for _ in range(rounds):
            for (count, has_index), each in runs.items():
                each.append(_in_a_process(Path(folder, str(count)), has_index))
    print("| games | index | " + " | ".join(_COLUMNS) + " |\n|" + " --- |" * (len(_COLUMNS) + 2))
    for (count, has_index), each in runs.items():
        medians = {key: statistics.median(run[key] for run in each) for key in _COLUMNS}
        cells = [_COLUMNS[key].format(seconds) for key, seconds in medians.items()]
        print(f"| {count:,} | {'yes' if has_index else 'no'} | " + " | ".join(cells) + " |")


if __name__ == "__main__":
    main()
