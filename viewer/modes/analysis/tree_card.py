"""The tree of turns: a row for each, with variations set in under the turn that they replace."""

import math
from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from rules.core import CHANCE, View
from rules.core.briefs import summaries
from rules.core.outline import Row
from viewer.modes.analysis import signs
from viewer.modes.analysis.controller import AnalysisController
from viewer.modes.analysis.signs import EMBLEM, ROW, WORDS
from viewer.table.tools import Tool
from viewer.ui import RIGHT, Panel, Rect, Spot, Ui, icons, theme
from viewer.ui.scroll import Scroll
from viewer.ui.text import measure
from viewer.ui.widgets import surface

_HEAD = 26
LEAST_HEIGHT = _HEAD + 4 * ROW + 12
_INDENT, _MOST_INDENTS = 9, 4
_MOST_PIPS = 16


class TreeCard:
    def __init__(self, board: AnalysisController) -> None:
        self._board = board
        self._tree = board.tree
        self._scroll = Scroll(step=2)
        self._revealed: Hashable = None

    def draw(self, ui: Ui, rect: Rect, tools: Sequence[Tool]) -> None:
        panel, rows = ui.panel(rect), self._tree.outline.rows
        head, body = rect.inset(5).cut_top(_HEAD, 2)
        self._draw_head(panel, head, tools)
        count, now = max(1, int(body.height // ROW)), self._tree.outline.index(self._tree.position)
        if (wanted := (self._tree.position, now, count)) != self._revealed:
            self._revealed, margin = wanted, min(2, (count - 1) // 2)
            self._scroll.reveal(now, count, margin)
        self._scroll.bar(panel, body._replace(width=body.width + 4), "tree", count, len(rows))
        first = self._scroll.first_row
        shown = rows[first : first + count]
        digits = max(2, *(len(str(row.turn.number)) for row in shown))
        gutter = math.ceil(measure("0" * digits, theme.SMALL)) + 3
        for index, row in enumerate(shown, first):
            place = Rect(body.x, body.y + (index - first) * ROW, body.width - 6, ROW)
            self._draw_row(panel, place, row, index, gutter, index == now)
        if len(rows) == 1 and not self._board.match.outcome:
            words = "Play for any seat. Each turn is listed here, and kept with your games."
            panel.paragraph(body.cut_top(ROW, 4)[1].inset(7, 0), words, theme.SMALL)

    def _draw_head(self, panel: Panel, head: Rect, tools: Sequence[Tool]) -> None:
        depth = self._tree.row.line.depth
        for tool in reversed(tools):
            cell, head = head.cut_right(_HEAD + 2, 0)
            signs.draw_tool(panel, cell, tool)
        title = f"Variation, {depth} deep" if depth > 1 else "Variation"
        main = "Main line" if self._tree.is_study else "The game"
        style = theme.LABEL.tinted(theme.ACCENT) if depth else theme.LABEL
        panel.text(head.inset(7, 0), title if depth else main, style)

    def _draw_row(
        self, panel: Panel, rect: Rect, row: Row, index: int, gutter: int, is_now: bool
    ) -> None:
        board, depth = self._board, row.line.depth
        go = partial(self._tree.go, row.line, row.steps[-1])
        surface(panel, Spot(("turn", index), rect, go), theme.RAISED if is_now else theme.CLEAR)
        if depth:
            indent, rect = rect.cut_left(_INDENT * min(depth, _MOST_INDENTS) + 3, 0)
            _draw_threads(panel, indent, row)
        if not row.steps[0]:
            panel.text(self._draw_signs(panel, rect, row).inset(7, 0), "The start", WORDS)
            return
        number, rect = rect.cut_left(gutter, 5)
        emblem, rect = rect.cut_left(EMBLEM, 6)
        style = theme.SMALL.tinted(theme.ACCENT) if is_now else theme.SMALL
        if row.begins_line or row.steps[0] == row.turn.first_step:
            panel.text(number, str(row.turn.number), style, RIGHT)
            board.table.panels.draw_emblem(panel, Rect.around(emblem.centre, EMBLEM), row.turn.seat)
        is_undone = not depth and row.steps[0] > self._tree.game_length
        is_pale = (depth or is_undone) and not is_now
        if is_now:
            _draw_pips(panel, rect.cut_right(6)[1], row, board.match.step)
        rect = self._draw_signs(panel, rect, row)
        signs.draw_words(
            panel, rect, _wordings(board.session.view, row), theme.SMALL if is_pale else WORDS
        )

    def _draw_signs(self, panel: Panel, rect: Rect, row: Row) -> Rect:
        """Show what the row holds: a mark, bad luck, a note, drawings. Returns the room left."""
        notes = [node.annotation for node in row.nodes]
        findings = None if row.line.depth else self._board.findings
        mistake = findings.mistake_in(row.steps) if findings else None
        rect = rect.cut_right(3, 0)[1]
        if mark := next((it.mark for it in notes if it.mark), mistake.mark if mistake else ""):
            cell, rect = rect.cut_right(signs.MARK_SIZE[0], 3)
            signs.draw_mark(panel, cell, mark)
        holds = {
            signs.DIE: findings and findings.luck_in(row.steps),
            icons.NOTE: any(it.note for it in notes),
            icons.PENCIL: any(it.drawings for it in notes),
        }
        for icon in filter(holds.get, holds):
            cell, rect = rect.cut_right(14, 3)
            panel.icon(Rect.around(cell.centre, 14), icon, theme.GUIDE, 1.3)
        return rect


def _wordings(view: View, row: Row) -> Iterator[str]:
    nodes = row.nodes
    if briefs := view.briefs_of(nodes):
        yield from summaries(briefs, or_count=False)
    else:  # only chance's actions can be secret
        yield "Chance" if nodes[-1].actor is CHANCE else str(nodes[-1].action)


def _draw_threads(panel: Panel, indent: Rect, row: Row) -> None:
    """A line down the side for each variation that the row is in. Its own starts with a knot."""
    xs = [indent.x + 6 + _INDENT * level for level in range(min(row.line.depth, _MOST_INDENTS))]
    for x in xs[:-1]:
        panel.box(Rect(x, indent.y, 1, indent.height), theme.DISABLED, 0)
    middle, is_last = indent.centre[1], row.steps[-1] == row.line.last_step
    top, bottom = middle if row.begins_line else indent.y, middle + 6 if is_last else indent.bottom
    panel.box(Rect(xs[-1], top, 1, bottom - top), theme.DISABLED, 0)
    if row.begins_line:
        panel.disc(Rect.around((xs[-1] + 0.5, middle), 7), theme.ACCENT)


def _draw_pips(panel: Panel, rect: Rect, row: Row, step: int) -> None:
    """How far into a turn of several steps the board is."""
    track, count = Rect(rect.x, rect.bottom - 3, rect.width, 2), min(len(row.steps), _MOST_PIPS)
    done = (step - row.steps[0] + 1) * count / len(row.steps)
    for index, cell in enumerate(track.columns(count, 3) if count > 1 else ()):
        panel.box(cell, theme.ACCENT if index < done else theme.DISABLED, 1)
