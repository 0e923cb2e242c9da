"""The command, as a process."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[3]
MATE = str(ROOT / "tests/rules/cases/phasic/mate.game")


def oddboard(*arguments, python=(), **environment):
    inherited = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    command = [sys.executable, *python, "-m", "viewer", *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, env=inherited | environment, capture_output=True, text=True
    )


def test_replay_tells_the_story_or_keeps_the_contract():
    assert oddboard("replay", MATE).stdout.endswith("Check! White wins: checkmate.\n")
    first = json.loads(oddboard("replay", MATE, "--json").stdout.splitlines()[0])
    assert len(first.pop("actions")) == 384
    assert first.pop("note").startswith("White mates in 5 actions")
    released = {"step": 0, "to_act": 1, "interrupts": [], "winners": None}
    assert first == {**released, "mark": None, "variations": 0, "pieces": []}


def test_a_plain_terminal_gets_plain_characters():
    assert "White's purple queen" in oddboard("replay", MATE, PYTHONIOENCODING="ascii").stdout


def test_perft_ends_with_its_total(tmp_path):
    record = tmp_path / "start.game"
    record.write_text("game = phasic")
    result = oddboard("perft", record, 2, "--divide")
    *lines, total = result.stdout.splitlines()
    assert (len(lines), total, result.stderr) == (384, "133920", "")
    assert sum(int(line.split(": ")[1]) for line in lines) == 133920
    assert [oddboard("perft", MATE, depth).stdout for depth in (0, 1)] == ["1\n", "0\n"]


@pytest.mark.parametrize(
    "arguments", [["--help"], ["--version"], ["replay", MATE], ["perft", MATE, 1]]
)
def test_headless_commands_leave_the_engine_alone(arguments):
    result = oddboard(*arguments, python=["-X", "importtime"])
    assert result.returncode == 0
    assert "rules" in result.stderr
    assert "ursina" not in result.stderr
    assert "panda3d" not in result.stderr


def test_a_shot_needs_no_display_and_makes_no_noise(tmp_path):
    paths = [tmp_path / f"{name}.png" for name in ("end", "again", "start")]
    for path, more in zip(paths, [[], [], ["--at", 0]], strict=True):
        result = oddboard("shot", MATE, "-o", path, "--size", "641x401", *more)
        assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert Image.open(paths[0]).size == (641, 401)
    assert paths[0].read_bytes() == paths[1].read_bytes() != paths[2].read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "there is no display"),
        (["dance"], "No such command"),
        (["replay"], "Missing argument"),
        (["replay", "nowhere.game"], "cannot read nowhere.game"),
        (["replay", "pyproject.toml"], "pyproject.toml: line 2"),
        (["perft", MATE, "x"], "DEPTH"),
        (["play", "chess"], "'chess' is not a file, nor a game"),
        (["play", "phasic", "--seats", "human"], "for 2 players, not 1"),
        (["play", "phasic", "--seats", "human,oracle"], "'oracle' is not human"),
        (["play", "phasic", "--set", "rounds"], "KEY=VALUE"),
        (["play", "phasic", "--set", "rounds=3"], "has no key 'rounds'"),
        (["play", MATE, "--set", "players=2"], "once a game has begun"),
        (["shot", "phasic", "-o", "a.jpg"], "must end in .png"),
        (["shot", "phasic", "-o", "no/where.png"], "its folder does not exist"),
        (["shot", "phasic", "-o", "a.png", "--size", "big"], "WIDTHxHEIGHT"),
        (["shot", "phasic", "-o", "a.png", "--size", "7681x4320"], "limit of 7680x4320"),
        (["shot", "phasic", "-o", "a.png", "--size", "0x0"], "too small"),
        (["shot", "phasic", "-o", "a.png", "--quality", "best"], "takes draft, lit or photo"),
        (["shot", "phasic", "-o", "a.png", "--blur"], "needs --quality photo"),
        (["shot", MATE, "-o", "a.png", "--at", 6], "there is no step 6"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(arguments, cause):
    result = oddboard(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_a_display_that_does_not_answer_is_one_line():
    result = oddboard("play", "phasic", DISPLAY="nonsense")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "cannot open a window" in result.stderr
