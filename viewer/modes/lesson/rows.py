"""The rows and headings that the course page lists lessons with."""

from rules.lessons.lesson import GRADES, Lesson
from viewer.ui import Rect, theme
from viewer.ui.frame import CENTRE, RIGHT, Command, Panel, Spot
from viewer.ui.text import measure
from viewer.ui.widgets import done_badge, surface

ROW, ROW_GAP, HEADING = 38, 4, 34
_GRADE_COLOURS = dict(zip(GRADES, (theme.ACCENT, theme.GUIDE, theme.DANGER), strict=True))


def draw_heading(panel: Panel, rect: Rect, title: str, done: int, count: int) -> None:
    words, bar = rect.cut_top(24, 2)
    tally = f"{done} of {count} done"
    panel.text(words.cut_right(measure(tally, theme.SMALL))[1], title, theme.STRONG)
    panel.text(words, tally, theme.SMALL, RIGHT)
    bar = bar._replace(height=4)
    panel.disc(bar, theme.HOVERED)
    if done:
        panel.disc(bar._replace(width=bar.width * done / count), theme.ACCENT)


def draw_row(
    panel: Panel,
    rect: Rect,
    number: int,
    lesson: Lesson,
    start: Command,
    is_done: bool,
    is_next: bool,
) -> None:
    fill = theme.RAISED.mixed(theme.ACCENT, 0.14 * is_next)
    surface(panel, Spot(("lesson", lesson.key), rect, start), fill)
    badge, words = rect.inset(theme.GAP, 0).cut_left(22)
    badge = Rect.around(badge.centre, min(22, rect.height - 2))
    if is_done:
        done_badge(panel, badge)
    else:
        panel.disc(badge, theme.SUNKEN, theme.ACCENT if is_next else theme.CLEAR)
        panel.text(badge.inset(-4), str(number), theme.LABEL.tinted(theme.MUTED), CENTRE)
    if lesson.grade:
        grade, words = words.cut_right(measure(lesson.grade, theme.LABEL) + 4)
        panel.text(grade, lesson.grade, theme.LABEL.tinted(_GRADE_COLOURS[lesson.grade]), RIGHT)
    panel.text(words, lesson.title)
