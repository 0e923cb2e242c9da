"""Opening a course or a lesson, and offering the first lesson on the first start."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from rules.core import OddboardError
from rules.core.text import quote, series
from rules.lessons.course import course
from rules.lessons.lesson import Lesson
from rules.lessons.own_course import OwnCourse, courses_in, is_course, load_course
from rules.lessons.reader import errors_in
from rules.lessons.sections import error_at
from rules.lessons.validation import check, check_file
from rules.lessons.walkthrough import Walkthrough
from viewer.modes.lesson.course_page import CourseCommands, CoursePage, Offer
from viewer.modes.lesson.own_courses import OwnCourses
from viewer.modes.lesson.progress import load_progress, update_progress
from viewer.modes.lesson.screen import LessonRun, show_step
from viewer.modes.lesson.trainer import Trainer
from viewer.modes.lesson.waiting import Waiting
from viewer.registry import MANIFESTS
from viewer.storage import paths
from viewer.table.host import Host
from viewer.ui import Command


def courses() -> dict[str, tuple[Lesson, ...]]:
    return {game: course(game) for game in MANIFESTS if course(game)}


def open_course(host: Host, game: str | None = None) -> CoursePage:
    """Lay a game's course page over whatever is on screen. By default, the first game's."""
    taught = courses()
    game = game or next(iter(taught))
    if game not in taught:
        raise OddboardError(f"{game} has no lessons at the table")
    commands = CourseCommands(
        partial(open_lesson, host), partial(open_trainer, host), partial(_read_own, host, None)
    )
    page = CoursePage(host.shell, taught, game, load_progress(host.shell), commands)
    host.shell.push(page)
    return page


def open_trainer(host: Host, game: str) -> None:
    Trainer(host, game, partial(open_course, host, game)).serve()


def offer_first_lesson(host: Host) -> None:
    """Offer the first lessons, unless they were offered before or a lesson has been taken."""
    progress = load_progress(host.shell)
    if progress.was_offered or progress.done:
        return
    firsts = [lessons[0] for lessons in courses().values()]
    host.shell.push(Offer(host.shell, firsts, partial(open_lesson, host)))
    update_progress(host.shell, lambda stored: replace(stored, was_offered=True))


def open_lesson(host: Host, lesson: Lesson) -> None:
    """Open a lesson of a course, which counts toward the learner's progress."""
    game, lessons = lesson.game.key, course(lesson.game.key)
    kin = [it for it in lessons if it.is_puzzle == lesson.is_puzzle]
    number = [it.key for it in kin].index(lesson.key) + 1
    label = f"{'Puzzle' if lesson.is_puzzle else 'Lesson'} {number} of {len(kin)}"
    show_course = partial(open_course, host, game)
    sequel: tuple[str, Command] = ("The course", show_course)
    if number < len(kin):
        kind = "puzzle" if lesson.is_puzzle else "lesson"
        sequel = f"Next {kind}", partial(open_lesson, host, kin[number])

    def on_finish() -> None:
        update_progress(host.shell, lambda stored: stored.with_done(game, lesson.key))

    label = f"{label} · {lesson.grade}" if lesson.grade else label
    run = LessonRun(Walkthrough(lesson), label, show_course, on_finish, sequel)
    if not lesson.is_puzzle:
        run = replace(run, untaught=_topics(kin[number:]) - _topics(kin[:number]))
    show_step(host, run, 0)


def _topics(lessons: Iterable[Lesson]) -> frozenset[str]:
    return frozenset(topic for lesson in lessons for topic in lesson.topics)


def open_file(host: Host, path: Path) -> None:
    """Open a teacher's lesson or course, once a worker has read it."""
    shell = host.shell

    def show(course: OwnCourse) -> None:
        shell.uncover(shell.screens[0])
        open_own_course(host, course)

    if is_course(path):
        shell.push(Waiting(shell, "Reading the course", partial(load_course, path), show))
    else:
        then = partial(open_own_lesson, host)
        shell.push(Waiting(shell, "Checking the lesson", partial(check_file, path), then))


def open_own_course(host: Host, course: OwnCourse) -> None:
    _read_own(host, course, open_course(host).show_own)


def _read_own(host: Host, chosen: OwnCourse | None, then: Callable[[OwnCourses], object]) -> None:
    def show(found: list[OwnCourse]) -> None:
        start = partial(start_own_lesson, host)
        then(OwnCourses(host, found, load_progress(host.shell), start, chosen))

    if os.path.isdir(folder := paths.lessons_folder()):
        title = "Reading your courses"
        host.shell.push(Waiting(host.shell, title, partial(courses_in, folder), show))
    else:
        show([])


def start_own_lesson(host: Host, course: OwnCourse, lesson: Lesson) -> None:
    then = partial(open_own_lesson, host, course=course)
    host.shell.push(Waiting(host.shell, "Checking the lesson", partial(check, lesson), then))


def open_own_lesson(host: Host, walkthrough: Walkthrough, course: OwnCourse | None = None) -> None:
    """Open a teacher's lesson. It is ticked only if it is one of a course."""
    lesson = walkthrough.lesson
    check_views(lesson)
    if course:
        run = _run_in_course(host, walkthrough, course)
    else:
        label = f"Puzzle · {lesson.grade}" if lesson.is_puzzle else "Lesson"
        show_course = partial(open_course, host, lesson.game.key)
        run = LessonRun(walkthrough, label, show_course, lambda: None, ("Menu", host.show_menu))
    show_step(host, run, 0)


def _run_in_course(host: Host, walkthrough: Walkthrough, course: OwnCourse) -> LessonRun:
    key, lessons = walkthrough.lesson.key, course.lessons
    number = [it.key for it in lessons].index(key) + 1
    show_course = partial(open_own_course, host, course)
    sequel: tuple[str, Command] = "The course", show_course
    if number < len(lessons):
        sequel = "Next lesson", partial(start_own_lesson, host, course, lessons[number])
    on_finish = partial(update_progress, host.shell, lambda it: it.with_done(course.key, key))
    label = f"Lesson {number} of {len(lessons)}"
    return LessonRun(walkthrough, label, show_course, on_finish, sequel)


def check_views(lesson: Lesson) -> None:
    """Check that each view that a lesson names exists, which `rules` cannot know."""
    if lesson.game.key not in MANIFESTS:
        raise OddboardError(f"{lesson.game.title} has rules, but no table yet")
    views = MANIFESTS[lesson.game.key].scene().viewpoints
    with errors_in(lesson.source):
        for step in lesson.steps:
            if step.view and step.view not in views:
                known = series(views, "or")
                raise error_at(step.view_line, f"{quote(step.view)} is not a view; try {known}")
