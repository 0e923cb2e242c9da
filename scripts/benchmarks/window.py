"""The window's speed under Xvfb at 1280x720, beside an empty Ursina window in the same run.

It measures each record in `positions/`, or those named, each in a process of its own.
"""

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

_POSITIONS = Path(__file__).parent / "positions"
_FRAMES = 120
_IDLE_SECONDS = 6
_RUNS = 3
_COLUMNS = {
    "first frame": "{:.2f} s",
    "orbiting": "{:.1f} ms",
    "animating": "{:.1f} ms",
    "idle": "{:.1%}",
    "memory": "{:.0f} MB",
}


def _frame_time(frame: Callable[[], object]) -> float:
    times = []
    for _ in range(_FRAMES):
        began = time.perf_counter()
        frame()
        times.append(time.perf_counter() - began)
    return 1000 * statistics.median(times)


def _measure_empty(launched: float) -> dict[str, float]:
    from panda3d.core import load_prc_file_data

    load_prc_file_data("", "audio-library-name null\nauto-flip 1")
    import ursina

    app = ursina.Ursina(icon="", borderless=False, development_mode=False, size=(1280, 720))
    app.step()
    return {"first frame": time.time() - launched, "orbiting": _frame_time(app.step)}


def _measure_table(launched: float, record: str) -> dict[str, float]:
    import rules
    import viewer._cli.main  # noqa: F401  (the real command pays for this import too)
    from viewer._app.window import Window

    match = rules.load(record)
    window = Window(lambda app: app.play(match))
    window.tick()
    figures = {"first frame": time.time() - launched}
    shell, stage, table = window.app.shell, window.app.stage, window.app.table
    assert table is not None
    table.sitting.lift_curtain()

    def orbit() -> None:
        stage.camera.turn(3, 0)
        window.tick()

    def animate() -> None:
        """The record's last action, over and over."""
        if not stage.animator.busy:
            table.sitting.review(match.length - 1)
            match.redo()
        window.tick()

    figures["orbiting"] = _frame_time(orbit)
    figures["animating"] = _frame_time(animate)
    while window.tick():
        shell.notices.clear()
    began, used = time.perf_counter(), time.process_time()
    window.run(until=lambda: time.perf_counter() - began > _IDLE_SECONDS)
    figures["idle"] = (time.process_time() - used) / (time.perf_counter() - began)
    return figures


def _in_a_process(subject: str, display: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", __spec__.name, "--measure", subject, str(time.time())]
        environment = {**os.environ, "DISPLAY": display, "HOME": home}
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return dict(json.loads(done.stdout.splitlines()[-1]))


def main() -> None:
    if sys.argv[1:2] == ["--measure"]:
        subject, launched = sys.argv[2], float(sys.argv[3])
        figures = _measure_table(launched, subject) if subject else _measure_empty(launched)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(json.dumps({**figures, "memory": peak}))
        return

    from tests.viewer.real_window import virtual_display

    names = sys.argv[1:] or sorted(path.stem for path in _POSITIONS.glob("*.game"))
    subjects = {"empty Ursina window": "", **{n: str(_POSITIONS / f"{n}.game") for n in names}}
    print("| | " + " | ".join(_COLUMNS) + " |\n|" + " --- |" * (len(_COLUMNS) + 1))
    with virtual_display() as display:
        for name, subject in subjects.items():
            runs = [_in_a_process(subject, display) for _ in range(_RUNS)]
            cells = [
                form.format(statistics.median(run[key] for run in runs)) if key in runs[0] else ""
                for key, form in _COLUMNS.items()
            ]
            print(f"| {name} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
