"""The real window and the commands, with their home on a full disk, and then on a read-only one.

The disk is a small tmpfs, in a mount namespace of its own, so this needs Linux's `unshare`.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import rules
from rules.lessons.campaign import campaign
from scripts.benchmarks.homes import temporary_home
from tests.released_home import stock_home
from tests.viewer import looking
from tests.viewer.real_window import ROOT, RealWindow, virtual_display
from tests.viewer.screens import SCREENS
from viewer.app.app import App
from viewer.modes.campaign.launch import open_scenario
from viewer.modes.lesson.launch import open_trainer
from viewer.storage import paths
from viewer.storage.preferences import Preferences, write_preferences

PATIENCE = 60  # seconds, for a worker to fail


def _fill(home: Path) -> None:
    with contextlib.suppress(OSError), (home / "ballast").open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))


def _freeze(home: Path) -> None:
    subprocess.run(["mount", "-o", "remount,ro", home], check=True)


def _files(home: Path) -> dict[Path, bytes]:
    """Less the cache of meshes and pictures, whose checksums catch a partial file."""
    found = (it for it in home.rglob("*") if it.parent != paths.generated_folder())
    return {path: path.read_bytes() for path in found if path.is_file()}


def _endure(display: str, home: Path, spoil: Callable[[Path], None]) -> None:
    stored, old = stock_home(), rules.loads("game = phasic\nenter king Aa1 red")
    paths.games_folder().mkdir()
    write_preferences(Preferences(animation="off", graphics="draft"))
    for folder in paths.saves_folder(), paths.games_folder():
        rules.save(old, folder / "old.game")
        time.sleep(0.1)  # the Games page lists the newest first
    shutil.copy(stored["club.zip"], home / "other.zip")
    spoil(home)
    before, user = _files(home), RealWindow(display, [])
    try:
        user.wait()
        for attempt, cause in _attempts(user, stored):
            deadline = time.monotonic() + PATIENCE
            while cause not in (notice := user.see(_trouble)):
                assert time.monotonic() < deadline, f"{attempt}: {user.see(looking.words)}"
            print(f"  {attempt}: {notice.replace(str(home), '~')}", flush=True)
            user.see(_withdraw_notices)
    finally:
        user.close()
    _try_commands(home, stored["study.game"])
    changed = {path for path, _ in _files(home).items() ^ before.items()}
    assert not changed, f"changed, or left partial: {changed}"


def _attempts(user: RealWindow, stored: dict[str, Path]) -> Iterator[tuple[str, str]]:
    """Try each way to write. After each, yields its name and some words of the notice due."""

    def press(*keys: str) -> None:
        for key in keys:
            user.key(key)

    user.use("Continue")
    user.play("enter king Dd4 red")
    yield "an action", "not being saved"
    press("f12")
    yield "a screenshot", "Pictures"
    press("f3")
    yield "a setting", ".config"
    user.use("Save")
    user.type("old")
    press("enter", "enter")
    yield "saving over a file", "old.game"
    press("escape")
    user.play("enter rook Bb2 blue")
    press("ctrl+p", "enter")
    yield "a sheet", ".pdf"
    user.see(App.open_file, stored["study.game"])
    user.play("move Dd1 yellow Dc1 green")
    yield "a study", "not being saved"
    user.see(App.show_games)
    user.wait()
    press("f2", "x", "enter")
    yield "renaming a game", "Cannot"
    user.see(App.edit, "gathering", str(stored["closets.map"]))
    press("ctrl+s")
    yield "a map", "closets.map"
    user.see(SCREENS["gathering-builder"])
    press("1", "ctrl+s")
    yield "a deck", ".deck"
    user.see(SCREENS["gathering-saving-a-lesson"])
    press("enter")
    yield "a lesson", ".lesson"
    user.see(App.open_file, Path.home() / "other.zip")
    user.wait()
    user.use("Keep this course")
    yield "keeping a course", "other.zip"
    user.click(user.see(looking.control, ("own course", 1)))
    user.use("Save as a zip")
    press("enter")
    yield "zipping a course", ".zip"
    user.see(open_trainer, "phasic")
    user.click(user.see(looking.control, "Hint"))
    yield "a puzzle's result", "progress.json"
    user.see(_win_a_scenario)
    yield "a scenario's win", "progress.json"


def _try_commands(home: Path, study: Path) -> None:
    for name, *arguments in (
        ("analyse", study, "--seconds", "0.1", "-o", study),
        ("sheet", study, "-o", "sheet.pdf"),
        ("shot", study, "-o", "diagram.svg"),
        ("simulate", "coasters", "--seats", "random,random", "--games", "1", "--save", home),
    ):
        command = [sys.executable, "-m", "viewer", name, *map(str, arguments)]
        environment = {**os.environ, "PYTHONPATH": str(ROOT)}
        run = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)
        assert (run.returncode, len(run.stderr.splitlines())) == (2, 1), run
        print(f"  {name}: {run.stderr.strip().replace(str(home), '~')}")


# These run inside the window's process.


def _trouble(app: App) -> str:
    return " ".join(it.text for it in app.shell.notices if it.is_trouble)


def _withdraw_notices(app: App) -> None:
    for notice in app.shell.notices:
        app.shell.withdraw(notice.text)


def _win_a_scenario(app: App) -> None:
    open_scenario(app, campaign("gathering")[0])
    assert app.table
    app.table.match.play("resign 2")


def main() -> None:
    # Imported by its name, so that the window's process can find the functions that it is sent.
    inside = f"import {__spec__.name} as it; it.in_a_namespace()"
    sys.exit(
        subprocess.call(["unshare", "--map-root-user", "--mount", sys.executable, "-c", inside])
    )


def in_a_namespace() -> None:
    os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"  # the driver's files are not under test
    for name, spoil in {"A full disk": _fill, "A read-only home": _freeze}.items():
        with virtual_display() as display, temporary_home() as home:
            print(name)
            subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256k", "home", home], check=True)
            try:
                _endure(display, home, spoil)
            finally:
                subprocess.run(["umount", "--lazy", home], check=True)
    print("Play went on, and every old file is whole.")


if __name__ == "__main__":
    main()
