"""The course page, and the offer of a first lesson."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rules.lessons.lesson import GRADES, Lesson
from viewer.storage.progress import Progress
from viewer.ui import Key, Rect, Shell, icons, theme
from viewer.ui.dialog import Dialog
from viewer.ui.frame import CENTRE, RIGHT, Command, Panel, Spot, text_height
from viewer.ui.text import measure
from viewer.ui.widgets import button, button_width, surface, switch

_WIDTH = 920
_ROW, _ROW_GAP = 38, 4
_HEADING, _TABS, _FOOT = 34, 34, 40
_GRADE_COLOURS = dict(zip(GRADES, (theme.ACCENT, theme.GUIDE, theme.DANGER), strict=True))


class CoursePage(Dialog):
    def __init__(
        self,
        shell: Shell,
        courses: Mapping[str, Sequence[Lesson]],
        game: str,
        progress: Progress,
        start: Callable[[Lesson], object],
    ) -> None:
        rows = max(_row_count(lessons) for lessons in courses.values())
        height = rows * (_ROW + _ROW_GAP) + _HEADING + _TABS + _FOOT + 3 * theme.PAD
        super().__init__(shell, "Lessons and puzzles", _WIDTH, height)
        self._courses = courses
        self._game = game
        self._progress = progress
        self._start = start

    def keys(self) -> Sequence[Key]:
        games = {str(number): game for number, game in enumerate(self._courses, 1)}
        return [
            *super().keys(),
            *Key.family(games, "", self._choose),
            Key(("enter",), "", partial(self._start, self._next) if self._next else None),
        ]

    def fill(self, panel: Panel, rect: Rect) -> None:
        course = self._courses[self._game]
        tabs, rect = rect.cut_top(_TABS, theme.PAD)
        foot, rect = rect.cut_bottom(_FOOT, theme.PAD)
        titles = {game: lessons[0].game.title for game, lessons in self._courses.items()}
        switch(panel, tabs, "course", titles, self._game, self._choose)
        right, left = rect.cut_right(round(rect.width * 0.35), 2 * theme.PAD)
        height = min(_ROW, (rect.height - _HEADING - theme.GAP) / _row_count(course) - _ROW_GAP)
        self._draw_list(
            panel, left, "Lessons", [it for it in course if not it.is_puzzle], 2, height
        )
        self._draw_list(panel, right, "Puzzles", [it for it in course if it.is_puzzle], 1, height)
        words = "Take them in any order. Each lesson is a minute or two at the board."
        if lesson := self._next:
            is_begun = any(map(self._is_done, course))
            label = f"{'Next' if is_begun else 'Start'}: {lesson.title}"
            cell, foot = foot.cut_right(max(right.width, button_width(label)))
            button(panel, cell, label, partial(self._start, lesson), primary=True, key="Start")
        else:
            words = "You have done them all. Any of them can be played again."
        panel.text(foot, words, theme.BODY.tinted(theme.MUTED))

    def _draw_list(
        self, panel: Panel, rect: Rect, title: str, items: list[Lesson], columns: int, row: float
    ) -> None:
        if not items:
            return
        done = sum(map(self._is_done, items))
        head, rect = rect.cut_top(_HEADING)
        words, bar = head.cut_top(24, 2)
        panel.text(words, title, theme.STRONG)
        panel.text(words, f"{done} of {len(items)} done", theme.SMALL, RIGHT)
        bar = bar._replace(height=4)
        panel.disc(bar, theme.HOVERED)
        if done:
            panel.disc(bar._replace(width=bar.width * done / len(items)), theme.ACCENT)
        rows = -(-len(items) // columns)
        for at, lesson in enumerate(items):
            column = rect.columns(columns, _ROW_GAP)[at // rows]
            y = round(rect.y + at % rows * (row + _ROW_GAP))
            self._draw_row(panel, column._replace(y=y, height=round(row)), at + 1, lesson)

    def _draw_row(self, panel: Panel, rect: Rect, number: int, lesson: Lesson) -> None:
        is_next = lesson is self._next
        fill = theme.RAISED.mixed(theme.ACCENT, 0.14 * is_next)
        surface(panel, Spot(("lesson", lesson.key), rect, partial(self._start, lesson)), fill)
        badge, words = rect.inset(theme.GAP, 0).cut_left(22)
        badge = Rect.around(badge.centre, min(22, rect.height - 2))
        if self._is_done(lesson):
            panel.disc(badge, theme.ACCENT)
            panel.icon(badge.inset(3), icons.TICK, theme.ON_COLOUR, 2.2)
        else:
            panel.disc(badge, theme.SUNKEN, theme.ACCENT if is_next else theme.CLEAR)
            panel.text(badge.inset(-4), str(number), theme.LABEL.tinted(theme.MUTED), CENTRE)
        if lesson.grade:
            grade, words = words.cut_right(measure(lesson.grade, theme.LABEL) + 4)
            panel.text(grade, lesson.grade, theme.LABEL.tinted(_GRADE_COLOURS[lesson.grade]), RIGHT)
        panel.text(words, lesson.title)

    @property
    def _next(self) -> Lesson | None:
        return next((it for it in self._courses[self._game] if not self._is_done(it)), None)

    def _is_done(self, lesson: Lesson) -> bool:
        return self._progress.has_done(lesson.game.key, lesson.key)

    def _choose(self, game: str) -> None:
        self._game = game


def _row_count(course: Sequence[Lesson]) -> int:
    puzzles = sum(lesson.is_puzzle for lesson in course)
    return max(puzzles, -(-(len(course) - puzzles) // 2))


class Offer(Dialog):
    _WIDTH = 440

    def __init__(self, shell: Shell, lesson: Lesson, start: Command) -> None:
        self._words = (
            "Nobody arrives knowing these games, so the table teaches each one as you play it. "
            f"The first lesson of {lesson.game.title} takes about a minute, and the rest can wait."
        )
        height = text_height(self._words, theme.BODY, self._WIDTH) + 60
        super().__init__(shell, "New to Oddboard?", self._WIDTH, height)
        self._start = start

    def keys(self) -> Sequence[Key]:
        return [*super().keys(), Key(("enter",), "", self._start)]

    def fill(self, panel: Panel, rect: Rect) -> None:
        row, rect = rect.cut_bottom(36)
        panel.paragraph(rect, self._words)
        cell, row = row.cut_right(button_width("Take the first lesson") + theme.GAP)
        button(panel, cell, "Take the first lesson", self._start, primary=True)
        button(panel, row.cut_right(button_width("Not now"))[0], "Not now", self.shell.pop)
