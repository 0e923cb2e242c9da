"""The command with no console, with output that fails, when it is stopped, and given a file."""

import errno
import io
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.viewer import looking
from tests.viewer.cli.test_cli import MATE, ROOT, oddboard
from viewer.console import ReaderLeft, checked_output

COMMAND = [sys.executable, "-m", "viewer"]


def in_shell(redirection, *arguments):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *COMMAND, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    return done.returncode, done.stderr


@pytest.mark.parametrize("arguments", [["replay", MATE], ["replay", MATE, "--json"], ["--help"]])
def test_a_full_disk_is_one_line(arguments, home):
    line = "oddboard: cannot write the output: no space left on device\n"
    assert in_shell(">/dev/full", *arguments) == (2, line)
    assert not list(home.rglob("reports"))


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_is_known_on_any_system(monkeypatch, number):
    class Closed(io.FileIO):
        def write(self, data):
            raise OSError(number, os.strerror(number))

    with Closed(os.devnull, "w") as closed:
        monkeypatch.setattr(sys, "stdout", closed)
        with pytest.raises(ReaderLeft), checked_output():
            print("a line")


def test_a_reader_that_has_left_gets_no_complaint():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = subprocess.run([*COMMAND, "replay", MATE], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


def test_pictures_and_bots_need_no_console(tmp_path):
    (bot := tmp_path / "bot.py").write_text("def choose(t):\n print(1)\n return t.actions[0]")
    shot = ["shot", "phasic", "-o", tmp_path / "a.png", "--size", "320x200", "--quality", "draft"]
    series = ["--seats", f"{bot},random", "--games", 1, "--max-actions", 2, "--save", tmp_path]
    assert in_shell("<&- >&- 2>&-", *shot) == (0, "")
    assert in_shell("<&- >&- 2>&-", "simulate", "phasic", *series) == (0, "")
    assert (tmp_path / "a.png").exists() and (tmp_path / "phasic-1.game").exists()


def test_a_simulation_that_is_terminated_ends_quietly(tmp_path):
    series = ["--seats", "random,random", "--games", "99999", "--jobs", "1", "--save", tmp_path]
    command = [*COMMAND, "simulate", "phasic", "--max-actions", "9", *series]
    with psutil.Popen(command, cwd=ROOT, stderr=subprocess.PIPE) as process:
        while not list(tmp_path.glob("*.game")) and process.poll() is None:
            time.sleep(0.05)
        process.terminate()
        # The pipe ends only with the last of its processes.
        assert (process.stderr.read(), process.wait()) == (b"", -signal.SIGTERM)


def test_a_file_alone_opens_in_the_window(window):
    assert window(MATE).see(looking.step) == 5


def test_a_bad_file_alone_is_explained_on_the_menu(app, tmp_path):
    (path := tmp_path / "bad.game").write_text("game = draughts")
    app.start(lambda app: app.open_file(path))
    assert app.table is None and "line 1" in looking.notice(app)


def test_a_missing_file_alone_is_one_line():
    done = oddboard("nowhere.game")
    line = "oddboard: 'nowhere.game' is not a file, nor a command\n"
    assert (done.returncode, done.stderr) == (2, line)
