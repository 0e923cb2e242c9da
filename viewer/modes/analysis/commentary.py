"""What there is to say of the step on the board: the review's verdict, and the user's own note."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from rules.analysis.assessment import Line
from rules.analysis.review import Mistake
from rules.core import View
from viewer.modes.analysis import signs
from viewer.modes.analysis.adviser import ANSWER, BETTER
from viewer.modes.analysis.controller import AnalysisController
from viewer.modes.analysis.signs import ROW, WORDS
from viewer.modes.analysis.suggestion import Suggestion
from viewer.table.note_editor import MEANINGS
from viewer.table.notes import edit_note
from viewer.ui import RIGHT, Panel, Rect, Spot, Ui, theme
from viewer.ui.scroll import Scroll
from viewer.ui.text import wrap
from viewer.ui.widgets import surface

_NOTE = theme.Style(14, "It", theme.GUIDE)
_LONGEST_NOTE = 4000  # characters. Its editor shows the rest.
_BORDER = 7


class _Row(NamedTuple):
    height: float
    draw: Callable[[Panel, Rect], object]


class CommentaryCard:
    def __init__(self, board: AnalysisController) -> None:
        self._board = board
        self._edit_note = partial(edit_note, board.host.shell, board.match)
        self._scroll = Scroll()
        self._scrolled_for: Hashable = None

    def draw(self, ui: Ui, room: Rect, most: float) -> Rect:
        """Draw at the foot of `room`, no higher than `most`. Returns what is left."""
        rows = list(self._rows(room.width - 2 * theme.PAD))
        if not rows:
            return room
        rect, room = room.cut_bottom(min(sum(it.height for it in rows) + 2 * _BORDER, most))
        panel, body = ui.panel(rect), rect.inset(theme.PAD, _BORDER)
        if self._scrolled_for is not self._board.tree.position:
            self._scrolled_for = self._board.tree.position
            self._scroll.go_to(0)
        fitting = len(_fitting(rows[::-1], body.height))
        self._scroll.bar(panel, rect.inset(1, _BORDER), "commentary", fitting, len(rows))
        for row in _fitting(rows[self._scroll.first_row :], body.height):
            place, body = body.cut_top(row.height, 0)
            row.draw(panel, place)
        return room

    def _rows(self, width: float) -> Iterator[_Row]:
        board, view = self._board, self._board.session.view
        step, mistake, note = board.match.step, board.adviser.mistake, board.match.annotation.note
        findings = None if board.tree.is_in_variation else board.findings
        if line := board.adviser.lines.get(board.adviser.pointed):
            yield from _about_line(view, line, width)
            return
        if mistake:
            yield _Row(ROW, partial(self._draw_verdict, mistake))
            for key, suggestion in board.adviser.suggestions.items():
                if key in (BETTER, ANSWER):
                    yield _Row(ROW, partial(self._draw_suggestion, str(key), suggestion))
            if mistake.reason not in note:
                yield from _paragraph(mistake.reason, WORDS, width)
        elif step:
            mark = board.match.annotation.mark
            story = f"{view.log_line_at(step)} {mark}".strip()
            yield from _paragraph(story, theme.SMALL, width)
        luck = findings and findings.luck_in(range(view.turn_at(step).first_step, step + 1))
        if luck and luck.words not in note:
            yield from _paragraph(luck.words, WORDS, width)
        if findings and (decided := findings.turning_point) and decided.step == step:
            yield from _paragraph(decided.words, WORDS.tinted(theme.ACCENT), width)
        for number, row in enumerate(_paragraph(note[:_LONGEST_NOTE], _NOTE, width)):
            yield row._replace(draw=partial(self._draw_note_row, number, row))

    def _draw_verdict(self, mistake: Mistake, panel: Panel, row: Rect) -> None:
        chip, row = row.cut_left(signs.MARK_SIZE[0], 6)
        signs.draw_mark(panel, chip, mistake.mark)
        panel.text(
            row, MEANINGS[mistake.mark], theme.LABEL.tinted(signs.MARK_COLOURS[mistake.mark])
        )
        panel.text(row, f"{mistake.better_share:.0%} → {mistake.share:.0%}", theme.SMALL, RIGHT)

    def _draw_suggestion(self, key: str, suggestion: Suggestion, panel: Panel, row: Rect) -> None:
        board = self._board
        fill = theme.RAISED if board.adviser.pointed == key else theme.CLEAR
        surface(panel, Spot(key, row.inset(-6, 0), partial(board.follow, key)), fill)
        label, row = row.cut_left(48, 4)
        panel.text(label, key, theme.LABEL.tinted(theme.GUIDE if key == BETTER else theme.DANGER))
        signs.draw_words(panel, row, suggestion.wordings())

    def _draw_note_row(self, number: int, row: _Row, panel: Panel, place: Rect) -> None:
        panel.spot(Spot(("note", number), place, self._edit_note, is_tab_stop=False))
        row.draw(panel, place)


def _about_line(view: View, line: Line, width: float) -> Iterator[_Row]:
    step, seat, chances = view.match.step, view.game.turn(view.state), line.chances
    story = Suggestion(view, step, line.actions).story()
    whole = Suggestion(view, step, line.actions + line.sequel).as_far_as_the_answer(seat).story()
    proof = f" {view.name(chances.victor)} wins: {chances.forced}." if chances.victor else ""
    yield from _paragraph(f"That {line.reason}.{proof}", WORDS.tinted(theme.GUIDE), width)
    yield from _paragraph(story, WORDS, width)
    if sequel := whole.removeprefix(story).strip():
        yield from _paragraph(f"This could follow: {sequel}", theme.SMALL, width)


def _paragraph(text: str, style: theme.Style, width: float) -> Iterator[_Row]:
    for line in (line for part in text.split("\n") for line in wrap(part, style, width)):
        yield _Row(style.leading, partial(_draw_text, line, style))


def _draw_text(line: str, style: theme.Style, panel: Panel, row: Rect) -> None:
    panel.text(row, line, style)


def _fitting(rows: list[_Row], height: float) -> list[_Row]:
    for count, row in enumerate(rows):
        if (height := height - row.height) < -0.5:
            return rows[:count]
    return rows
