"""The lesson screen's controls, the course page, and progress."""

import json
import os

import pytest

import rules
from rules.lessons.course import course
from rules.lessons.reader import read_lesson
from rules.lessons.sections import BadLesson
from rules.lessons.validation import check
from tests.viewer import looking
from tests.viewer.legibility import cut_short
from tests.viewer.modes.lesson.learner import click, status, take
from viewer.modes.lesson import launch
from viewer.storage.progress import Progress, progress_file, read_progress, write_progress

PHASIC = {lesson.key: lesson for lesson in course("phasic")}


def begin(app, hands, key):
    launch.open_lesson(app, PHASIC[key])
    hands.wait()


def line(app):
    return [str(step.action) for step in app.table.match._line[: app.table.match.step]]


def test_a_second_right_answer_passes_and_the_lesson_rejoins_its_line(app, hands):
    begin(app, hands, "shift")
    click(hands, "move Bb2 red Db2 purple")
    assert status(app) == "PASSED"
    hands.use("Onward")
    assert line(app) == ["move Bb2 red Db2 orange", "move Dd4 green Dd3 yellow"]
    played = app.table.session.view.log_line_at(1)
    assert f"Your way was right too, but the lesson goes on from this: {played}" in looking.words(
        app
    )


def test_the_ring_of_phases_is_open_in_a_lesson_without_becoming_a_preference(app, hands):
    begin(app, hands, "shift")
    assert "A shift is one step" in looking.words(app) and not app.preferences.legend
    hands.key("f7")
    assert "A shift is one step" not in looking.words(app) and not app.preferences.legend


def test_a_miss_is_played_answered_and_then_taken_back_unasked(app, hands):
    begin(app, hands, "shift")
    click(hands, "move Aa1 red Ab1 orange")
    assert line(app) == ["move Aa1 red Ab1 orange"]
    assert "Not quite That was the king." in looking.words(app)
    hands.tick(60)
    assert (status(app), line(app)) == ("TRYING", [])
    assert "Taken back. That was the king." in looking.words(app)


def test_a_false_mate_is_answered_on_the_board(app, hands):
    begin(app, hands, "checkmate")
    hands.use("Onward")
    click(hands, "move Cc1 orange Cc4 red")
    assert status(app) == "MISSED"
    assert line(app)[1].startswith("move Dd4 green")
    assert "It is check, but Black has an answer." in looking.words(app)


def test_next_waits_for_the_goal_and_back_and_restart_cross_set_ups(app, hands):
    begin(app, hands, "capture")
    first, second = (step.text for step in PHASIC["capture"].steps)
    hands.use("Onward")
    assert first in looking.words(app)
    click(hands, "move Bb2 red Bb4 blue")
    hands.use("Restart")
    assert (status(app), line(app)) == ("TRYING", [])
    hands.key("page_down")
    assert second in looking.words(app)
    hands.use("Back a step")
    assert first in looking.words(app)
    assert read_progress().done == {}


def test_nothing_can_be_played_for_the_other_side_or_in_a_step_that_is_read(app, hands):
    begin(app, hands, "field")
    hands.type("/enter king Aa1 red")
    hands.key("enter")
    assert line(app) == []
    assert "There is nothing to play in this step" in looking.words(app)
    assert looking.control(app, ("kind", 2)) is None


def test_the_course_page_counts_what_is_done_and_leads_on(app, hands):
    app.show_menu()
    launch.open_course(app, "phasic")
    hands.use("Start")
    take(hands, PHASIC["field"])
    hands.use("Onward")
    assert PHASIC["shift"].steps[0].text in looking.words(app)
    hands.use("Course")
    assert "Lessons 1 of " in looking.words(app)
    assert "Next: Every move shifts" in looking.words(app)


def test_the_first_lesson_is_offered_once_and_can_be_declined(app, hands):
    app.show_menu()
    launch.offer_first_lesson(app)
    hands.use("Not now")
    launch.offer_first_lesson(app)
    assert (len(app.shell.screens), app.table) == (1, None)


def test_the_offer_opens_the_first_lesson(app, hands):
    app.show_menu()
    launch.offer_first_lesson(app)
    hands.use(("Learn", "Phasic Chess"))
    assert PHASIC["field"].steps[0].text in looking.words(app)


def test_a_teachers_lesson_turns_the_camera_and_leaves_no_progress(app, hands):
    text = "game = phasic\ntitle = Mine\n[step]\nsay = Look.\nview = black"
    launch.open_own_lesson(app, check(read_lesson(text, "field")))
    hands.wait()
    assert app.stage.camera.goal == app.table.scene.viewpoints["black"]
    assert not progress_file().exists()
    with pytest.raises(BadLesson, match="line 5: 'above' is not a view; try white"):
        launch.check_views(read_lesson(text.replace("black", "above")))


def test_saving_keeps_what_a_later_release_stored():
    write_progress(Progress())
    later = {"format": 7, "stars": [1], "offered": True, "done": {"go": ["ko"], "phasic": ["new"]}}
    progress_file().write_text(json.dumps(later))
    write_progress(read_progress().with_done("phasic", "field"))
    later["done"]["phasic"].append("field")
    assert json.loads(progress_file().read_text()) == later


@pytest.mark.parametrize("damage", ["{", "[]", '{"done": 3}', '{"done": {"phasic": "field"}}'])
def test_damaged_progress_is_set_aside_with_a_notice(app, damage):
    write_progress(Progress())
    progress_file().write_text(damage)
    app.show_menu()
    launch.open_course(app, "phasic")
    assert "set aside" in looking.words(app)
    assert progress_file().with_stem("progress-damaged").read_text() == damage


def test_progress_past_the_limit_of_a_file_is_refused_by_name():
    write_progress(Progress())
    progress_file().write_text("{}".ljust(5_000_001))
    with pytest.raises(rules.BadFile, match=r"set aside .* past the limit of 5 MB$"):
        read_progress()


def test_progress_that_cannot_be_saved_stops_no_lesson(app, hands):
    progress_file().mkdir(parents=True)
    begin(app, hands, "capture")
    take(hands, PHASIC["capture"])
    assert "cannot write" in app.shell.notices[-1].text.lower()


def test_a_step_starts_again_if_its_search_dies(app, hands, monkeypatch):
    monkeypatch.setattr("viewer.modes.lesson.controller.respond", os._exit)
    begin(app, hands, "capture")
    start = looking.step(app)
    click(hands, PHASIC["capture"].steps[0].task.solution[0].action)
    assert (status(app), looking.step(app)) == ("TRYING", start)
    assert "The search broke off" in looking.words(app)


@pytest.mark.parametrize(("portal", "is_stuck"), [("b5", True), ("e5", False)])
def test_a_dead_end_is_told_before_the_turn_is_over(app, hands, portal, is_stuck):
    launch.open_lesson(app, next(it for it in course("coasters") if it.key == "hop"))
    hands.wait()
    click(hands, f"hop a1 {portal}")
    assert status(app) == "TRYING"
    assert ("That will not reach the goal" in looking.words(app)) == is_stuck
    hands.use("Onward" if is_stuck else "Hint")
    assert (line(app) == []) == is_stuck


def test_a_draw_is_shown_on_every_seat(app, hands):
    begin(app, hands, "draws")
    click(hands, "move Cc4 orange Bc4 red")
    assert [label.text for label in looking.labels(app)].count("Draw") == 2


def test_a_step_whose_words_allow_it_carries_on_from_the_learners_position(app, hands):
    begin(app, hands, "shift")
    click(hands, "move Bb2 red Db2 orange")
    hands.use("Onward")
    click(hands, own := "move Db2 orange Cb2 yellow")
    hands.use("Onward")
    hands.use("Restart")
    assert own in line(app)
    for _ in range(len(PHASIC["shift"].steps[2].task.hints) + 1):
        hands.use("Hint")
    assert "yellow rook on Cb2" in looking.words(app)
    click(hands, "move Cb2 yellow Ca2 green")
    click(hands, "move Ca2 green Ba2 blue")
    assert status(app) == "PASSED"


def test_a_step_that_cannot_be_passed_from_there_rejoins_the_lesson(app, hands):
    text = """game = phasic\ntitle = T
[setup]\nposition = white king Aa1 red, rook Bb2 red / black king Dd4 orange
[step]\nsay = Rook.\ngoal = did move Bb2\nsolution = move Bb2 red Bb3 orange
[step]\nsay = On.\ncarry = yes\nbefore = move Dd4 orange Dd3 red
goal = did move Bb3\nsolution = move Bb3 orange Ba3 red"""
    launch.open_own_lesson(app, check(read_lesson(text)))
    hands.wait()
    click(hands, "move Bb2 red Bb1 orange")
    hands.use("Onward")
    assert (status(app), line(app)[0]) == ("TRYING", "move Bb2 red Bb3 orange")


def test_a_long_text_scrolls_and_takes_no_more_room_than_a_short_one(app, hands):
    def controls_of(words):
        text = f"game = wheel\ntitle = T\n[step]\nsay = {words}\n[step]\nsay = Short."
        launch.open_own_lesson(app, check(read_lesson(text)))
        hands.wait()
        return looking.control(app, "Onward")

    app.shell.resize((1024, 640))
    words = "First, " + "and then some more words, " * 21 + "at last."
    assert len(words) > 550
    assert controls_of(words[:260]) == controls_of(words)
    assert cut_short(app.shell.ui) == [] and "last." not in looking.words(app)
    hands.move(looking.control(app, ("words", "wheel")))
    app.shell.scroll(20)
    assert "last." in looking.words(app)
    for _ in range(3):
        hands.key("shift+page_up")
    assert "First," in looking.words(app)


@pytest.mark.parametrize(
    ("game", "before", "after", "words"),
    [
        ("wheel", "kings", "shop", "End turn"),
        ("wheel", "shop", "out-of-turn", "Turn list"),
        ("coasters", "arrows", "turn", "End turn"),
    ],
)
def test_a_panel_waits_for_the_lesson_that_explains_it(app, hands, game, before, after, words):
    lessons, shown = {lesson.key: lesson for lesson in course(game)}, []
    for key in before, after:
        launch.open_lesson(app, lessons[key])
        hands.wait()
        shown.append(words in looking.words(app))
    assert shown == [False, True]
