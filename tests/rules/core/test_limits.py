"""Each limit, at it and just past it. `scripts/bench limits` tries the slow ones."""

from unittest.mock import Mock

import pytest
from PIL import Image, PngImagePlugin

import rules
from rules import BadFile, BadRecord, BadSetup
from rules.core import limits
from rules.formats import record_lines
from rules.games.gathering.maps.files import load_drawing
from rules.lessons.reader import read_lesson
from rules.lessons.sections import BadLesson
from scripts.benchmarks.long_games import LONG_GAMES

LESSON = "game = phasic\ntitle = T\n[step]\nsay = Go.\nsolution = enter king Aa1 red\ngoal = did "


def floor(width, height):
    return "/".join(["." * width] * height)


@pytest.mark.parametrize(
    ("key", "at", "past", "limit"),
    [
        ("map", floor(64, 64), floor(65, 64), "64x64"),
        ("map", floor(1, 64), floor(1, 65), "64x64"),
        ("deck", "fish:499 wall:1", "fish:499 wall:2", "500"),
        ("twins", "500", "501", "500"),
        ("name1", "x" * 40, "x" * 41, "40 characters"),
        ("name2", "李" * 40, "李" * 41, "40 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_a_header(key, at, past, limit):
    assert f"\n{key} = {at}\n" in rules.dumps(rules.loads(f"game = gathering\n{key} = {at}"))
    with pytest.raises(BadRecord, match=f"^line 2: {key}: .* past the limit of {limit}$"):
        rules.loads(f"game = gathering\n{key} = {past}")


def test_a_records_bytes(tmp_path):
    path = tmp_path / "long.game"
    path.write_bytes(b"game = phasic\n".ljust(5_000_000, b";"))
    assert rules.load(path).step == 0
    path.write_bytes(path.read_bytes() + b";")
    with pytest.raises(BadFile, match="past the limit of 5 MB"):
        rules.load(path)


def test_blank_lines_are_passed_over_without_being_parsed(monkeypatch):
    monkeypatch.setattr(record_lines, "visible", spy := Mock(wraps=record_lines.visible))
    match = rules.loads(("\n \n" * 500).join(["Hello", "game = phasic", "enter king Aa1 red"]))
    assert match.step == 1 and spy.call_count < 100


def test_a_record_that_could_not_be_read_back_is_not_saved(tmp_path, monkeypatch):
    match, path = rules.new_match("phasic", name1="李"), tmp_path / "a.game"
    monkeypatch.setattr(limits, "FILE_BYTES", len(rules.dumps(match).encode()))
    rules.save(match, path)
    match.play("enter king Aa1 red")
    with pytest.raises(BadFile, match="past the limit"):
        rules.save(match, path)
    assert rules.load(path).step == 0


def test_a_picture_carries_a_record_as_long_as_a_file_does(tmp_path):
    def picture(length):
        notes = PngImagePlugin.PngInfo()
        notes.add_itxt("oddboard", "game = phasic\n".ljust(length, ";"))
        Image.new("RGB", (1, 1)).save(tmp_path / "a.png", pnginfo=notes)
        return tmp_path / "a.png"

    assert rules.load(picture(5_000_000)).step == 0
    with pytest.raises(BadRecord, match="past the limit of 5 MB"):
        rules.load(picture(5_000_001))


@pytest.mark.parametrize(
    ("actions", "cause"), [(200_000, "line 2: 'x'"), (200_001, "line 200002: .* 200,000 actions")]
)
def test_a_records_actions_are_counted_before_any_is_played(actions, cause):
    with pytest.raises(BadRecord, match=cause):
        rules.loads("game = phasic\n" + "x\n" * actions)


def test_a_positions_length():
    position = "white king / black king".ljust(200_000, "/")
    assert rules.new_match("phasic", position=position).outcome.winners == ()
    with pytest.raises(BadSetup, match=r"^position: .* limit of 200,000 characters"):
        rules.new_match("phasic", position=f"{position}/")


def test_what_a_seat_of_the_wheel_holds():
    assert "1000000 pc" in rules.dumps(rules.new_match("wheel", position="seat 1 999999 pc, pc"))
    with pytest.raises(BadSetup, match="pc is past the limit of 1,000,000"):
        rules.new_match("wheel", position="seat 1 999999 pc, 2 pc")


def test_a_map_files_length(tmp_path):
    path = tmp_path / "a.map"
    path.write_text("....\n".ljust(200_000, ";"), newline="")
    assert load_drawing(path).rows == ("....",)
    path.write_text("....\n".ljust(200_001, ";"), newline="")
    with pytest.raises(BadSetup, match="too long for a map, whose limit is 64x64"):
        load_drawing(path)


@pytest.mark.parametrize(
    ("at", "limit"),
    [(f"{LESSON}enter\n;".ljust(100_000, "["), "100,000"), (LESSON + "[" * 496, "500")],
    ids=["lesson", "condition"],
)
def test_a_lessons_length(at, limit):
    assert read_lesson(at).title == "T"
    with pytest.raises(BadLesson, match=f"past the limit of {limit} characters"):
        read_lesson(f"{at}[")


def test_a_long_heading_that_never_closes_is_no_heading():
    with pytest.raises(BadLesson, match=r"^line 1: '\[111.* is not 'key = value'"):
        read_lesson("[".ljust(100_000, "1"))


@pytest.mark.parametrize("name", LONG_GAMES)
def test_the_benchmarks_long_games_are_legal(name):
    assert rules.loads(LONG_GAMES[name].record(400)).step == 400
