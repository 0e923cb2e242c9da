"""The lesson format: what it forgives, what it refuses, and what its conditions mean."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.lessons.course import load_lesson
from rules.lessons.reader import read_lesson
from rules.lessons.sections import BadLesson
from rules.lessons.validation import check
from rules.lessons.walkthrough import Walkthrough

GUIDE = (Path(__file__).parents[3] / "docs/teachers/lesson-files.md").read_text("utf-8")
EXAMPLE = re.search(r"```lesson\n(.*?)```", GUIDE, re.DOTALL)[1]
LINES = EXAMPLE.splitlines()


def summary(lesson):
    walkthrough = check(lesson)
    steps = range(len(lesson.steps))
    return lesson.title, [
        (lesson.steps[i].text, walkthrough.line_to(i), walkthrough.routes(i)) for i in steps
    ]


def test_the_guides_example_plays():
    title, steps = summary(read_lesson(EXAMPLE))
    assert title == "A first capture"
    assert [list(map(str, route)) for route in steps[0][2]] == [
        ["red piece on Bb2", "Bd2"],
        ["red piece on Bb2", "Bb4"],
    ]
    assert list(map(str, steps[2][1])) == ["move Bb2 red Bb4 blue", "move Dd4 orange Dd3 red"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_it_is_read_as_forgivingly_as_a_record(tmp_path, encoding, line_end):
    text = re.sub(r"(?m)^(\w+) = ", lambda key: f"{key[1].upper()}:\u00a0 ", EXAMPLE)
    path = tmp_path / "leçon un.txt"
    path.write_bytes(text.replace("[step]", "[ Step 2 ]").replace("\n", line_end).encode(encoding))
    assert summary(load_lesson(path)) == summary(read_lesson(EXAMPLE))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 2", "format 2 needs a later Oddboard"),
        ("game = phasic", "game = go", "'go' is not a game"),
        ("topics = clash, captor", "grade = trivial", "trivial"),
        ("topics = clash, captor", "title = Another", "already set on line 4"),
        ("[setup]", "[import os]", "is neither"),
        ("position = white king Aa1", "position = white king Ez9", "is not a cell"),
        ("view = corner", "camera = corner", "'camera' is no key in a step"),
        ("view = corner", "view =", "has no value"),
        ("view = corner", "and so on", "indent a line that runs on"),
        ("view = corner", "hint = Look", "belongs in a step that has a goal"),
        ("view = corner", "show = Bb5", "there is no 'bb5' to show; try 'bb"),
        ("view = corner", "before = move Bb2 red Bd2 orange", "both contain red"),
        ("goal = event moved captives", "goal = __import__('os')", "is not a test"),
        ("goal = event moved captives", "goal = event moved __class__", "has no field"),
        ("goal = event moved captives", "goal = event rolled", "is not an event"),
        ("goal = event moved captives", "goal = won and", "the line ends where it needs a test"),
        ("hint = Orange is red with yellow.", "within = 9 turns", "1 to 5 turns"),
        ("solution = move Bb2 red Bb4 blue", "solution = move Bb2 red Bb3 orange", "misses"),
        ("solution = move Bb2 red Bb4 blue", "solution = jump", "is not an action"),
        ("wrong = enter queen Ab1 red", "wrong = move Bb2 red Bb4 blue", "marked wrong"),
        ("also = enter queen Ac1 purple", "also = enter queen Ac1 red", "misses"),
    ],
)
def test_a_fault_names_its_file_its_line_and_its_cause(old, new, cause):
    line = next(number for number, text in enumerate(LINES, 1) if text.startswith(old))
    with pytest.raises(BadLesson, match=f"^my.lesson: line {line}: .*{re.escape(cause)}"):
        check(read_lesson(EXAMPLE.replace(old, new, 1), source="my.lesson"))


EDITS = st.tuples(st.integers(0, len(LINES) - 1), st.sampled_from(LINES) | st.text("[]=:;/>ab 1"))


@given(st.lists(EDITS, max_size=3))
def test_no_damage_gets_a_traceback(edits):
    lines = [dict(edits).get(at, line) for at, line in enumerate(LINES)]
    try:
        check(read_lesson("\n".join(lines)))
    except BadLesson as error:
        assert re.fullmatch(r"line [0-9]+: .+", str(error))


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("did move", True),
        ("did move * red B?[34] blue|green", True),
        ("did move * blue", False),
        ("did move Bb2 red Bb4 blue more", False),
        ("2 did move", False),
        ("not 2 did move", True),
        ("event moved before.kind=rook after.phase=blue", True),
        ("event moved before.kind=queen", False),
        ("event moved before.__class__", False),
        ("event moved before.kind.upper", False),
        ("event checked", False),
        ("check or took bishop and not over", True),
        ("took bishop or won and did enter", False),
        ("won or lost or drawn", False),
    ],
)
def test_conditions(condition, holds):
    lesson = read_lesson(EXAMPLE.replace("event moved captives", condition))
    attempt = Walkthrough(lesson).attempt(1).after(lesson.game.parse("move Bb2 red Bb4 blue"))
    assert attempt.exercise.task.goal.holds(attempt) is holds
