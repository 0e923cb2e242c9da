"""Try a built Oddboard from outside, on Linux or under Wine: its commands, and games by mouse."""

import argparse
import contextlib
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from PIL import Image, ImageChops, ImageStat

import rules
from rules.core.text import counted
from scripts.bundle.mouse import Mirror, has_computer_acted, wait_until
from tests.viewer.real_window import ROOT, virtual_display
from viewer.app.app import headless_app

_MATE = ROOT / "tests/rules/cases/phasic/mate.game"
_PREFERENCES = {"animation": "off", "graphics": "draft"}
# A bot runs inside the program, where it can ask for all that is imported only when it is wanted.
# It has only so long for each answer.
_BOT = """
import importlib, pathlib, pkgutil, time
import models, rules, viewer

def load_everything():
    for package in models, rules, viewer:
        for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
            yield module.name.endswith("__main__") or importlib.import_module(module.name)
    for manifest in rules.registry.MANIFESTS.values():
        assert manifest.puzzles().bank.read_bytes() and manifest.rulebook.read_bytes()
    pathlib.Path("loaded").touch()

work = load_everything()

def choose(turn):
    deadline = time.monotonic() + 3
    while time.monotonic() < deadline and next(work, None):
        pass
    return turn.actions[0]
"""


class Program:
    """It runs in an empty home of its own."""

    def __init__(self, path: Path, is_windows: bool, home: Path, display: str) -> None:
        self.home, self.display = home, display
        self._path, self._is_windows = path, is_windows
        self._command = ["wine"] * is_windows + [str(path)]
        self._environment = os.environ | {
            **dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(home)),
            "WIN_PD_OVERRIDE_LOCAL_APPDATA": f"Z:{home}",
            "DISPLAY": display,
        }
        (home / "oddboard").mkdir()
        (home / "oddboard/preferences.json").write_text(json.dumps(_PREFERENCES))
        self._opener = self._command

    def run(self, *arguments: object) -> str:
        done = self._run([*self._command, *map(str, arguments)])
        assert (done.returncode, done.stderr) == (0, ""), (arguments, done.stdout, done.stderr)
        return done.stdout

    def register(self) -> None:
        """From now on, a file is opened by the system, as after a double click."""
        script = self._path.with_name("Register.cmd" if self._is_windows else "register")
        windows = ["wine", "cmd", "/c", str(PureWindowsPath("Z:", script))]
        assert "now opens" in self._run(windows if self._is_windows else [str(script)]).stdout
        self._opener = ["wine", "start", "/wait"] if self._is_windows else ["gio", "open"]
        if self._is_windows:  # Wine reads only the machine's file types, and not the user's too
            keys = r"HKCU\Software\Classes", r"HKLM\Software\Classes"
            self._run(["wine", "reg", "copy", *keys, "/s", "/f"])

    @contextlib.contextmanager
    def opened(self, name: str) -> Iterator[None]:
        """The caller must quit it."""
        with self._start([*self._opener, name]) as process:
            try:
                yield
                noise = process.communicate(timeout=60)
            finally:
                process.kill()
        assert (process.returncode, noise) == (0, ("", "")), (process.returncode, noise)

    def _run(self, command: list[str]) -> subprocess.CompletedProcess[str]:
        with self._start(command) as process:
            streams = process.communicate("\n")
        return subprocess.CompletedProcess(command, process.returncode, *streams)

    def _start(self, command: list[str]) -> subprocess.Popen[str]:
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)  # as Wine needs
        return subprocess.Popen(
            command, cwd=self.home, env=self._environment, text=True, errors="replace", **pipes
        )


def try_commands(program: Program) -> None:
    home = program.home
    (home / "mate.game").write_bytes(_MATE.read_bytes())
    (home / "bot.py").write_text(_BOT)
    program.run("shot", "mate.game", "-o", "shot.png", "--quality", "draft")
    ours = ["oddboard", "shot", _MATE, "-o", home / "ours.png", "--quality", "draft"]
    subprocess.run(ours, check=True)
    pictures = [Image.open(home / name).convert("L") for name in ("shot.png", "ours.png")]
    [difference] = ImageStat.Stat(ImageChops.difference(*pictures)).mean
    assert difference < 1, difference
    print(f"A shot differs from the checkout's by {difference:.3f} of 255, on average.")

    program.run("shot", "mate.game", "-o", "lit.png", "--quality", "lit", "--size", "640x360")
    program.run("clip", "mate.game", "-o", "a.mp4", "--from", 4, "--size", "320x180", "--fps", 5)
    program.run("sheet", "mate.game", "-o", "a.pdf")
    assert all((home / name).stat().st_size for name in ("lit.png", "a.mp4", "a.pdf"))
    print("A lit shot, a clip and a sheet are written.")

    listed = subprocess.check_output(["oddboard", "teach", "--list"], text=True)
    assert len(program.run("teach", "--list").splitlines()) == len(listed.splitlines())
    series = ["--seats", "bot.py,easy", "--games", 1, "--max-actions", 30, "--json"]
    assert json.loads(program.run("simulate", "phasic", *series))["games"] == 1
    assert (home / "loaded").exists()
    print("Every lesson is listed, and a bot in a worker's worker imports every module.")


def try_games(program: Program) -> None:
    with _at_table(program, "phasic", "") as hands:
        hands.play(*_MATE.read_text().splitlines()[3:])
        wait_until(lambda: hands.kept() and hands.kept().outcome)
    print(f"phasic: played to checkmate, in {hands.clicks} clicks.")
    for game in rules.games():
        with _at_table(program, game, "players = 2\nseat2 = beginner\nseed = 2") as hands:
            hands.wait()
            while not has_computer_acted(hands.match):
                actions = list(map(str, hands.match.actions()))
                hands.play("end" if "end" in actions and hands.clicks else actions[0])
            wait_until(lambda: hands.kept() and has_computer_acted(hands.kept()))
            assert hands.clicks
        print(f"{game}: the computer answered a turn of {counted(hands.clicks, 'click')}.")


@contextlib.contextmanager
def _at_table(program: Program, game: str, headers: str) -> Iterator[Mirror]:
    path = program.home / f"my {game}.game"
    path.write_text(f"game = {game}\n{headers}\n")
    with program.opened(path.name), contextlib.closing(headless_app()) as twin:
        twin.start(lambda app: app.open_file(path))
        hands = Mirror(twin, program.display, program.home / "oddboard/games")
        try:
            yield hands
        finally:
            hands.picture().save(Path(tempfile.gettempdir(), f"oddboard-trial-{game}.png"))
            hands.quit()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--wine", action="store_true", help="in $WINEPREFIX, on $DISPLAY")
    parser.add_argument("--register", action="store_true", help="let the system open the files")
    options = parser.parse_args()
    screen = contextlib.nullcontext(os.environ["DISPLAY"]) if options.wine else virtual_display()
    with tempfile.TemporaryDirectory() as home, screen as display:
        tried = Program(options.program.absolute(), options.wine, Path(home), display)
        for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
            os.environ[name] = f"{home}/twin"
        try_commands(tried)
        if options.register:
            tried.register()
        try_games(tried)
