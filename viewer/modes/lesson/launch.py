"""Opening a course or a lesson, and offering the first lesson on the first start."""

from dataclasses import replace
from functools import partial

from rules.core import OddboardError
from rules.core.text import quote, series
from rules.lessons.course import course
from rules.lessons.lesson import Lesson
from rules.lessons.reader import errors_in
from rules.lessons.sections import error_at
from rules.lessons.walkthrough import Walkthrough
from viewer.modes.lesson.course_page import CoursePage, Offer
from viewer.modes.lesson.progress import load_progress, update_progress
from viewer.modes.lesson.screen import LessonRun, show_step
from viewer.registry import MANIFESTS
from viewer.table.host import Host
from viewer.ui import Command


def courses() -> dict[str, tuple[Lesson, ...]]:
    return {game: course(game) for game in MANIFESTS if course(game)}


def open_course(host: Host, game: str | None = None) -> None:
    """Lay a game's course page over whatever is on screen. By default, the first game's."""
    taught = courses()
    game = game or next(iter(taught))
    if game not in taught:
        raise OddboardError(f"{game} has no lessons at the table")
    start = partial(open_lesson, host)
    host.shell.push(CoursePage(host.shell, taught, game, load_progress(host.shell), start))


def offer_first_lesson(host: Host) -> None:
    """Offer the first lesson, unless it was offered before or a lesson has been taken."""
    progress = load_progress(host.shell)
    if progress.was_offered or progress.done:
        return
    first = next(iter(courses().values()))[0]
    host.shell.push(Offer(host.shell, first, partial(open_lesson, host, first)))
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
    show_step(host, LessonRun(Walkthrough(lesson), label, show_course, on_finish, sequel), 0)


def open_own_lesson(host: Host, walkthrough: Walkthrough) -> None:
    """Open a teacher's own file. No progress is kept for it."""
    label = f"Puzzle · {walkthrough.lesson.grade}" if walkthrough.lesson.is_puzzle else "Lesson"
    show_course = partial(open_course, host, walkthrough.lesson.game.key)
    show_step(
        host, LessonRun(walkthrough, label, show_course, lambda: None, ("Menu", host.show_menu)), 0
    )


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
