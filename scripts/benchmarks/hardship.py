"""The real window with its home on a full disk, and then on a read-only one.

The disk is a small tmpfs, in a mount namespace of its own, so this needs Linux's `unshare`.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import rules
from tests.viewer import looking
from tests.viewer.real_window import RealWindow, virtual_display
from viewer.storage import paths


def _fill(home: Path) -> None:
    with contextlib.suppress(OSError), (home / "ballast").open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))


def _freeze(home: Path) -> None:
    subprocess.run(["mount", "-o", "remount,ro", home], check=True)


def _files(home: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def _endure(display: str, home: Path, spoil: Callable[[Path], None]) -> None:
    old = rules.loads("game = phasic\nenter king Aa1 red")
    paths.saves_folder().mkdir(parents=True)
    paths.games_folder().mkdir()
    for path in (paths.games_folder() / "old.game", paths.saves_folder() / "old.game"):
        rules.save(old, path)
    spoil(home)
    before, user = _files(home), RealWindow(display, [])

    def is_told(attempt: str, cause: str) -> None:
        notice = user.see(looking.notice)
        assert cause in notice, f"{attempt}: {notice!r}"
        print(f"  {attempt}: {notice.replace(str(home), '~')}")

    try:
        user.wait()
        user.use("Continue")
        user.play("enter king Dd4 red")
        is_told("an action", "not being saved")
        user.key("f12")
        is_told("a screenshot", "Pictures")
        user.key("f3")
        is_told("a setting", ".config")
        user.use("Save")
        user.type("old")
        for key in ("enter", "enter"):
            user.key(key)
        is_told("saving over a file", "old.game")
        user.key("escape")
        user.play("enter rook Bb2 blue")
    finally:
        user.close()
    assert _files(home) == before, "a file has changed, or a partial one is left"


def main() -> None:
    if sys.argv[1:] != ["--inside"]:
        namespace = ["unshare", "--map-root-user", "--mount"]
        sys.exit(subprocess.call([*namespace, sys.executable, "-m", __spec__.name, "--inside"]))
    os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"  # the driver's files are not under test
    for name, spoil in {"A full disk": _fill, "A read-only home": _freeze}.items():
        with virtual_display() as display, tempfile.TemporaryDirectory() as home:
            print(name)
            subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256k", "home", home], check=True)
            os.environ["HOME"] = home
            try:
                _endure(display, Path(home), spoil)
            finally:
                subprocess.run(["umount", "--lazy", home], check=True)
    print("Play went on, and every old file is whole.")


if __name__ == "__main__":
    main()
