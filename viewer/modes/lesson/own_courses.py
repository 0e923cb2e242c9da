"""The course page's last tab: the courses in the lessons folder, and one opened from elsewhere."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from rules.core.text import capital, counted
from rules.formats import files
from rules.lessons.lesson import Lesson
from rules.lessons.own_course import ZIP, OwnCourse, zip_course
from viewer.modes.lesson.rows import HEADING, ROW, ROW_GAP, draw_heading, draw_row
from viewer.storage import paths
from viewer.storage.progress import Progress
from viewer.table.host import Host
from viewer.ui import RIGHT, Command, Panel, Rect, Spot, text_height, theme
from viewer.ui.file_picker import FilePicker
from viewer.ui.scroll import Scroll
from viewer.ui.widgets import button, button_width, surface

_NONE_YET = (
    "A teacher’s lessons appear here, with a tick for each one that you finish. "
    "Open a zip of them below, or put lessons, folders and zips in this folder:"
)
_TO_WRITE = "To make one, open any game or position, and choose Write a lesson in the table’s menu."
_LOOSE = "Single lessons"


class OwnCourses:
    def __init__(
        self,
        host: Host,
        courses: Sequence[OwnCourse],
        progress: Progress,
        start: Callable[[OwnCourse, Lesson], object],
        chosen: OwnCourse | None = None,
    ) -> None:
        """A `chosen` course need not be one of `courses`."""
        self._host, self._progress, self._start = host, progress, start
        self._kept = {course.key for course in courses}
        others = [it for it in courses if not chosen or it.key != chosen.key]
        self._courses = [chosen, *others] if chosen else others
        self._chosen = next(iter(self._courses), None)
        self._scrolls = Scroll(), Scroll()

    @property
    def start_next(self) -> Command | None:
        course, lesson = self._chosen, self._next
        return partial(self._start, course, lesson) if course and lesson else None

    def draw(self, panel: Panel, rect: Rect, foot: Rect) -> None:
        cell, foot = foot.cut_left(button_width("Open a file"))
        tip = "A lesson, or a zip of them"
        button(panel, cell, "Open a file", self._host.ask_to_load, tip=tip)
        if (course := self._chosen) is None:
            rect = Rect.around(rect.centre, 560, 160)
            rect = panel.paragraph(rect, _NONE_YET).moved(0, theme.GAP)
            folder = str(paths.lessons_folder())
            rect = panel.paragraph(rect, folder, theme.STRONG).moved(0, theme.MARGIN)
            panel.paragraph(rect, _TO_WRITE, theme.BODY.tinted(theme.MUTED))
            return
        left, right = rect.cut_left(round(rect.width * 0.35), 2 * theme.PAD)
        self._draw_courses(panel, left)
        self._draw_lessons(panel, right, course)
        self._draw_foot(panel, foot, course)

    def _draw_courses(self, panel: Panel, rect: Rect) -> None:
        head, rect = rect.cut_top(HEADING)
        panel.text(head.cut_top(24)[0], "Courses", theme.STRONG)
        for at, row in _rows(panel, rect, self._scrolls[0], "courses", len(self._courses)):
            course = self._courses[at]
            fill = theme.RAISED.mixed(theme.ACCENT, 0.14 * (course is self._chosen))
            surface(panel, Spot(("own course", at), row, partial(self._choose, course)), fill)
            tally, words = row.inset(theme.PAD, 0).cut_right(64)
            panel.text(words, _title(course))
            panel.text(tally, f"{self._done(course)} / {len(course.lessons)}", theme.SMALL, RIGHT)

    def _draw_lessons(self, panel: Panel, rect: Rect, course: OwnCourse) -> None:
        head, rect = rect.cut_top(HEADING)
        draw_heading(panel, head, _title(course), self._done(course), len(course.lessons))
        if course.faults:
            others = f" ({counted(len(course.faults), 'file')} in all)" * bool(course.faults[1:])
            fault = capital(course.faults[0].removeprefix(f"{course.path}{os.sep}")) + others
            style = theme.SMALL.tinted(theme.DANGER)
            note, rect = rect.cut_bottom(min(text_height(fault, style, rect.width), 72))
            panel.paragraph(note, fault, style)
        following = self._next
        for at, row in _rows(panel, rect, self._scrolls[1], "lessons", len(course.lessons)):
            lesson = course.lessons[at]
            start, is_done = partial(self._start, course, lesson), self._is_done(course, lesson)
            draw_row(panel, row, at + 1, lesson, start, is_done, lesson is following)

    def _draw_foot(self, panel: Panel, foot: Rect, course: OwnCourse) -> None:
        if course.lessons and course.path.suffix.lower() != ZIP:
            cell, foot = foot.cut_left(button_width("Save as a zip"))
            tip = "One file to hand to pupils, who open it with Load"
            button(panel, cell, "Save as a zip", partial(self._ask_to_zip, course), tip=tip)
        elif course.lessons and course.key not in self._kept:
            cell, foot = foot.cut_left(button_width("Keep this course"))
            tip = "Copy it to your lessons folder, so that it is always listed here"
            button(panel, cell, "Keep this course", partial(self._keep, course), tip=tip)
        if lesson := self._next:
            label = f"{'Next' if self._done(course) else 'Start'}: {lesson.title}"
            cell = foot.cut_right(min(max(button_width(label), 322), foot.width))[0]
            button(panel, cell, label, self.start_next, primary=True, key="Start")

    @property
    def _next(self) -> Lesson | None:
        if (course := self._chosen) is None:
            return None
        return next((it for it in course.lessons if not self._is_done(course, it)), None)

    def _is_done(self, course: OwnCourse, lesson: Lesson) -> bool:
        return self._progress.has_done(course.key, lesson.key)

    def _done(self, course: OwnCourse) -> int:
        return sum(self._is_done(course, it) for it in course.lessons)

    def _choose(self, course: OwnCourse) -> None:
        self._chosen = course
        self._scrolls[1].go_to(0)

    def _keep(self, course: OwnCourse) -> None:
        target = paths.unused_path(files.make_folder(paths.lessons_folder()) / course.path.name)
        files.write_atomically(target, files.read_bytes(course.path))
        self._kept.add(course.key)
        self._host.shell.notify("From now on it is listed here, under Your courses.")

    def _ask_to_zip(self, course: OwnCourse) -> None:
        shell = self._host.shell

        def save(path: Path) -> None:
            zip_course(course, path, loose=course.path == paths.lessons_folder())
            shell.notify(f"Saved as {path}")

        picker = FilePicker(shell, "Save the course", Path.home(), (ZIP,), save, course.title)
        shell.push(picker)


def _title(course: OwnCourse) -> str:
    return _LOOSE if course.path == paths.lessons_folder() else course.title


def _rows(panel: Panel, rect: Rect, scroll: Scroll, key: str, count: int) -> list[tuple[int, Rect]]:
    """Each row that is in sight, with its index."""
    shown = max(1, int((rect.height + ROW_GAP) // (ROW + ROW_GAP)))
    scroll.bar(panel, rect, key, shown, count)
    first, width = scroll.first_row, rect.width - 14 * (count > shown)
    return [
        (at, Rect(rect.x, rect.y + (at - first) * (ROW + ROW_GAP), width, ROW))
        for at in range(first, min(count, first + shown))
    ]
