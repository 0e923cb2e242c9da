"""The course page, and the offer of a first lesson."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from rules.lessons.lesson import Lesson
from rules.puzzles.bank import bank
from viewer.modes.lesson.own_courses import OwnCourses
from viewer.modes.lesson.rows import HEADING, ROW, ROW_GAP, draw_heading, draw_row
from viewer.storage.progress import Progress
from viewer.ui import Key, Rect, Shell, theme
from viewer.ui.dialog import Dialog
from viewer.ui.frame import Command, Panel, text_height
from viewer.ui.widgets import button, button_width, switch

OWN = "own"  # the last tab
_WIDTH = 920
_TABS, _FOOT = 34, 40


class CourseCommands(NamedTuple):
    start: Callable[[Lesson], object]
    train: Callable[[str], object]
    read_own: Callable[[Callable[[OwnCourses], object]], object]  # it answers when it has them


class CoursePage(Dialog):
    def __init__(
        self,
        shell: Shell,
        courses: Mapping[str, Sequence[Lesson]],
        game: str,
        progress: Progress,
        commands: CourseCommands,
    ) -> None:
        rows = max(_row_count(lessons) for lessons in courses.values())
        height = rows * (ROW + ROW_GAP) + HEADING + _TABS + _FOOT + 3 * theme.PAD
        super().__init__(shell, "Lessons and puzzles", _WIDTH, height)
        self._courses = courses
        self._tab = game
        self._progress = progress
        self._commands = commands
        self._own: OwnCourses | None = None

    def keys(self) -> Sequence[Key]:
        tabs = {str(number): tab for number, tab in enumerate([*self._courses, OWN], 1)}
        return [
            *super().keys(),
            *Key.family(tabs, "", self.choose),
            Key(("enter",), "", self._start_next),
            Key(("p",), "", self._train),
        ]

    def choose(self, tab: str) -> None:
        if tab == OWN and self._own is None:
            self._commands.read_own(self.show_own)
        else:
            self._tab = tab

    def show_own(self, own: OwnCourses) -> None:
        self._own, self._tab = own, OWN

    def fill(self, panel: Panel, rect: Rect) -> None:
        tabs, rect = rect.cut_top(_TABS, theme.PAD)
        foot, rect = rect.cut_bottom(_FOOT, theme.PAD)
        titles = {game: lessons[0].game.title for game, lessons in self._courses.items()}
        switch(panel, tabs, "course", {**titles, OWN: "Your courses"}, self._tab, self.choose)
        if self._own and self._tab == OWN:
            self._own.draw(panel, rect, foot)
            return
        course = self._courses[self._tab]
        right, left = rect.cut_right(round(rect.width * 0.35), 2 * theme.PAD)
        height = min(ROW, (rect.height - HEADING - theme.GAP) / _row_count(course) - ROW_GAP)
        self._draw_list(
            panel, left, "Lessons", [it for it in course if not it.is_puzzle], 2, height
        )
        self._draw_list(panel, right, "Puzzles", [it for it in course if it.is_puzzle], 1, height)
        if lesson := self._next:
            label = f"{'Next' if any(map(self._is_done, course)) else 'Start'}: {lesson.title}"
            cell, foot = foot.cut_right(max(right.width, button_width(label)))
            button(panel, cell, label, self._start_next, primary=True, key="Start")
        if puzzles := bank(self._tab):
            cell, foot = foot.cut_left(button_width("Puzzles without end") + 16, theme.PAD)
            button(panel, cell, "Puzzles without end", self._train, primary=not lesson, key="Train")
            standing = self._progress.standing(self._tab)
            words = f"Your level is {standing.level:.1f}, with {standing.solved(puzzles)} solved."
            words = words if standing.seen else f"{len(puzzles)} more, each chosen for your level."
            panel.text(foot, words, theme.BODY.tinted(theme.MUTED))

    def _draw_list(
        self, panel: Panel, rect: Rect, title: str, items: list[Lesson], columns: int, row: float
    ) -> None:
        if not items:
            return
        head, rect = rect.cut_top(HEADING)
        draw_heading(panel, head, title, sum(map(self._is_done, items)), len(items))
        rows = -(-len(items) // columns)
        for at, lesson in enumerate(items):
            column = rect.columns(columns, ROW_GAP)[at // rows]
            cell = column._replace(y=round(rect.y + at % rows * (row + ROW_GAP)), height=round(row))
            start = partial(self._commands.start, lesson)
            draw_row(
                panel, cell, at + 1, lesson, start, self._is_done(lesson), lesson is self._next
            )

    @property
    def _next(self) -> Lesson | None:
        return next((it for it in self._courses[self._tab] if not self._is_done(it)), None)

    @property
    def _start_next(self) -> Command | None:
        if self._own and self._tab == OWN:
            return self._own.start_next
        return partial(self._commands.start, self._next) if self._next else self._train

    @property
    def _train(self) -> Command | None:
        has_bank = self._tab != OWN and bank(self._tab)
        return partial(self._commands.train, self._tab) if has_bank else None

    def _is_done(self, lesson: Lesson) -> bool:
        return self._progress.has_done(lesson.game.key, lesson.key)


def _row_count(course: Sequence[Lesson]) -> int:
    puzzles = sum(lesson.is_puzzle for lesson in course)
    return max(puzzles, -(-(len(course) - puzzles) // 2))


class Offer(Dialog):
    """A newcomer's choice of each game's first lesson."""

    _WIDTH, _ROW = 520, 36
    _WORDS = (
        "Nobody arrives knowing these games, so the table teaches each one as you play it. "
        "A first lesson takes about a minute. Which would you like?"
    )

    def __init__(
        self, shell: Shell, lessons: Sequence[Lesson], start: Callable[[Lesson], object]
    ) -> None:
        self._starts = {lesson.game.title: partial(start, lesson) for lesson in lessons}
        self._rows = math.ceil(len(lessons) / 2) + 1
        words = text_height(self._WORDS, theme.BODY, self._WIDTH)
        height = words + theme.GAP + self._rows * (self._ROW + theme.GAP)
        super().__init__(shell, "New to Oddboard?", self._WIDTH, height)

    def keys(self) -> Sequence[Key]:
        return [*super().keys(), Key(("enter",), "", next(iter(self._starts.values())))]

    def fill(self, panel: Panel, rect: Rect) -> None:
        room, rect = rect.cut_bottom(self._rows * (self._ROW + theme.GAP) - theme.GAP)
        panel.paragraph(rect, self._WORDS)
        cells = room.grid(self._rows, 2, theme.GAP)
        for (title, start), cell in zip(self._starts.items(), cells, strict=False):
            button(panel, cell, title, start, primary=cell == cells[0], key=("Learn", title))
        button(panel, cells[-1].cut_right(button_width("Not now"))[0], "Not now", self.shell.pop)
