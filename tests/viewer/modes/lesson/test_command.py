"""`oddboard teach`, as far as it goes with no window."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import rules
from rules.lessons.campaign import campaign
from rules.lessons.course import course

LESSON = "game = phasic\ntitle = Mine\n[step]\nsay = Go.\ngoal = did * * Aa1\nsolution = {}\n"


def teach(*arguments, python=()):
    return subprocess.run(
        [sys.executable, *python, "-m", "viewer", "teach", *map(str, arguments)],
        cwd=Path(__file__).parents[4],
        env={key: value for key, value in os.environ.items() if key != "DISPLAY"},
        capture_output=True,
        text=True,
    )


def test_the_list_has_every_lesson_puzzle_and_scenario():
    every = [it for game in rules.games() for it in (*course(game), *campaign(game))]
    assert len({(it.game.key, it.key) for it in every}) == len(every)
    listed = [f"{it.game.key} {it.key} {it.title}" for it in every]
    assert teach("--list").stdout.splitlines() == listed


def test_a_scenario_is_checked_like_a_lesson():
    result = teach("gathering", "throne", "--check")
    assert (result.returncode, result.stdout) == (0, "1 scenario checked, 0 failed.\n")


def test_listing_and_checking_load_no_engine():
    result = teach("phasic", "capture", "--list", "--check", python=["-X", "importtime"])
    assert result.stdout == "phasic capture Capture by colour\n1 lesson checked, 0 failed.\n"
    assert "rules.lessons" in result.stderr
    assert "ursina" not in result.stderr
    assert "panda3d" not in result.stderr


@pytest.mark.parametrize(
    ("solution", "flags", "status"),
    [
        ("enter king Aa1 red", ["--check"], 0),
        ("enter king Aa2 red", ["--check"], 1),
        ("enter king Aa2 red", [], 2),
        ("enter emperor", ["--check"], 2),
    ],
)
def test_a_teachers_file(tmp_path, solution, flags, status):
    path = tmp_path / "My leçon.txt"
    path.write_text(LESSON.format(solution))
    result = teach(path, *flags)
    assert result.returncode == status
    assert [f"{path}: line 6: " in line for line in result.stderr.splitlines()] == [True][:status]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "is not a file, nor a game"),
        (["phasic", "castling"], "has no lesson 'castling'; try field"),
        (["missing.lesson"], "cannot read missing.lesson"),
        (["phasic"], "there is no display"),
    ],
)
def test_a_mistake_is_one_line(arguments, cause):
    result = teach(*arguments)
    [line] = result.stderr.splitlines()
    assert result.returncode == 2
    assert cause in line


def test_a_folder_is_a_course_whose_every_fault_is_told(tmp_path):
    for name, solution in (
        ("1-a", "enter king Aa1 red"),
        ("2-b", "enter king Aa2 red"),
        ("3-c", "?"),
    ):
        (tmp_path / f"{name}.lesson").write_text(LESSON.format(solution))
    result = teach(tmp_path, "--list", "--check")
    assert result.stdout == "phasic a Mine\nphasic b Mine\n3 lessons checked, 2 failed.\n"
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 2)


def test_a_zip_past_its_limit_is_one_line_before_any_window(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.lesson", " " * 6_000_000)
    result = teach(path)
    [line] = result.stderr.splitlines()
    assert (result.returncode, line.endswith("past the limit of 5 MB")) == (2, True)
