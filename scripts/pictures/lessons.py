"""The pictures of docs/players/learning.md and docs/teachers/lessons.md."""

import re
from pathlib import Path

import rules
from rules.lessons.walkthrough import Walkthrough
from viewer.app.app import App, headless_app
from viewer.modes.lesson.course_page import CourseCommands, CoursePage
from viewer.modes.lesson.launch import courses
from viewer.modes.lesson.screen import LessonRun, show_step
from viewer.modes.writer.launch import open_lesson_writer
from viewer.render.quality import Quality
from viewer.storage.progress import Progress

PICTURES = Path("docs/pictures")


def save(app: App, name: str, quality: Quality) -> None:
    for _ in range(3):  # lay out, which frames the camera, and let the marks follow
        app.shell.ui  # noqa: B018
        app.shell.update(1)
    app.stage.note_quality(quality)
    app.picture().convert("RGB").save(PICTURES / f"{name}.webp", quality=88)


def make(quality: Quality) -> None:
    app, taught = headless_app(), courses()
    game, course = next(iter(taught.items()))
    lessons = [lesson for lesson in course if not lesson.is_puzzle]
    label = f"Lesson {len(lessons)} of {len(lessons)}"
    run = LessonRun(Walkthrough(lessons[-1]), label, print, print, ("The course", print), {0, 1, 2})
    show_step(app, run, 3, acted_out=False)
    save(app, "lesson", quality)

    progress = Progress(done={game: tuple(lesson.key for lesson in course[:6])})
    app.shell.push(
        CoursePage(app.shell, taught, game, progress, CourseCommands(print, print, print))
    )
    save(app, "course", quality)

    annotated = re.findall(
        r"```text\n(.*?)```", Path("docs/teachers/run-a-class.md").read_text(), re.DOTALL
    )
    open_lesson_writer(app, rules.loads(annotated[0]))
    app.shell.key("page_down")
    save(app, "writer", quality)
    app.close()
