"""The window's speed under Xvfb at 1280x720, beside an empty Ursina window in the same run.

It measures each record in `positions/`, or those named, each in a process of its own. The subjects
take turns, so that a slow spell of the machine falls on all alike. They share one home, so
shaders are compiled and textures generated only in the first round, which the median leaves out.
Then one more process for each record measures `lit` beside `draft`, and the memory of both.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

_POSITIONS = Path(__file__).parent / "positions"
_EMPTY = "empty Ursina window"
_FRAMES, _LIT_FRAMES = 90, 20
_CLICKS = 12
_IDLE_SECONDS = 20  # long enough to take in one repaint
_COLUMNS = {
    "first frame": "{:.2f} s",
    "orbiting": "{:.1f} ms",
    "animating": "{:.1f} ms",
    "click to marks": "{:.0f} ms",
    "idle": "{:.1%}",
    "memory": "{:.0f} MB",
}
_COMPARED = ("first frame", "orbiting")
_LIT_COLUMNS = {
    "draft frame": "{:.1f} ms",
    "lit frame": "{:.0f} ms",
    "lit / draft": "{:.1f}×",
    "lit idle": "{:.1%}",
    "draft memory": "{:.0f} MB",
    "draft growth": "{:+.1f} MB",
    "lit memory": "{:.0f} MB",
    "lit growth": "{:+.1f} MB",
}

Figures = dict[str, float]


def _frame_time(frame: Callable[[], object], count: int = _FRAMES) -> float:
    times = []
    for _ in range(count):
        began = time.perf_counter()
        frame()
        times.append(time.perf_counter() - began)
    return 1000 * statistics.median(times)


def _measure_empty(launched: float) -> Figures:
    from panda3d.core import load_prc_file_data

    load_prc_file_data("", "audio-library-name null\nauto-flip 1")
    import ursina

    app = ursina.Ursina(icon="", borderless=False, development_mode=False, size=(1280, 720))
    app.step()
    return {"first frame": time.time() - launched, "orbiting": _frame_time(app.step)}


def _measure_table(launched: float, record: str, frames: Callable[[Any], Figures]) -> Figures:
    """Runs the real command, with the measuring in place of its main loop."""
    import viewer.cli.main
    from viewer.cli import play

    figures: Figures = {}

    def measure(begin: Any) -> None:
        window = play.new_window(begin)
        window.tick()
        figures["first frame"] = time.time() - launched
        figures.update(frames(window))

    play.open_window = measure
    viewer.cli.main.app(["play", record], standalone_mode=False)
    return figures


class _Motion:
    """Frames of a window in which no roll or computer's turn moves the game on, until `stop`."""

    def __init__(self, window: Any) -> None:
        self._window, self._stage, self._table = window, window.app.stage, window.app.table
        self._table.session.lift_curtain()
        self._controller = window.app.shell.screens[0].controller
        self._controller.tick = lambda seconds: False

    def orbit(self) -> None:
        self._stage.camera.turn(3, 0)
        self._window.tick()

    def animate(self) -> None:
        """The record's last action, over and over."""
        if not self._stage.animator.busy:
            self._table.session.look_at(self._table.match.length - 1)
            self._table.match.redo()
        self._window.tick()

    def stop(self) -> None:
        """Let the game go on until a person is to act, and the camera has come home."""
        del self._controller.tick
        self._stage.camera.look(next(iter(self._table.scene.viewpoints.values())))
        self._window.run(until=lambda: self._table.picker.offered and not self._stage.moving)


def _measure_frames(window: Any) -> Figures:
    motion = _Motion(window)
    figures = {"orbiting": _frame_time(motion.orbit), "animating": _frame_time(motion.animate)}
    motion.stop()
    _run_for(window, 1)
    return {**figures, "click to marks": _click_time(window), "idle": _idle_share(window)}


def _measure_qualities(window: Any) -> Figures:
    """Growth is what two more spells of orbiting and animating add to the first."""
    motion, figures = _Motion(window), {}
    for quality, count in ("draft", _FRAMES), ("lit", _LIT_FRAMES):
        window.app.prefer(replace(window.app.preferences, graphics=quality))
        times, resident = [], []
        for _ in range(3):
            times.append(_frame_time(motion.orbit, count))
            _frame_time(motion.animate, count // 2)
            resident.append(_resident())
        if window.app.stage.quality.value != quality:
            sys.exit(f"the window is not drawing in {quality}")
        figures[f"{quality} frame"] = statistics.median(times)
        figures[f"{quality} memory"] = _peak()
        figures[f"{quality} growth"] = resident[-1] - resident[0]
    motion.stop()
    ratio = figures["lit frame"] / figures["draft frame"]
    return {**figures, "lit / draft": ratio, "lit idle": _idle_share(window)}


def _idle_share(window: Any) -> float:
    window.run(until=lambda: window._compositor.pause is None)
    _run_for(window, 3)
    used, seconds = time.process_time(), _run_for(window, _IDLE_SECONDS)
    return (time.process_time() - used) / seconds


def _resident() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def _peak() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def _click_time(window: Any) -> float:
    """From a press to the end of the frame that shows its marks, with the mean wait for input."""
    from tests.viewer import looking
    from viewer.app.window import GLANCE

    app, picker, times = window.app, window.app.table.picker, []
    firsts = [pick for pick, actions in picker.offered.items() if len(actions) > 1]
    firsts = [pick for pick in firsts if looking.aim(app, pick)]
    handle = window._window.get_window_handle().get_int_handle()
    for index in range(_CLICKS):
        pick = firsts[index % len(firsts)]
        _xdotool("mousemove", "--window", handle, *looking.aim(app, pick))
        _run_for(window, 0.5)
        _xdotool("mousedown", 1)
        began = time.perf_counter()
        while not picker.chosen:
            window.tick()
        times.append(time.perf_counter() - began)
        _xdotool("mouseup", 1)
        _run_for(window, 0.1)
        app.shell.key("escape")
    return 1000 * (statistics.median(times) + GLANCE / 2)


def _xdotool(*arguments: object) -> None:
    subprocess.run(["xdotool", *map(str, arguments)], check=True)


def _run_for(window: Any, seconds: float) -> float:
    began = time.perf_counter()
    window.run(until=lambda: time.perf_counter() - began > seconds)
    return time.perf_counter() - began


def _in_a_process(subject: str, task: str = "--measure") -> Figures:
    command = [sys.executable, "-m", __spec__.name, task, subject, str(time.time())]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return dict(json.loads(done.stdout.splitlines()[-1]))


def _print_heading(columns: dict[str, str]) -> None:
    print("| | " + " | ".join(columns) + " |\n|" + " --- |" * (len(columns) + 1))


def _report_qualities(names: list[str]) -> None:
    _print_heading(_LIT_COLUMNS)
    for name in names:
        figures = _in_a_process(name, "--qualities")
        cells = (form.format(figures[key]) for key, form in _LIT_COLUMNS.items())
        print(f"| {name} | " + " | ".join(cells) + " |", flush=True)


def _report(runs: dict[str, list[Figures]]) -> None:
    medians = {
        name: {key: statistics.median(run[key] for run in each) for key in each[0]}
        for name, each in runs.items()
    }
    _print_heading(_COLUMNS)
    for name, figures in medians.items():
        cells = {k: form.format(figures[k]) if k in figures else "" for k, form in _COLUMNS.items()}
        for key in _COMPARED if name != _EMPTY else ():
            cells[key] += f" ({figures[key] / medians[_EMPTY][key]:.1f}×)"
        print(f"| {name} | " + " | ".join(cells.values()) + " |")


def main() -> None:
    tasks = {"--measure": _measure_frames, "--qualities": _measure_qualities}
    if frames := tasks.get("".join(sys.argv[1:2])):
        name, launched = sys.argv[2], float(sys.argv[3])
        record = str(_POSITIONS / f"{name}.game")
        is_empty = name == _EMPTY
        figures = _measure_empty(launched) if is_empty else _measure_table(launched, record, frames)
        print(json.dumps({**figures, "memory": _peak()}))
        return

    from tests.viewer.real_window import virtual_display

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", nargs="*")
    parser.add_argument("--runs", type=int, default=5, help="of the first table; 0 leaves it out")
    options = parser.parse_args()
    names = options.positions or sorted(path.stem for path in _POSITIONS.glob("*.game"))
    runs: dict[str, list[Figures]] = {name: [] for name in [_EMPTY, *names]}
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        for name in "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME":
            os.environ.pop(name, None)
        os.environ.update(DISPLAY=display, HOME=home)
        for _ in range(options.runs):
            for name in runs:
                runs[name].append(_in_a_process(name))
        if options.runs:
            _report(runs)
            print(flush=True)
        _report_qualities(names)  # last, since it changes the Graphics setting


if __name__ == "__main__":
    main()
