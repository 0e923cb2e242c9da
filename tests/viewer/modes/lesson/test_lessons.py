"""Every course at the table: headless by clicks, and one lesson in a real window."""

import pytest

from rules.lessons.walkthrough import Walkthrough
from tests.viewer.modes.lesson.learner import take, wrong_action
from viewer.modes.lesson import launch
from viewer.storage.preferences import Preferences
from viewer.storage.progress import read_progress
from viewer.ui.frame import SMALLEST

COURSES = launch.courses()


@pytest.mark.parametrize(
    "lesson",
    [pytest.param(it, id=f"{game}-{it.key}") for game, course in COURSES.items() for it in course],
)
def test_a_lesson_can_be_read_whole_and_played_by_clicks(app, hands, lesson):
    launch.check_views(lesson)
    app.shell.resize(SMALLEST)
    app.prefer(Preferences(animation="off"))
    launch.open_lesson(app, lesson)
    hands.wait()
    take(hands, lesson)
    assert read_progress().done == {lesson.game.key: (lesson.key,)}


def has_a_wrong_try(lesson):
    trials = map(Walkthrough(lesson).attempt, range(len(lesson.steps)))
    return any(attempt and wrong_action(attempt) for attempt in trials)


def stumble_through_a_lesson(user, game):
    lesson = next(filter(has_a_wrong_try, COURSES[game]))
    user.use(("lesson", lesson.key))
    take(user, lesson, stumble=True)
    return read_progress().has_done(game, lesson.key)


@pytest.mark.parametrize("game", COURSES)
def test_a_whole_lesson_with_a_wrong_try_and_hints(app, hands, game):
    app.show_menu()
    launch.open_course(app, game)
    assert stumble_through_a_lesson(hands, game)


def test_the_same_in_a_real_window(window):
    assert stumble_through_a_lesson(window("teach", "gathering"), "gathering")
