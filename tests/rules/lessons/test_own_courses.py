"""Folders and zips of lessons, the keys that a writer's lessons use, and the list of conditions."""

import re
import zipfile

import pytest

import rules
from rules.core import BadFile
from rules.lessons.conditions import read_condition
from rules.lessons.glossary import glossary
from rules.lessons.own_course import courses_in, load_course, zip_course
from rules.lessons.sections import BadLesson
from rules.lessons.validation import check_text
from rules.registry import GAMES, MANIFESTS
from tests.test_docs import ROOT

TASK = "game = phasic\ntitle = T\n[step]\nsay = Go.\ngoal = did * * Aa1\n"
TASK += "solution = enter king Aa1 red\n"


def lesson(title):
    return f"game = phasic\ntitle = {title}\n[step]\nsay = Look.\n"


def zipped(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def test_a_zip_as_people_make_it_is_read_in_order_and_in_place(tmp_path):
    members = {
        "Club/10-last.lesson": lesson("Last"),
        "Club/2-café.LESSON.txt": lesson("Café").replace("\n", "\r\n").encode("utf-16"),
        "Club/1-first.lesson": lesson("Première").encode("cp1252"),
        "Club/3-broken.lesson": "title = No game",
        "Club/readme.docx": b"\0\1",
        "__MACOSX/Club/._1-first.lesson": b"\0\5\26\7",
    }
    before = {*tmp_path.rglob("*"), path := zipped(tmp_path / "Club.ZIP", members)}
    course = load_course(path)
    assert [(it.key, it.title) for it in course.lessons] == [
        ("first", "Première"),
        ("café", "Café"),
        ("last", "Last"),
    ]
    (fault,) = course.faults
    assert fault.endswith("3-broken.lesson: line 1: the lesson needs a line 'game = ...'")
    assert {*tmp_path.rglob("*")} == before


def test_a_folder_and_its_zip_are_the_same_course(tmp_path):
    (folder := tmp_path / "club" / "club").mkdir(parents=True)
    for name in "1-fork", "2-fork":
        (folder / f"{name}.lesson").write_text(lesson(name))
    zip_course(unpacked := load_course(folder.parent), tmp_path / "Club.zip")
    packed = load_course(tmp_path / "Club.zip")
    assert packed.key == unpacked.key
    assert len({it.key for it in packed.lessons} & {it.key for it in unpacked.lessons}) == 2


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"a.lesson": " " * 6_000_000}, "its lessons unpack past the limit of 5 MB"),
        ({f"{n}.lesson": "" for n in range(201)}, "past the limit of 200 lessons"),
        ({"a.txt": "words"}, "holds no .lesson files"),
    ],
)
def test_a_zip_past_a_limit_is_refused_whole(tmp_path, members, cause):
    with pytest.raises(BadFile, match=cause):
        load_course(zipped(tmp_path / "a.zip", members))


def test_a_large_a_damaged_and_an_unusual_zip_each_say_so(tmp_path):
    path = zipped(tmp_path / "a.zip", {"film.mp4": bytes(6_000_000)}, zipfile.ZIP_STORED)
    with pytest.raises(BadFile, match="it is past the limit of 5 MB"):
        load_course(path)
    with pytest.raises(BadFile, match="not an ordinary zip"):
        load_course(zipped(path, {"a.lesson": lesson("A")}, zipfile.ZIP_BZIP2))
    whole = zipped(path, {"a.lesson": lesson("A")}).read_bytes()
    for damaged in whole[:-30], whole[:40] + b"\xff" * 8 + whole[48:], b"":
        path.write_bytes(damaged)
        with pytest.raises(BadFile, match="it is not a zip, or it is damaged"):
            load_course(path)


def test_one_bad_course_costs_no_other(tmp_path):
    (tmp_path / "a.lesson").write_text(lesson("Loose"))
    (tmp_path / "bad.zip").write_text("words")
    zipped(tmp_path / "good.zip", {"b.lesson": lesson("Packed")})
    found = [([it.title for it in c.lessons], len(c.faults)) for c in courses_in(tmp_path)]
    assert found == [(["Loose"], 0), ([], 1), (["Packed"], 0)]


def test_a_lesson_cannot_name_another_file(tmp_path):
    (tmp_path / "cave.map").write_text("........\n" * 8)
    text = f"game = gathering\ntitle = T\n[setup]\nmap = {tmp_path / 'cave.map'}\n[step]\nsay = A"
    with pytest.raises(BadLesson, match="line 4: map"):
        check_text(text)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("draw = ring Ee5", "'ee5' is not a cell"),
        ("reveal = arrow Aa1 Ab1 pink", "'pink' is not a colour"),
        ("draw = camera 0 120 1", "a camera’s pitch"),
        ("mistake = enter king Ab1 red", "a mistake is written"),
        ("mistake = enter queen Ab1 red -> No.", "king"),
        ("mistake = enter king Ab1 red then enter king Ab1 blue -> No.", "Ab1"),
        ("mistake = enter king Ab1 red / enter rook Aa2 red -> No.", "this try misses before"),
    ],
)
def test_a_bad_drawing_or_mistake_names_its_line(line, cause):
    with pytest.raises(BadLesson, match=f"line 7: .*{cause}"):
        check_text(TASK + line)


@pytest.mark.parametrize("game", rules.games())
def test_every_test_is_explained_and_every_listed_field_can_be_written(game):
    syllabus = MANIFESTS[game].syllabus()
    manual = (ROOT / "docs/teachers/lesson-files.md").read_text("utf-8")
    named = {*syllabus.state_tests, *syllabus.event_tests}
    assert {usage.split()[0] for usage in syllabus.meanings} == named
    assert [usage for usage in syllabus.meanings if f"`{usage}`" not in manual] == []
    listed = re.findall(r"^  (event \w+)$((?:\n {6}.*)*)", "\n".join(glossary(GAMES[game])), re.M)
    assert "event moved" in dict(listed)
    for event, terms in listed:
        for term in terms.split():
            assert read_condition(f"{event} {term}", GAMES[game], syllabus).clauses
