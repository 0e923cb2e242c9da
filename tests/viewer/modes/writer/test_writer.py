"""Writing a lesson in the window, and handing it out."""

import pytest

import rules
from rules.lessons.own_course import load_course
from rules.lessons.validation import check_file
from rules.puzzles.bank import bank
from tests.playouts import played
from tests.test_docs import blocks
from tests.viewer import looking
from tests.viewer.modes.lesson.learner import click, status
from viewer.cli import demo
from viewer.modes.writer.launch import open_lesson_writer, write_from_game
from viewer.modes.writer.screen import WriterScreen
from viewer.storage import paths
from viewer.storage.progress import read_progress

CLASS = blocks("docs/teachers/run-a-class.md", "text")[0]


def write(hands, words):
    hands.key(";")
    hands.type(words)
    hands.key("escape")


def save(user, course):
    user.use("Save")
    user.type(course)
    user.use("confirm")


@pytest.fixture
def writer(app, hands):
    app.play(rules.loads(CLASS))
    hands.wait()
    hands.use("Write a lesson")


def test_a_class_is_run_from_the_game_to_a_pupils_tick(app, hands, writer, home):
    assert "What can your red rook" in looking.words(app)
    save(hands, "Club/1")
    assert [it.name for it in (paths.lessons_folder() / "Club 1").iterdir()] == [
        "01-borrowed-colours.lesson"
    ]
    for button in "Leave", "Learn", ("course", "own"), "Save as a zip", "confirm":
        hands.use(button)
    assert [it.title for it in load_course(home / "Club 1.zip").lessons] == ["Borrowed colours"]

    paths.lessons_folder().rename(home / "the teacher's")
    hands.use("Open a file")
    hands.type(str(home / "Club 1.zip"))
    for button in "confirm", "Keep this course", "Start":
        hands.use(button)
    assert (paths.lessons_folder() / "Club 1.zip").is_file()
    assert [str(it) for it in app.table.match.annotation.drawings] == ["ring Bb2 green"]
    click(hands, "move Bb2 red Bb4 blue")
    assert [str(it) for it in app.table.match.annotation.drawings] == ["arrow Bb2 Bb4 gold"]
    hands.use("Onward")
    click(hands, "move Bb4 blue Bd4 orange")
    assert read_progress().has_done("course club 1", "borrowed-colours")
    hands.use("Onward")
    assert "1 of 1 done" in looking.words(app)


def test_a_lesson_is_written_from_a_bare_position_in_a_real_window(window, tmp_path):
    (path := tmp_path / "bare.game").write_text("\n".join(CLASS.splitlines()[:3]))
    user = window("play", str(path))
    user.use("Write a lesson")
    user.use("words")
    user.type("Take one.")
    click(user, "move Bb2 red Bb4 blue")
    user.use("words")
    user.type("Yes.")
    user.use(("go", -1))
    click(user, "move Bb2 red Bd2 orange")
    user.type("No.")
    save(user, "club")
    (step,) = check_file(paths.lessons_folder() / "club/01-borrowed-colours.lesson").lesson.steps
    assert (step.text, step.task.praise, step.task.mistakes[0].text) == ("Take one.", "Yes.", "No.")


@pytest.mark.parametrize("game", ["coasters", "gathering", "wheel"])
def test_a_solution_is_played_and_then_tried(app, hands, game):
    puzzle = next(it for it in bank(game) if it.seat == 1 and it.measures.depth == 2)
    open_lesson_writer(app, rules.loads("\n".join([f"game = {game}", *puzzle.headers])))
    write(hands, "Find it.")
    rolls, actions = puzzle.chance.split(" / "), puzzle.solution.split(" / ")
    for action in actions:
        if app.table.match.to_act is rules.CHANCE:
            hands.use("Choose")
            hands.use(("chance", rolls.pop(0)))
        hands.play(action)
    write(hands, "Well found.")
    hands.use("Try")
    assert "Find it." in looking.words(app)
    for action in filter("end".__ne__, actions):
        click(hands, action)
    assert (status(app), "Well found." in looking.words(app)) == ("PASSED", True)
    hands.use("Onward")
    assert isinstance(app.shell.screens[0], WriterScreen)


def test_a_presented_record_stays_open_to_write_from(app, hands, tmp_path, monkeypatch):
    monkeypatch.setattr(demo, "open_window", app.start)
    (path := tmp_path / "class.game").write_text(CLASS)
    demo.demo(str(path), presents=True)
    hands.key("escape")
    hands.use("Write a lesson")
    assert "What can your red rook" in looking.words(app)


def test_what_is_typed_after_a_wrong_try_is_its_answer(app, hands, writer):
    hands.play("move Bb2 red Bb3 orange")
    assert "Type your answer" in looking.words(app)
    hands.type("Very slow.")
    hands.play("move Dd1 yellow Dd2 green")
    hands.key("escape")
    assert (looking.step(app), app.preferences.flat) == (0, False)
    save(hands, "club")
    lesson = check_file(paths.lessons_folder() / "club/01-borrowed-colours.lesson").lesson
    assert lesson.steps[0].task.mistakes[-1].text == "Very slow."


def test_the_card_counts_hints_with_the_answers(app, hands, writer):
    hands.use("Answers")
    hands.type("A hint")
    hands.use("Done")
    assert "Hints and answers (2)" in looking.words(app)


@pytest.mark.parametrize("typed", ["", "CLUB"])
def test_the_next_lesson_joins_the_same_course(app, hands, writer, typed):
    save(hands, "club")
    assert looking.notice(app) == "'Borrowed colours' is saved under Learn, in Your courses."
    open_lesson_writer(app, rules.loads(CLASS.replace("Borrowed colours", "Next")))
    save(hands, typed)
    (course,) = paths.lessons_folder().iterdir()
    assert (course / "02-next.lesson").is_file()


def test_it_asks_before_dropping_work_even_from_a_trial_or_a_dialog(app, hands, writer):
    hands.key("ctrl+h")
    hands.type("A hint")
    app.quit()
    assert "Save the lesson first?" in looking.words(app)
    hands.use("Cancel")
    hands.use("Try")
    app.quit()
    assert not app.has_quit
    save(hands, "")
    assert app.has_quit
    (path,) = paths.lessons_folder().iterdir()
    assert "hint = A hint" in path.read_text()


def test_a_fault_is_shown_at_its_turn_and_nothing_is_saved(app, hands, writer):
    for button in ("turn", 3), "Answers", "goal":
        hands.use(button)
    hands.type("won")
    for button in "Done", ("turn", 1), "Save":
        hands.use(button)
    assert looking.notice(app).startswith("At this turn, this misses the goal")
    assert (looking.step(app), paths.lessons_folder().exists()) == (2, False)


def test_another_lesson_of_the_same_title_is_not_replaced_unasked(app, hands, writer):
    (paths.lessons_folder() / "club").mkdir(parents=True)
    (other := paths.lessons_folder() / "club/07-borrowed-colours.lesson").write_text("mine")
    save(hands, "club")
    assert "Replace that lesson?" in looking.words(app)
    assert other.read_text() == "mine"


@pytest.mark.parametrize("game", rules.games())
def test_an_empty_game_has_nothing_to_save_and_leaves_unasked(app, hands, game):
    open_lesson_writer(app, rules.new_match(game))
    hands.wait()
    hands.use("Check")
    assert looking.notice(app).startswith("The lesson has no turns")
    hands.use("Leave")
    assert app.table is None


@pytest.mark.parametrize("rival", ["human", "easy"])
def test_a_running_games_hands_are_not_opened(app, hands, rival):
    match = played("gathering", {"seat2": rival, "players": 2}, 3, 40)
    app.play(match)
    write_from_game(app, match)
    if rival == "human":
        assert "Show every hand?" in looking.words(app)
    else:
        assert (app.table.match.length, "dealt anew" in looking.notice(app)) == (0, True)
