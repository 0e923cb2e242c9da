"""Every shipped lesson, of every game."""

import re
from itertools import islice

import pytest

import rules
from rules.lessons.attempt import Verdict
from rules.lessons.course import course, key_of, lesson_files, load_lesson
from rules.lessons.lesson import GRADES
from rules.lessons.search import is_dead_end, respond
from rules.lessons.validation import check
from rules.lessons.walkthrough import Walkthrough
from rules.registry import MANIFESTS

TAUGHT = [game for game in rules.games() if lesson_files(game)]
every_course = pytest.mark.parametrize("game", TAUGHT)
every_lesson = pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=f"{game}-{key_of(path)}")
        for game in TAUGHT
        for path in lesson_files(game)
    ],
)


@every_lesson
def test_it_plays_and_is_proved(path):
    lesson = load_lesson(path)
    walkthrough = check(lesson)
    verdicts = {
        solved.verdict for at in range(len(lesson.steps)) if (solved := walkthrough.solved(at))
    }
    assert verdicts == {Verdict.MET}


@every_lesson
def test_its_words_are_short_and_complete(path):
    for step in load_lesson(path).steps:
        texts = [step.text]
        if task := step.task:
            assert task.hints, f"line {task.line}: no hint"
            assert task.praise, f"line {task.line}: no 'done'"
            assert any(not it.when.clauses for it in task.answers), f"line {task.line}: no 'miss'"
            texts += [*task.hints, task.praise, *(answer.text for answer in task.answers)]
        for text in texts:
            assert len(text) <= 220 and len(re.findall(r"[.?!](?: |$)", text)) <= 3, text


@every_course
def test_a_course_is_in_order_and_its_names_are_its_own(game):
    lessons = course(game)
    assert [it.key for it in lessons] == [key_of(path) for path in lesson_files(game)]
    assert len({it.key for it in lessons}) == len({it.title for it in lessons}) == len(lessons)
    assert all(re.fullmatch(r"[a-z0-9-]+", it.key) and len(it.title) <= 30 for it in lessons)
    assert {it.game.key for it in lessons} == {game}
    assert {t for it in lessons for t in it.topics} <= set(
        MANIFESTS[lessons[0].game.key].syllabus().topics
    )
    grades = [GRADES.index(it.grade) for it in lessons if it.is_puzzle]
    assert grades == sorted(grades)


def second_answers(game):
    for lesson in course(game):
        walkthrough = Walkthrough(lesson)
        for index in range(len(lesson.steps)):
            attempt = walkthrough.attempt(index)
            if attempt is None or attempt.exercise.task.actions != 1:
                continue
            for action in attempt.choices():
                is_other = action != attempt.exercise.task.solution[0].action
                if is_other and respond(attempt.after(action)).verdict is Verdict.MET:
                    yield action


@every_course
def test_a_second_right_answer_is_accepted(game):
    assert list(islice(second_answers(game), 1))


@every_course
def test_every_rule_topic_has_a_lesson(game):
    lessons = [lesson for lesson in course(game) if not lesson.is_puzzle]
    topics = set(MANIFESTS[lessons[0].game.key].syllabus().topics)
    assert topics
    assert topics - {topic for lesson in lessons for topic in lesson.topics} == set()


@every_course
def test_a_course_leads_to_a_won_game_and_has_puzzles_of_every_grade(game):
    lessons = [lesson for lesson in course(game) if not lesson.is_puzzle]
    grades = [lesson.grade for lesson in course(game) if lesson.is_puzzle]
    assert len(lessons) >= 10
    assert len(grades) >= 8
    assert set(grades) == set(GRADES)
    steps = lessons[-1].steps
    last = max(index for index, step in enumerate(steps) if step.task)
    assert steps[last].seat in Walkthrough(lessons[-1]).solved(last).attempt.outcome.winners


@every_course
def test_the_guided_game_is_the_one_that_the_menu_offers_first(game):
    guided = [lesson for lesson in course(game) if not lesson.is_puzzle][-1]
    offered = rules.new_match(game, **guided.game.presets[0].headers)
    (setup,) = (step.setup for step in guided.steps if step.setup)
    assert rules.loads(setup)._setup.options == offered._setup.options


@pytest.mark.parametrize(
    ("key", "actions", "expected"),
    [
        ("foothold", "place pawn H5 out / place pawn 2G5 out", True),
        ("foothold", "place pawn H7 in", False),
        ("urn-and-sand", "buy cat", True),
        ("counting-kings", "buy rook", True),
        ("counting-kings", "buy king", False),
    ],
)
def test_a_try_that_has_spent_what_it_needs_is_a_dead_end(key, actions, expected):
    attempt = Walkthrough(next(it for it in course("wheel") if it.key == key)).attempt(0)
    for action in actions.split(" / "):
        attempt = attempt.after(attempt.exercise.game.parse(action))
    assert is_dead_end(attempt) == expected
