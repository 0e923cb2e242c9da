"""The window's speed under Xvfb at 1280x720, beside an empty Ursina window in the same run.

It measures each record in `positions/`, or those named, each in a process of its own. The subjects
take turns, so that a slow spell of the machine falls on all alike. They share one home, so
the graphics driver compiles its shaders only in the first round, which the median leaves out.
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
from pathlib import Path
from typing import Any

_POSITIONS = Path(__file__).parent / "positions"
_EMPTY = "empty Ursina window"
_FRAMES = 90
_CLICKS = 12
_IDLE_SECONDS = 5
_COLUMNS = {
    "first frame": "{:.2f} s",
    "orbiting": "{:.1f} ms",
    "animating": "{:.1f} ms",
    "click to marks": "{:.0f} ms",
    "idle": "{:.1%}",
    "memory": "{:.0f} MB",
}
_COMPARED = ("first frame", "orbiting")

Figures = dict[str, float]


def _frame_time(frame: Callable[[], object]) -> float:
    times = []
    for _ in range(_FRAMES):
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


def _measure_table(launched: float, record: str) -> Figures:
    """Runs the real command, with the measuring in place of its main loop."""
    import viewer.cli.main
    from viewer.cli import play

    figures: Figures = {}

    def measure(begin: Any) -> None:
        window = play.new_window(begin)
        window.tick()
        figures["first frame"] = time.time() - launched
        figures.update(_measure_frames(window))

    play.open_window = measure
    viewer.cli.main.app(["play", record], standalone_mode=False)
    return figures


def _measure_frames(window: Any) -> Figures:
    stage, table = window.app.stage, window.app.table
    table.session.lift_curtain()
    controller = window.app.shell.screens[0].controller
    controller.tick = lambda seconds: False  # no roll or computer's turn may move the game on

    def orbit() -> None:
        stage.camera.turn(3, 0)
        window.tick()

    def animate() -> None:
        """The record's last action, over and over."""
        if not stage.animator.busy:
            table.session.look_at(table.match.length - 1)
            table.match.redo()
        window.tick()

    figures = {"orbiting": _frame_time(orbit), "animating": _frame_time(animate)}
    del controller.tick
    stage.camera.look(next(iter(table.scene.viewpoints.values())))
    window.run(until=lambda: table.picker.offered and not stage.moving)
    _run_for(window, 1)
    click = _click_time(window)
    _run_for(window, 2)
    used, seconds = time.process_time(), _run_for(window, _IDLE_SECONDS)
    return {**figures, "click to marks": click, "idle": (time.process_time() - used) / seconds}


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


def _in_a_process(subject: str) -> Figures:
    command = [sys.executable, "-m", __spec__.name, "--measure", subject, str(time.time())]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return dict(json.loads(done.stdout.splitlines()[-1]))


def _report(runs: dict[str, list[Figures]]) -> None:
    medians = {
        name: {key: statistics.median(run[key] for run in each) for key in each[0]}
        for name, each in runs.items()
    }
    print("| | " + " | ".join(_COLUMNS) + " |\n|" + " --- |" * (len(_COLUMNS) + 1))
    for name, figures in medians.items():
        cells = {k: form.format(figures[k]) if k in figures else "" for k, form in _COLUMNS.items()}
        for key in _COMPARED if name != _EMPTY else ():
            cells[key] += f" ({figures[key] / medians[_EMPTY][key]:.1f}×)"
        print(f"| {name} | " + " | ".join(cells.values()) + " |")


def main() -> None:
    if sys.argv[1:2] == ["--measure"]:
        name, launched = sys.argv[2], float(sys.argv[3])
        record = str(_POSITIONS / f"{name}.game")
        figures = _measure_empty(launched) if name == _EMPTY else _measure_table(launched, record)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(json.dumps({**figures, "memory": peak}))
        return

    from tests.viewer.real_window import virtual_display

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", nargs="*")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    names = options.positions or sorted(path.stem for path in _POSITIONS.glob("*.game"))
    runs: dict[str, list[Figures]] = {name: [] for name in [_EMPTY, *names]}
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, HOME=home)
        for _ in range(options.runs):
            for name in runs:
                runs[name].append(_in_a_process(name))
    _report(runs)


if __name__ == "__main__":
    main()
